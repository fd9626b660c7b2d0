"""Adding to a YAML file that a person also edits. The rest stays as written, comments included."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver

from grader.errors import GraderError


class _AllText(VersionedResolver):
    """Or +5 would be written back as 5, and ~ as nothing."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return super().resolve(kind, value, (False, False))


def with_entries(text: str, path: Path, added: Iterable[str]) -> str:
    """Each addition is YAML too: lists under their keys. Its entries go at the ends of the file's own."""
    editor = YAML()
    editor.Resolver = _AllText
    editor.preserve_quotes, editor.width = True, 1_000_000
    editor.indent(mapping=2, sequence=4, offset=2)
    try:
        document = editor.load(text) or editor.load(f"{text}\nformat: 1\n")
    except YAMLError as error:
        raise GraderError(f"Cannot add to {path}: {error}") from None
    for addition in added:
        for key, entries in editor.load(addition).items():
            document[key] = document.get(key) or []
            document[key].extend(entries)
    edited = io.StringIO()
    editor.dump(document, edited)
    return edited.getvalue()
