"""What a worksheet holds. In any sentence here, `backticks` mark code."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

LETTERS = ascii_uppercase
BLANK = "_____"


def plain(text: str) -> str:
    return text.replace("`", "")


@dataclass(frozen=True)
class Choice:
    prompt: str
    code: tuple[str, ...]
    options: tuple[str, str]
    right: int
    reason: str

    @property
    def question(self) -> str:
        options = (f"{LETTERS[place]}  {option}" for place, option in enumerate(self.options))
        return "\n".join([self.prompt, *self.code, *options])

    @property
    def answer(self) -> str:
        return f"{LETTERS[self.right]}: {self.options[self.right]}"


@dataclass(frozen=True)
class Pair:
    code: str
    meaning: str
    place: int  # of the meaning, in the right-hand column
    reason: str

    @property
    def question(self) -> str:
        return self.code

    @property
    def answer(self) -> str:
        return f"{LETTERS[self.place]}: {self.meaning}"


@dataclass(frozen=True)
class Definition:
    question: str
    answer: str
    reason: str


@dataclass(frozen=True)
class Blank:
    prompt: str
    code: tuple[str, ...]
    fillers: tuple[str, ...]  # all that work, the usual one first
    reason: str

    @property
    def question(self) -> str:
        return "\n".join([self.prompt, *self.code])

    @property
    def answer(self) -> str:
        return " or ".join(f"`{filler}`" for filler in self.fillers)


@dataclass(frozen=True)
class Mend:
    place: int
    line: str  # empty to take the line out

    def applied_to(self, code: tuple[str, ...]) -> tuple[str, ...]:
        return (*code[: self.place], self.line, *code[self.place + 1 :])

    def in_words(self, code: tuple[str, ...]) -> str:
        old = code[self.place]
        if not self.line:
            return "take this line out"
        if self.line.strip() == old.strip():
            return "move it into the loop" if len(self.line) > len(old) else "move it out of the loop"
        return f"change it to `{self.line.strip()}`"


@dataclass(frozen=True)
class Faulty:
    code: tuple[str, ...]
    mends: tuple[Mend, ...]  # one for each line whose change mends it, the usual one first
    reason: str

    @property
    def question(self) -> str:
        return "\n".join(f"{LETTERS[place]}  {line}" for place, line in enumerate(self.code))

    @property
    def answer(self) -> str:
        return ". Also accept ".join(f"{LETTERS[one.place]}: {one.in_words(self.code)}" for one in self.mends)


Item = Choice | Pair | Definition | Blank | Faulty


@dataclass(frozen=True)
class Section:
    title: str
    instruction: str
    items: Sequence[Item]


@dataclass(frozen=True)
class Version:
    number: int
    rules: str
    sections: tuple[Section, ...]

    def to_json(self) -> dict[str, object]:
        sections = [
            {"title": section.title, "items": list(map(_item_json, section.items))}
            for section in self.sections
        ]
        return {"version": self.number, "sections": sections}


def _item_json(item: Item) -> dict[str, str]:
    return {"question": plain(item.question), "answer": plain(item.answer), "reason": plain(item.reason)}
