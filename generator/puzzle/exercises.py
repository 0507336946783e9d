"""The worksheet's exercises. widgets/worksheet/exercises.js explains the method; a test compares the two."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from generator.puzzle.three_pegs import path_length, path_position
from generator.puzzle.tower import PEGS, Move

_BANDS = {
    3: (2, 3, 4, 5, 6, 7, 8),
    4: (3, 6, 8, 10, 12, 14, 16),
    5: (5, 8, 12, 16, 20, 26, 32),
    6: (6, 11, 16, 21, 27, 33, 41),
    7: (8, 14, 20, 26, 32, 39, 46),
    8: (10, 16, 22, 28, 35, 42, 49),
}
_WORD = 2**32


class Exercise(NamedTuple):
    position: str
    moves: list[Move]  # the shortest way to the tower on C


def _mulberry32(state: int) -> Callable[[int], int]:
    def below(limit: int) -> int:
        nonlocal state
        state = (state + 0x6D2B79F5) % _WORD
        bits = (state ^ state >> 15) * (state | 1) % _WORD
        bits ^= (bits + (bits ^ bits >> 7) * (bits | 61)) % _WORD
        return (bits ^ bits >> 14) % limit

    return below


def _position_at(length: int, disks: int, below: Callable[[int], int]) -> str:
    position, target = "", 2
    for index in reversed(range(disks)):
        peg = target
        if length >> index & 1:
            peg = (target + 1 + below(2)) % 3
            target = 3 - target - peg
        position = PEGS[peg] + position
    return position


def _is_muddle(position: str) -> bool:
    parted = sum(smaller != larger for smaller, larger in pairwise(position))
    return parted >= len(position) // 2 and (len(position) < 5 or len(set(position)) == 3)


def _way_home(start: str) -> list[Move]:
    goal = "C" * len(start)
    path = [path_position(start, goal, step) for step in range(path_length(start, goal) + 1)]
    return [
        Move(disk, source, target)
        for before, after in pairwise(path)
        for disk, (source, target) in enumerate(zip(before, after, strict=True), 1)
        if source != target
    ]


def finishing_exercises(disks: int, seed: int) -> list[Exercise]:
    below, exercises = _mulberry32(seed), []
    for least, limit in pairwise(_BANDS[disks]):
        while not _is_muddle(position := _position_at(least + below(limit - least), disks, below)):
            pass
        exercises.append(Exercise(position, _way_home(position)))
    return exercises
