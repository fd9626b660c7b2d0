"""Model-written, model-labelled programs get the verdicts of their labels. docs/accuracy.md has the method."""

import csv

import pytest
from games import ROOT, need_tool_for, not_passed

import grader

CORPUS = ROOT / "tests/corpus"
with (CORPUS / "labels.tsv").open(encoding="utf-8", newline="") as labels:
    ROWS = list(csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["path"].partition("/")[0])
def test_the_verdicts_match_the_label(row):
    need_tool_for(row["path"])
    result = grader.check(CORPUS / row["path"], rules=dict(rule.split("=") for rule in row["set"].split()))
    fails, unsure = (set(filter(None, row[column].split(","))) for column in ("fails", "unsure"))
    blocked = {check.id for check in result.checks if check.finding.blocked_by in fails | unsure}
    verdicts = {
        check: verdict for check, verdict in not_passed(result).items() if check not in blocked | unsure
    }
    assert verdicts == dict.fromkeys(fails - blocked, "fail")
    assert verdicts or not fails
