"""Draws a start and a goal. A seed must give the same pair for ever, so no draw here may change."""

import hashlib
import itertools
import os
from collections.abc import Iterator
from dataclasses import replace

from generator.puzzle.three_pegs import path_length, path_position
from generator.puzzle.tower import PEGS, require_whole
from hanoi_site.asking import ask
from hanoi_site.puzzle import Puzzle

_MOST_POSITIONS = 2**22  # as in client/puzzle/distance-oracle.js
_FEW_POSITIONS = 1024


class _Chance:
    """SHA-256 of the seed and a counter. Python's `random` promises only its floats to stay the same."""

    def __init__(self, seed: int | str | None) -> None:
        self._seed = os.urandom(16).hex() if seed is None else seed
        self._counter = itertools.count()

    def below(self, bound: int) -> int:
        text = f"{self._seed} {next(self._counter)}"
        return int.from_bytes(hashlib.sha256(text.encode()).digest()) % bound

    def position(self, disks: int, pegs: int) -> str:
        number = self.below(pegs**disks)
        return "".join(PEGS[number // pegs**index % pegs] for index in range(disks))


def _refuse_length(tower: Puzzle, longest: int, length: int) -> ValueError:
    return ValueError(
        f"with {tower.disks} disks and these pegs and rules, "
        f"length must be from 0 to {longest:,}, not {length:,}"
    )


def _on_three_pegs(tower: Puzzle, length: int, chance: _Chance) -> tuple[str, str]:
    """Any stretch of a shortest path is one too. No two positions are further apart than two towers."""
    disks, rules = tower.disks, tower.rules
    pairs = [(one * disks, other * disks) for one, other in itertools.permutations("ABC", 2)]
    lengths = [path_length(*pair, rules) for pair in pairs]
    if length > max(lengths):
        raise _refuse_length(tower, max(lengths), length)
    far = [pair for pair, each in zip(pairs, lengths, strict=True) if each >= length]
    towers = far[chance.below(len(far))]
    # Ever fewer disks are scattered, until the ends are far enough apart. With none, they are.
    for scattered in range(disks, -1, -1):
        start, goal = (chance.position(scattered, 3) + each[scattered:] for each in towers)
        if (spare := path_length(start, goal, rules) - length) >= 0:
            break
    first = chance.below(spare + 1)
    return path_position(start, goal, first, rules), path_position(start, goal, first + length, rules)


def _propose_goals(tower: Puzzle, chance: _Chance) -> Iterator[str]:
    """Any position, then the towers, from which the others are furthest, and then all if they are few."""
    pegs = PEGS[: tower.pegs]
    yield chance.position(tower.disks, tower.pegs)
    first = chance.below(tower.pegs)
    # Under the classic rules, all towers are alike.
    for peg in pegs[first] if tower.rules == "classic" else pegs[first:] + pegs[:first]:
        yield peg * tower.disks
    if tower.pegs**tower.disks <= _FEW_POSITIONS:
        yield from map("".join, itertools.product(pegs, repeat=tower.disks))


def _on_more_pegs(tower: Puzzle, length: int, chance: _Chance) -> tuple[str, str]:
    found = ask(
        "pickAtDistance", tower, [*_propose_goals(tower, chance)], min(length, 2**16), chance.below(2**32)
    )
    if "start" not in found:
        raise _refuse_length(tower, found["longest"], length)
    return found["start"], found["goal"]


def draw_puzzle(tower: Puzzle, seed: int | str | None, length: int | None) -> Puzzle:
    """One with the disks, pegs and rules of `tower`."""
    if not isinstance(seed, int | str | None):
        raise TypeError(f"a seed is a whole number or a text, not {type(seed).__name__}")
    if tower.pegs > 3 and tower.pegs**tower.disks > _MOST_POSITIONS:
        most = max(disks for disks in range(1, 12) if tower.pegs**disks <= _MOST_POSITIONS)
        raise ValueError(f"on {tower.pegs} pegs, a random puzzle can have at most {most} disks")
    chance = _Chance(seed)
    if length is None:
        start = goal = chance.position(tower.disks, tower.pegs)
        while goal == start:
            goal = chance.position(tower.disks, tower.pegs)
    else:
        require_whole("length", length, 0)
        start, goal = (_on_three_pegs if tower.pegs == 3 else _on_more_pegs)(tower, length, chance)
    return replace(tower, start=start, goal=goal)
