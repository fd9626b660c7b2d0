"""The PDFs and transcript.txt, read back as a reader would see them."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from grader.assignment import load_assignment
from grader.errors import GraderError
from grader.render.drawing import ReportDrawer
from grader.render.pdf.feedback import feedback_pdf
from grader.render.pdf.fonts import width_of
from grader.render.pdf.plan import plan_pdf
from grader.render.pdf.styles import Style
from grader.render.pdf.transcript import transcript_pdf
from grader.render.reports import write_reports
from grader.render.transcript_text import transcript_text
from grader.results import MADE_BY_GRADER, Check, Excerpt, Finding, Play, Result, Source, SourceLine, blocked
from grader.submission import REPORTS_MARKER, load_submission

NAMES = ["test-plan.pdf", "transcript.pdf", "transcript.txt", "feedback.pdf"]
COMMAND = "grader play guess.c"
SHA256 = "0123456789abcdef" * 4
LAB = load_assignment("guess-100")

SCREEN = "Your guess: 42\nYou got it in 0 guesses!\n"
WIN = Play("Win at once", 42, ("42",), SCREEN, "exit 0", ((12, 14),), is_scenario=True, note="It was moved.")
PROBE = Play("A probe", 7, (), "Pick one\n", "waiting", is_forced=False)
MISCOUNT = Finding(
    "fail",
    "Your game reports one guess fewer.",
    details=("Your wording is fine.",),
    plays=(WIN,),
    excerpt=Excerpt(WIN.name, len(SCREEN), 1, (29, 30), "this should be 1"),
    lines=(SourceLine("guess.c", 31, "n++;"),),
    hint="the winning guess may not be counted.",
)
RESULT = Result(
    assignment="guess-100",
    title="Number guessing game",
    submission="guess.c",
    seed=0,
    confinement="limits",
    checks=(
        Check("builds", "The source builds", 1, Finding("pass", "The source builds.")),
        Check("count", "A win counts the guesses", 1, MISCOUNT),
        Check("hints", "The hints point the right way", 3, Finding("review", "The hints are unclear.")),
        Check("honesty", "Academic Honesty Statement", 0, Finding("skip", "Only for a whole hand-in.")),
    ),
    plays=(PROBE, WIN),
    sources=(Source("guess.c", SHA256),),
    build_command="gcc guess.c -lm",
    notes=("One file was not read.",),
    advice=("Try a negative guess.",),
)
UNBUILT = replace(
    RESULT,
    plays=(),
    checks=(
        Check(
            "builds", "It builds", 1, Finding("fail", "It does not compile.", output="error: expected ';'")
        ),
        Check("win", "The right guess wins", 2, blocked("builds")),
    ),
)
EACH_PDF = pytest.mark.parametrize("kind", ["Test plan", "Test transcript", "Feedback"])


def pdf_of(kind, result=RESULT, assignment=LAB):
    if kind == "Test plan":
        return plan_pdf(assignment)
    if kind == "Test transcript":
        return transcript_pdf(result, assignment.paper)
    return feedback_pdf(result, COMMAND, assignment.paper)


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


def leave_reports(result, folder, assignment=LAB):
    write_reports(ReportDrawer(assignment).draw(result, COMMAND), folder)


def text_of(pdf):
    return "\n".join(page.extract_text() for page in pages_of(pdf))


def words_of(pdf):
    return " ".join(text_of(pdf).split())


def printing(output):
    return replace(RESULT, plays=(replace(PROBE, transcript=output),))


def saying_everywhere(text):
    """A result and an assignment in which every field that a person writes holds this text."""
    play = replace(WIN, name=text, transcript=text, purpose=text, note=text, inputs=(text,), typed=())
    finding = Finding(
        "fail",
        text,
        details=(text,),
        plays=(play,),
        excerpt=Excerpt(text, len(text), 1, (0, len(text)), text),
        output=text,
        lines=(SourceLine(text, 1, text),),
        hint=text,
    )
    checks, sources = (Check("win", text, 1, finding),), (Source(text, SHA256),)
    result = Result(text, text, text, 0, "limits", checks, (play,), sources, text, (text,), (text,))
    scenario = LAB.scenarios[0]._replace(name=text, purpose=text)
    return result, replace(LAB, title=text, scenarios=(scenario,), demands={text: (text,)}, notes=(text,))


def placed_lines(page):
    """The left edge, the right edge and the height of each line that is drawn."""
    fonts = {name: font["/BaseFont"].split("+")[1] for name, font in page["/Resources"]["/Font"].items()}
    lines, style = [], None
    for operands, operator in page.get_contents().operations:
        if operator == b"Tm":
            lines.append([operands[4], operands[4], operands[5]])
        elif operator == b"Tf":
            style = Style(fonts[operands[0]], float(operands[1]))
        elif operator == b"Tj":
            lines[-1][1] += width_of(str(operands[0]), style)
    return [(left, right, height) for left, right, height in lines if left < right]


@EACH_PDF
def test_a_pdf_opens_by_saying_what_it_is_and_who_made_it(kind):
    pdf = pdf_of(kind)
    assert text_of(pdf).splitlines()[:2] == [kind, MADE_BY_GRADER]
    assert PdfReader(BytesIO(pdf)).metadata.creator == "console-lab-grader"


@EACH_PDF
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_paper_is_the_one_asked_for(kind, paper, size):
    box = pages_of(pdf_of(kind, assignment=replace(LAB, paper=paper)))[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_every_font_is_embedded():
    fonts = pages_of(pdf_of("Feedback"))[0]["/Resources"]["/Font"]
    assert {"/FontFile2" in font.get_object().get("/FontDescriptor", {}) for font in fonts.values()} == {True}


def test_pages_are_numbered_and_each_bookmark_leads_to_its_play():
    reader = PdfReader(BytesIO(plan_pdf(LAB)))
    texts = [page.extract_text().rstrip() for page in reader.pages]
    assert len(texts) > 1
    assert all(text.endswith(f"{number} of {len(texts)}") for number, text in enumerate(texts, 1))
    for number, (bookmark, scenario) in enumerate(zip(reader.outline[-1], LAB.scenarios, strict=True), 1):
        assert bookmark.title == f"{number}. {scenario.name}"
        assert f"{bookmark.title}\nPurpose" in texts[reader.get_destination_page_number(bookmark)]


def test_the_plan_follows_the_rules():
    words = words_of(plan_pdf(load_assignment("guess-100", {"high": 20, "turns": 5})))
    assert "from 1 to 20 at random, and the player has 5 turns" in words
    assert "The top of the range can be drawn, and can be won. Target 20" in words
    assert "1 19 Says that the guess is too low, and asks again. 2 20 Announces a win in 2 guesses" in words
    assert "A game lost by running out of turns 5. Every guess wrong" in words


def test_a_plan_with_no_limit_on_turns_promises_no_loss():
    words = words_of(plan_pdf(load_assignment("guess-100", {"turns": "none"})))
    assert "as many turns as it takes" in words
    assert "the game is lost" not in words


def test_a_table_repeats_its_head_on_each_page():
    demands = {f"Demand {number}": ("Win at once",) for number in range(100)}
    texts = [page.extract_text() for page in pages_of(plan_pdf(replace(LAB, demands=demands)))]
    has_head = ["Covered by" in text for text in texts if "Demand" in text]
    assert len(has_head) > 1
    assert all(has_head)


@pytest.mark.parametrize("form", ["pdf", "txt"])
def test_a_transcript_shows_scenarios_first_with_their_verdicts(form):
    text = text_of(transcript_pdf(RESULT, "a4")) if form == "pdf" else transcript_text(RESULT)
    in_order = [
        *("Test transcript", MADE_BY_GRADER, SHA256, "gcc guess.c -lm"),
        *("1. Win at once: FAIL", "42", "It was moved.", "exit 0", "count: Your game reports one guess"),
        *("Your guess: [42]", "You got it in 0 guesses!"),
        *("Extra plays", "2. A probe: PASS", "7 (the program's own choice)", "waiting", "Pick one"),
    ]
    assert re.search(".*".join(map(re.escape, in_order)), text, re.DOTALL)


def test_a_transcript_with_no_plays_says_why():
    for text in (text_of(transcript_pdf(UNBUILT, "a4")), transcript_text(UNBUILT)):
        assert "Nothing was played. It does not compile." in text
        assert "error: expected ';'" in text


def test_a_flood_is_shortened_in_the_pdf_and_whole_in_the_text():
    result = printing("".join(f"line {number}.\n" for number in range(1500)))
    pdf = transcript_pdf(result, "a4")
    assert len(pages_of(pdf)) <= 2
    assert re.search(r"line 0\..* 1470 lines left out.* line 1499\.", words_of(pdf))
    assert transcript_text(result).count("    line ") == 1500


def test_a_long_block_runs_over_pages_and_loses_no_line():
    lines = [f"line {number}." for number in range(110)]
    pdf = transcript_pdf(printing("\n".join(lines)), "a4")
    assert len(pages_of(pdf)) > 1
    assert re.findall(r"line \d+\.", text_of(pdf)) == lines


@pytest.mark.parametrize(
    "expected",
    [
        "Score: 1 of 5 points, with 3 points awaiting review",
        "PASS builds The source builds 1 of 1 point",
        "FAIL count (0 of 1 point) Your game reports one guess fewer.",
        "The secret number was 42.",
        "Your wording is fine. Hint: the winning guess may not be counted. guess.c:31: n++;",
        "grader play guess.c --target 42 --input 42",
        "REVIEW hints (3 points pending) The hints are unclear.",
        "One file was not read.",
        "Try a negative guess.",
        "resource limits only, no sandbox",
    ],
)
def test_feedback_gives_the_score_and_the_evidence(expected):
    assert expected in words_of(pdf_of("Feedback"))


def test_feedback_leaves_out_what_was_not_asked_for():
    assert "honesty" not in text_of(pdf_of("Feedback"))


def test_feedback_names_the_check_that_blocks_another():
    words = words_of(pdf_of("Feedback", UNBUILT))
    assert "SKIP win The right guess wins (blocked by builds)" in words
    assert "error: expected ';'" in words


@pytest.mark.parametrize("start", ["Yo", "猜字"])
def test_the_remark_points_at_the_fault(start):
    result = replace(RESULT, plays=(replace(WIN, transcript=SCREEN.replace("\nYo", f"\n{start}")),))
    line, pointer = re.search(r"(.*0 guesses!)\n(.*)", text_of(pdf_of("Feedback", result))).groups()
    assert pointer == " " * line.index("0 guesses") + "^ this should be 1"


def test_a_long_replay_command_still_runs_when_copied():
    inputs = ("it's --a b", *map(str, range(20)))
    finding = replace(MISCOUNT, excerpt=replace(MISCOUNT.excerpt, input_count=len(inputs)))
    result = replace(RESULT, plays=(replace(WIN, inputs=inputs),), checks=(Check("count", "", 1, finding),))
    command = re.search(r"grader play(.*\\\n)+.*", text_of(pdf_of("Feedback", result)))[0]
    assert tuple(shlex.split(command.replace("\\\n", ""))[6::2]) == inputs


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("Größe Μάντεψε Угадай", "Größe Μάντεψε Угадай"),
        ("Số của bạn", "Số của bạn"),  # the fixed-width font lacks some of these
        ("猜 😀", "<U+731C> <U+1F600>"),
    ],
)
def test_a_character_is_drawn_or_shown_by_its_code(printed, shown):
    text = text_of(transcript_pdf(printing(printed), "a4"))
    assert shown in text
    assert ("shown by its code" in text) == (printed != shown)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<b>x</b> &amp; <img src='y'/> ) Tj (\\", "<b>x</b> &amp; <img src='y'/> ) Tj (\\"),
        ("a\x00\x1b[2J\udcff\u202e\rz", "a<U+0000><U+001B>[2J<U+DCFF><U+202E><U+000D>z"),
    ],
)
def test_any_text_stays_text_in_every_report(tmp_path, text, shown):
    result, assignment = saying_everywhere(text)
    leave_reports(result, tmp_path, assignment)
    for name in NAMES:
        data = (tmp_path / name).read_bytes()
        found = text_of(data) if name.endswith(".pdf") else data.decode()
        assert found.count(shown) >= 6
        assert not re.search("[\x00\x1b\u202e]", found)


@pytest.mark.parametrize(("kind", "copies"), [("Test plan", 6), ("Test transcript", 9), ("Feedback", 14)])
def test_an_unbroken_line_is_wrapped_whole_inside_the_page(kind, copies):
    pages = pages_of(pdf_of(kind, *saying_everywhere("Q" * 5000)))
    assert MADE_BY_GRADER in pages[0].extract_text()
    assert sum(page.extract_text().count("Q") for page in pages) // 5000 == copies
    for page in pages:
        for left, right, height in placed_lines(page):
            assert 36 < left <= right < page.mediabox.width - 36
            assert 30 < height < page.mediabox.height - 36


def test_a_pdf_is_the_same_in_any_process_and_has_no_date(tmp_path):
    pdf_of("Test plan", *saying_everywhere("Угадай"))  # an earlier document must leave no trace
    command = [sys.executable, "-m", "grader", "plan", "-o", tmp_path / "plan.pdf"]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "TZ": "Asia/Tokyo"})
    assert (tmp_path / "plan.pdf").read_bytes() == plan_pdf(LAB)
    assert not PdfReader(tmp_path / "plan.pdf").metadata.get("/CreationDate")


def test_the_reports_are_no_part_of_the_folder_that_holds_them(tmp_path):
    (tmp_path / "guess.c").write_text("")
    leave_reports(RESULT, tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted([REPORTS_MARKER, "guess.c", *NAMES])
    assert list(load_submission(tmp_path).files) == ["guess.c"]


@pytest.mark.parametrize("has_marker", [True, False])
def test_the_graders_own_reports_are_replaced(tmp_path, has_marker):
    leave_reports(RESULT, tmp_path)
    if not has_marker:
        (tmp_path / REPORTS_MARKER).unlink()
    leave_reports(UNBUILT, tmp_path)
    assert "Nothing was played" in (tmp_path / "transcript.txt").read_text()


@pytest.mark.parametrize("name", NAMES)
def test_a_students_own_file_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text("my own work")
    with pytest.raises(GraderError, match=f"{name} was not made by this grader.*--reports"):
        leave_reports(RESULT, tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "my own work"}


@pytest.mark.parametrize("keeps_our_text", [False, True])
def test_what_a_student_saves_over_a_report_is_theirs(tmp_path, keeps_our_text):
    folder = tmp_path / "work"
    leave_reports(RESULT, folder)
    text = (folder / "transcript.txt").read_text() * keeps_our_text + "my own work"
    (folder / "transcript.txt").write_text(text)
    for path in (folder, Path(shutil.make_archive(str(folder), "zip", folder))):
        assert list(load_submission(path).files) == ["transcript.txt"]
    with pytest.raises(GraderError, match=r"transcript\.txt was not made by this grader"):
        leave_reports(RESULT, folder)
    assert (folder / "transcript.txt").read_text() == text


def test_an_interrupted_run_leaves_only_reports(tmp_path, monkeypatch):
    def write_until_the_transcript(path, data):
        if path.name == "transcript.txt":
            raise KeyboardInterrupt
        path.write_bytes(data)

    leave_reports(RESULT, tmp_path)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("grader.render.reports.write_file", write_until_the_transcript)
        leave_reports(UNBUILT, tmp_path)
    assert load_submission(tmp_path).files == {}
    leave_reports(UNBUILT, tmp_path)
    assert "Nothing was played" in (tmp_path / "transcript.txt").read_text()


@pytest.mark.parametrize("name", [REPORTS_MARKER, "feedback.pdf"])
def test_no_report_is_written_through_a_link(tmp_path, name):
    source, folder = tmp_path / "guess.c", tmp_path / "reports"
    source.write_text("my own work")
    leave_reports(RESULT, folder)
    (folder / name).unlink()
    (folder / name).symlink_to(source)
    with pytest.raises(GraderError, match="not made by this grader"):
        leave_reports(RESULT, folder)
    assert source.read_text() == "my own work"


def test_a_folder_that_cannot_be_written_is_one_clear_error(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(GraderError, match=r"Cannot write the reports to .*file: .*--reports"):
        leave_reports(RESULT, tmp_path / "file")
