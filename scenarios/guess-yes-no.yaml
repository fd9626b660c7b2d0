# A guessing game with no hints and no limit. It asks Y or N first and after
# each miss; N ends it, and so does a win.
format: 1
title: Yes-or-no guessing game

rules:
  low: 1
  high: 10
  turns: unlimited
  hints: false
  asks-to-go-on: true
  refuses-outside: true

rubric:
  builds: 1
  yes-no: 2      # Y or N is asked at both places, and any other answer is asked again
  quit: 1        # N ends the game
  prompts: 1     # every guess is asked for
  hints: 1       # a miss gets no hint
  win: 2         # the game goes on until the right guess, which ends it
  range: 1       # the number can be 1, can be 10, and is never outside
  random: 1      # it differs between runs, and holds still during a game
  endpoints: 1   # 1 and 10 are accepted as guesses
  invalid: 1     # a guess outside the range is asked again
  no-crash: 1

scenarios:
  - name: Win at once
    purpose: The first guess is right, and that ends the game.
    target: middle
    guesses: [target]

  - name: Win after misses
    purpose: Each miss asks whether to go on, and gives no hint.
    target: middle
    guesses: [misses: 4, target]

  - name: Lowest target
    purpose: The bottom of the range can be drawn, and can be won.
    target: low
    guesses: [target+1, target]

  - name: Highest target
    purpose: The top of the range can be drawn, and can be won.
    target: high
    guesses: [target-1, target]

  - name: Both ends as wrong guesses
    purpose: The ends of the range are valid guesses.
    target: middle
    guesses: [low, high, target]

  - name: Guesses below the range
    purpose: A guess that is too small is asked again, as often as it takes.
    target: middle
    guesses: [low-1, low-6, target]

  - name: Guesses above the range
    purpose: So is one that is too large, after a miss too.
    target: middle
    guesses: [high+1, high+5, target+1, high+1, target]

solution: ../reference_solution/yes_no.py
samples:
  - {name: a missing colon, change: {"while playing:": while playing}, fails: builds}
  - {name: no first question, change: {'wants_to_guess("Shall we play?")': "True"}, fails: yes-no}
  - {name: a bad answer is asked again only once, change: {while answer: if answer}, fails: yes-no}
  - {name: N is not heeded, change: {'playing = wants_to_guess("That': 'wants_to_guess("That'}, fails: quit}
  - {name: no prompt, change: {'f"Guess my number, from {LOWEST} to {HIGHEST}: "': ""}, fails: prompts}
  - name: a miss gets a hint
    change: {"if read_guess() ==": "if (guess := read_guess()) ==", '"That is not it.': '("Too low." if guess < secret else "Too high.") + "'}
    fails: hints
  - {name: a win does not end it, change: {playing = False: pass}, fails: win}
  - {name: the number can be 0, change: {randint(LOWEST: randint(0}, fails: range}
  - {name: the number is always 7, change: {"random.randint(LOWEST, HIGHEST)": "7"}, fails: random}
  - {name: 10 is refused, change: {guess > HIGHEST: guess >= HIGHEST}, fails: endpoints}
  - {name: 11 is taken, change: {" or guess > HIGHEST": ""}, fails: invalid}
  - {name: a crash on a win, change: {'print("Yes, you found it!")': 'print("It was " + secret)'}, fails: no-crash}
