"""The checks on a whole hand-in: honesty, test-plan, transcript and no-extra-files."""

import importlib.util
import io
import marshal
import subprocess
import sys
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from grader.assignment import HAND_IN_CHECKS, load_assignment
from grader.handin.paperwork import check_paperwork
from grader.results import MADE_BY_GRADER
from grader.submission import Submission

LAB = load_assignment(Path("guess-100"))
CODE = "#include <stdio.h>\nint main(void) { return 0; } // end of the program\n"
PLAN = "Test plan\nI will guess 1, 100 and 0.\nExpected: a hint for each."
SESSION = "$ ./guess\nGuess: 50\nToo low\nGuess: 75\nToo high\nGuess: 60\nYou win in 3 guesses\n"
STATEMENT = "Academic Honesty Statement: this is my own work."
TEMPLATE = """Academic honesty certification:
  Written/online sources used:
    [include textbooks, labs or readings;
     write "none" if no sources used]
  Help obtained
    [indicate names of instructor or tutors]
  My signature below confirms that the above list of sources
  is complete AND that I have not talked to anyone else
  (e.g., other students) about the solution to this problem.

  Signature:
"""


def pdf(*pages, draw=None, creator=None, **options):
    file = io.BytesIO()
    canvas = Canvas(file, invariant=True, **options)
    if creator:
        canvas.setCreator(creator)
    for page in pages:
        for number, line in enumerate(page.splitlines()):
            canvas.drawString(50, 800 - 14 * number, line)
        if draw:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def png():
    file = io.BytesIO()
    Image.new("L", (20, 20)).save(file, "PNG")
    return file.getvalue()


def scan():
    return pdf("", draw=lambda canvas: canvas.drawImage(ImageReader(io.BytesIO(png())), 0, 0))


def zipped(entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in entries.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return file.getvalue()


def docx(text):
    paragraphs = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in text.splitlines())
    return zipped({"word/document.xml": f"<w:document>{paragraphs}</w:document>"})


def pdf_with_stream(deflated, form=b""):
    """One page that draws `deflated`, and may call on `form` as /X."""
    fonts = b"/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
    stream = b"<<%b/Filter/FlateDecode/Length %d>>stream\n%b\nendstream"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<<%b/XObject<</X 5 0 R>>>>>>" % fonts,
        stream % (b"", len(deflated), deflated),
        stream % (b"/Subtype/Form/Resources<<%b>>" % fonts, len(form), form),
    ]
    data, table = b"%PDF-1.4\n", b"xref\n0 6\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    return data + table + b"trailer<</Root 1 0 R/Size 6>>\nstartxref\n%d\n%%%%EOF\n" % len(data)


def findings(files, assignment=LAB):
    files = {"guess.c": CODE, **files}
    encoded = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    return check_paperwork(Submission("lab", encoded), assignment)[0]


def verdicts(files, *checks):
    found = findings(files)
    return " ".join(found[check].verdict for check in checks)


def commented(text):
    return "/*\n" + "".join(f" * {line}\n" for line in text.splitlines()) + " */\n" + CODE


def test_a_whole_hand_in_passes_and_each_message_names_its_file():
    found = findings({"guess.c": commented(STATEMENT), "plan.pdf": pdf(PLAN), "typescript": SESSION})
    assert {check: found[check].verdict for check in found} == dict.fromkeys(HAND_IN_CHECKS, "pass")
    assert "guess.c" in found["honesty"].message
    assert "plan.pdf" in found["test-plan"].message
    assert "typescript" in found["transcript"].message


def test_a_source_alone_fails_and_says_what_was_looked_for():
    found = findings({})
    for check in ("honesty", "test-plan", "transcript"):
        assert found[check].verdict == "fail"
        assert "looked" in found[check].message


@pytest.mark.parametrize(
    "name",
    [
        "testplan.pdf",
        "Lab 4 Test Plan.PDF",
        "lab4TestCases.pdf",
        "Plan de pruebas.pdf",
        "测试计划.pdf",
        "plan",
    ],
)
def test_a_plan_is_known_by_its_name(name):
    assert verdicts({name: pdf("Try 1, then 100.")}, "test-plan", "transcript") == "pass fail"


