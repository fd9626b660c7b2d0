# The guessing lab in a third of its plays, for tests of how a program is run and confined.
format: 1
rules: {low: 1, high: 100, turns: 10}
rubric: {builds: 1, hints: 1, win: 1, no-crash: 1, no-globals: -1}
scenarios:
  - name: Win after misses on both sides
    target: middle
    guesses: [misses: 3, target]
