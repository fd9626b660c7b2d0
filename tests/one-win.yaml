# One won game in the reference programs' own words, for tests of how a program is found and built.
format: 1
rubric: {builds: 1, no-globals: -1}
scenarios:
  - name: one win
    draws: {low: 1, high: 100, values: [42]}
    steps: [send: 41, expect: Too low, send: 43, expect: Too high, send: 42, expect: Correct]
