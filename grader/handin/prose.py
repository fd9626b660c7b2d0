"""Whether a passage is in some language other than English."""

import re

# Common words and the lab's own. Those that other languages share ("a", "in", "no") are left out.
_ENGLISH = frozenset(
    re.findall(
        r"\w+",
        """
        the and of for with this that from it its if or not are be by at as has have had you your we our
        they them their then than when while until each all any some one two ten first last next more only
        can should would must does did how what which who why there here out up into between about after
        before again too low high higher lower number numbers guess guesses guessing guessed game play plays
        player user turn turns try tries random target secret seed program loop check checks print prints
        read reads input output get gets set use uses used return returns count value range win wins lose
        lost right wrong correct start end keep make new ask asks pick picks generate function file lab
        printf scanf int void include main else rand srand time cout std self def import param valid invalid
        own work source sources name people help academic honesty statement test tests plan hint hints
        """,
    )
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_NOT_LATIN = re.compile(r"[^\W\d_\x00-\u024f\u1e00-\u1eff]")
_FEWEST_NON_LATIN_LETTERS = 6
_FEWEST_WORDS = 4
_SAMPLE_CHARACTERS = 5000


def is_foreign(text: str) -> bool:
    sample = text[:_SAMPLE_CHARACTERS]
    if len(_NOT_LATIN.findall(sample)) >= _FEWEST_NON_LATIN_LETTERS:
        return True
    words = _WORD.findall(sample)
    english = sum(word.lower() in _ENGLISH or word.endswith(("ing", "ly")) for word in words)
    # Words with a capital may be names, which belong to no language.
    return sum(map(str.islower, words)) >= _FEWEST_WORDS and english * 10 < len(words)
