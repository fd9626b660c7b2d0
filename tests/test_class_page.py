"""index.html and the class's failure rates, from real gradings and in a real browser."""

import base64
import io
import re
from dataclasses import replace

import pytest
from browser import chromium
from games import grade_game
from pypdf import PdfReader

from grader.classroom.model import Basis, Course, Marking, Row, Stray, Student
from grader.classroom.page import class_page
from grader.classroom.summary import failure_rates, warnings
from grader.results import Check, Decision, Finding, SourceLine

# WebDriver's codes, so that the tests without a browser need no Selenium.
TAB, ENTER, ESCAPE, UP, DOWN = "\ue004", "\ue007", "\ue00c", "\ue013", "\ue015"
MARKUP = "</script><!--<script><img src=x onerror=\"document.title='obeyed'\">"
GAMES = {
    "right": ("py", {}),
    "miscounts": ("py", {"Correct! You found it in {turns}": "🎉 Correct! You found it in {turns - 1}"}),
    "broken": ("c", {"int main(": "int main(oops "}),
}


def graded_games(folder):
    rows = {}
    for name, (language, changes) in GAMES.items():
        (folder / name).mkdir()
        result = grade_game(folder / name, language, changes)
        sources = {at.file: (folder / name / at.file).read_text(encoding="utf-8") for at in result.sources}
        rows[name] = Row(Student("", ""), "graded", result, sources)
    return rows


def of(row, student_id, name, **facts):
    return replace(row, student=Student(student_id, name, **{"folder": student_id, **facts}))


def with_result(row, **changes):
    return replace(row, result=replace(row.result, **changes))


def with_check(row, check_id, **changes):
    checks = tuple(
        replace(check, **changes) if check.id == check_id else check for check in row.result.checks
    )
    return with_result(row, checks=checks)


def plus(row, check):
    return with_result(row, checks=(*row.result.checks, check))


def course_of(rows, strays=()):
    marking = Marking("guess-100", "Guess the number", "letter", {}, {}, None, ())
    return Course("plain", marking, Basis("", ""), tuple(row.student for row in rows), strays)


def small_class(games):
    right, miscounts, broken = games["right"], games["miscounts"], games["broken"]
    manual = Check("style", "The code is easy to read", 2, Finding("review", "Marked by hand."))
    ruled = with_check(miscounts, "count", decision=Decision("pass", 0.5, "Counts misses.", True))
    overridden = with_result(miscounts, override=Decision("pass", 9.25, "Agreed in person."))
    return [
        of(right, "s1", "Student One", aliases=("first@example.edu",)),
        of(miscounts, "s2", "Stüdent Twø", folder="s2 #?%é", days_late=10, lateness="10 days late"),
        of(miscounts, "s3", "Student Three", days_late=2, lateness="2 days late", notes=("Sent twice.",)),
        of(replace(plus(miscounts, manual), status="in review"), "s4", "Student Four"),
        of(replace(ruled, flags=("Look at 'count' again.",)), "s5", "Student Five"),
        of(broken, "s6", "Student Six"),
        of(overridden, "s10", "Student Ten"),
        of(replace(broken, status="missing", sources={}), "s11", "Student Eleven"),
    ]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return graded_games(tmp_path_factory.mktemp("games"))


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as driver:
        yield driver


class Page:
    def __init__(self, browser, path):
        self.browser, self.path = browser, path

    def load(self, rows, notices=(), strays=()):
        self.path.write_text(class_page(course_of(rows, strays), rows, notices), encoding="utf-8")
        self.browser.get(self.path.as_uri())

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)"
        return self.browser.execute_script(script, selector)

    def ids(self):
        return self.texts("#students tbody tr:not([hidden]) > :first-child")

    def focused(self):
        return self.browser.switch_to.active_element

    def press(self, *keys):
        from selenium.webdriver import ActionChains

        ActionChains(self.browser).send_keys(*keys).perform()

    def view(self, words):
        self.press("/", words, ENTER, ENTER)
        return self.find("#view").text

    def printed(self):
        pdf = base64.b64decode(self.browser.print_page())
        return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf)).pages]


@pytest.fixture
def blank(browser, tmp_path):
    yield Page(browser, tmp_path / "index.html")
    assert browser.get_log("browser") == [], "no script may fail, and nothing may break the policy"


@pytest.fixture
def page(blank, games):
    rows = small_class(games)
    blank.load(rows, ["A notice.", *warnings(rows)], (Stray("notes.txt", "It names no student."),))
    return blank


