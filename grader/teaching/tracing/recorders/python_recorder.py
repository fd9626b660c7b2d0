"""Runs a Python submission as its boot script would, and prints an event at each step.

python -S python_recorder.py BOOT MAIN [SITE_PACKAGES]...
"""

from __future__ import annotations

import ast
import builtins
import json
import os
import sys
from _thread import get_ident
from contextlib import suppress
from importlib.machinery import SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from types import CodeType
    from typing import Any

    from grader.teaching.tracing.recorders import python_marks, python_values
else:
    import python_marks
    import python_values

HOOKS = ("step", "test", "each", "call", "result", "leave")


class Recorder:
    def __init__(self, folder: str, max_steps: int) -> None:
        self._folder = folder
        self._steps_left = max_steps
        self._sites: list[dict[str, object]] = []
        self._results: dict[int, str] = {}
        self._modules: dict[int, dict[str, Any]] = {}
        self._terminal = os.dup(1)
        self._thread = get_ident()

    def compile(self, source: bytes, path: str, *_: object, **__: object) -> CodeType:
        marker = python_marks.Marker(source, path[len(self._folder) :], self._sites)
        return compile(marker.module(ast.parse(source, path)), path, "exec", dont_inherit=True)

    def step(self, site: int) -> None:
        if self._steps_left >= 0:
            self._send("step", **self._sites[site])

    def test(self, holds: bool) -> bool:
        if self._steps_left >= 0:
            self._send("test", holds=holds)
        return holds

    def each(self, site: int, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            yield item
            if self._steps_left >= 0:
                self._send("step", **self._sites[site])

    def call(self, site: int) -> None:
        if self._steps_left >= 0:
            self._send("call", **self._sites[site])

    def result(self, value: object) -> object:
        if self._steps_left >= 0:
            self._results[id(sys._getframe(1))] = python_values.text_of(value, self._folder)
        return value

    def leave(self) -> None:
        if self._steps_left >= 0:
            self._send("return", text=self._results.pop(id(sys._getframe(1)), ""))

    def _send(self, kind: str, **fields: object) -> None:
        if get_ident() != self._thread:
            return
        frame = sys._getframe(2)
        is_top = frame.f_locals is frame.f_globals
        # Each file's variables are told apart, and all are sent, so that none seems new after a call.
        self._modules.setdefault(id(frame.f_globals), frame.f_globals)
        event = {
            "kind": kind,
            "frame": id(frame),
            "function": "" if is_top else frame.f_code.co_name,
            "locals": {} if is_top else python_values.variables(frame.f_locals, self._folder),
            "globals": {
                f"{name}@{number}": text
                for number, namespace in enumerate(self._modules.values())
                for name, text in python_values.variables(namespace, self._folder).items()
            },
            **fields,
        }
        with suppress(Exception):  # the program may have closed it
            sys.__stdout__.flush()  # type: ignore[union-attr]
        self._print(event)
        if kind in ("step", "call"):
            self._steps_left -= 1
        if self._steps_left < 0:
            self._print({"kind": "cut"})

    def _print(self, event: dict[str, Any]) -> None:
        text = json.dumps(event).replace("\x7f", "\\u007f")
        os.write(self._terminal, f"\x1b_trace{text}\x1b\\".encode())


def main() -> None:
    _, boot_path, program, *site_packages = sys.argv
    folder = os.path.dirname(boot_path) + "/"
    recorder = Recorder(folder, int(os.environ["GRADER_TRACE_STEPS"]))
    for hook in HOOKS:
        setattr(builtins, f"__trace_{hook}__", getattr(recorder, hook))
    plain = SourceFileLoader.source_to_code

    def source_to_code(loader: Any, data: Any, path: Any, **options: Any) -> CodeType:
        return (
            recorder.compile(data, path) if path.startswith(folder) else plain(loader, data, path, **options)
        )

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign,assignment]
    boot = type(sys)("boot")
    vars(boot).update(__file__=boot_path, compile=recorder.compile)
    with open(boot_path, "rb") as source:
        exec(compile(source.read(), boot_path, "exec"), vars(boot))
    boot.run(boot.prepare(site_packages), program, boot.compiled(program))


if __name__ == "__main__":
    main()
