check50:
  files:
    - !exclude "*"
    - !include "[gG]uess.*"
