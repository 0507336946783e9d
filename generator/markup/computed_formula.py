"""Tells the values in a formula, as in $2^{disks}$, from TeX's own braces, as in $2^{n-1}$."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches

from generator.markup.expressions import FUNCTIONS
from generator.markup.tex import Item, as_text, is_among, is_command, write_tex

_TAKES_WORDS = re.compile(r"\\(text|math|operatorname|begin|end|color|[hmf]box|tag|label|eqref|emph|Declare)")
_CALL = re.compile(r"(?<![\w.])([A-Za-z]\w+)\s*\(")
_NAME = re.compile(r"(?<![\w.])[A-Za-z]\w+")
_OWN_FUNCTIONS = sorted(FUNCTIONS - {"range"})  # the range of a function is mathematics
_CONSTANTS = ("UNIVERSE_YEARS",)
_RELATIONS = ("=", "<", ">", "≤", "≥", "≈", "(", ",", "&")


class Computed(list[Item]):
    """A group that holds a value."""


def _is_value(source: str, variables: Collection[str]) -> bool:
    """A misspelt function counts, so that it is reported and not printed as a product of letters."""
    return any(
        name in _OWN_FUNCTIONS or ("_" in name and get_close_matches(name, _OWN_FUNCTIONS, 1, 0.85))
        for name in _CALL.findall(source)
    ) or any(name in variables or name in _CONSTANTS for name in _NAME.findall(source))


def with_values(items: list[Item], variables: Collection[str], compute: Callable[[str], str]) -> list[Item]:
    """`variables` are the page's own, and `compute` gives the text of an expression."""
    done: list[Item] = []
    before: Item = ""
    for index, item in enumerate(items):
        if isinstance(item, list) and not (isinstance(before, str) and _TAKES_WORDS.match(before)):
            source = write_tex(item)
            if not re.search(r"[\\{]", source) and _is_value(source, variables):
                after = next((each for each in items[index + 1 : index + 3] if each != " "), "")
                item = _group_value(compute(source), before, after)
            else:
                item = with_values(item, variables, compute)
        done.append(item)
        if item != " " and not (item == "*" and is_command(before)):  # as in \tag*{…}
            before = item
    return done


def _group_value(value: str, before: Item, after: Item) -> Computed:
    """Braces do not show, so a value that would run into its neighbours gets brackets."""
    is_argument = is_among(before, ("^", "_")) or (
        isinstance(before, list) and not isinstance(before, Computed)
    )
    is_compound = bool(re.search(r"^[-−]|\d/", value))
    runs_on = any(is_among(each, [*"0123456789"]) for each in (before, after))
    stands_alone = is_among(before, ("", *_RELATIONS)) and is_among(after, ("", ")", "+", "-", *_RELATIONS))
    needs_brackets = runs_on or (is_compound and not stands_alone)
    number = ["-", *as_text(value[1:])] if value.startswith(("-", "−")) else as_text(value)
    return Computed(["(", *number, ")"] if needs_brackets and not is_argument else number)
