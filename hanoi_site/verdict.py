"""Marks a list of moves, given as data or as any text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal

from generator.puzzle.arguments import MOST_DISKS
from hanoi_site.asking import ask
from hanoi_site.forking import no_fork
from hanoi_site.puzzle import Puzzle, require_puzzle
from hanoi_site.solution import Solution

MOST_BYTES = 32 * 2**20  # as in widgets/check/parser/reading.js
MOST_MOVES = 2**24 - 1


@dataclass(frozen=True)
class Verdict:
    """Moves count from 1. What is not known, or does not apply, is None."""

    verdict: Literal["optimal", "solved", "unfinished", "illegal", "unreadable"]
    sure: bool  # False if it rests on a guess at what the text means
    read: int  # how many moves were read, legal or not
    total: int | None  # the fewest moves known for the puzzle
    first_illegal: int | None
    first_wasted: int | None  # the first move that is on no shortest way
    reason: str
    puzzle: Puzzle | None

    @property
    def score(self) -> float:
        """The fewest moves known over the moves used for a solution, and else 0."""
        if self.verdict not in ("optimal", "solved"):
            return 0.0
        return self.total / self.read if self.total is not None and self.total < self.read else 1.0


def _no_verdict(reason: str) -> Verdict:
    return Verdict("unreadable", False, 0, None, None, None, reason, None)


def read_verdict(row: dict[str, Any]) -> Verdict:
    """From a row as the engine gives it."""
    values = {field.name: row[field.name] for field in fields(Verdict)}
    values.update(total=row["total"] and int(row["total"]), puzzle=row["puzzle"] and Puzzle(**row["puzzle"]))
    return Verdict(**values)


def _packed(step: int, move: object) -> str:
    """Three characters: the disk, counted from "0", and the pegs."""
    match move:
        case [str(source), str(target)]:
            disk = 0
        case [int(disk), str(source), str(target)] if 1 <= disk <= MOST_DISKS and not isinstance(disk, bool):
            pass
        case _:
            disk, source, target = 0, "", ""
    if not ("A" <= source <= "Z" and "A" <= target <= "Z" and len(source + target) == 2):
        raise ValueError(f'move {step} is {move!r:.60}, but must be like ("A", "C") or (1, "A", "C")')
    return chr(ord("0") + disk) + source + target


def verify(puzzle: Puzzle, moves: Iterable[Sequence[int | str]]) -> Verdict:
    """Each move is (source, target) or (disk, source, target). Anything else raises ValueError."""
    require_puzzle(puzzle)
    if isinstance(moves, str):
        raise ValueError("verify takes moves as data; use grade for a text")
    packed = bytearray()
    for step, move in enumerate(moves, 1):
        if (moves.length if isinstance(moves, Solution) else step) > MOST_MOVES:
            raise ValueError(f"there are too many moves: the limit is {MOST_MOVES:,}")
        packed += _packed(step, move).encode()
    if puzzle.pegs == 3:
        with no_fork:
            from hanoi_site.replay import judge_moves

        return Verdict(**judge_moves(puzzle, bytes(packed)))
    return read_verdict(ask("verify", puzzle, packed.decode()))


def grade(text: str, puzzle: Puzzle | None = None) -> Verdict:
    """Reads any text as the site's checker does. With no puzzle, the text says which is meant."""
    if not isinstance(text, str):
        raise TypeError(f"grade takes a text, not {type(text).__name__}; use verify for moves as data")
    if puzzle is not None:
        require_puzzle(puzzle)
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise ValueError(f"this list is too large: the limit is {MOST_BYTES // 2**20} MB")
    found = ask("grade", {"name": "-", "text": text.removeprefix("\ufeff")}, None, puzzle, None)
    if "rows" not in found:
        return _no_verdict(f"The text has the fields {', '.join(found['columns']):.200}. Grade one of them.")
    if len(found["rows"]) > 1:
        return _no_verdict(f"The text holds {len(found['rows']):,} answers. Grade each by itself.")
    return read_verdict(found["rows"][0])
