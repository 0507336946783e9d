"""A family of piles: its file's rules as a table that the browser can search, and a widget's puzzle."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Protocol

from generator.puzzle.arguments import read_whole, to_ascii

Piles = list[list[str]]


@dataclass(frozen=True)
class Piece:
    """As in client/puzzle/piles/piles.js."""

    name: str
    size: int
    colour: str
    moved: str


class FamilyFile(Protocol):
    """A template in widgets/piles/families/."""

    pieces: list[str]
    fewest: list[int]
    start: Callable[[int], str]
    goal: Callable[[int], str]
    foul: Callable[[Piece, Piece], str]


def _list_pieces(kinds: list[str], sizes: int) -> dict[str, Piece]:
    pieces = {}
    for size in range(1, sizes + 1):
        for faces in kinds:
            if not re.fullmatch("[rgby]{1,2}|[RGBY]", faces):
                raise ValueError(
                    f"a piece is a ball of R, G, B or Y, or a disk's faces of r, g, b or y, not {faces}"
                )
            if faces.isupper():
                pieces[faces] = Piece(faces, 0, faces.lower(), faces)
                continue
            name = f"{size}{faces[0] if len(kinds) > 1 else ''}"
            for face, other in zip(faces, faces[::-1], strict=True):
                pieces[f"{size}{face}"] = Piece(name, size, face, f"{size}{other}")
    return pieces


class Family:
    def __init__(self, name: str, file: FamilyFile) -> None:
        self.name, self.file = name, file
        self.sizes = len(file.fewest)
        self.pieces = _list_pieces(file.pieces, self.sizes)
        self.room: list[int] = getattr(file, "room", [])
        self.usual = [
            [file.start(size).strip(), file.goal(size).strip()] for size in range(1, self.sizes + 1)
        ]

    def _find_foul(self, piece: str, top: str) -> str:
        return self.file.foul(self.pieces[piece], self.pieces[top]).strip()

    def tabulate(self) -> dict[str, Any]:
        fouls: dict[str, list[str]] = {}
        for piece in self.pieces:
            for top in self.pieces:
                if reason := self._find_foul(piece, top):
                    fouls.setdefault(reason, []).append(f"{piece} {top}")
        pieces = {code: vars(piece) for code, piece in self.pieces.items()}
        return {"name": self.name, "pieces": pieces, "room": self.room, "fouls": fouls, "usual": self.usual}

    def read_piles(self, name: str, typed: str) -> Piles:
        codes = {code.lower(): code for code in self.pieces}
        written = [re.findall(r"\d*\D|\d+", pile) for pile in to_ascii(typed).lower().split(",")]
        if len(written) != 3 or any(code not in codes for pile in written for code in pile):
            raise ValueError(f"{name} must be three piles, each bottom first, such as {self.usual[-1][0]}")
        piles = [[codes[code] for code in pile] for pile in written]
        sizes = self.count_sizes(piles)
        names = sorted(self.pieces[code].name for pile in piles for code in pile)
        if names != sorted({piece.name for piece in self.pieces.values() if piece.size <= sizes}):
            raise ValueError(f"{name} must have each piece once")
        for peg, pile in enumerate(piles):
            is_overfull = self.room and len(pile) > self.room[peg]
            if is_overfull or any(self._find_foul(piece, top) for top, piece in pairwise(pile)):
                raise ValueError(f"{name} breaks a rule on peg {'ABC'[peg]}")
        return piles

    def count_sizes(self, piles: Piles) -> int:
        return max([1, *(self.pieces[code].size for pile in piles for code in pile)])

    def read_puzzle(self, disks: str | int, pos: str, goal: str) -> "PilePuzzle":
        """Takes a widget's arguments; "" is absent. Raises ValueError."""
        given = {
            name: self.read_piles(name, str(typed)) for name, typed in (("pos", pos), ("goal", goal)) if typed
        }
        counts = {self.count_sizes(piles) for piles in given.values()}
        if disks != "":
            counts.add(read_whole("disks", to_ascii(str(disks)), 1, self.sizes))
        if len(counts) > 1:
            raise ValueError(f"disks, pos and goal disagree on the sizes: {min(counts)} and {max(counts)}")
        sizes = max(counts, default=min(3, self.sizes))
        usual = [self.read_piles("the family's puzzle", code) for code in self.usual[sizes - 1]]
        ends = [given.get("pos", usual[0]), given.get("goal", usual[1])]
        return PilePuzzle(sizes, ends[0], ends[1], self.file.fewest[sizes - 1] if ends == usual else None)


@dataclass(frozen=True)
class PilePuzzle:
    sizes: int
    start: Piles
    goal: Piles
    total: int | None  # None where only the browser's search can tell


def write_piles(piles: Piles) -> str:
    return ",".join(map("".join, piles))
