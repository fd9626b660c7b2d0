"""Runs inside gdb: stops at each mark that c_marks.py added, and prints an event.

terminal/launcher_debugger.h describes how gdb meets the program.
"""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gdb

if TYPE_CHECKING:
    from grader.teaching.tracing.recorders import c_values
else:
    import c_values

TERMINAL_FD, READY_FD = 3, 4
_MOST_VARIABLES = 60
_WRITE_BASE, _WRITE_POINTER, _LARGEST_BUFFER = 4, 5, 65536  # in glibc's FILE, counted in pointers


class Call:
    def __init__(self, frame: Any) -> None:
        self.frame = frame
        self.finish = None if frame.name() == "main" else gdb.FinishBreakpoint(frame, internal=True)
        self.contents: dict[str, bytes] = {}  # of its variables, when last seen
        self.site: dict[str, Any] = {}  # of its running step
        self.places: dict[str, range] = {}  # of what that step sets, as they were when it began
        self.locals: dict[str, str] = {}


class Recorder:
    def __init__(self, sites: list[dict[str, Any]], max_steps: int) -> None:
        self._sites = sites
        self.steps_left = max_steps
        self._memory = c_values.Memory()
        self._calls: list[Call] = []
        self._globals: dict[str, Any] = {}
        self._files: set[str] = set()
        self._stdout: Any = None

    def at_mark(self, mark: Any) -> None:
        site, frame = self._sites[int(mark.read_var("site"))], mark.older()
        self._stdout = self._stdout or mark.read_var("grader_output").dereference()
        self._find_globals(frame)
        frame.select()
        if site["kind"] == "call":
            self._calls.append(Call(frame))
        while self._calls and self._calls[-1].frame != frame:  # a longjmp left it
            self._calls.pop()
        if not self._calls:
            return
        call = self._calls[-1]
        self._look(call, frame)
        if site["kind"] == "step":
            places = [*site["sets"], *site["scans"]]
            call.site = site
            call.places = {one: self._locate(one) for one in places if not one.isidentifier()}
        self._send(call, {name: value for name, value in site.items() if name not in ("sets", "scans")})
        if site["kind"] in ("step", "call"):
            self.steps_left -= 1

    def at_return(self, stopped_at: list[Any]) -> None:
        if self._calls and (finish := self._calls[-1].finish) in stopped_at:
            call, value = self._calls.pop(), finish.return_value  # type: ignore[union-attr]
            for span in call.places.values():
                self._memory.give(span)
            text = "" if value is None else self._memory.text_of(value, is_given=True)
            self._send(call, {"kind": "return", "text": text})

    def _look(self, call: Call, frame: Any) -> None:
        memory, contents, values = self._memory, {}, {}
        for symbol in _locals_of(frame)[:_MOST_VARIABLES]:
            with suppress(gdb.error, TypeError):  # an array with no length yet, or a register
                value = symbol.value(frame)
                span = memory.span(value)
                name = f"{symbol.name}@{span.start}"
                contents[name] = memory.read(span)
                values[name] = value, symbol.is_argument or symbol.addr_class == gdb.SYMBOL_LOC_STATIC
                if name in call.contents:
                    memory.give_changed(span, call.contents[name], contents[name])
                else:
                    memory.forget(span)
        call.contents = contents
        if call.site:
            count = int(gdb.parse_and_eval("grader_scan_count")) if call.site["scans"] else 0
            for place in [*call.site["sets"], *call.site["scans"][: max(count, 0)]]:
                memory.give(call.places[place] if place in call.places else self._locate(place))
            call.site, call.places = {}, {}
        call.locals = {name: text for name, value in values.items() if (text := memory.text_of(*value))}

    def _locate(self, place: str) -> range:
        try:
            return self._memory.span(gdb.parse_and_eval(place)) if place else range(0)
        except (gdb.error, TypeError):
            return range(0)

    def _find_globals(self, frame: Any) -> None:
        table = frame.function().symtab
        if table.filename not in self._files:
            self._files.add(table.filename)
            for symbol in (*table.global_block(), *table.static_block()):
                if _is_variable(symbol) and symbol.addr_class == gdb.SYMBOL_LOC_STATIC:
                    self._globals[f"{symbol.name}@{int(symbol.value().address)}"] = symbol

    def _send(self, call: Call, fields: dict[str, Any]) -> None:
        symbols = list(self._globals.items())[:_MOST_VARIABLES]
        texts = {name: self._memory.text_of(symbol.value(), is_given=True) for name, symbol in symbols}
        unflushed = int(self._stdout[_WRITE_POINTER]) - int(self._stdout[_WRITE_BASE])
        send(
            frame=id(call),
            function=call.frame.name() if call.frame.is_valid() else "",
            locals=call.locals,
            globals={name: text for name, text in texts.items() if text},
            unflushed=unflushed if 0 <= unflushed <= _LARGEST_BUFFER else 0,
            **fields,
        )


def _locals_of(frame: Any) -> list[Any]:
    symbols: list[Any] = []
    block = frame.block()
    while not block.is_static:
        symbols[:0] = sorted(filter(_is_variable, block), key=lambda symbol: symbol.line)
        block = block.superblock
    return symbols


def _is_variable(symbol: Any) -> bool:
    return bool(symbol.is_variable or symbol.is_argument) and not symbol.name.startswith(("grader_", "__"))


def send(**event: object) -> None:
    text = json.dumps(event).replace("\x7f", "\\u007f")
    os.write(TERMINAL_FD, f"\x1b_trace{text}\x1b\\".encode())


def follow(recorder: Recorder) -> None:
    stops: list[Any] = []
    gdb.events.stop.connect(stops.append)
    # Signals reach the program as they would with no debugger.
    gdb.execute("handle all nostop noprint pass")
    gdb.execute("tcatch exec")
    gdb.execute("continue")
    marks = gdb.Breakpoint("grader_mark", internal=True)
    marks.silent = True
    while recorder.steps_left >= 0:
        stops.clear()
        gdb.execute("continue")
        if not gdb.selected_inferior().pid:
            return
        stopped_at = [one for stop in stops for one in getattr(stop, "breakpoints", ())]
        if marks in stopped_at:
            recorder.at_mark(gdb.newest_frame())
        else:
            recorder.at_return(stopped_at)
    send(kind="cut")


def main() -> None:
    sites = json.loads(Path(__file__).with_name("sites.json").read_text())
    gdb.execute(f"attach {os.getpgrp()}")
    os.write(READY_FD, b"!")
    try:
        follow(Recorder(sites, int(os.environ["GRADER_TRACE_STEPS"])))
    except Exception as error:
        send(kind="fault", text=f"gdb failed ({type(error).__name__}: {error}).")
