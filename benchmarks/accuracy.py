"""Compare verdicts with the labels of a folder of programs; docs/accuracy.md explains the totals."""

import argparse
import csv
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import grader

Row = dict[str, str]


def rows_of(folder: Path) -> list[Row]:
    with (folder / "labels.tsv").open(encoding="utf-8", newline="") as labels:
        return list(csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE))


def grade(folder: Path, assignment: str, row: Row) -> grader.Result:
    rules = dict(rule.split("=") for rule in row["set"].split())
    return grader.check(folder / row["path"], assignment, rules=rules)


def disagreements(row: Row, result: grader.Result) -> dict[str, str]:
    """The kind of each disagreement, by check."""
    fails, unsure = (set(row[column].replace(",", " ").split()) for column in ("fails", "unsure"))
    kinds = {}
    for check in result.checks:
        if not check.is_asked_for or check.id in unsure or check.finding.blocked_by in fails | unsure:
            continue
        if check.verdict in ("review", "skip"):
            kinds[check.id] = "review"
        elif (check.verdict == "fail") != (check.id in fails):
            kinds[check.id] = "wrong fail" if check.verdict == "fail" else "missed"
    return kinds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="each holds a labels.tsv")
    parser.add_argument("-a", "--assignment", default="guess-100")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        rows = rows_of(folder)
        totals = Counter({"exact": 0, "wrong fail": 0, "missed": 0, "review": 0})
        with ProcessPoolExecutor() as pool:
            for row, result in zip(
                rows, pool.map(partial(grade, folder, arguments.assignment), rows), strict=True
            ):
                kinds = disagreements(row, result)
                totals.update(set(kinds.values()) or {"exact"})
                if kinds:
                    print(f"  {row['path']}:", "; ".join(f"{kind} {check}" for check, kind in kinds.items()))
        print(
            f"{folder}: {len(rows)} programs,", ", ".join(f"{count} {kind}" for kind, count in totals.items())
        )


if __name__ == "__main__":
    main()
