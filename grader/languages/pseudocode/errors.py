"""What is wrong with a program, in words for a twelve-year-old."""


class PseudocodeError(Exception):
    def __init__(self, line: int, problem: str) -> None:
        """`problem` follows "Line 3"."""
        super().__init__(f"Line {line} {problem}")
        self.line = line


class ParseError(PseudocodeError):
    """The program cannot be read."""


class RunError(PseudocodeError):
    """The program cannot go on."""
