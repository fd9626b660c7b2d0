"""Adds calls of the recorder to a Python syntax tree. The program's own nodes keep their places."""

from __future__ import annotations

import ast
import re
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_REST_OF_HEAD = re.compile(rb"(?:#.*|[^:#])*:")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# Older tracebacks point at the whole `for` statement.
_BLAMES_ITERABLE = sys.version_info >= (3, 12, 5)


class Marker:
    def __init__(self, source: bytes, file: str, sites: list[dict[str, object]]) -> None:
        self._source = source
        self._file = file
        self._sites = sites  # the calls name each by its index
        self._starts = [0, *(found.end() for found in re.finditer(rb"\r\n?|\n", source))]

    def module(self, tree: ast.Module) -> ast.Module:
        preamble, body = _split_preamble(tree.body)
        if body:
            tree.body = [*preamble, _finally(self._block(body), "leave", body[-1])]
        return ast.fix_missing_locations(tree)

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [marked for statement in statements for marked in self._statement(statement)]

    def _statement(self, node: Any) -> list[ast.stmt]:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            self._definition(node)
            return [node]
        if isinstance(node, (ast.Global, ast.Nonlocal)) or _is_text(node):
            return [node]
        for part in ("body", "orelse", "finalbody"):
            if hasattr(node, part):
                setattr(node, part, self._block(getattr(node, part)))
        if isinstance(node, (ast.If, ast.While)):
            begin = _call("step", node, self._site(node, node.test, isinstance(node, ast.While)))
            # Only the program's own expression is asked for its truth, and only once.
            outcome = ast.IfExp(node.test, _call("test", node, True), _call("test", node, False))
            node.test = ast.BoolOp(ast.Or(), [begin, ast.copy_location(outcome, node)])
            return [node]
        if hasattr(node, "handlers"):
            for handler in node.handlers:
                site = self._site(handler, handler.type or handler)
                handler.body = [_do("step", handler, site), *self._block(handler.body)]
            return [node]
        return [_do("step", node, self._headed(node)), node]

    def _headed(self, node: Any) -> int:
        """Mark the inside of a statement that begins with a step. Gives that step's site."""
        if isinstance(node, (ast.For, ast.AsyncFor)):
            site = self._site(node, node.iter, is_loop=True)
            if isinstance(node, ast.For):
                node.iter = _call("each", node.iter if _BLAMES_ITERABLE else node, site, node.iter)
            node.body.insert(0, _do("test", node, True))
            node.orelse.insert(0, _do("test", node, False))
            return site
        if isinstance(node, (ast.With, ast.AsyncWith)):
            return self._site(node, node.items[-1].context_expr)
        if hasattr(node, "cases"):
            for case in node.cases:
                site = self._site(case.pattern, case.guard or case.pattern, lead="case ")
                marks = [_do("step", case.pattern, site), _do("test", case.pattern, True)]
                case.body = [*marks, *self._block(case.body)]
            return self._site(node, node.subject)
        if isinstance(node, ast.Return) and node.value:
            node.value = _call("result", node, node.value)
        return self._site(node)

    def _definition(self, node: Any) -> None:
        """A definition is no step, but each call of a function is."""
        if isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, (*_FUNCTIONS, ast.ClassDef)):
                    self._definition(member)
            return
        parts = [part for part in ast.walk(node.args) if hasattr(part, "lineno")]
        last = node.returns or max(parts, key=self._end, default=node)
        begin = _do("call", node, self._site(node, last))
        preamble, body = _split_preamble(node.body)
        node.body = [*preamble, _finally([begin, *self._block(body)], "leave", node)]

    def _site(self, node: Any, last_of_head: Any = None, is_loop: bool = False, lead: str = "") -> int:
        start, end = self._starts[node.lineno - 1] + node.col_offset, self._end(node)
        if last_of_head:
            is_bare = last_of_head is node and not lead
            head = _REST_OF_HEAD.match(self._source, start if is_bare else self._end(last_of_head))
            end = head.end() if head else end
        lines = self._source[start:end].decode(errors="replace").splitlines()
        source = lead + " ".join(line.strip().rstrip("\\").rstrip() for line in lines)
        self._sites.append(
            {"file": self._file, "line": node.lineno, "source": source[:300], "is_loop": is_loop}
        )
        return len(self._sites) - 1

    def _end(self, node: Any) -> int:
        return int(self._starts[node.end_lineno - 1] + node.end_col_offset)


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _split_preamble(body: list[ast.stmt]) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """A docstring and imports from __future__ have to stay first."""
    count = 0
    while count < len(body) and (_is_text(body[count]) or getattr(body[count], "module", "") == "__future__"):
        count += 1
    return body[:count], body[count:]


def _call(hook: str, at: ast.AST, *arguments: int | ast.expr) -> ast.expr:
    values = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in arguments]
    return ast.copy_location(ast.Call(ast.Name(f"__trace_{hook}__", ast.Load()), values, []), at)


def _do(hook: str, at: ast.AST, *arguments: int) -> ast.stmt:
    return ast.copy_location(ast.Expr(_call(hook, at, *arguments)), at)


def _finally(body: list[ast.stmt], hook: str, at: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.Try(body, [], [], [_do(hook, at)]), at)
