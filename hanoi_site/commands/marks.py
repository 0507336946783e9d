"""Verdicts as a table, as JSON Lines or as CSV."""

import json
import sys
import unicodedata
from collections import Counter
from typing import Any

from generator.report import format_count
from hanoi_site.commands.arguments import as_json
from hanoi_site.engine import ask
from hanoi_site.puzzle import Puzzle, is_tower
from hanoi_site.verdict import Verdict, read_verdict

Row = dict[str, Any]  # as in widgets/check/gradebook/rows.js


def printable(text: str) -> str:
    """A file's name must not be able to move the cursor."""
    return "".join(ascii(each)[1:-1] if unicodedata.category(each)[0] == "C" else each for each in text)


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )


def _label(verdict: Verdict) -> str:
    return verdict.verdict if verdict.sure else f"unsure ({verdict.verdict})"


def _note(verdict: Verdict) -> str:
    if verdict.verdict == "optimal" and verdict.sure:
        return ""
    if verdict.verdict in ("solved", "unfinished") and verdict.first_wasted:
        return f"Move {verdict.first_wasted} is wasted. {verdict.reason}"
    return verdict.reason


def _describe(puzzle: Puzzle | None) -> str:
    if puzzle is None:
        return ""
    is_towers = is_tower(puzzle.start) and is_tower(puzzle.goal)
    parts = [
        f"{format_count(puzzle.disks, 'disk')} {puzzle.start[0]}-{puzzle.goal[0]}"
        if is_towers
        else f"{puzzle.start}-{puzzle.goal}"
    ]
    if puzzle.pegs > 3:
        parts.append(f"{puzzle.pegs} pegs")
    if puzzle.rules != "classic":
        parts.append(puzzle.rules)
    return ", ".join(parts)


def _name(row: Row) -> str:
    """A separator's name is its place in the file already."""
    if row["name"] and not row["file"].endswith(f":{row['name']}"):
        return f"{row['file']} {row['name']}"
    return str(row["file"])


def _table(rows: list[Row]) -> None:
    verdicts = [read_verdict(row) for row in rows]
    cells = [("file", "verdict", "puzzle", "moves", "first fault")] + [
        (
            printable(_name(row)),
            _label(each),
            _describe(each.puzzle),
            f"{each.read:,}",
            printable(_note(each)),
        )
        for row, each in zip(rows, verdicts, strict=True)
    ]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for name, label, puzzle, moves, note in cells:
        padding = " " * (widths[0] - _width(name))
        marks = f"{label:{widths[1]}}  {puzzle:{widths[2]}}  {moves:>{widths[3]}}"
        print(f"{name}{padding}  {marks}  {note}".rstrip())
    totals = Counter(each.verdict if each.sure else "unsure" for each in verdicts)
    kinds = ("optimal", "solved", "unfinished", "illegal", "unreadable", "unsure")
    print(
        f"\n{format_count(len(rows), 'answer')}: "
        + ", ".join(f"{totals[kind]:,} {kind}" for kind in kinds if totals[kind])
    )


def _json_lines(rows: list[Row]) -> None:
    for row in rows:
        each = read_verdict(row)
        marks = {**vars(each), "puzzle": each.puzzle and as_json(each.puzzle), "score": each.score}
        print(json.dumps({"file": row["file"], **marks, "name": row["name"], "row": row["row"]}))


def _csv(rows: list[Row]) -> None:
    text = ask("gradebook", [{**row, "row": None} for row in rows])
    sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))


FORMATS = {"table": _table, "json": _json_lines, "csv": _csv}
