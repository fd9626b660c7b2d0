"""Worksheets: the proofs, the versions, and the PDF read back."""

import json
import re
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from commands import run_grader
from pypdf import PdfReader

from grader.teaching.worksheet import blanks, choices, pairs
from grader.teaching.worksheet.composing import compose
from grader.teaching.worksheet.game import BLOCKS, SHORT, WIN_FIRST, Setting
from grader.teaching.worksheet.mistakes import MISTAKES
from grader.teaching.worksheet.model import Blank
from grader.teaching.worksheet.printing import worksheet_pdf
from grader.teaching.worksheet.proving import ProofError, symptom_of
from grader.teaching.worksheet.spotting import faulty_game

BY_NAME = {mistake.name: mistake for mistake in MISTAKES}
DRESSED = Setting(60, 23, "target", "tries", "SAY", "TO")
TITLES = ["Choose A or B", "Match the pairs", "Definitions", "Fill in the blanks", "Spot the error"]


@pytest.fixture(scope="module")
def versions():
    return [compose(number, 3) for number in range(1, 13)]


def squeezed(text):
    return re.sub(r"[\s`_]", "", text)


@pytest.mark.parametrize("game", [SHORT, BLOCKS, WIN_FIRST])
def test_the_right_games_keep_the_rules(game):
    assert symptom_of(DRESSED.code(game), DRESSED) is None


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        (
            "count starts at 1",
            'B: change it to `SET tries TO 0`. Also accept H: change it to `SAY "Correct! Guesses: ", tries - 1`',
        ),
        ("count reset in the loop", "E: take this line out"),
        ("count raised after the loop", "G: move it into the loop"),
        ("INPUT secret", "D: change it to `INPUT guess`"),
        ("UNTIL guess ≠ secret", "C: change it to `REPEAT UNTIL guess = target`"),
        ("UNTIL guess > secret", "C: change it to `REPEAT UNTIL guess = target`"),
        ("REPEAT 1 TIME", "C: change it to `REPEAT UNTIL guess = target`"),
        ("hint under the wrong comparison", 'G: change it to `ELSE IF guess > target THEN SAY "Too high"`'),
        ("same comparison twice", "H: change it to `ELSE IF guess < target THEN`"),
        ("missing THEN", "F: change it to `IF guess > target THEN`"),
    ],
)
def test_the_key_accepts_each_line_that_mends_a_mistake(name, answer):
    assert faulty_game(BY_NAME[name], DRESSED).answer == answer


def test_the_whole_bank_is_proved():
    assert len({choices.about_mistake(mistake, DRESSED).prompt for mistake in MISTAKES}) == 13
    assert len(pairs.pairs(DRESSED, Random(0), len(pairs.MEANINGS))) == 15
    fillers = [" ".join(blanks.blank_in_game(gap, DRESSED).fillers) for gap in blanks.GAPS]
    assert fillers == ["0", "UNTIL", "=", "guess", "<", ">", "high", "+", "1", "THEN", "tries"]


def test_a_blank_lists_every_filler_that_works():
    gap = blanks.Gap("", WIN_FIRST, "ELSE IF guess [>]", range(6, 7), "")
    assert blanks.blank_in_game(gap, DRESSED).answer == "`>` or `≥`"


def test_an_answer_that_running_does_not_confirm_is_an_error(monkeypatch):
    harmless = replace(BY_NAME["count starts at 1"], wrong="SET count TO 0")
    for ask in (faulty_game, choices.about_mistake):
        with pytest.raises(ProofError, match="did not confirm"):
            ask(harmless, DRESSED)
    with pytest.raises(ProofError, match="1 fills"):
        blanks.blank_in_game(blanks.Gap("", harmless.game[:-1], "count + [1]", range(1), ""), DRESSED)
    monkeypatch.setitem(pairs.MEANINGS, "ADD 1 TO count", pairs.MEANINGS["SET count ← count + 1"])
    with pytest.raises(ProofError, match="one more guess"):
        pairs.pairs(DRESSED, Random(0), len(pairs.MEANINGS))


def test_versions_differ_in_every_section_and_a_seed_repeats_them(versions):
    for sections in zip(*(version.sections for version in versions), strict=True):
        assert len({tuple(item.question for item in section.items) for section in sections}) == 12
    assert compose(5, 3) == versions[4] != compose(5, 4)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_each_version_has_four_marked_pages_and_a_key_with_no_item_split(versions, paper, size):
    pages = PdfReader(BytesIO(worksheet_pdf(versions, 3, paper))).pages
    assert (len(pages), round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == (60, *size)
    for place, version in enumerate(versions[:4]):
        sheet = [page.extract_text() for page in pages[4 * place : 4 * place + 4]]
        key = pages[48 + place].extract_text()
        assert all(f"Version {version.number} " in text for text in (*sheet, key))
        assert all(word in sheet[0] for word in ("Name:", "Date:", "Class:"))
        assert key.startswith("Answer key") and not any("Answer key" in text for text in sheet)
        for section in version.sections:
            for item in section.items:
                if isinstance(item, Blank):  # its prompt is in a column beside the code
                    assert all(squeezed(line) in squeezed(sheet[2]) for line in item.code)
                else:
                    assert any(squeezed(item.question) in squeezed(text) for text in sheet), item.question
                assert squeezed(item.reason)[:12] in squeezed(key)
    assert {"←", "≠"} <= set("".join(page.extract_text() for page in pages[:16]))


def test_the_command(tmp_path):
    done = run_grader("worksheet", "-o", "w.pdf", "--seed", 3, "--versions", 2, "--json", "-", cwd=tmp_path)
    document = json.loads(done.stdout)
    assert (done.returncode, document["format"], len(document["versions"])) == (0, 1, 2)
    sections = document["versions"][1]["sections"]
    assert [(one["title"], len(one["items"])) for one in sections] == list(
        zip(TITLES, (6, 6, 4, 6, 4), strict=True)
    )
    assert all(item["question"] and item["answer"] for one in sections for item in one["items"])
    assert (tmp_path / "w.pdf").read_bytes() == worksheet_pdf([compose(1, 3), compose(2, 3)], 3, "a4")


@pytest.mark.parametrize(("count", "message"), [(0, "a whole number from 1"), (501, "500 at most")])
def test_too_few_or_too_many_versions(tmp_path, count, message):
    done = run_grader("worksheet", "-o", "w.pdf", "--versions", count, cwd=tmp_path)
    assert (done.returncode, message in done.stderr, list(tmp_path.iterdir())) == (2, True, [])
