# An example of a lab written as steps. The program reads a temperature in
# Celsius, asks again if it is below absolute zero, and prints it in Fahrenheit.
format: 1
title: Celsius to Fahrenheit

rubric:
  builds: 1
  no-globals: -1

scenarios:
  - name: boiling point
    purpose: A whole number of degrees is converted.
    points: 2
    steps:
      - send: 100
      - expect: {number: 212}
      - exits

  - name: body temperature
    purpose: The fraction of a degree is kept.
    points: 2
    steps:
      - send: 37
      - expect: {number: 98.6, within: 0.05}

  - name: too cold
    purpose: A temperature below absolute zero is asked for again.
    steps:
      - send: -500
      - expect-not: {number: -868}
      - asks-again
      - send: 0
      - expect: {number: 32}
      - exits

  - name: where the scales meet
    hidden: true
    steps:
      - send: -40
      - expect: {number: -40}

# "grader validate" checks that the solution earns full marks, and that each
# sample fails just what it should.
solution: ../reference_solution/fahrenheit.c
samples:
  - name: the fraction is lost
    change: {"celsius * 9.0 / 5.0": "(double) (int) (celsius * 9 / 5)"}
    fails: [body temperature]
  - name: the ratio is upside down
    change: {"9.0 / 5.0": "5.0 / 9.0"}
    fails: [boiling point, body temperature, where the scales meet]
  - name: any temperature is taken
    change: {"celsius >= ABSOLUTE_ZERO": "1"}
    fails: [too cold]
  - name: a global variable
    change: {"int main(void)": "int unused;\nint main(void)"}
    fails: [no-globals]
  - name: a missing semicolon
    change: {"double celsius;": "double celsius"}
    fails: [builds]