@pytest.mark.parametrize(
    "name",
    [
        "typescript",
        "script.txt",
        "test script",
        "Transcripción.txt",
        "output.txt",
        "run1.log",
        "a.txt",
        "a.out",
    ],
)
def test_a_transcript_may_have_any_name(name):
    assert verdicts({name: SESSION}, "test-plan", "transcript") == "fail pass"


ROLES = {
    "plan by its heading": ({"lab4.pdf": pdf(PLAN)}, "pass fail"),
    "plan by a vague name": ({"testing.pdf": pdf("Guess 0.\nIt should be refused.")}, "pass fail"),
    "transcript by a vague name": ({"testing.pdf": pdf(SESSION)}, "fail pass"),
    "plan that lists inputs": (
        {"tests.pdf": pdf("Input: 5\nInput: 50\nInput: 0\nExpected: low")},
        "pass fail",
    ),
    "scanned plan": ({"plan.pdf": scan()}, "pass fail"),
    "blank plan": ({"plan.pdf": pdf("")}, "review fail"),
    "empty plan": ({"plan.pdf": ""}, "fail fail"),
    "plan in two formats": ({"plan.docx": docx(PLAN), "plan.pdf": pdf(PLAN)}, "pass fail"),
    "unnamed scan": ({"Scan 12.pdf": scan()}, "review review"),
    "a word that only holds 'plan'": ({"explanation.pdf": pdf("How the guess is read.")}, "review fail"),
    "statement alone": ({"honesty.pdf": pdf(STATEMENT)}, "fail fail"),
    "both in one file": ({"plan and transcript.pdf": pdf(PLAN, SESSION)}, "pass review"),
    "plan inside the transcript": ({"transcript.pdf": pdf(SESSION, PLAN)}, "review pass"),
    "output of the plan": ({"test_plan_output.txt": SESSION}, "fail pass"),
    "role from the folder": ({"test plan/lab4.pdf": pdf("Try 1.")}, "pass fail"),
    "screenshot": ({"Screenshot 2026-01-01.png": png()}, "fail review"),
    "scanned transcript": ({"transcript.pdf": scan()}, "fail pass"),
    "word-processor transcript": ({"transcript.docx": docx(SESSION)}, "fail pass"),
    "plain readme": ({"README.md": "Build the game with gcc, then guess from 1 to 100."}, "fail fail"),
    "readme with a sample run": ({"README.md": SESSION}, "fail review"),
    "empty transcript": ({"transcript.txt": " \n"}, "fail fail"),
    "empty typescript": (
        {"typescript": "Script started on 2026\nme@pc1:~$ exit\nScript done\n"},
        "fail fail",
    ),
    "copy of the source": ({"transcript.txt": CODE}, "fail fail"),
    "a promise": ({"transcript.txt": "coming soon"}, "fail review"),
    "pasted in the source": ({"guess.c": commented(SESSION)}, "fail fail"),
    "pasted in the source too": ({"guess.c": f"{CODE}/*\n{SESSION}*/", "out.txt": SESSION}, "fail pass"),
    "shell script": ({"test_script.sh": "#!/bin/sh\necho 50 | ./guess\n"}, "fail review"),
}


@pytest.mark.parametrize("case", ROLES)
def test_roles(case):
    files, expected = ROLES[case]
    assert verdicts(files, "test-plan", "transcript") == expected


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("plan.pdf", docx(PLAN), "named like a PDF but is really a word-processor document"),
        ("plan.pdf", PLAN, "named like a PDF but is really a text file"),
        ("plan.docx", docx(PLAN), "plan.docx is a word-processor document"),
        ("notes.txt", PLAN, "notes.txt is a text file"),
    ],
    ids=["renamed docx", "renamed text", "docx", "text"],
)
def test_a_plan_that_is_no_pdf_fails_and_says_so(name, data, said):
    finding = findings({name: data})["test-plan"]
    assert finding.verdict == "fail"
    assert said in finding.message


