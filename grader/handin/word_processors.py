"""The words of a .docx, .odt, .rtf or web page. Only paragraphs matter, so no full parser is needed."""

import html
import re

from grader.errors import GraderError
from grader.files.encoding import decode
from grader.handin.content import Content

MAX_MARKUP_BYTES = 5_000_000

_TEXT_PART = re.compile(r"content\.xml|word/(?:document|header|footer)\d?\.xml")
_LINE_END = re.compile(r"</(?:w:p|text:[ph]|p|div|li|tr|h\d)>|<(?:w:br|text:line-break|br)\b[^<>]*>")
_SPACE = re.compile(r"<(?:w:tab|text:tab|text:s)\b[^<>]*>")
_RTF_TABLE = re.compile(r"\{\\(?:fonttbl|colortbl|stylesheet|info|\*)(?:[^{}]|\{[^{}]{0,500}\}){0,2000}\}?")
_RTF_TOKEN = re.compile(r"\\'([0-9a-f]{2})|\\([a-z]+)-?\d* ?|\\(.)|[{}\n]", re.DOTALL)


def read_word_processor_file(data: bytes) -> Content:
    if data.startswith(b"{\\rtf"):
        markup = decode(data[:MAX_MARKUP_BYTES])
        text = _RTF_TOKEN.sub(_rtf_text, _RTF_TABLE.sub("", markup))
        return Content(text, is_partial=len(data) > MAX_MARKUP_BYTES, has_pictures="\\pict" in markup)
    from grader.files.archive import files_in_zip

    try:
        entries = files_in_zip(data, "")
        parts = [entries[path] for path in sorted(entries) if _TEXT_PART.fullmatch(path)]
        if sum(part.size for part in parts) > MAX_MARKUP_BYTES:
            return Content(problem="is too large to read")
        text = "\n".join(without_tags(decode(part.read())) for part in parts)
    except GraderError:
        return Content(problem="is damaged")
    has_pictures = any(path.startswith(("word/media/", "Pictures/")) for path in entries)
    return Content(text, is_partial=has_pictures and not text.strip(), has_pictures=has_pictures)


def without_tags(markup: str) -> str:
    spaced = _SPACE.sub(" ", _LINE_END.sub("\n", markup))
    # Python refuses to convert a number with thousands of digits, which an entity could hold.
    return html.unescape(re.sub(r"<[^<>]*>|&#\d{8,}", "", spaced))


def _rtf_text(token: re.Match[str]) -> str:
    code, command, escaped = token.groups()
    if code:
        return bytes.fromhex(code).decode("cp1252", errors="replace")
    return {"par": "\n", "line": "\n", "row": "\n", "tab": " ", "cell": " "}.get(command, escaped or "")
