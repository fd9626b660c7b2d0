# The guessing-game lab. To change it, start a file of your own with
# "extends: guess-100" and write only what differs.
format: 1
title: Number guessing game

# The program picks a number from low to high. The player has this many turns.
rules:
  low: 1
  high: 100
  turns: 10

# Points for each check. A negative number is a penalty for failing it,
# 0 flags a failure at no cost, and "none" leaves the check out.
rubric:
  builds: 1          # the source compiles
  intro: 1           # the opening explains the game and names the range
  prompts: 1         # every guess is asked for
  hints: 3           # low guesses are called low, high ones high
  win: 2             # the right guess wins and ends the game
  count: 1           # a win says how many guesses it took
  turn-limit: 1      # the game ends when the turns are used up
  reveal: 1          # a lost game names the number
  range: 1           # the number can be either end, and is never outside
  random: 1          # it differs between runs, and holds still during a game
  endpoints: 1       # both ends are accepted as guesses
  invalid: 1         # the game goes on after a guess outside the range
  no-crash: 1        # no crash, hang or flood of output
  no-globals: -5     # no global variables
  honesty: 0         # an Academic Honesty Statement is filled in
  test-plan: 1       # a test plan is handed in, as a PDF
  transcript: 1      # a test transcript is handed in
  no-extra-files: 0  # no Makefile and no compiled files

# Each scenario is one game. The grader makes the program draw "target", then
# types the guesses; the rules decide what each reply must mean.
#
# A number is written as digits, or as low, high, middle, target or turns, with
# an optional offset such as target+1. "misses: 3" stands for three different
# wrong guesses that close in on the target from both sides.
scenarios:
  - name: Win at once
    purpose: The first guess is right, and is counted as one guess.
    target: middle
    guesses: [target]

  - name: Win after misses on both sides
    purpose: Low and high guesses get the right hints, and all are counted.
    target: middle
    guesses: [misses: 3, target]

  - name: Guesses next to the target
    purpose: The comparisons are exact, one below and one above.
    target: middle
    guesses: [target-1, target+1, target]

  - name: Win on the last turn
    purpose: A right guess on the last turn is a win, not a loss.
    target: middle
    guesses: [misses: turns-1, target]

  - name: Every guess wrong
    purpose: The game ends when the turns are used up, and names the number.
    target: middle
    guesses: [misses: turns]

  - name: Lowest target
    purpose: The bottom of the range can be drawn, and can be won.
    target: low
    guesses: [target+1, target]

  - name: Highest target
    purpose: The top of the range can be drawn, and can be won.
    target: high
    guesses: [target-1, target]

  - name: Both ends as wrong guesses
    purpose: The ends of the range are valid guesses, and get hints.
    target: middle
    guesses: [low, high, target]

  - name: Guess just below the range
    purpose: The game goes on after a guess that is one too small to be valid.
    target: middle
    guesses: [low-1, target]   # 0

  - name: Guess just above the range
    purpose: The game goes on after a guess that is one too large to be valid.
    target: middle
    guesses: [high+1, target]  # 101

  - name: Guess far below the range
    purpose: The game goes on after a guess that is well under the range.
    target: middle
    guesses: [low-6, target]   # -5

# What the lab asks a test plan to cover, and the scenarios that do so.
demands:
  At least six plays of the game: all
  A game lost by running out of turns: [Every guess wrong]
  Guesses at both ends of the range: [Lowest target, Highest target, Both ends as wrong guesses]
  Invalid numbers: [Guess just below the range, Guess just above the range, Guess far below the range]
  Guesses above and below the target: [Win after misses on both sides, Guesses next to the target]
  A win after some wrong guesses: [Win after misses on both sides, Win on the last turn]

# "grader validate" checks that each solution earns full marks, and that each
# sample, a change to the first solution, fails just what it should.
solution: [../reference_solution/guess.c, ../reference_solution/guess.py]
samples:
  - {name: a missing semicolon, change: {"turns++;": "turns++"}, fails: builds}
  - {name: no range in the opening, change: {' from %d to %d.\n", LOWEST, HIGHEST': '.\n"'}, fails: intro}
  - {name: no prompt, change: {'printf("Guess %d: ", turn);': ""}, fails: prompts}
  - {name: one hint for both sides, change: {Too high.: Too low.}, fails: hints}
  - {name: a last-turn win is lost, change: {if (found): if (turns < MAX_TURNS)}, fails: win}
  - {name: the count is one short, change: {'\n", turns,': '\n", turns - 1,'}, fails: count}
  - {name: eleven turns, change: {turns < MAX_TURNS: turns <= MAX_TURNS}, fails: turn-limit}
  - {name: a loss keeps the secret, change: {' The number was %d.\n", target': '\n"'}, fails: reveal}
  - {name: the number can be 0, change: {LOWEST + rand(): rand()}, fails: range}
  - {name: no seed, change: {srand((unsigned) time(NULL));: ""}, fails: random}
  - {name: 100 is refused, change: {guess <= HIGHEST: guess < HIGHEST}, fails: endpoints}
  - {name: a bad guess ends the game, change: {'printf("Please': 'exit(0); printf("Please'}, fails: invalid}
  - {name: a crash on a loss, change: {'printf("You have used': 'abort(); printf("You have used'}, fails: no-crash}
  - {name: a global variable, change: {int main(void): int unused; int main(void)}, fails: no-globals}
