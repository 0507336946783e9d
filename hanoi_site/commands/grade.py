"""`grade` marks many answers."""

import argparse
import sys

from tqdm import tqdm

from hanoi_site.commands.answers import encoding_named, read_sources
from hanoi_site.commands.arguments import flags_given, puzzle_of
from hanoi_site.commands.marks import FORMATS, Row, printable
from hanoi_site.engine import ask


def _ask_for_field(name: str, columns: list[str], field: str | None) -> str:
    cause = f"has no field {field}" if field else "has more than one column of text"
    return printable(
        f"{name} {cause}. Name the one with the answers, with --field: {', '.join(columns):.500}"
    )


def run(args: argparse.Namespace) -> int:
    given = puzzle_of(args)
    # As on the checker's page, rules alone leave the rest to each text. A list of moves needs its pegs.
    open_flags = {"rules", "pegs"} if given.rules.isupper() else {"rules"}
    puzzle = None if flags_given(args).keys() <= open_flags else given
    if puzzle and not flags_given(args).keys() & {"disks", "pos", "goal"}:
        args.refuse("say how many disks there are, with --disks")
    try:
        encoding = encoding_named(args.encoding)
    except LookupError:
        args.refuse(f"--encoding {args.encoding} is not known; try shift_jis, gbk or windows-1252")
    sources = [*read_sources(args.files, encoding, args.field)]
    rows: list[Row] = []
    for source in tqdm(sources, delay=1, leave=False, disable=not sys.stderr.isatty()):
        found = ask("grade", source, args.field, puzzle, given)
        if "rows" not in found:
            args.refuse(_ask_for_field(source["name"], found["columns"], args.field))
        rows += found["rows"]
    FORMATS[args.format](rows)
    return int(not all(row["sure"] and row["verdict"] in ("optimal", "solved") for row in rows))
