"""What went wrong, where, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

Place = tuple[str, int]  # path, line


@dataclass(frozen=True, order=True)
class Problem:
    path: str  # relative to the source folder, or absolute
    line: int  # 0 when the whole file or folder is meant
    cause: str
    fix: str = field(compare=False)  # two reports of one cause at one place are one problem
    warning: bool = False

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {'warning: ' if self.warning else ''}{self.cause}\n    fix: {self.fix}"


class Stopped(Exception):
    """Ends a command with exit status 1."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def suggest(word: str, known: Iterable[str], otherwise: str) -> str:
    """A fix that leads with the likeliest known spelling, if there is one."""
    spellings = {each.lower(): each for each in sorted(known, reverse=True)}
    close = get_close_matches(word.lower(), sorted(spellings), n=1)
    return f"did you mean {spellings[close[0]]}? If not, {otherwise}" if close else otherwise


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, max(offset, 0)) + 1
