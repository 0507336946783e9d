"""The shortest way to carry a whole tower from A to C on three pegs.

A position is one peg letter a disk, smallest disk first.
"""

from functools import cache
from typing import NamedTuple

PEGS = "ABCDEFGH"


class Move(NamedTuple):
    disk: int  # 1 is the smallest
    source: str
    target: str


def require_whole(name: str, value: int, least: int, most: int | None = None) -> None:
    if not isinstance(value, int) or value < least or (most is not None and value > most):
        span = f"of {least} or more" if most is None else f"from {least} to {most:,}"
        raise ValueError(f"{name} must be a whole number {span}, not {value!r}")


def require_positions(start: str, goal: str) -> None:
    """On three pegs."""
    for position in (start, goal):
        if not isinstance(position, str) or position.strip("ABC"):
            raise ValueError(f"{position!r} is not a position: write A, B or C for each disk")
    if len(start) != len(goal):
        raise ValueError(f"the positions have different numbers of disks: {len(start)} and {len(goal)}")


def tower_length(disks: int) -> int:
    require_whole("disks", disks, 0)
    return (1 << disks) - 1


def _peg(disks: int, disk: int, step: int) -> str:
    """Disk d moves at the odd multiples of 2^(d-1), always the same way round.

    The largest goes A → C → B, and each smaller one turns against the one below it.
    """
    times = (step + (1 << (disk - 1))) >> disk
    return ("ABC" if (disks - disk) % 2 else "ACB")[times % 3]


def tower_position(disks: int, step: int) -> str:
    """The position once `step` moves are made."""
    require_whole("step", step, 0, tower_length(disks))
    return "".join(_peg(disks, disk, step) for disk in range(1, disks + 1))


def tower_move(disks: int, step: int) -> Move:
    """Move number `step`, counted from 1."""
    require_whole("step", step, 1, tower_length(disks))
    disk = (step & -step).bit_length()
    return Move(disk, _peg(disks, disk, step - 1), _peg(disks, disk, step))


@cache
def tower_moves(disks: int) -> tuple[Move, ...]:
    return tuple(tower_move(disks, step) for step in range(1, 1 << disks))
