"""Adding to a YAML file that a person also edits. The rest stays as written, comments included."""

import io
from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from grader.errors import GraderError


def with_entries(text: str, path: Path, added: Iterable[tuple[str, object]]) -> str:
    """Each entry goes at the end of the list under its key. One given as text is YAML, with its comments."""
    editor = YAML()
    editor.preserve_quotes, editor.width = True, 1_000_000
    editor.indent(mapping=2, sequence=4, offset=2)
    try:
        document = editor.load(text) or editor.load(f"{text}\nformat: 1\n")
    except YAMLError as error:
        raise GraderError(f"Cannot add to {path}: {error}") from None
    for key, entry in added:
        document[key] = document.get(key) or []
        document[key].append(editor.load(entry)[key][0] if isinstance(entry, str) else entry)
    edited = io.StringIO()
    editor.dump(document, edited)
    return edited.getvalue()
