"""Shortens the variable names of a script, which saves a seventh of its gzipped size."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase

from tree_sitter import Node

from generator.sources.javascript import syntax_tree

_BLOCKS = {"statement_block", "switch_body", "for_statement"}
_SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
_NAMED = {"function_declaration", "generator_function_declaration", "class_declaration"}
_FUNCTIONS = {
    *_NAMED - {"class_declaration"},
    "arrow_function",
    "function_expression",
    "generator_function",
    "method_definition",
}
_SCOPES = {*_BLOCKS, *_FUNCTIONS, "for_in_statement", "catch_clause", "class"}
_WITHOUT_NAMES = {"property_identifier", "string", "number", "this", "regex"}
# Where the names of these nodes are, if they bind any.
_PATTERN_FIELDS = {
    "variable_declarator": "name",
    "pair_pattern": "value",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
}
# With these, what a name means cannot be told from the blocks around it.
_UNCLEAR = re.compile(r"\b(var|eval|using)\b")
_KEYWORDS = {"as", "do", "if", "in", "of"}
# The outermost names have a list of their own, so that every function begins with a, b, c. That gzips better.
_OUTER, _INNER = (
    [
        name.encode()
        for second in ["", *letters]
        for first in letters
        if (name := first + second) not in _KEYWORDS
    ]
    for letters in (ascii_uppercase, ascii_lowercase)
)


def _bound(pattern: Node | None) -> Iterator[bytes]:
    if pattern is None:
        return
    if pattern.type == "identifier" or pattern.type in _SHORTHANDS:
        yield pattern.text or b""
    elif pattern.type in _PATTERN_FIELDS:
        yield from _bound(pattern.child_by_field_name(_PATTERN_FIELDS[pattern.type]))
    else:
        for part in pattern.named_children:
            yield from _bound(part)


def _declared(node: Node, kind: str) -> Iterator[bytes]:
    """The names that mean something new inside a node."""
    field = node.child_by_field_name
    if kind in _BLOCKS:
        cases = node.named_children if kind == "switch_body" else [node]
        for statement in (each for case in cases for each in case.named_children):
            if statement.type == "lexical_declaration":
                yield from _bound(statement)
            elif statement.type in _NAMED:
                yield from _bound(statement.child_by_field_name("name"))
    elif kind == "for_in_statement":
        yield from _bound(field("kind") and field("left"))
    else:
        if kind not in _NAMED and kind != "method_definition":
            yield from _bound(field("name"))
        yield from _bound(field("parameters") or field("parameter"))


@lru_cache(maxsize=1024)
def with_short_names(code: str) -> str:
    """Properties, globals and whatever is declared at the top level keep their names."""
    if _UNCLEAR.search(code):
        return code
    source = code.encode()
    free: set[bytes] = set()
    pieces: list[bytes] = []
    done = 0

    def visit(node: Node, names: dict[bytes, bytes], used: int) -> None:
        nonlocal done
        kind = node.type
        if kind == "identifier" or kind in _SHORTHANDS:
            if short := names.get(node.text or b""):
                kept = node.start_byte if kind == "identifier" else node.end_byte
                pieces.extend([source[done:kept], b"" if kind == "identifier" else b":", short])
                done = node.end_byte
            else:
                free.add(node.text or b"")
            return
        if kind in _WITHOUT_NAMES:
            return
        children = node.named_children
        if kind == "method_definition":  # a computed name is outside the method
            visit(children.pop(0), names, used)
        if kind in _SCOPES and (new := dict.fromkeys(_declared(node, kind))):
            spare, used = (_INNER[used : used + len(new)], used + len(new)) if names else (_OUTER, 0)
            names = names | dict(zip(new, spare[: len(new)], strict=True))
        for child in children:
            visit(child, names, used)

    try:
        visit(syntax_tree(source), {}, 0)
    except (ValueError, RecursionError):  # more names, or deeper nesting, than is written by hand
        return code
    # A global with a short name of its own could be hidden by one of ours.
    return b"".join([*pieces, source[done:]]).decode() if free.isdisjoint(_OUTER + _INNER) else code
