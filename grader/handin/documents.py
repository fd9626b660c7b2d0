"""The files of a hand-in as text. A PDF is read only as far as some check asks."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from grader.files.encoding import decode
from grader.files.escapes import as_shown
from grader.handin.content import Content
from grader.handin.extra_files import as_extra
from grader.handin.file_kinds import Kind, is_text, kind_by_signature
from grader.handin.pdf_reader import MAX_PAGES, PdfReader
from grader.handin.word_processors import read_word_processor_file, without_tags
from grader.languages import language_of

MAX_TEXT_BYTES = 1_000_000
MAX_LINES = 20_000
MAX_TOTAL_CHARACTERS = 3_000_000
MAX_TOTAL_LINES = 100_000
MAX_FORMATTED_FILES = 30  # PDFs and word-processor files

_OTHER_SOURCE_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".pseudo")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
_PLAINER = {**_LIGATURES, **str.maketrans("’‘−\t\xa0", "''-  ", "\u200b\xad")}
_NOT_READ = Content(problem="was not read, because the hand-in holds too much else")


@dataclass(frozen=True, eq=False)
class Document:
    name: str
    kind: Kind
    read_pages: Callable[[int], Content]

    @property
    def is_source(self) -> bool:
        has_suffix = language_of(self.name) or self.name.lower().endswith(_OTHER_SOURCE_SUFFIXES)
        return self.kind == "text" and bool(has_suffix)

    @cached_property
    def opening(self) -> Content:
        """The first page of a PDF, and all of any other file."""
        return self.read_pages(1)

    @cached_property
    def whole(self) -> Content:
        return self.read_pages(MAX_PAGES) if self.opening.is_partial else self.opening


def documents_in(files: Mapping[str, bytes], pdfs: PdfReader) -> list[Document]:
    """Every file but Makefiles and compiled ones, in order of name."""
    documents = []
    characters = lines = formatted_files = 0
    # The smallest go first, so that one huge log cannot use up what the paperwork needs.
    for name in sorted(files, key=lambda name: (len(files[name]), name)):
        data = files[name]
        if as_extra(name, data):
            continue
        kind = kind_by_signature(data)
        is_formatted = kind in ("pdf", "word-processor")
        formatted_files += is_formatted
        if is_formatted and formatted_files > MAX_FORMATTED_FILES:
            content = _NOT_READ
        elif kind == "pdf":
            documents.append(Document(name, kind, partial(_read_pdf, pdfs, data)))
            continue
        elif characters > MAX_TOTAL_CHARACTERS or lines > MAX_TOTAL_LINES:
            content = _NOT_READ
        else:
            kind, content = _read(name, data, kind)
            characters += len(content.text)
            lines += content.text.count("\n")
        documents.append(_already_read(name, kind or "text", content))
    return sorted(documents, key=lambda document: document.name)


def _already_read(name: str, kind: Kind, content: Content) -> Document:
    return Document(name, kind, lambda _pages: content)


def _read_pdf(pdfs: PdfReader, data: bytes, most_pages: int) -> Content:
    return _tidied(pdfs.read(data, most_pages))


def _read(name: str, data: bytes, kind: Kind | None) -> tuple[Kind, Content]:
    if kind == "picture":
        return kind, Content(is_partial=True, has_pictures=True)
    if kind == "word-processor":
        return kind, _tidied(read_word_processor_file(data))
    if kind is None and is_text(text := decode(data[:MAX_TEXT_BYTES])):
        if re.search(r"\.html?$", name, re.IGNORECASE):
            text = without_tags(text)
        return "text", _tidied(Content(text, is_partial=len(data) > MAX_TEXT_BYTES))
    return "other", Content(problem="is in a format that the grader cannot read")


def _tidied(content: Content) -> Content:
    kept = "\n".join(content.text[:MAX_TEXT_BYTES].split("\n", MAX_LINES)[:MAX_LINES])
    is_partial = content.is_partial or len(kept) < len(content.text)
    return replace(content, text=as_shown(kept).translate(_PLAINER), is_partial=is_partial)
