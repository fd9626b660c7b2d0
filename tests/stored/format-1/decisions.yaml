# Your rulings and overrides. "grader review" adds to this file, and you may edit it by hand.
# Run "grader review" or "grader grade" afterwards to bring the grades up to date.
# Where two entries are about the same thing, the later one holds. An override looks like this:
#
# overrides:
#   - student: "4021"    # the id in gradebook.csv
#     check: hints       # leave this line out to set the whole score
#     points: 2
#     reason: The hints are right, but hard to follow.
format: 1
rulings:
  - check: hints
    doubt: Low and high guesses get different replies, but we could not read which is which.
    evidence:
      - 'After a high guess: Blix. Guess #:'
      - 'After a low guess: Zorp. Guess #:'
    points: 2
    out-of: 3
    reason: Hard to follow.
    students:
      '401': bd843d2add00
overrides:
  - student: '401'
    check: style
    points: 1.5
    out-of: 2
    reason: Name the constants.
    files: bd843d2add00
  - student: '401'
    check: late-penalty
    days-late: 1
    reason: By the upload time.
    files: bd843d2add00