def graders_reports():
    def report(heading, text):
        return pdf(f"{heading}\n{MADE_BY_GRADER}\n{text}", creator="console-lab-grader")

    return {
        "test-plan.pdf": report("Test plan", PLAN),
        "transcript.pdf": report("Test transcript", SESSION),
        "transcript.txt": f"Test transcript\n===\n{MADE_BY_GRADER}\n{SESSION}\n{STATEMENT}",
        "feedback.pdf": report("Feedback", f"{STATEMENT}\n{PLAN}\n{SESSION}"),
    }


def test_the_graders_reports_pass_with_a_note_and_hold_no_statement():
    found = findings(graders_reports())
    assert found["honesty"].verdict == "fail"
    for check in ("test-plan", "transcript"):
        assert found[check].verdict == "pass"
        assert "made by this grader" in found[check].message


def test_own_testing_needs_the_students_own_files():
    strict = replace(LAB, own_testing=True)
    without = findings(graders_reports(), strict)
    with_own = findings({**graders_reports(), "z-plan.pdf": pdf(PLAN), "typescript": SESSION}, strict)
    for check in ("test-plan", "transcript"):
        assert (without[check].verdict, with_own[check].verdict) == ("fail", "pass")
        assert "your own" in without[check].message


def test_renamed_feedback_fills_no_role():
    files = {"test-plan.pdf": graders_reports()["feedback.pdf"]}
    assert verdicts(files, "test-plan", "transcript") == "fail fail"


def test_the_real_reports_are_recognised(tmp_path):
    game = Path(__file__).parent.parent / "reference_solution" / "guess.py"
    folder = tmp_path / "lab"
    folder.mkdir()
    (folder / "guess.py").write_bytes(game.read_bytes())
    command = [sys.executable, "-m", "grader", "check", folder, "--reports", tmp_path / "reports"]
    printed = subprocess.run([*command, "--json", tmp_path / "result.json"], capture_output=True).stdout
    files = {path.name: path.read_bytes() for path in (tmp_path / "reports").glob("[a-z]*")}
    found = findings({**files, "said.txt": printed, "result.json": (tmp_path / "result.json").read_bytes()})
    assert b"Academic Honesty Statement" in printed
    assert found["honesty"].verdict == "fail"
    assert "made by this grader" in found["test-plan"].message
    assert "made by this grader" in found["transcript"].message


@pytest.mark.parametrize(
    "text",
    [
        STATEMENT,
        "Honesty statement: this is my own work. I looked at the man page for rand.",
        "Academic honesty statement:\n  Written sources: the course reading\n  Help obtained: none",
        "Academic honesty: I only used my lecture notes and did not work with anyone.",
        "Academic honesty: I used the reading on random numbers and nothing else.",
        "sources: the reading on random numbers",
        "Project 2 - Number guessing\nSources consulted: textbook chapter 6",
        "Sources consulted: [none]",
        "Sources: <https://example.org/rand>",
        "Collaborators: N/A",
        "Sources:\n  Written: none\n  People: ___nobody___",
        "All of this is my\nown work.",
        "I worked alone and used the notes you gave us.",
        "On my honor, I have neither given nor received unauthorized aid.",
        "ACADEMIC INTEGRITY\n\nI asked the evening tutor about srand (see line 12).\n______________",
        "Academic Honesty Statement\nWho did you work with? Nobody.",
        f"{STATEMENT}\nTODO: tidy the loop",
        f"{STATEMENT}\n\nTest 1\nI type <your guess here>.\nHelp message: ____",
        TEMPLATE.replace("used]", "used]\n    none").replace("tutors]", "tutors]\n    the evening tutor"),
    ],
)
def test_a_statement_passes_in_free_wording(text):
    assert verdicts({"guess.c": commented(text)}, "honesty") == "pass"