def rate_of(rows, check_id):
    rate = next(rate for rate in failure_rates(rows) if rate.id == check_id)
    return rate.failed, rate.in_review, rate.blocked, rate.asked


def test_rates_count_final_verdicts_among_those_asked(games):
    rows = small_class(games)
    assert rate_of(rows, "count") == (4, 0, 1, 7)
    assert rate_of(rows, "builds") == (1, 0, 0, 7)
    assert rate_of(rows, "style") == (0, 1, 0, 1)
    assert rate_of([with_result(rows[3], override=Decision("pass", 1, ""))], "style") == (0, 0, 0, 1)
    assert "test-plan" not in [rate.id for rate in failure_rates(rows)]


@pytest.mark.parametrize("status", ["missing", "unreadable", "no source", "grader fault"])
def test_work_that_was_not_graded_is_left_out(games, status):
    assert failure_rates([replace(games["broken"], status=status)] * 5) == []


@pytest.mark.parametrize(
    ("failing", "passing", "blocked", "warns"),
    [(3, 1, 0, True), (3, 2, 2, True), (3, 3, 0, False), (2, 0, 0, False), (0, 0, 0, False)],
)
def test_a_warning_needs_more_than_half_and_at_least_three(games, failing, passing, blocked, warns):
    said = warnings([games["miscounts"]] * failing + [games["right"]] * passing + [games["broken"]] * blocked)
    assert len(said) == warns
    assert all("'count'" in warning and "the assignment may be at fault" in warning for warning in said)


def test_lateness_is_a_share_of_the_whole_class(games):
    late = plus(games["right"], Check("late-penalty", "On time", -1.6, Finding("fail", "A day late.")))
    assert warnings([late] * 3 + [games["right"]] * 3) == []
    assert "due time" in warnings([late] * 3 + [games["right"]])[0]


def test_the_page_is_the_same_each_time_and_needs_no_other_file(games, tmp_path_factory):
    rows = small_class(games)
    html = class_page(course_of(rows), rows, [])
    assert html == class_page(course_of(rows), rows, [])
    assert str(tmp_path_factory.getbasetemp()) not in html
    assert not re.search(r"""https?:|\bsrc=|href="[^#]|url\(|@import""", html)


def test_the_summary(page):
    assert page.texts("#counts div") == ["students8", "graded6", "in review1", "missing1"]
    assert page.texts("#warnings li")[0].startswith("4 of the 6 students judged on 'count'")
    assert page.texts("#notices li") == ["A notice."]
    assert page.texts("#strays li") == ["notes.txt: It names no student."]
    assert page.texts("#distribution tbody .number") == ["4", "1", "0", "0", "1", "0", "0", "0", "0", "1"]
    assert page.texts("#rates tbody tr:first-child .number") == ["67%", "4", "0", "1", "7"]


def test_an_empty_class(blank):
    blank.load([])
    assert blank.texts("#showing") == ["Showing 0 of 0."]


def test_sorting_by_keyboard_is_numeric_and_announced(page):
    def sort(column):
        page.find(f"#students thead th:nth-child({column}) button").send_keys(ENTER)
        return page.find("[aria-sort]").text, page.find("[aria-sort]").get_attribute("aria-sort")

    assert sort(3) == ("Score", "ascending")
    assert page.ids() == ["s6", "s11", "s10", "s2", "s3", "s4", "s5", "s1"]
    assert sort(3) == ("Score", "descending")
    assert page.ids()[:2] == ["s1", "s5"]
    assert sort(6) == ("Lateness", "descending")
    assert page.ids()[:2] == ["s2", "s3"]
    assert sort(1) == ("ID", "ascending")
    assert page.ids()[-3:] == ["s6", "s10", "s11"]


@pytest.mark.parametrize(
    ("typed", "found"), [("TWO student", ["s2"]), ("thrée", ["s3"]), ("first@", ["s1"]), ("nobody", [])]
)
def test_search_ignores_case_and_accents(page, typed, found):
    page.press("/", typed)
    assert page.ids() == found


def test_filters(page):
    page.find("#rates button[value=count]").send_keys(ENTER)
    assert page.ids() == ["s2", "s3", "s4", "s10"]
    page.press(TAB, TAB, "in")
    assert page.ids() == ["s4"]
    assert "1 of 8, with the status “in review”, with “count” failed" in page.find("#showing").text
    page.press(TAB, TAB, ENTER)
    assert len(page.ids()) == 8


