"""no-globals: each language lists its own global variables."""

from collections.abc import Sequence

from grader.languages.base import Global
from grader.results import Finding

_MOST_LINES = 10


def check_no_globals(variables: Sequence[Global]) -> Finding:
    certain = [variable for variable in variables if variable.is_certain]
    shown = certain or variables
    if not shown:
        return Finding("pass", "There are no global variables.")
    names = ", ".join(dict.fromkeys(variable.name for variable in shown))
    lines = tuple(dict.fromkeys(variable.line for variable in shown))[:_MOST_LINES]
    if not certain:
        message = f"A static member of a class may count as a global variable: {names}."
        return Finding("review", message, lines=lines, grounds=tuple(one.line.text.strip() for one in shown))
    what = "a global variable" if "," not in names else "global variables"
    rule = "The lab allows none. Constants are fine, and so are variables inside a function."
    return Finding("fail", f"Your program has {what}: {names}.", details=(rule,), lines=lines)
