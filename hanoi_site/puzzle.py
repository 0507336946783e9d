"""A puzzle, and the ways to name one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from generator.puzzle.arguments import read_puzzle, to_ascii
from generator.puzzle.tower import PEGS
from hanoi_site.forking import no_fork

PARAMETERS = ("disks", "pegs", "from", "to", "pos", "goal", "rules")
_USUAL_DISKS = 5
# Other pages have a usual size of their own.
_USUAL_PAGES = ("", "solver", "play", "check", "embed")


@dataclass(frozen=True)
class Puzzle:
    """`start` and `goal` have one peg letter for each disk, smallest disk first.

    The goal is by default a tower on the last peg. `rules` is "classic", "adjacent", "cyclic", or the allowed
    moves, as "AB,BC,CA". A faulty puzzle raises ValueError.
    """

    start: str
    goal: str = ""
    pegs: int = 3
    rules: str = "classic"

    def __post_init__(self) -> None:
        if not (isinstance(self.start, str) and isinstance(self.goal, str) and to_ascii(self.start)):
            raise ValueError('a position is one letter a disk, such as "CBBAA"; or use Puzzle.tower(5)')
        read = read_puzzle(0, "", self.pegs, "", "", self.start, self.goal, self.rules, "")
        for name in ("start", "goal", "pegs", "rules"):
            object.__setattr__(self, name, getattr(read, name))

    @classmethod
    def tower(cls, disks: int, pegs: int = 3, rules: str = "classic") -> "Puzzle":
        """A whole tower, from A to the last peg."""
        return from_parameters({"disks": str(disks).strip() or "0", "pegs": pegs, "rules": rules})

    @classmethod
    def random(
        cls,
        disks: int,
        seed: int | str | None = None,
        length: int | None = None,
        pegs: int = 3,
        rules: str = "classic",
    ) -> "Puzzle":
        """A start and a goal, exactly `length` moves apart if that is given. A seed always gives the same."""
        with no_fork:
            from hanoi_site.random_puzzle import draw_puzzle

        return draw_puzzle(cls.tower(disks, pegs, rules), seed, length)

    @classmethod
    def from_address(cls, address: str) -> "Puzzle":
        """From a query such as "pos=CBBAA&to=C", or a whole link to a page of the site."""
        with no_fork:
            from urllib.parse import parse_qsl, urlsplit  # slow, and the commands do without it

        if not isinstance(address, str):
            raise TypeError(f"an address is a text, not {type(address).__name__}")
        text = address.strip()
        link = urlsplit(text if "?" in text or re.match(r"[^=]*/", text) else f"?{text}")
        page = link.path.removesuffix("index.html").rstrip("/").rpartition("/")[2]
        if found := re.search(r"/solutions/(\d+)-disks(/|$)", f"/{link.path}"):
            return cls.tower(int(found[1]))
        given: dict[str, str] = {}
        for name, typed in parse_qsl(link.query):
            if (
                name in PARAMETERS
                and (value := to_ascii(typed).upper())
                and given.setdefault(name, value) != value
            ):
                raise ValueError(f"the address gives {name} more than once, with different values")
        has_size = given.keys() & {"disks", "pos", "goal"}
        if (page not in _USUAL_PAGES and not has_size) or (text and not page and not given):
            raise ValueError("the address names no puzzle: it needs disks, pos or goal, as in disks=5")
        return from_parameters(given)

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def query(self) -> str:
        """What follows the ? in the address of its page, such as /solver/."""
        parts = [f"disks={self.disks}"]
        if self.pegs > 3:
            parts.append(f"pegs={self.pegs}")
        if self.rules != "classic":
            parts.append(f"rules={self.rules}")
        for tower, other, position in (("from", "pos", self.start), ("to", "goal", self.goal)):
            parts.append(f"{tower}={position[0]}" if is_tower(position) else f"{other}={position}")
        return "&".join(parts)

    def prompt(self) -> str:
        """The task in English, for a person or a model. It asks for an answer that `grade` can prove."""
        with no_fork:
            from hanoi_site.prompt import write_prompt

        return write_prompt(self)

    def __str__(self) -> str:
        with no_fork:
            from hanoi_site.drawing import as_text

        return as_text(self.start, self.goal, PEGS[: self.pegs], self.rules)

    def _repr_svg_(self) -> str:
        with no_fork:
            from hanoi_site.drawing import as_svg

        return as_svg(self.start, self.goal, self.pegs, self.rules)


def is_tower(position: str) -> bool:
    return len(set(position)) == 1


def from_parameters(given: Mapping[str, str | int]) -> Puzzle:
    """By their names in an address."""
    read = read_puzzle(_USUAL_DISKS, *(given.get(name, "") for name in PARAMETERS), "")
    return Puzzle(read.start, read.goal, read.pegs, read.rules)


def require_puzzle(puzzle: object) -> None:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"this needs a Puzzle, such as Puzzle.tower(5), not {type(puzzle).__name__}")
