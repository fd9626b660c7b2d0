# An example of a lab with chance. The program asks how many dice to roll (1 to
# 5, or it asks again), and prints each die and their total.
format: 1
title: Rolling dice

scenarios:
  - name: three dice
    purpose: Each die is rolled by itself, and the total is their sum.
    points: 2
    draws: {low: 1, high: 6, values: [2, 5, 4]}
    steps:
      - send: 3
      - expect: {number: 5}
      - expect: {number: 4}
      - expect: {number: 11}
      - exits

  - name: both ends of a die
    purpose: A die can show 1, and can show 6.
    draws: {low: 1, high: 6, values: [6, 1, 6, 6]}
    steps:
      - send: 4
      - expect: {number: 19}

  - name: too many dice
    purpose: A count outside 1 to 5 is asked for again.
    steps:
      - send: 6
      - asks-again
      - send: 0
      - asks-again
      - send: 1
      - exits

solution: ../reference_solution/dice.py
samples:
  - name: a die that never shows 6
    change: {"randint(1, 6)": "randrange(1, 6)"}
    fails: [both ends of a die]
  - name: one roll for all the dice
    change: {"[random.randint(1, 6) for _ in range(count)]": "[random.randint(1, 6)] * count"}
    fails: [three dice, both ends of a die]
  - name: any count is taken
    change: {"1 <= count <= MOST_DICE": "True"}
    fails: [too many dice]