def test_a_student_is_opened_and_left_by_keyboard(page):
    assert page.texts("#view-body *") == []
    page.press(TAB, ENTER, TAB, DOWN, DOWN, DOWN, UP, ENTER)
    assert page.find("#view-title").text == "Stüdent Twø"
    page.press(TAB, TAB, ENTER)
    assert page.find("#view-title").text == "Student Three"
    assert "Sent twice." in page.find("#view").text
    page.press(ESCAPE)
    page.browser.execute_async_script("requestAnimationFrame(arguments[0])")  # "close" comes a frame later
    assert page.focused().text == "Student Three"


def test_evidence_source_and_links(page, games):
    assert "FAIL count (0 of 1 point)" in page.view("s2")
    assert page.texts("#view mark") == ["0"], "the emoji before it must not shift the mark"
    assert re.fullmatch(r"\[\d+\]", page.texts("#view .typed")[0])
    assert page.texts("#view .source div") == games["miscounts"].sources["guess.py"].splitlines()
    folder = page.path.parent / "students" / "s2 #?%é"
    links = [link.get_property("href") for link in page.browser.find_elements("css selector", "#view a")]
    assert links == [(folder / name).as_uri() for name in ("feedback.pdf", "result.json")]


@pytest.mark.parametrize(
    ("student", "words"),
    [
        (
            "five",
            ["said fail", "ruled pass, for 0.5 points", "Counts misses.", "Outdated", "Look at 'count'"],
        ),
        ("s10", ["whole score to 9.25 points", "Agreed in person."]),
        ("six", ["FAIL builds", "oops", "these cannot be judged"]),
    ],
)
def test_rulings_and_compiler_output(page, student, words):
    shown = page.view(student)
    assert [word for word in words if word not in shown] == []


def test_what_students_wrote_stays_text(blank, games):
    text = f"{MARKUP}\u200f\u202e\ud800\udcff"
    shown = f"{MARKUP}\u200f<U+202E><U+D800><U+DCFF>"
    finding = Finding("fail", text, (text,), output=text, lines=(SourceLine(text, 1, text),), hint=text)
    row = replace(with_check(games["right"], "count", finding=finding), sources={text: text}, flags=(text,))
    blank.load(
        [of(row, text, text, folder=text, aliases=(text,), lateness=text)], [text], (Stray(text, text),)
    )
    blank.view("script")
    for selector in ("#students tbody th", "#notices li", "#strays code", "#view-title", ".source .cited"):
        assert blank.texts(selector) == [shown]
    assert blank.texts("img") == []
    assert blank.browser.title == "Guess the number: class results"


def test_the_policy_refuses_to_load_anything(page):
    refused = page.browser.execute_async_script(
        "addEventListener('securitypolicyviolation', event => arguments[0](event.effectiveDirective));"
        "new Image().src = 'beside.png';"
    )
    assert refused == "img-src"
    page.browser.get_log("browser")


def test_it_reads_without_scripts(page):
    page.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        page.browser.refresh()
        assert not page.find("#search").is_displayed()
        cells = [text.strip() for text in page.texts("#students tbody tr:nth-child(4) > *")]
        assert cells == [
            "s4",
            "Student Four",
            "15 / 18",
            "2",
            "in review",
            "",
            "Failed: count Review: style",
            "",
        ]
    finally:
        page.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})


def test_printing_gives_every_row_under_a_repeated_header_or_the_open_student(blank, games):
    blank.load([of(games["miscounts"], f"s{number}", f"Student {number}") for number in range(90)])
    sheets = [sheet for sheet in blank.printed() if "15 / 16" in sheet]
    assert len(sheets) > 1
    assert all("Lateness" in sheet and "Notes" in sheet for sheet in sheets)
    assert "".join(sheets).count("15 / 16") == 90
    blank.view("s89")
    printed = "".join(blank.printed())
    assert "Student 89" in printed and "__main__" in printed and "distribution" not in printed


def test_three_thousand_students(blank, games):
    blank.load([of(games["miscounts"], f"s{number}", f"Student {number}") for number in range(3000)])
    blank.find("#students thead button").send_keys(ENTER, ENTER)
    assert blank.ids() == [f"s{number}" for number in reversed(range(3000))]
    assert "Student 1234" in blank.view("s1234")
