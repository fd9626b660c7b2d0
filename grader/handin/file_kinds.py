"""What a file is, going by its bytes and not by its name."""

import re
from typing import Literal

Kind = Literal["pdf", "word-processor", "picture", "text", "other"]

_PDF_HEADER_WITHIN = 1024  # PDF viewers allow this much before the header
_ZIP = b"PK\x03\x04"
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|RIFF....WEBP|....ftyp", re.S
)
_COMPILED = re.compile(
    rb"\x7fELF"
    rb"|[\xce\xcf]\xfa\xed\xfe|\xfe\xed\xfa[\xce\xcf]"  # Mach-O
    rb"|\xca\xfe\xba[\xbe\xbf]"  # a Java class, or Mach-O for several processors
    rb"|(?:\x4c\x01|\x64\x86|\x64\xaa).\0.{12}\0\0"  # a Windows object file
    rb"|..\r\n(?:.{4}){1,3}[c\xe3].\0\0\0"  # Python bytecode
    rb"|!<arch>\n|gpch.\d{3}|CPCH\x01|BC\xc0\xde|\0asm",  # libraries, precompiled headers, bitcode
    re.S,
)
# A typescript is full of escapes, bells and backspaces, so those do not make a file binary.
_NOT_TEXT = re.compile("[\x00-\x06\x10-\x1a\x1c-\x1f]")
_SAMPLE_CHARACTERS = 4000


def kind_by_signature(data: bytes) -> Kind | None:
    """None for a file with no known signature, which may be text."""
    if data.startswith(_ZIP):
        return "word-processor" if b"word/document" in data or b"opendocument.text" in data else "other"
    if data.startswith(b"{\\rtf"):
        return "word-processor"
    if _PICTURE.match(data):
        return "picture"
    if data.startswith(b"\xd0\xcf\x11\xe0"):  # Microsoft Office before 2007
        return "other"
    return "pdf" if b"%PDF-" in data[:_PDF_HEADER_WITHIN] else None


def is_text(decoded: str) -> bool:
    sample = decoded[:_SAMPLE_CHARACTERS]
    return len(_NOT_TEXT.findall(sample)) * 25 <= len(sample)


def is_compiled(name: str, data: bytes) -> bool:
    if data.startswith(b"MZ"):
        header = int.from_bytes(data[60:64], "little")
        return data[header : header + 4] == b"PE\0\0"
    if data.startswith(_ZIP):
        return name.lower().endswith(".jar") or b"META-INF/MANIFEST.MF" in data
    return _COMPILED.match(data) is not None
