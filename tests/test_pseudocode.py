"""Pseudocode: what pupils type runs as they meant it, and anything else gets a clear error."""

import re

import pytest
from commands import run_afresh
from games import ROOT, failures, finding, not_passed
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import grader
from grader.languages.pseudocode.errors import ParseError, PseudocodeError, RunError
from grader.languages.pseudocode.interpreter import Host, run
from grader.languages.pseudocode.parser import parse
from grader.languages.source_text import code_only

GAME = ROOT / "reference_solution/guess.pseudo"


class TooLongError(Exception):
    pass


class Script(Host):
    def __init__(self, typed):
        self.typed, self.said, self.steps = list(typed), [], []

    def read_line(self):
        return str(self.typed.pop(0)) if self.typed else None

    def write_line(self, text):
        self.said.append(text)

    def step(self, line, variables, condition):
        self.steps.append((line, dict(variables), condition))
        if len(self.steps) > 400:
            raise TooLongError


def played(source, *typed):
    script = Script(typed)
    run(parse(source), script)
    return script


def lines(text):
    return text.replace("|", "\n")


@pytest.mark.parametrize(
    "source",
    [
        # End words, with and without indentation.
        'SET s ← 7|SET n TO 0|REPEAT UNTIL g = s|INPUT g|ADD 1 TO n|IF g < s THEN|SAY "low"|ELSE IF g > s THEN|SAY "high"|ENDIF|ENDREPEAT|SAY "won", n',
        "s <- 7|n <- 0|repeat|  read G|  n <- N + 1|  if g < s then|    print “low”|  else|    if g <> s then|      print “high”|    end if|  end if|until g == s|print “won ” + n",
        'BEGIN|s := 7|n := 0|g := 0|WHILE g != s DO|ASK g|INCREASE n BY 1|IF g < s THEN|DISPLAY "low"|END|IF g > s THEN|DISPLAY "high"|END|END|DISPLAY "won ", n|END',
        's = 7|n = 0|REPEAT|g = INPUT|n += 1|IF g ≠ s THEN|IF g < s THEN SAY "low"|IF g > s THEN SAY "high"|ENDIF|UNTIL g = s|SAY "won" n',
        's = 7|n = 0|REPEAT|g = INPUT|n++|IF g < s THEN SAY "low"|ENDIF|IF g > s THEN SAY "high"|ENDIF|UNTIL g = s|SAY "won" n',
        # Indentation alone, of every kind.
        's ← 7|n ← 0|REPEAT UNTIL g = s:|\tg ← USERINPUT|\tn ← n + 1|\tIF g < s THEN:|\t\tSAY "low".|\tELIF g > s THEN|\t\tSAY "high"|SAY "won", n',
        'START|\xa0s ← 7|\xa0n ← 0|\xa0REPEAT UNTIL g = s|\xa0\xa0INPUT\xa0g|\xa0\xa0ADD 1 TO n|\xa0\xa0IF g < s THEN SAY "low" ELSE IF g > s THEN SAY "high"|\xa0SAY "won", n|STOP',
        's ← 7|n ← 0|REPEAT UNTIL g = s|  INPUT g|  ADD 1 TO n|  IF g < s THEN SAY "low"|  IF g > s THEN SAY "high"|SAY "won", n|END',
        # Neither, as on the worksheet.
        'SET s TO 7|SET n TO 0|REPEAT UNTIL g = s|INPUT g|IF g < s THEN|OUTPUT "low"|ADD 1 TO n|IF g > s THEN OUTPUT "high"|IF g = s THEN OUTPUT "won ", n',
        'SET s TO 7 SET n TO 0|REPEAT UNTIL g = s|INPUT g; ADD 1 TO n|IF g < s THEN SAY "low"|ELSE IF g > s THEN SAY "high"|ELSE SAY "won", n',
        # Untidy indentation gives way to end words.
        's ← 7|  n ← 0|REPEAT UNTIL g = s|   INPUT g|ADD 1 TO n|  IF g < s THEN|  SAY "low"|    ELSE IF g > s THEN| SAY "high"|ENDIF|ENDIF|  END REPEAT|SAY "won", n',
        # An exam board's layout, numbered lines, comments and plain English.
        'DECLARE g : INTEGER|s ← 7|n ← 0|REPEAT|  INPUT g|  n ← n + 1|  IF g < s|    THEN|      OUTPUT "low"|    ELSE|      IF g > s|        THEN OUTPUT "high"|      ENDIF|  ENDIF|UNTIL g = s|OUTPUT "won ", n',
        "1. Set s to 7 # it's fixed|/* two|lines */|2. Repeat until g is equal to s|3.   Get g // \"|4.   If g is less than s, then say 'low'.|5.   If g is greater than s then say ‘high’.|6. Say 'won 3'",
        's ← 7|FOR n ← 1 TO 10|INPUT g|IF g = s THEN BREAK|IF g =< s THEN PRINT("low") ELSE PRINT("high")|NEXT n|PRINT("won", n)',
        's ← 7|n ← 0|REPEAT FOREVER|  g ← INT(INPUT())|  INCREMENT n|  IF g = s THEN SAY "won", n AND STOP|  IF g >= s THEN SAY "high" OTHERWISE SAY "low"',
    ],
)
def test_each_way_to_write_the_game(source):
    assert played(lines(source), 3, 9, 7).said == ["low", "high", "won 3"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("SAY 2 + 3 * 4, (2 + 3) * 4, 7 MOD 4, 7 DIV 2, 7 / 2, 6 / 2, -3", ["14 20 3 3 3.5 3 -3"]),
        ("SAY (1 + 3) / 2", ["2"]),
        ("SAY 1 < 2 AND NOT 2 ≤ 1, 1 > 2 OR 2 ≥ 3, 1 ≤ 5 ≤ 3, 2 IS NOT 3", ["TRUE FALSE FALSE TRUE"]),
        ("IF 1 = 2 AND unset = 1 THEN SAY 1 ELSE SAY 2", ["2"]),
        ('x ← 5|SUBTRACT 2 FROM x|DECREASE x BY 1|SAY "It is", x, "!"', ["It is 2!"]),
        ("REPEAT 1 TIME|SAY 1|ENDREPEAT|REPEAT 2 TIMES SAY 2", ["1", "2", "2"]),
        ('INPUT "Name?", who|SAY "Hi " + who|x ← INPUT("Age?")|SAY x + 1', ["Name?", "Hi Ada", "Age?", "13"]),
        ('INPUT who|SAY who = 12, who = "Ada", "7" = 7', ["FALSE TRUE TRUE"]),
        ("SAY 'That's // right'", ["That's // right"]),
        ("x ← 0|IF x<-1 THEN SAY 1 ELSE SAY 2", ["2"]),
        ("random ← 4|stop ← 1|times ← 2|REPEAT times TIMES SAY random + stop", ["5", "5"]),
        ("SAY RANDOM(4, 4), RANDOM_INT(5, 5)|SET x TO a random number between 6 and 6|SAY x", ["4 5", "6"]),
        ("x ← RANDOM(4-4)|y ← RANDOM 5 TO 5|SAY x, y, RANDOM(7 - 1, 6)", ["4 5 6"]),
        ('SAY "Type “Y” now", "ok”', ["Type “Y” now ok"]),
        ("", []),
    ],
)
def test_values(source, said):
    assert played(lines(source), "Ada", " 12 ").said == said


