"""YAML as Ruby writes it, a record at a time, so that one damaged record spoils no other."""

import base64
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

import yaml

from grader.files.encoding import decode
from grader.files.yaml_nodes import TextLoader

_RECORD = re.compile(r"^\w[^\n]*\n?(?:(?!\w|\.\.\.|---)[^\n]+\n?|\n)*", re.MULTILINE)
_NOT_YAML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def records_in(data: bytes, skipping: Collection[str]) -> dict[str, Any]:
    """Every scalar is text, so an id keeps its leading zeros. The values of `skipping` are left out."""
    records: dict[str, Any] = {}
    anchors: dict[str, Any] = {}

    def build(event: Any, events: Iterator[Any]) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return anchors.get(event.anchor or "")
        if isinstance(event, yaml.ScalarEvent):
            value: Any = _text_of(event)
        else:
            value = []
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                value.append(build(inner, events))
        if isinstance(event, yaml.MappingStartEvent):
            pairs = zip(value[::2], value[1::2], strict=True)
            value = {key: item for key, item in pairs if isinstance(key, str) and key not in skipping}
        if event.anchor:
            anchors[event.anchor] = value
        return value

    for record in _RECORD.finditer(decode(data)):
        with suppress(yaml.YAMLError, ValueError, RecursionError):
            events = yaml.parse(_NOT_YAML.sub("", record[0]), Loader=TextLoader)
            first = next(event for event in events if isinstance(event, yaml.NodeEvent))
            if isinstance(first, yaml.MappingStartEvent):
                records |= build(first, events)
    return records


def _text_of(scalar: yaml.ScalarEvent) -> str:
    if (scalar.tag or "").endswith("binary"):
        return decode(base64.b64decode(scalar.value))
    return "" if not scalar.style and scalar.value in ("~", "null") else str(scalar.value)
