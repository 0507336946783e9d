"""The verdict on moves for three pegs, which needs no engine. A test holds it to the engine's."""

from bisect import bisect_left
from typing import Any

from hanoi_site.distance import count_moves_left
from hanoi_site.game import Game
from hanoi_site.puzzle import Puzzle


def _count(number: int) -> str:
    return "1 move" if number == 1 else f"{number:,} moves"


def _find_first_wasted(puzzle: Puzzle, total: int, disks: bytes, targets: bytes) -> int | None:
    """No move gains more than one, so ground that is lost stays lost, and halving finds where."""

    def has_wasted(step: int) -> bool:
        last_moves = (disks.rfind(disk, 0, step) for disk in range(1, puzzle.disks + 1))
        pegs = (
            peg if last < 0 else chr(targets[last])
            for peg, last in zip(puzzle.start, last_moves, strict=True)
        )
        return count_moves_left(puzzle, "".join(pegs)) != total - step

    return bisect_left(range(len(disks)), True, key=has_wasted) if has_wasted(len(disks)) else None


def judge_moves(puzzle: Puzzle, packed: bytes) -> dict[str, Any]:
    """The fields of a Verdict. `packed` has three bytes a move: the disk, counted from "0", and the pegs."""
    game, disks, foul = Game(puzzle), bytearray(), ""
    total = game.distance
    try:
        for disk, source, target in zip(
            packed[::3], packed[1::3].decode(), packed[2::3].decode(), strict=True
        ):
            named = disk - ord("0")
            disks.append(game.push((named, source, target) if named else (source, target)).disk)
    except ValueError as error:
        foul = str(error)
    made = len(disks)
    if foul:
        verdict, reason = "illegal", f"Move {made + 1} breaks a rule. {foul}"
    elif not game.is_solved:
        verdict, reason = "unfinished", f"Every move is legal. The goal is {_count(game.distance)} away."
    else:
        verdict = "optimal" if made == total else "solved"
        excess = f"That is {_count(made - total)} more than the fewest possible."
        judgement = excess if made > total else "No solution is shorter."
        reason = f"The list reaches the goal in {_count(made)}. {judgement}"
    return {
        "verdict": verdict,
        "sure": True,
        "read": len(packed) // 3,
        "total": total,
        "first_illegal": made + 1 if foul else None,
        "first_wasted": _find_first_wasted(puzzle, total, bytes(disks), packed[2::3]),
        "reason": reason,
        "puzzle": puzzle,
    }
