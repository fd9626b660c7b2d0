"""Text from bytes, however an editor saved them."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A few accents in a source file are too little for statistics, so these are told apart by alphabet.
_LATIN_ALPHABETS = {
    "cp1252": "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ¡¿°ºª«»“”‘’–—…€£©\N{NO-BREAK SPACE}",
    "cp1250": "ąćęłńóśźż„”–",
    "cp1254": "çğıİöşüâ’–",
}
_OTHER_ENCODINGS = ["cp1251", "koi8_r", "cp866", "gb18030", "big5", "cp932", "euc_jp", "cp949"]
_SAMPLE_BYTES = 20_000


def decode(data: bytes) -> str:
    """The text of a file, with no byte-order mark and with every line ending in a line feed."""
    text = data.decode(_encoding_of(data), errors="replace")
    return re.sub(r"(?<!\r)\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4 > 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    as_utf8 = data.decode("utf-8", errors="replace")
    broken = as_utf8.count("\ufffd")
    sound = len(as_utf8) - len(as_utf8.encode("ascii", errors="ignore")) - broken
    return "utf-8" if broken * 4 <= sound else _legacy_encoding(data[:_SAMPLE_BYTES])


def _legacy_encoding(data: bytes) -> str:
    runs = re.findall(rb"[\x80-\xff]+", data)
    accents = b"".join(runs)
    if len(accents) > 2 * len(runs) or re.search(rb"(?:[\x81-\x9f].){4}", data):
        from charset_normalizer import from_bytes

        words = b" ".join(re.findall(rb"(?:[\x80-\xff][\x40-\xff]? ?)+", data))
        if best := from_bytes(words, cp_isolation=_OTHER_ENCODINGS).best():
            return best.encoding

    def strangers(encoding: str) -> int:
        alphabet = _LATIN_ALPHABETS[encoding]
        letters = accents.decode(encoding, errors="replace")
        return sum(letter not in alphabet and letter.lower() not in alphabet for letter in letters)

    return min(_LATIN_ALPHABETS, key=strangers)
