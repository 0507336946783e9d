"""The way from a puzzle's start to its goal."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.puzzle.frame_stewart import carry
from generator.puzzle.three_pegs import path_length, path_moves, path_position
from generator.puzzle.tower import PEGS, Move, require_whole
from hanoi_site.asking import ask
from hanoi_site.puzzle import Puzzle, is_tower, require_puzzle


@dataclass(frozen=True)
class Solution:
    """Iterate over it for the moves. `proven` says that no shorter way exists."""

    puzzle: Puzzle
    length: int
    proven: bool
    # On three pegs there may be too many to list, and any of them can be worked out.
    _listed: tuple[Move, ...] | None = field(default=None, repr=False, compare=False)

    def __iter__(self) -> Iterator[Move]:
        if self._listed is not None:
            return iter(self._listed)
        return path_moves(self.puzzle.start, self.puzzle.goal, self.puzzle.rules)

    def move(self, step: int) -> Move:
        """Move number `step`, counted from 1."""
        step = _step(step, 1, self.length)
        if self._listed is not None:
            return self._listed[step - 1]
        pairs = enumerate(zip(self.position(step - 1), self.position(step), strict=True), 1)
        return next(Move(disk, before, after) for disk, (before, after) in pairs if before != after)

    def position(self, step: int) -> str:
        """The position once `step` moves are made."""
        step = _step(step, 0, self.length)
        if self._listed is None:
            return path_position(self.puzzle.start, self.puzzle.goal, step, self.puzzle.rules)
        position = [*self.puzzle.start]
        for disk, _, target in self._listed[:step]:
            position[disk - 1] = target
        return "".join(position)


def _step(step: int, least: int, most: int) -> int:
    whole = operator.index(step) if hasattr(step, "__index__") else step  # NumPy has integers of its own
    require_whole("step", whole, least, most)
    return whole


def solve(puzzle: Puzzle) -> Solution:
    """The solution that the site shows. A search on four pegs or more can take a minute; Ctrl+C stops it."""
    require_puzzle(puzzle)
    start, goal, pegs = puzzle.start, puzzle.goal, puzzle.pegs
    if pegs == 3 or start == goal:
        length = path_length(start, goal, puzzle.rules) if pegs == 3 else 0
        return Solution(puzzle, length, True, None if length else ())
    if puzzle.rules == "classic" and is_tower(start) and is_tower(goal):
        moves, proven = tuple(carry(range(1, len(start) + 1), start[0], goal[0], PEGS[:pegs])), pegs == 4
    else:
        if (found := ask("solve", puzzle)) is None:
            raise MemoryError("the search ran out of memory")
        moves, proven = tuple(Move(*move) for move in found["moves"]), found["proven"]
    return Solution(puzzle, len(moves), proven, moves)