@pytest.mark.parametrize(
    ("source", "kind", "start"),
    [
        ('x ← 1||IF x < 2|SAY "low"', ParseError, "Line 3 needs the word THEN after its condition"),
        ('IF x < 2 SAY "low"', ParseError, "Line 1 needs the word THEN"),
        ("IF x 2 THEN SAY 1", ParseError, "Line 1 needs a sign such as =, < or > after x."),
        (
            "IF x < THEN SAY 1",
            ParseError,
            "Line 1 needs a number, a variable or words in quote marks after <.",
        ),
        ("IF x ← 2 THEN SAY 1", ParseError, "Line 1 needs = to compare"),
        ("SAY 1|IF 1 = 1 THEN", ParseError, "Line 2 needs an instruction under it"),
        ('/* a|b */ SAY "low', ParseError, "Line 2 is missing a quote mark."),
        ("SET count 0", ParseError, "Line 1 needs ← or the word TO after count"),
        ("ADD 1 count", ParseError, "Line 1 needs the word TO"),
        ("count + 1", ParseError, "Line 1 needs an arrow to give count a value"),
        ("INPUT", ParseError, "Line 1 needs the name of a variable after INPUT."),
        ("REPEAT guess = secret|INPUT guess", ParseError, "Line 1 needs the word UNTIL"),
        ("REPEAT|INPUT guess", ParseError, "Line 1 needs the word UNTIL"),
        ("SAY 1|ELSE SAY 2", ParseError, "Line 2 has ELSE, but there is no IF"),
        ("x ← RANDOM(1, 5", ParseError, "Line 1 needs a closing bracket"),
        ('OUPUT "hi"', ParseError, "Line 1 has OUPUT where an instruction should be."),
        ("x ← " + "(" * 90 + "1" + ")" * 90, ParseError, "Line 1 has too many brackets"),
        ("x ← 1" + " + 1" * 5000, ParseError, "Line 1 is too long."),
        ("x ← " + "9" * 5000, ParseError, "Line 1 has a number that is too long."),
        ("IF 1 = 1 THEN|" * 900 + "STOP", ParseError, "Line 32 is inside too many IFs and loops."),
        ("STOP|" * 5000, ParseError, "Line 1001 makes the program too long"),
        ("SAY 1|ADD 1 TO Count", RunError, "Line 2 uses Count before it has a value."),
        ("WHILE guess ≠ 7|INPUT guess", RunError, "Line 1 uses guess before it has a value."),
        (
            'IF "ten" < 7 THEN STOP',
            RunError,
            'Line 1 cannot tell which is bigger: the word "ten" or the number 7.',
        ),
        ("SAY Too low", RunError, "Line 1 uses Too before it has a value. Give it one first, or put quote"),
        ("SAY 1 MOD 0", RunError, "Line 1 divides by zero"),
        ("INPUT x", RunError, "Line 1 asks for input, but there is no more"),
        ("x ← 2|FOREVER|x ← x * x", RunError, "Line 3 makes a number that is too big"),
        ('x ← "a"|FOREVER|x ← x + x', RunError, "Line 3 makes a text that is too long"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_names_the_line_and_what_is_missing(source, kind, start):
    with pytest.raises(kind) as caught:
        played(lines(source))
    assert str(caught.value).startswith(start)


def test_the_hook_follows_each_statement_and_condition():
    steps = played(lines("n ← 0|REPEAT UNTIL N = 2|  INPUT n|  IF n = 1 THEN|    SAY n"), 1, 2).steps
    assert [(line, variables["n"], condition) for line, variables, condition in steps] == [
        *((1, 0, None), (3, 1, None), (4, 1, True), (5, 1, None), (2, 1, False)),
        *((3, 2, None), (4, 2, False), (2, 2, True)),
    ]


PIECES = [
    *("IF x < 2 THEN", "IF", "THEN", "ELSE", "ELSE IF x = 1 THEN", "ENDIF", "END", "BEGIN", "STOP", "BREAK"),
    *(
        "REPEAT",
        "UNTIL x > 3",
        "REPEAT UNTIL x = 1",
        "REPEAT 3 TIMES",
        "WHILE x ≠ 9",
        "FOR i ← 1 TO x",
        "NEXT",
    ),
    *(
        "ENDREPEAT",
        "x ← x * x",
        "ADD 1 TO x",
        "INPUT x",
        "SAY x",
        "SAY",
        "SET",
        "RANDOM",
        "NOT",
        "AND",
        "MOD",
    ),
    *("x", "0", "2.5", '"a"', "TRUE", "←", "=", "<", "+", "-", "*", "/", "(", ")", ",", ":", '"', "//", "/*"),
]
STATEMENTS = st.lists(
    st.tuples(st.sampled_from(["\n", "\n", "\n  ", "\n    ", " "]), st.sampled_from(PIECES[:22]))
)
SOUP = st.lists(st.tuples(st.sampled_from(["\n", " ", " ", ""]), st.sampled_from(PIECES)), max_size=12)


@seed(7)
@settings(max_examples=400)
@given(st.text() | (STATEMENTS | SOUP).map(lambda parts: "x ← 1" + "".join(map("".join, parts))))
def test_any_text_runs_or_gets_a_clear_error(source):
    try:
        played(source, 1, "word", 2.5)
    except TooLongError:
        pass
    except PseudocodeError as error:
        assert 1 <= error.line <= source.count("\n") + 1
        assert re.fullmatch(rf"Line {error.line} [a-z].{{10,200}}\.", str(error))


def test_comments_and_strings_are_no_code():
    assert code_only("a.pseudo", "SAY “a#b” # it's\nx ← 1 // c") == "SAY             \nx ← 1     "


def check(folder, old="", new=""):
    text = GAME.read_text("utf-8")
    assert old in text
    (folder / "guess.pseudo").write_text(text.replace(old, new), "utf-8")
    return grader.check(folder / "guess.pseudo", rules={"turns": "none"})


def test_the_reference_game_earns_full_marks(tmp_path):
    result = check(tmp_path)
    assert (not_passed(result), result.score) == ({}, 14)


def test_a_syntax_error_fails_builds(tmp_path):
    result = check(tmp_path, "guess < secret THEN", "guess < secret")
    found = finding(result, "builds")
    assert failures(result) == {"builds": "fail"}
    assert found.message == "Line 11 needs the word THEN after its condition, like IF guess = secret THEN."
    assert [(line.line, line.text) for line in found.lines] == [(11, "IF guess < secret")]


def test_an_unset_variable_fails_no_crash_without_a_traceback(tmp_path):
    found = finding(check(tmp_path, "SET count ← 0"), "no-crash")
    assert (found.verdict, str(found.plays[0].ending)) == ("fail", "exception error")
    assert "Line 10 uses count before it has a value." in found.plays[0].transcript
    assert "Traceback" not in found.plays[0].transcript


@pytest.mark.parametrize("confinement", [{}, {"GRADER_CONFINEMENT": "limits"}])
def test_play_steers_random(confinement):
    done = run_afresh("play", GAME, "--target", 42, "--input", 50, "--input", 42, env=confinement)
    assert "[50]\nToo high\nWhat is your guess?\n[42]\nCorrect! Guesses: 2\n" in done.stdout
