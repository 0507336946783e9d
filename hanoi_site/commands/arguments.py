"""The flags of `solve`, `grade` and `puzzles`. Those of a puzzle are the parameters of an address."""

import argparse
from collections.abc import Callable

from hanoi_site.puzzle import PARAMETERS, Puzzle, from_parameters

EXAMPLES = """examples:
  hanoi-site solve --disks 3                 print the moves
  hanoi-site grade answers/*.txt --disks 5   mark a class's answers
  hanoi-site new my-site                     start a Tower of Hanoi site
  hanoi-site serve --source my-site          preview it"""
_SOLVE = """examples:
  hanoi-site solve --disks 3
  hanoi-site solve --disks 64 | head
  hanoi-site solve --pos CBBAA --to C --format csv > moves.csv
  hanoi-site solve --disks 20 --pegs 4 --count"""
_GRADE = """examples:
  hanoi-site grade answers/*.txt --disks 5
  hanoi-site grade answers/*.txt --disks 5 --format csv > marks.csv
  hanoi-site grade class.csv --field Link
  hanoi-site grade runs.jsonl --field response --format json

With no puzzle, each link, record or text says which it solves.
Exits 0 if every answer surely solves its puzzle."""
_PUZZLES = """examples:
  hanoi-site puzzles --count 100 --disks 3-8 > set.jsonl
  hanoi-site puzzles --count 30 --disks 4 --length 10 --seed 7 --format csv > class.csv

Add a column of answers, and `hanoi-site grade set.jsonl --field NAME` marks each against its own puzzle."""
_FLAGS = {
    "disks": ("N", "1 to 64"),
    "pegs": ("N", "3 to 8; default: 3"),
    "from": ("PEG", "where the tower starts; default: A"),
    "to": ("PEG", "where it ends; default: the last peg"),
    "pos": ("CODE", "any start: one peg letter a disk, smallest first"),
    "goal": ("CODE", "any goal, written the same way"),
    "rules": ("RULES", "classic, adjacent, cyclic, or the allowed moves, as AB,BC,CA"),
}
NewParser = Callable[..., argparse.ArgumentParser]


def _command(new: NewParser, name: str, words: str, summary: str, examples: str) -> argparse.ArgumentParser:
    parser = new(
        name,
        help=summary,
        usage=f"hanoi-site {name} {words}",
        description=examples,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    puzzle = parser.add_argument_group("the puzzle")
    for flag, (metavar, meaning) in _FLAGS.items():
        puzzle.add_argument(f"--{flag}", metavar=metavar, help=meaning)
    parser.set_defaults(refuse=parser.error)
    return parser


def add_solve(new: NewParser) -> argparse.ArgumentParser:
    parser = _command(new, "solve", "[options]", "print the moves that solve a puzzle", _SOLVE)
    parser.add_argument("--format", choices=("txt", "csv", "json"), default="txt", help="default: txt")
    parser.add_argument("--count", action="store_true", help="print only the number of moves")
    return parser


def add_grade(new: NewParser) -> argparse.ArgumentParser:
    parser = _command(new, "grade", "FILE... [options]", "mark answers, written in any way", _GRADE)
    parser.add_argument("files", nargs="+", metavar="FILE", help="- for standard input")
    parser.add_argument("--format", choices=("table", "json", "csv"), default="table", help="default: table")
    parser.add_argument(
        "--field", metavar="NAME", help="the column of a table that holds the answers; a.b for a nested field"
    )
    parser.add_argument(
        "--encoding", default="utf-8", metavar="NAME", help="such as shift_jis; default: utf-8"
    )
    return parser


def add_puzzles(new: NewParser) -> argparse.ArgumentParser:
    parser = new(
        "puzzles",
        help="write a seeded set of puzzles",
        description=_PUZZLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--count", type=int, required=True, metavar="N")
    parser.add_argument(
        "--disks", default="5", metavar="N", help="a number, or a range such as 3-8; default: 5"
    )
    parser.add_argument("--pegs", type=int, default=3, metavar="N", help=_FLAGS["pegs"][1])
    parser.add_argument("--rules", default="classic", help=_FLAGS["rules"][1])
    parser.add_argument("--length", type=int, metavar="N", help="the fewest moves of each; default: any")
    parser.add_argument("--seed", default="1", help="default: 1")
    parser.add_argument(
        "--format", choices=("json", "csv"), default="json", help="default: json, a line each"
    )
    parser.set_defaults(refuse=parser.error)
    return parser


def flags_given(args: argparse.Namespace) -> dict[str, str]:
    return {name: value for name in PARAMETERS if (value := getattr(args, name)) is not None}


def puzzle_of(args: argparse.Namespace) -> Puzzle:
    """A faulty one ends the command as wrong usage."""
    given = flags_given(args)
    try:
        # An unset variable in a script must not pass for the usual puzzle.
        if empty := [name for name, value in given.items() if not value.strip()]:
            raise ValueError(f"--{empty[0]} is empty")
        return from_parameters(given)
    except ValueError as error:
        raise SystemExit(args.refuse(str(error))) from None


def as_json(puzzle: Puzzle) -> dict[str, str | int]:
    return {"pos": puzzle.start, "goal": puzzle.goal, "pegs": puzzle.pegs, "rules": puzzle.rules}