@pytest.mark.parametrize(
    "text",
    [
        TEMPLATE,
        "Academic Honesty Statement",
        "Academic Honesty Statement:\n\nThis program plays a game with me.",
        "Academic Honesty Statement: TODO",
        "TODO: add the academic honesty statement",
        "Academic Honesty Statement: <write your statement here>",
        "Academic Honesty Statement\nI, [YOUR NAME], certify that this is my own work.",
        "Academic Honesty Statement\nI, ________, declare that this is my own work.",
        "Academic Honesty Statement\nName:\nPeople consulted:\nSources consulted:",
        "Academic Honesty Statement\nThis is my own work.\nSources consulted: ______\nSignature: ______",
        "Academic Honesty Statement\nList all the people and sources you consulted.",
        "Sources consulted: (list them here)",
        "Sources consulted: ...",
        "You must include an Academic Honesty Statement! It must include the names of all people and\n"
        "sources you consulted.",
    ],
)
def test_an_untouched_template_fails(text):
    finding = findings({"guess.c": commented(text)})["honesty"]
    assert finding.verdict == "fail"
    assert "guess.c has not been filled in" in finding.message


@pytest.mark.parametrize(
    "text",
    [
        "Declaro que este trabajo es mío y que no consulté a nadie.",
        "Fuentes: ninguna",
        "Работа выполнена самостоятельно.",
        "本作业由我独立完成",
        "The loop is adapted from the textbook.",
        "Academic Honesty Statement: see the attached sheet",
        "Academic Honesty Statement\nSources: the textbook\nHelp obtained: [names here]",
    ],
)
def test_what_might_be_a_statement_is_reviewed(text):
    assert verdicts({"guess.c": commented(text)}, "honesty") == "review"


@pytest.mark.parametrize(
    "text",
    ["Source: guess.c", "Sources: guess.c, game.h", "Help: type a number", "Honestly, a loop is best."],
)
def test_other_comments_are_no_statement(text):
    assert verdicts({"guess.c": commented(text)}, "honesty") == "fail"


def filled_form(canvas):
    canvas.acroForm.textfield(name="sources", value="the textbook", x=200, y=780)


PLACES = {
    "docstring": ({"guess.py": f'"""{STATEMENT}"""\nprint(1)\n'}, "pass"),
    "header": ({"game.h": f"int f(void); // {STATEMENT}\n"}, "pass"),
    "readme": ({"README.md": "## Sources\n\n- The textbook\n"}, "pass"),
    "last page of the plan": ({"plan.pdf": pdf(PLAN, "More tests.", STATEMENT)}, "pass"),
    "docx": ({"a.docx": docx(STATEMENT)}, "pass"),
    "odt": (
        {"a.odt": zipped({"mimetype": "opendocument.text", "content.xml": f"<p>{STATEMENT}</p>"})},
        "pass",
    ),
    "rtf": ({"a.rtf": r"{\rtf1{\fonttbl{\f0 Arial;}}\b Sources\b0 :\par none\par}"}, "pass"),
    "filled form": ({"a.pdf": pdf("Sources consulted:", draw=filled_form)}, "pass"),
    "beside a template": ({"guess.c": commented(TEMPLATE), "a.txt": STATEMENT}, "pass"),
    "scan": ({"honesty.pdf": scan()}, "review"),
    "photo": ({"IMG_1.png": png()}, "review"),
    "printed by the game": ({"guess.c": f'int main() {{ puts("{STATEMENT}"); }}'}, "review"),
    "empty file": ({"honesty.txt": ""}, "fail"),
    "English paperwork": ({"plan.pdf": pdf(PLAN), "typescript": SESSION}, "fail"),
}


@pytest.mark.parametrize("case", PLACES)
def test_where_a_statement_may_be(case):
    files, expected = PLACES[case]
    assert verdicts(files, "honesty") == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_files_read_the_same_however_they_were_saved(encoding, line_end):
    files = {"guess.c": commented("Sources consulted:\n  a café’s notes"), "a.txt": SESSION}
    saved = {name: text.replace("\n", line_end).encode(encoding) for name, text in files.items()}
    assert findings(saved) == findings(files)
    assert verdicts(saved, "honesty", "transcript") == "pass pass"


