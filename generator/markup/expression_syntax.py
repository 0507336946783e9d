"""`{name}`, `{name = expression}` and `{name|move|moves}`, as an author writes them."""

import re
from typing import NamedTuple

from generator.markup.expressions import FILTERS

EXPRESSION = re.compile(r"\{([a-z][a-z0-9_]*)(?: *= *([^{}|][^{}]*)|(\|[^{}|]+\|[^{}]+))?\}")
_PIECE = re.compile(r""""[^"]*"|'[^']*'|.""", re.DOTALL)


class Expression(NamedTuple):
    name: str
    source: str  # empty if only the name is written
    nouns: tuple[str, ...]  # for one and for many, or none


def _split_at_bars(text: str) -> list[str]:
    """Cut at each bar that is outside quotes and brackets."""
    parts, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece in ("(", "[")) - (piece in (")", "]"))
        if piece == "|" and depth <= 0:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


def _is_filter(part: str) -> bool:
    return part.partition("(")[0].strip() in FILTERS


def read_expression(found: re.Match[str]) -> Expression:
    """The last two parts are a noun, unless the last is a filter. Filters take the whole value."""
    source, *parts = _split_at_bars(found[2] or found[3] or "")
    nouns = parts[-2:] if len(parts) > 1 and not _is_filter(parts[-1]) else []
    if filters := parts[: len(parts) - len(nouns)]:
        source = "|".join([f"({source or found[1]})", *filters])
    return Expression(found[1], " ".join(source.split("\n")).strip(), tuple(nouns))
