"""A stylesheet as tinycss2 reads it: what it imports, the files that it names, and its other text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2
from tinycss2.ast import Node

_BRACKETS = {"() block": ("(", ")"), "[] block": ("[", "]"), "{} block": ("{", "}")}
_TAKE_ADDRESSES = ("url", "src", "image-set", "-webkit-image-set")


class Url(NamedTuple):
    address: str
    line: int


class SheetImport(NamedTuple):
    address: str
    line: int
    conditions: str  # as written after the address
    wrappers: tuple[str, ...]  # the same as at-rules, the outermost first


class _Unclosed(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


Part = str | Url | SheetImport


@dataclass(frozen=True, eq=False)
class Sheet:
    parts: tuple[Part, ...]  # without comments and needless spaces
    error: tuple[int, str] | None = None  # its line and cause


@lru_cache(maxsize=1024)  # a save in the preview parses only the file that changed
def read_sheet(text: str) -> Sheet:
    parts: list[Part] = []
    try:
        for rule in tinycss2.parse_stylesheet(text, skip_whitespace=True):
            parts += _read_rule(rule)
    except RecursionError:
        return Sheet((), (1, "its brackets are nested too deeply"))
    except _Unclosed as error:
        return Sheet((), (error.line, "a string or an address is not closed"))
    return Sheet(tuple(parts))


def _read_rule(rule: Any) -> Iterator[Part]:
    """What is no rule, a browser drops too."""
    name = rule.lower_at_keyword if rule.type == "at-rule" else ""
    if rule.type not in ("at-rule", "qualified-rule") or name == "charset":
        return
    if name == "import":
        yield from _read_import(rule)
        return
    yield "@" + tinycss2.serialize_identifier(name) + " " if name else ""
    if name == "namespace":  # its address is only a name
        yield tinycss2.serialize(rule.prelude)
    else:
        yield from _read_tokens(rule.prelude)
    yield from (";",) if rule.content is None else ("{", *_read_tokens(rule.content, is_block=True), "}")


def _significant(tokens: Sequence[Node]) -> list[Any]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def _is_named(token: Any, name: str) -> bool:
    return name in (getattr(token, "lower_name", ""), getattr(token, "lower_value", ""))


def _read_import(rule: Any) -> Iterator[SheetImport]:
    first, *rest = _significant(rule.prelude) or [None]
    target = next(iter(_significant(first.arguments)), None) if hasattr(first, "arguments") else first
    if target is None or target.type not in ("string", "url"):
        return
    wrappers, last = [], first
    for name, brackets in (("layer", "{}"), ("supports", "({})")):
        if rest and _is_named(rest[0], name):
            last = rest.pop(0)
            wrappers.append(f"@{name} " + brackets.format(tinycss2.serialize(getattr(last, "arguments", []))))
    conditions, media = (
        tinycss2.serialize(rule.prelude[rule.prelude.index(token) + 1 :]).strip() for token in (first, last)
    )
    if rest:
        wrappers.append(f"@media {media}")
    yield SheetImport(target.value, rule.source_line, conditions, tuple(wrappers))


def _read_tokens(
    tokens: Sequence[Any], is_block: bool = False, takes_addresses: bool = False
) -> Iterator[Part]:
    """A space can be a combinator or part of a sum, so it goes only beside the marks that part a list."""
    gap, is_apart = "", True
    for token in tokens:
        kind = token.type
        if kind == "whitespace":
            gap = " "
            continue
        if kind == "comment":
            gap = gap or "/**/"  # it parts two tokens, and is no space
            continue
        mark = token.value if kind == "literal" else ""
        parts_a_list = kind == "{} block" or mark in (",", ";")
        if gap and not is_apart and not parts_a_list:
            yield gap
        gap, is_apart = "", parts_a_list or (is_block and mark == ":")
        if kind == "url":
            yield from ("url(", Url(token.value, token.source_line), ")")
        elif kind == "string" and takes_addresses:
            yield Url(token.value, token.source_line)
        elif kind == "function":
            yield tinycss2.serialize_identifier(token.name) + "("
            yield from _read_tokens(token.arguments, takes_addresses=token.lower_name in _TAKE_ADDRESSES)
            yield ")"
        elif kind in _BRACKETS:
            opening, closing = _BRACKETS[kind]
            yield from (opening, *_read_tokens(token.content, is_block=kind == "{} block"), closing)
        elif kind == "error" and token.kind not in ")]}":
            raise _Unclosed(token.source_line)
        else:
            yield mark or token.serialize()
