"""Reads PDFs for pdf_reader.py, in a process of its own.

A small PDF can keep a parser busy for hours or fill the memory, and only a process can be stopped
whatever it is doing. Each request is a line with a page count and a size, then the PDF's bytes.
Each answer is a line of JSON with the fields of a Content.
"""

import contextlib
import io
import json
import re
import resource
import signal
import sys
from typing import Any

MAX_CPU_SECONDS = 4
MAX_MEMORY_BYTES = 160_000_000
MAX_CHARACTERS = 300_000
MAX_PARSED_BYTES = 1_500_000  # of drawing instructions, over all pages
MAX_PAGE_BYTES = 20_000_000
TOO_COMPLEX = "is too large or complex to read"

_FEWEST_LETTERS = 40  # a scanner's watermark or a page number does not make a page readable
_CURVES_IN_HANDWRITING = 200
_ADDED_BY_HAND = ("/Ink", "/Stamp", "/FreeText")


def main() -> None:
    sys.path[:] = sys.argv[1:]
    sys.modules["PIL"] = None  # type: ignore[assignment]  # pypdf would load it, and no picture is decoded
    import pypdf

    with contextlib.suppress(ValueError, OSError):  # macOS refuses this limit
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    signal.setitimer(signal.ITIMER_PROF, MAX_CPU_SECONDS)  # the signal ends this process
    print("ready", flush=True)
    while request := sys.stdin.buffer.readline():
        most_pages, size = map(int, request.split())
        data = sys.stdin.buffer.read(size)
        try:
            answer = _read(pypdf.PdfReader(io.BytesIO(data)), most_pages)
        except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
            answer = {"problem": "is encrypted"}
        except Exception as error:  # pypdf raises many kinds on damaged input
            is_over_a_limit = isinstance(error, MemoryError) or type(error).__name__ == "LimitReachedError"
            answer = {"problem": TOO_COMPLEX if is_over_a_limit else "is damaged"}
        print(json.dumps(answer), flush=True)


def _read(reader: Any, most_pages: int) -> dict[str, object]:
    if not reader.pages:
        return {"problem": "has no pages"}
    texts: list[str] = []
    is_partial = len(reader.pages) > most_pages
    has_pictures = False
    bytes_left = MAX_PARSED_BYTES
    for page in reader.pages[:most_pages]:
        stream = page.get_contents()
        drawing = b"" if stream is None else stream.get_data()
        if len(drawing) > MAX_PAGE_BYTES:
            return {"problem": TOO_COMPLEX}
        if len(drawing) > bytes_left or sum(map(len, texts)) > MAX_CHARACTERS:
            is_partial = True
            break
        bytes_left -= len(drawing)
        added = _added_by_hand(page)
        text = "\n".join([page.extract_text(), *added])
        texts.append(text)
        if added or _has_pictures(drawing):
            has_pictures = True
            is_partial |= sum(map(str.isalpha, text[:10_000])) < _FEWEST_LETTERS
    whole = "\n".join(texts)
    return {
        "text": whole[:MAX_CHARACTERS],
        "creator": _creator(reader),
        "has_pictures": has_pictures,
        "is_partial": is_partial or len(whole) > MAX_CHARACTERS,
    }


def _has_pictures(drawing: bytes) -> bool:
    curves = len(re.findall(rb"\d [cl]\s", drawing))
    return curves > _CURVES_IN_HANDWRITING or re.search(rb"\s(?:Do|BI)\b", drawing) is not None


def _added_by_hand(page: Any) -> list[str]:
    """The words of each filled form field, note or signature, which are no part of the page's own text."""
    annotations = page["/Annots"] if "/Annots" in page else None  # noqa: SIM401 - `get` follows no reference
    notes = [note.get_object() for note in annotations] if isinstance(annotations, list) else []
    values = [(note, note.get("/V") or note.get("/Contents")) for note in notes if isinstance(note, dict)]
    return [
        value if isinstance(value, str) else ""
        for note, value in values
        if note.get("/Subtype") in _ADDED_BY_HAND or (value and note.get("/Subtype") == "/Widget")
    ]


def _creator(reader: Any) -> str:
    try:
        return str(reader.metadata.creator or "")[:200]
    except Exception:  # missing or odd metadata does not make the pages unreadable
        return ""


if __name__ == "__main__":
    main()
