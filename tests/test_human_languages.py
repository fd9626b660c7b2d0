"""Each vocabulary, against sentences and a whole game in its language."""

import re
from functools import cache
from pathlib import Path
from string import Template

import pytest
import yaml

import grader
from grader.guessing.wording import HIGH, LOW, Reader, phrases

DATA = yaml.load(Path(__file__).with_name("human_languages.yaml").read_bytes(), yaml.BaseLoader)
GUESS = 50
FIRMNESS = {"firm": True, "soft": False, "either": None}
HAND_IN_CHECKS = {"honesty", "test-plan", "transcript", "no-extra-files"}
GAME = Template(r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    char name[64], answer[16];
    srand(time(NULL));
    printf("$name");
    if (scanf("%63s", name) != 1) return 1;
    do {
        int target = rand() % 100 + 1, guess = 0, turn = 0;
        printf("$intro\n", name);
        while (turn < 10 && guess != target) {
            printf("$prompt");
            if (scanf("%d", &guess) != 1) return 1;
            turn++;
            if (guess < target) puts("$low");
            if (guess > target) puts("$high");
        }
        if (guess == target) printf("$win\n", turn);
        else printf("$loss\n", target);
        printf("$again");
    } while (scanf("%15s", answer) == 1 && strcmp(answer, "$yes") == 0);
    return 0;
}
""")

each_language = pytest.mark.parametrize("language", DATA)


def both_ways(pattern: str) -> list[str]:
    """The hint for a low guess, and the one for a high guess."""
    return [re.sub(r"\{(.*?)\|(.*?)\}", group, pattern) for group in (r"\1", r"\2")]


def output_of(language: str) -> str:
    """What the language is found from: the opening, and the replies to a low and a high guess."""
    game = DATA[language]["game"]
    lines = [game["name"], game["intro"].replace("%s", "Tester"), game["prompt"], *both_ways(game["hint"])]
    return "\n".join(lines)


@cache
def reader_of(language: str) -> Reader:
    return Reader(output_of(language), {})


def hints_of(language: str) -> list[tuple[str, str, int, bool | None]]:
    return [
        (language, sentence, side, is_firm)
        for group, is_firm in FIRMNESS.items()
        for pattern in DATA[language].get(group, ())
        for sentence, side in zip(both_ways(pattern), (LOW, HIGH), strict=True)
    ]


def not_passed(folder: Path, language: str, low: str, high: str) -> dict[str, str]:
    source = folder / "guess.c"
    source.write_text(GAME.substitute(DATA[language]["game"], low=low, high=high), encoding="utf-8")
    checks = grader.check(source).checks
    return {c.id: c.verdict for c in checks if c.verdict != "pass" and c.id not in HAND_IN_CHECKS}


def test_every_vocabulary_has_its_sentences():
    assert {*DATA, "english"} == set(phrases.languages())
    assert all(len(hints_of(language)) >= 25 for language in DATA)


@each_language
def test_vocabulary_has_only_known_kinds_and_the_usual_numbers(language):
    vocabulary = phrases.load(language)
    assert set(vocabulary.phrases) - vocabulary.number_kinds <= set(phrases.load("english").phrases)
    assert {*range(13), *range(20, 101, 10), 1000} <= set(map(int, vocabulary.number_kinds))


@pytest.mark.parametrize(
    ("language", "sentence", "side", "is_firm"), [hint for language in DATA for hint in hints_of(language)]
)
def test_hint_is_read_by_its_subject(language, sentence, side, is_firm):
    reader = reader_of(language)
    hints = reader.hints(reader.clauses(sentence), GUESS)
    assert {hint.says for hint in hints} == {side}
    assert is_firm in (None, any(hint.is_firm for hint in hints))


@pytest.mark.parametrize(
    ("language", "sentence"), [(language, line) for language in DATA for line in DATA[language]["noise"]]
)
def test_noise_is_no_hint_and_no_win(language, sentence):
    reader = reader_of(language)
    assert not reader.hints(reader.clauses(sentence), GUESS)
    assert not reader.announces_win(reader.clauses(sentence))


@each_language
def test_win_and_loss_are_told_apart(language):
    reader, game = reader_of(language), DATA[language]["game"]
    win, loss = (reader.clauses(game[ending] % 7) for ending in ("win", "loss"))
    assert (reader.announces_win(win), reader.announces_loss(win)) == (True, False)
    assert (reader.announces_win(loss), reader.announces_loss(loss)) == (False, True)


@each_language
def test_language_is_found_from_the_output(language):
    for output in (output_of(language), *DATA[language].get("samples", ())):
        assert phrases.detect(output) is phrases.load(language)


@pytest.mark.parametrize(
    "output",
    [
        "Arvaa luku väliltä 1-100. Sinulla on 10 yritystä. Anna arvaus: Liian pieni! Liian suuri!",
        "Gondoltam egy számra 1 és 100 között. Találd ki! Tipped: Túl kicsi! Túl nagy!",
        "Jag tänker på ett tal mellan 1 och 100. Gissa talet: För lågt! För högt!",
    ],
    ids=["finnish", "hungarian", "swedish"],
)
def test_other_languages_are_not_taken_for_a_known_one(output):
    assert phrases.detect(output) is None


@each_language
def test_correct_game_passes(language, tmp_path):
    low, high = both_ways(DATA[language]["game"]["hint"])
    assert not_passed(tmp_path, language, low, high) == {}


@each_language
def test_swapped_hints_fail_hints_alone(language, tmp_path):
    low, high = both_ways(DATA[language]["game"]["hint"])
    assert not_passed(tmp_path, language, high, low) == {"hints": "fail"}
