"""Rows of a table that are valid Markdown, but would lose some of their text."""

import re
from collections.abc import Iterator

from generator.markup.prose_reader import inline_tokens

Fault = tuple[str, str]  # cause, fix

_CELL_BORDER = re.compile(r"(?<!\\)\|")
_TABLE_RULE = re.compile(r"[ |:-]*\|[ |:-]*-[ |:-]*|[ |:-]*-[ |:-]*\|[ |:-]*")


def _bars_in_formulas(line: str) -> Iterator[Fault]:
    for token in inline_tokens(line, {}) if "|" in line and re.search(r"[$\\]", line) else ():
        if (
            token.type in ("formula", "display", "formula_in_display_marks")
            and _CELL_BORDER.search(token.content)
            and re.search(r"\w", token.content)
        ):
            yield "a bar in a formula ends the table's cell", r"write it as \| or \vert"


def faults_in_row(line: str, cells: int) -> list[Fault]:
    row = line.lstrip("> \t").removeprefix("|")
    faults = [*_bars_in_formulas(row)]
    rest = "".join(_CELL_BORDER.split(re.sub(r"<!--.*?-->\s*$", "", row))[cells:])
    if rest.strip() and not faults:
        cause = f"this row has more than the table's {cells} cells, and the rest would be left out"
        return [(cause, "write a | inside a cell as \\|")]
    return faults


def faults_in_heads(paragraph: str) -> Iterator[tuple[int, str, str]]:
    """A table whose head has too many cells is read as a paragraph. Each comes with the lines above it."""
    lines = paragraph.split("\n")
    for offset, line in enumerate(lines[1:]):
        if _TABLE_RULE.fullmatch(line):
            yield from ((offset, *fault) for fault in _bars_in_formulas(lines[offset]))
