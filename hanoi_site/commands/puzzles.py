"""`puzzles` writes a seeded set. With a column of answers added, `grade --field` marks it."""

import argparse
import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from itertools import chain, islice

from hanoi_site.game import Game
from hanoi_site.puzzle import Puzzle

Record = dict[str, str | int]


def _read_sizes(typed: str) -> range:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", typed)
    sizes = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not sizes or sizes[0] < 1 or sizes[-1] > 64:
        raise ValueError(f"--disks must be a number from 1 to 64, or a range such as 3-8, not {typed:.40}")
    return sizes


def _draw_records(args: argparse.Namespace, sizes: range) -> Iterator[Record]:
    """The sizes take turns. A longer set begins with the shorter one."""
    for index in range(args.count):
        disks, seed = sizes[index % len(sizes)], f"{args.seed}/{index + 1}"
        puzzle = Puzzle.random(disks, seed=seed, length=args.length, pegs=args.pegs, rules=args.rules)
        yield {
            "id": index + 1,
            "disks": disks,
            "pegs": puzzle.pegs,
            "pos": puzzle.start,
            "goal": puzzle.goal,
            "rules": puzzle.rules,
            "total": Game(puzzle).distance if args.length is None else args.length,
            "prompt": puzzle.prompt(),
        }


def _format_csv(cells: list[str | int]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def run(args: argparse.Namespace) -> None:
    try:
        if args.count < 1:
            raise ValueError("--count must be 1 or more")
        sizes = _read_sizes(args.disks)
        records = _draw_records(args, sizes)
        # One of each size is drawn before any is written, so that a refusal leaves no half of a set.
        first = [*islice(records, len(sizes))]
    except ValueError as error:
        raise SystemExit(args.refuse(str(error))) from None
    if args.format == "csv":
        sys.stdout.buffer.write(_format_csv([*first[0]]).encode("utf-8-sig"))
    for record in chain(first, records):
        line = _format_csv([*record.values()]) if args.format == "csv" else json.dumps(record) + "\n"
        sys.stdout.buffer.write(line.encode())
