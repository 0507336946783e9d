"""A page's labels, and `\\ref`, which math-core knows only as `\\eqref`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.markup.tex import FormulaError, Item, write_tex

_REFERENCE = re.compile(r'(<a href="#eq-[^"]*">)\((.*?)\)(</a>)')


def _find_commands(items: list[Item], *commands: str) -> Iterator[tuple[Item, Item]]:
    """Each with its argument, in the order of the text."""
    for item, argument in pairwise([*items, ""]):
        if isinstance(item, list):
            yield from _find_commands(item, *commands)
        elif item in commands:
            yield item, argument


def claim_labels(items: list[Item], taken: set[str]) -> None:
    for _, argument in _find_commands(items, r"\label"):
        if (name := write_tex(argument)) in taken:
            raise FormulaError(
                rf"\label{{{name}}} stands twice on this page", "give each equation its own label"
            )
        taken.add(name)


def replace_refs(items: list[Item]) -> list[Item]:
    return [
        replace_refs(item) if isinstance(item, list) else r"\eqref" if item == r"\ref" else item
        for item in items
    ]


def find_bare_references(items: list[Item]) -> tuple[bool, ...]:
    """For each reference, whether it goes without brackets."""
    return tuple(command == r"\ref" for command, _ in _find_commands(items, r"\ref", r"\eqref"))


def drop_brackets(mathml: str, are_bare: tuple[bool, ...]) -> str:
    kinds = iter(are_bare)
    return _REFERENCE.sub(lambda found: "".join(found.groups()) if next(kinds, False) else found[0], mathml)
