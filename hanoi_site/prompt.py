"""A puzzle as a task in English, whose answer the checker can prove."""

from generator.puzzle.rules import allowed_moves
from generator.puzzle.tower import PEGS
from hanoi_site.puzzle import Puzzle


def _list_piles(position: str, pegs: str) -> list[str]:
    piles = {
        peg: [str(disk) for disk in range(len(position), 0, -1) if position[disk - 1] == peg] for peg in pegs
    }
    return [f"Peg {peg}: {', '.join(pile) or 'empty'}" for peg, pile in piles.items()]


def write_prompt(puzzle: Puzzle) -> str:
    """Its form of a move has no values, so that a model which repeats the task has not answered it."""
    pegs = PEGS[: puzzle.pegs]
    sizes = (
        "one disk, disk 1"
        if puzzle.disks == 1
        else f"{puzzle.disks} disks, numbered from 1 (the smallest) to {puzzle.disks} (the largest)"
    )
    rules = [
        "- Move one disk at a time, from the top of one peg to the top of another.",
        "- Never put a disk on a smaller one.",
    ]
    if puzzle.rules != "classic":
        ways = ", ".join(f"{way[0]} to {way[1]}" for way in allowed_moves(puzzle.pegs, puzzle.rules))
        rules.append(f"- Only these moves are allowed, each in the direction given: {ways}.")
    paragraphs = [
        [
            "Solve this Tower of Hanoi puzzle in as few moves as you can. "
            f"It has the pegs {', '.join(pegs[:-1])} and {pegs[-1]}, and {sizes}."
        ],
        ["Rules:", *rules],
        ["Start, with each peg's disks from the bottom to the top:", *_list_piles(puzzle.start, pegs)],
        ["Goal:", *_list_piles(puzzle.goal, pegs)],
        [
            "End your reply with all the moves between <answer> and </answer>, and put nothing else between "
            'those tags. Write each move on its own line, as "Move disk N from X to Y", where N is the '
            "number of the disk and X and Y are the letters of the pegs."
        ],
    ]
    return "\n\n".join(map("\n".join, paragraphs))
