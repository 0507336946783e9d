"""The fewest moves between two positions, as `solve` counts them, without laying the moves out."""

from dataclasses import replace

from generator.puzzle.three_pegs import path_length
from hanoi_site.asking import ask
from hanoi_site.puzzle import Puzzle, is_tower
from hanoi_site.solution import solve

_THIRD = {one + other: "ABC".replace(one, "").replace(other, "") for one in "ABC" for other in "ABC"}


def _count_gathering(position: str, disks: int, peg: str) -> int:
    """The classic moves that stack the smallest disks on a peg: 2^(d-1) for each disk d in the way."""
    moves = 0
    for index in range(disks - 1, -1, -1):
        if position[index] != peg:
            moves += 1 << index
            peg = _THIRD[peg + position[index]]
    return moves


def _count_classic(start: str, goal: str) -> int:
    """The largest misplaced disk crosses once, or twice by way of the third peg."""
    smaller = len(start) - 1
    while smaller >= 0 and start[smaller] == goal[smaller]:
        smaller -= 1
    if smaller < 0:
        return 0
    source, target = start[smaller], goal[smaller]
    third = _THIRD[source + target]
    once = _count_gathering(start, smaller, third) + _count_gathering(goal, smaller, third)
    twice = (
        _count_gathering(start, smaller, target) + (1 << smaller) + _count_gathering(goal, smaller, source)
    )
    return 1 + min(once, twice)


def count_moves_left(puzzle: Puzzle, position: str) -> int:
    if puzzle.pegs == 3 and puzzle.rules == "classic":
        return _count_classic(position, puzzle.goal)
    if puzzle.pegs == 3:
        return path_length(position, puzzle.goal, puzzle.rules)
    rest = replace(puzzle, start=position)
    if position == puzzle.goal or (
        puzzle.rules == "classic" and is_tower(position) and is_tower(puzzle.goal)
    ):
        return solve(rest).length
    # The engine keeps a table for a small goal, which spares a search at each step.
    tabled: int | None = ask("distance", rest)
    return solve(rest).length if tabled is None else tabled
