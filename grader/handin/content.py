"""What could be read from a file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Content:
    text: str = ""
    problem: str = ""  # why nothing was read; it completes "The file ..."
    is_partial: bool = False  # some of it is a scan, or lies past a limit
    has_pictures: bool = False
    creator: str = ""  # the program that made a PDF

    @property
    def is_blank(self) -> bool:
        return not (self.text.strip() or self.problem or self.is_partial or self.has_pictures)
