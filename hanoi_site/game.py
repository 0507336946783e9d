"""A puzzle that is played one move at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from generator.puzzle.rules import allowed_moves
from generator.puzzle.tower import PEGS, Move
from hanoi_site.distance import count_moves_left
from hanoi_site.puzzle import Puzzle, require_puzzle


@cache
def _list_moves(source: str, target: str) -> tuple[Move, ...]:
    """By disk. Making a Move takes longer than all the rest of a step."""
    return tuple(Move(disk, source, target) for disk in range(65))


class Game:
    """Every method keeps it legal. It prints and draws itself as a Puzzle does."""

    def __init__(self, puzzle: Puzzle) -> None:
        require_puzzle(puzzle)
        self.puzzle = puzzle
        self._position = [*puzzle.start]
        self._moves: list[Move] = []
        # Bottom first.
        self._piles = {
            peg: [disk for disk in range(puzzle.disks, 0, -1) if puzzle.start[disk - 1] == peg]
            for peg in PEGS[: puzzle.pegs]
        }
        self._ways = {
            (way[0], way[1]): (self._piles[way[0]], self._piles[way[1]], _list_moves(*way))
            for way in allowed_moves(puzzle.pegs, puzzle.rules)
        }

    @property
    def position(self) -> str:
        """One peg letter a disk, smallest disk first."""
        return "".join(self._position)

    @property
    def moves(self) -> list[Move]:
        """Those that stand."""
        return [*self._moves]

    @property
    def is_solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def distance(self) -> int:
        """The fewest moves left, as `solve` would count them."""
        return count_moves_left(self.puzzle, self.position)

    @property
    def legal_moves(self) -> list[Move]:
        """By source, and then by target."""
        return [
            moves[source[-1]]
            for source, target, moves in self._ways.values()
            if source and (not target or source[-1] < target[-1])
        ]

    def push(self, source: str | Sequence[int | str], target: str | None = None) -> Move:
        """Takes two pegs, or one Move or pair. An illegal move raises ValueError, and changes nothing."""
        disk, source, target = _read_move(source if target is None else (source, target))
        left, reached, moves = self._ways.get((source, target)) or ([], [], ())
        if not left or (disk and disk != left[-1]) or (reached and reached[-1] < left[-1]):
            raise ValueError(self._describe_foul(disk, source, target))
        move = moves[left.pop()]
        reached.append(move.disk)
        self._position[move.disk - 1] = target
        self._moves.append(move)
        return move

    def pop(self) -> Move:
        """Takes the last move back, even against a one-way rule. Raises IndexError if there is none."""
        if not self._moves:
            raise IndexError("there is no move to take back")
        move = self._moves.pop()
        self._piles[move.source].append(self._piles[move.target].pop())
        self._position[move.disk - 1] = move.source
        return move

    def copy(self) -> "Game":
        game = Game(self._standing())
        game.puzzle, game._moves = self.puzzle, self.moves
        return game

    __copy__ = copy

    def _describe_foul(self, disk: int, source: str, target: str) -> str:
        """In the order and the words of client/puzzle/rules.js and foul-text.js."""
        if strange := [peg for peg in (source, target) if peg not in self._piles]:
            return f"This puzzle has no peg {max(map(str, strange)):.20}."
        if not self._piles[source]:
            return f"There is no disk on peg {source}."
        top = self._piles[source][-1]
        if disk and disk != top:
            return f"The top disk on peg {source} is disk {top}, not disk {disk}."
        if source == target:
            return "A disk must move to a different peg."
        if (source, target) not in self._ways:
            return f"The rules allow no move from peg {source} to peg {target}."
        return f"Disk {top} cannot go on top of the smaller disk {self._piles[target][-1]}."

    def _standing(self) -> Puzzle:
        return replace(self.puzzle, start=self.position)

    def __repr__(self) -> str:
        return f"<Game at {self.position} after {len(self._moves):,} moves of {self.puzzle!r}>"

    def __str__(self) -> str:
        return str(self._standing())

    def _repr_svg_(self) -> str:
        return self._standing()._repr_svg_()


def _read_move(move: object) -> tuple[int, str, str]:
    """The disk is 0 if it is not named."""
    if type(move) is Move and move.disk > 0:
        return move
    match move:
        case [str(source), str(target)]:
            return 0, source, target
        case [int(disk), str(source), str(target)] if disk > 0 and not isinstance(disk, bool):
            return disk, source, target
    raise ValueError(f'a move is like ("A", "C") or (1, "A", "C"), not {move!r:.60}')
