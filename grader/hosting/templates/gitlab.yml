# @SIGNATURE@
grade:
  image: python:3.12-bookworm
  timeout: 15 minutes
  script:
    - bash .grader/install.sh .grader/venv .
    - .grader/venv/bin/grader check . --reports .grader/reports --junit .grader/reports/junit.xml
  artifacts:
    when: always
    paths:
      - .grader/reports/
    reports:
      junit: .grader/reports/junit.xml