EXTRAS = {
    "Makefile": "all:",
    "src/makefile": "all:",
    "GNUmakefile": "all:",
    "Makefile (1).txt": "all:",
    "guess": b"\x7fELF\2\1\1",
    "notes.txt": b"\xcf\xfa\xed\xfe\7\0\0\1",
    "guess.exe": b"MZ".ljust(60, b"\0") + b"\x40\0\0\0PE\0\0",
    "guess.obj": b"\x64\x86\5\0".ljust(20, b"\0"),
    "Guess.class": b"\xca\xfe\xba\xbe\0\0\0\x41",
    "guess.pyc": importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(compile("1", "", "exec")),
    "guess.jar": zipped({"Guess.class": ""}),
    "guess.dSYM/Contents/Info.plist": "<plist/>",
}


@pytest.mark.parametrize("name", EXTRAS)
def test_an_extra_file_is_flagged_by_name(name):
    finding = findings({name: EXTRAS[name]})["no-extra-files"]
    assert finding.verdict == "fail"
    assert finding.message.endswith(f"leave out {name.removesuffix('/Contents/Info.plist')}.")


def test_files_that_only_look_extra_are_not_flagged():
    files = {"a.out": SESSION, "why no makefile.txt": "MZ", "plan.docx": docx(PLAN), "shot.png": png()}
    assert verdicts(files, "no-extra-files") == "pass"


def deflated(piece, times):
    deflater = zlib.compressobj(1)
    return b"".join(deflater.compress(piece) for _ in range(times)) + deflater.flush()


BAD_PDFS = {
    "cut short": (lambda: pdf(PLAN)[:400], "is damaged"),
    "password": (lambda: pdf(PLAN, encrypt="secret"), "is encrypted"),
    "expands": (lambda: pdf_with_stream(deflated(b" " * 1_000_000, 300)), "too large or complex"),
    "never ends": (
        lambda: pdf_with_stream(deflated(b"/X Do ", 4000), deflated(b"BT /F 9 Tf (a) Tj ET ", 20_000)),
        "too large or complex",
    ),
}


@pytest.mark.parametrize("case", BAD_PDFS)
def test_a_bad_pdf_is_reviewed_quietly_and_the_next_is_still_read(case, capfd):
    make, said = BAD_PDFS[case]
    found = findings({"plan.pdf": make(), "transcript.pdf": pdf(SESSION)})
    assert (found["test-plan"].verdict, found["transcript"].verdict) == ("review", "pass")
    assert said in found["test-plan"].message
    assert capfd.readouterr().err == ""


def test_a_statement_past_a_limit_is_reviewed_and_not_failed():
    assert verdicts({"plan.pdf": pdf(*[PLAN] * 100, STATEMENT)}, "honesty", "test-plan") == "review pass"
    assert verdicts({"notes.txt": "the game\n" * 120_000 + STATEMENT}, "honesty") == "review"


def test_a_name_cannot_carry_an_escape_into_a_message():
    assert "\x1b" not in findings({"\x1b[2Jtranscript.txt": SESSION})["transcript"].message


@st.composite
def spoiled(draw, original):
    start = draw(st.integers(0, len(original)))
    return original[:start] + draw(st.binary(max_size=40)) + original[start + draw(st.integers(0, 200)) :]


@settings(max_examples=150)
@given(
    st.binary()
    | st.text().map(str.encode)
    | st.one_of(*map(spoiled, [SESSION.encode(), TEMPLATE.encode(), docx(SESSION), b"{\\rtf1 \\'e9\\par}"]))
)
def test_any_bytes_as_text_give_the_same_findings_twice(data):
    files = {"typescript": data, "notes": data, "other.c": data}
    assert set(findings(files)) == set(HAND_IN_CHECKS)
    assert findings(files) == findings(dict(reversed(files.items())))


@settings(max_examples=6)
@given(st.lists(spoiled(pdf(PLAN, pageCompression=0)), min_size=10, max_size=10))
def test_any_bytes_as_a_pdf_give_findings(pdfs):
    assert set(findings({f"{number}.pdf": data for number, data in enumerate(pdfs)})) == set(HAND_IN_CHECKS)
