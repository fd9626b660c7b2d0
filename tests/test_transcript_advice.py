"""Advice on which of the lab's demands a student's own transcript seems not to show."""

import io
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pexpect
import pytest
from reportlab.pdfgen.canvas import Canvas

from grader.assignment import load_assignment
from grader.handin.paperwork import check_paperwork
from grader.results import MADE_BY_GRADER
from grader.rules import Rules
from grader.submission import Submission

LAB = load_assignment(Path("guess-100"))
TARGET = 42
LOSS = [10, 90, 20, 80, 30, 70, 35, 60, 40, 50]
THOROUGH = [[42], [50, 25, 42], LOSS, [1, 100, 42], [0, 101, -5, 42], [41, 43, 42]]

# Each is a game's opening, prompt, two hints, win and loss.
WORDINGS = {
    "plain": (
        "$ ./guess\nGuess my number from 1 to 100",
        *("Guess {turn}: ", "Too low", "Too high"),
        *("Correct! You took {turn} guesses.", "Out of turns. The number was: 42"),
    ),
    "target and counter printed": (
        "me@pc:~/lab4$ ./a.out\nTarget: 42\nFind it in 10 turns or you lose!",
        *("Turns left: {left}\nEnter a number (1-100):\n", "Higher!", "Lower!"),
        *("Attempts: {turn}", "Sorry: 42"),
    ),
    "no commands": ("Welcome!", "> ", "up", "down", "yes, in {turn}", "it is 42"),
    "Spanish": (
        "Adivina el número entre 1 y 100.",
        *("Quedan: {left}\n¿Tu número? ", "Muy bajo", "Muy alto"),
        *("¡Acertaste en {turn} intentos!", "Perdiste. Era el 42."),
    ),
    "Chinese": (
        "猜数字 1到100",
        "请输入：",
        "太小了",
        "太大了",
        "猜对了，共{turn}次",
        "机会用完了，答案是42",
    ),
}


def session(games, wording="plain"):
    opening, prompt, low, high, win, loss = WORDINGS[wording]
    lines = []
    for guesses in games:
        lines.append(opening)
        for turn, guess in enumerate(guesses, 1):
            lines.append(f"{prompt.format(turn=turn, left=11 - turn)}{guess}")
            lines.append(win.format(turn=turn) if guess == TARGET else low if guess < TARGET else high)
        if guesses[-1] != TARGET:
            lines.append(loss)
    return "\n".join(lines) + "\n"


def advice(files, assignment=LAB):
    encoded = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    found, sentences = check_paperwork(Submission("lab", encoded), assignment)
    assert found["transcript"].verdict == "pass"
    return sentences


def as_pdf(text):
    file = io.BytesIO()
    canvas = Canvas(file)
    for number, line in enumerate(text.splitlines()):
        if number and number % 20 == 0:
            canvas.showPage()
        canvas.drawString(50, 800 - 14 * (number % 20), line)
    canvas.save()
    return file.getvalue()


def thorough_but(index, guesses):
    return [*THOROUGH[:index], guesses, *THOROUGH[index + 1 :]]


@pytest.mark.parametrize("wording", WORDINGS)
def test_thorough_testing_gets_no_advice(wording):
    assert advice({"typescript": session(THOROUGH, wording)}) == ()


@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize(
    ("games", "said"),
    [
        (THOROUGH[1:], "only 5 plays"),
        (thorough_but(2, [10, 42]), "a game lost"),
        (thorough_but(3, [1, 99, 42]), "a guess of 100,"),
        (thorough_but(3, [2, 42]), "a guess of 1 or 100"),
        (thorough_but(4, [7, 42]), "an invalid number"),
        ([[42], [42], LOSS, LOSS, [1, 100, *LOSS[2:]], [0, *LOSS]], "a win after"),
    ],
)
def test_one_gap_gets_one_sentence(games, said, wording):
    (sentence,) = advice({"typescript": session(games, wording)})
    assert said in sentence
    assert "(typescript) seems" in sentence


def test_a_win_on_the_last_turn_is_no_loss():
    (sentence,) = advice({"typescript": session(thorough_but(2, [*LOSS[:9], 42]))})
    assert "a game lost" in sentence


def test_playing_again_starts_a_new_game():
    text = session(THOROUGH, "no commands").replace("\nWelcome!", "\nAgain? y")
    assert advice({"typescript": text}) == ()


def test_backspaces_and_escapes_are_applied():
    text = session(THOROUGH).replace("$ ./guess\n", "\x1b[?2004h\x1b[32m$\x1b[0m ./guess\n\x1b[?2004l\r")
    text = 'Script started on 2026-01-01 06:01:00+00:00 [TERM="xterm"]\n' + text.replace("\n", "\r\n")
    assert advice({"typescript": text.replace(": 100", ": 19\b \b00")}) == ()
    (sentence,) = advice({"typescript": text.replace(": 100", ": 100\b \b")})
    assert "a guess of 100" in sentence


def test_the_advice_follows_the_rules():
    sentences = advice({"typescript": session([[5, 42]] * 6)}, replace(LAB, rules=Rules(5, 50, None)))
    assert len(sentences) == 2
    assert "a guess of 50," in sentences[0]
    assert "such as 4 or 51" in sentences[1]


def test_games_add_up_over_files():
    assert advice({f"run{number}.txt": session([game]) for number, game in enumerate(THOROUGH, 1)}) == ()


def test_a_pdf_is_read_and_a_second_copy_is_not_counted():
    text = session(THOROUGH[1:])
    for files in ({"transcript.pdf": as_pdf(text)}, {"transcript.pdf": as_pdf(text), "transcript.txt": text}):
        (sentence,) = advice(files)
        assert "only 5 plays" in sentence


@pytest.mark.parametrize("data", ["From 1 to 100.\nGuess: Too low\nGuess: You win\n", b"\x89PNG\r\n"])
def test_an_unreadable_transcript_gets_one_sentence(data):
    (sentence,) = advice({"transcript": data})
    assert "could not follow the games in transcript" in sentence


def test_the_graders_transcript_gets_no_advice():
    assert advice({"transcript.txt": f"Test transcript\n{MADE_BY_GRADER}\n{session([[42]])}"}) == ()


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("script"), reason="needs util-linux's script")
def test_a_real_typescript(tmp_path):
    (tmp_path / "game.sh").write_text(
        "for game in 1 2; do echo Welcome; guess=\n"
        "until [ \"$guess\" = 42 ]; do printf 'Guess: '; read guess; echo Hmm; done; done\n"
    )
    with pexpect.spawn("script", ["-c", "sh game.sh"], cwd=tmp_path, timeout=60) as terminal:
        for typed in ("1", "19\x7f00", "42", "-5", "42"):
            terminal.expect("Guess: ")
            terminal.sendline(typed)
        terminal.expect(pexpect.EOF)
    plays, loss = advice({"session": (tmp_path / "typescript").read_bytes()})
    assert "only 2 plays" in plays
    assert "a game lost" in loss
