"""A place in one line of tokens."""

from .errors import ParseError
from .tokens import Token

_LONGEST_QUOTE = 30
_NEVER_NAMES = frozenset(
    {"IF", "THEN", "ELSE", "ELSEIF", "ELIF", "ELSIF", "OTHERWISE", "UNTIL", "WHILE", "DO", "TO", "FROM", "BY"}
    | {"AND", "OR", "NOT", "MOD", "DIV", "IS", "TRUE", "FALSE", "ENDIF", "ENDWHILE", "ENDREPEAT", "ENDFOR"}
)
OUTPUT_WORDS = ("OUTPUT", "SAY", "PRINT", "DISPLAY", "WRITE", "SHOW")
INPUT_WORDS = ("INPUT", "READ", "ASK", "GET", "ENTER")
_INSTRUCTIONS = frozenset(
    {*OUTPUT_WORDS, *INPUT_WORDS, "SET", "LET", "ADD", "SUBTRACT", "INCREASE", "DECREASE", "INCREMENT"}
    | {"DECREMENT", "CHANGE", "REPEAT", "STOP", "BREAK", "EXIT", "END"}
)


class Cursor:
    def __init__(self, tokens: list[Token], spellings: dict[str, str]) -> None:
        self._tokens = tokens
        self._keys = [token.key for token in tokens]
        self._spellings = spellings  # shared by the whole program
        self._place = 0

    @property
    def token(self) -> Token | None:
        return self._tokens[self._place] if self._place < len(self._tokens) else None

    @property
    def line(self) -> int:
        return (self.token or self._tokens[-1]).line

    @property
    def is_at_last(self) -> bool:
        return self._place == len(self._tokens) - 1

    @property
    def is_at_name(self) -> bool:
        return self.token is not None and self.token.kind == "word" and self.token.key not in _NEVER_NAMES

    def is_at_instruction(self, ahead: int = 0) -> bool:
        """A word such as `stop` is a variable once the program has used it as one."""
        key = self.key(ahead)
        return (key in _INSTRUCTIONS and key not in self._spellings) or self.key(ahead + 1) == "←"

    def is_at_list_in_brackets(self) -> bool:
        """Whether a bracket opens here that is no part of a longer sum, as it is in (a + b) / 2."""
        depth = 0
        for ahead in range(len(self._tokens) - self._place):
            depth += {"(": 1, ")": -1}.get(self.key(ahead), 0)
            if depth <= 0:
                rest = self._tokens[self._place + ahead + 1 :]
                return ahead > 0 and (not rest or rest[0].key in (".", ";", "ELSE", "ENDIF"))
        return True

    def key(self, ahead: int = 0) -> str:
        place = self._place + ahead
        return self._keys[place] if place < len(self._keys) else ""

    def advance(self) -> Token:
        self._place += 1
        return self._tokens[self._place - 1]

    def take(self, *phrases: str) -> str | None:
        """Step over the first of the phrases that comes next, and give it."""
        if first := self.key():
            for phrase in phrases:
                if phrase.startswith(first) and self._is_at(words := phrase.split()):
                    self._place += len(words)
                    return phrase
        return None

    def need(self, problem: str, *phrases: str) -> str:
        if phrase := self.take(*phrases):
            return phrase
        raise self.error(problem)

    def name(self) -> str:
        if not self.is_at_name:
            raise self.error(f"needs the name of a variable {self.after()}.")
        token = self.advance()
        return self._spellings.setdefault(token.key, token.source)

    def after(self) -> str:
        return f"after {_quoted(self._tokens[self._place - 1])}" if self._place else "at its start"

    def shown(self) -> str:
        return _quoted(self.token or self._tokens[-1])

    def error(self, problem: str) -> ParseError:
        return ParseError(self.line, problem)

    def _is_at(self, keys: list[str]) -> bool:
        return self._keys[self._place : self._place + len(keys)] == keys


def _quoted(token: Token) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in token.source)
    return shown if len(shown) <= _LONGEST_QUOTE else f"{shown[:_LONGEST_QUOTE]}..."
