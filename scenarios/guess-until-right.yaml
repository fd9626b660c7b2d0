# The worksheet's game: guess until right, with hints and a count. It is for
# pseudocode as much as for any other language, so it demands no introduction
# and no prompt, and the secret may be written into the program.
format: 1
title: Guess until right

rules:
  low: 1
  high: 100
  turns: unlimited
  constant-secret: true

rubric:
  builds: 1
  hints: 3       # low guesses are called low, high ones high
  win: 3         # the game goes on until the right guess, which ends it
  count: 2       # a win says how many guesses it took
  range: 1       # a random secret covers the range; a constant one is inside it
  random: 1      # the secret holds still during a game
  no-crash: 1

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

  - name: Win after many misses
    purpose: There is no limit on guesses.
    target: middle
    guesses: [misses: 15, target]

solution: ../reference_solution/guess.pseudo
samples:
  - {name: the count starts at 1, change: {count ← 0: count ← 1}, fails: count}
  - {name: the count is reset in the loop, change: {INPUT guess: "INPUT guess\n    SET count ← 0"}, fails: count}
  - name: the count is raised after the loop
    change: {"    ADD 1 TO count\n": "", ENDREPEAT: "ENDREPEAT\nADD 1 TO count"}
    fails: count
  - {name: the input goes into the secret, change: {INPUT guess: INPUT secret}, fails: no-crash}
  - {name: until not equal, change: {UNTIL guess =: UNTIL guess ≠}, fails: win}
  - {name: until greater, change: {UNTIL guess =: UNTIL guess >}, fails: win}
  - {name: only once, change: {UNTIL guess = secret: 1 TIME}, fails: win}
  - {name: the hints are swapped, change: {Too low: Too HIGH, Too high: Too low}, fails: hints}
  - {name: the same comparison twice, change: {IF guess > secret: IF guess < secret}, fails: hints}
  - {name: a missing THEN, change: {guess < secret THEN: guess < secret}, fails: builds}
  - {name: the secret can be 0, change: {RANDOM(1: RANDOM(0}, fails: range}
  - {name: a new secret each turn, change: {INPUT guess: "INPUT guess\n    SET secret ← RANDOM(1, 100)"}, fails: random}
