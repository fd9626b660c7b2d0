# @SIGNATURE@
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the grader
        run: bash .grader/install.sh .grader/venv .
      - name: Check the lab
        run: .grader/venv/bin/grader check . --reports .grader/reports --junit .grader/reports/junit.xml
      - name: Keep the reports
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: reports
          path: .grader/reports
          include-hidden-files: true
