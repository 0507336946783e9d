"""Rows, labels and environments that LaTeX or KaTeX take, in the forms that math-core takes."""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.markup.tex import Item, Stream, is_among, write_tex

_NUMBERED = re.compile(r"(equation|align|gather|multline)\*?")
_NEAREST = {
    "split": "aligned",
    "alignedat": "aligned",
    "alignat": "align",
    "flalign": "align",
    "eqnarray": "align",
    "smallmatrix": "matrix",
    "displaymath": "equation*",
}
_LENGTH = re.compile(r" ?-?[\d.]+ ?(pt|em|ex|mm|cm|in|px|mu) ?")
_ROW_END = "\\\\"


def lay_out(items: list[Item]) -> tuple[list[Item], bool]:
    """Also says whether the formula takes the width of the page, as one with a label does."""
    items = _adapt_environments(items)
    if any(_NUMBERED.fullmatch(name) for name in _environments(items)):
        return items, True
    stream, kept, tags = Stream(items), list[Item](), list[Item]()
    many_tags = items.count(r"\tag") > 1
    while stream:
        item = stream.take()
        if is_among(item, (r"\tag", r"\label")) and not many_tags:
            tags += [item, *stream.take_star(), stream.argument()]
        elif not is_among(item, (r"\notag", r"\nonumber")):
            kept.append(item)
    loose = [*_outside_environments(kept)]
    if many_tags:
        return _wrap_in("align*" if "&" in kept else "gather*", _unwrap_rows(kept)), True
    if _ROW_END in loose:
        kept = _wrap_in("aligned" if "&" in loose else "gathered", _without_last_row_end(kept))
    if tags:
        return _wrap_in("equation*" if r"\tag" in tags else "equation", kept + tags), True
    return kept, False


def _wrap_in(name: str, items: list[Item]) -> list[Item]:
    return [r"\begin", [*name], *items, r"\end", [*name]]


def _unwrap_rows(items: list[Item]) -> list[Item]:
    """The rows of a formula that is one `aligned`, whose own rows can have no labels."""
    solid = [index for index, item in enumerate(items) if item != " "]
    is_one = [*_environments(items)][:1] in (["aligned"], ["gathered"]) and not [
        *_outside_environments(items)
    ]
    return items[solid[2] : solid[-2]] if is_one else items


def _environments(items: list[Item]) -> Iterator[str]:
    for item, name in pairwise(items):
        if item == r"\begin":
            yield write_tex(name)


def _outside_environments(items: list[Item]) -> Iterator[Item]:
    stream, depth = Stream(items), 0
    while stream:
        if is_among(item := stream.take(), (r"\begin", r"\end")):
            depth += 1 if item == r"\begin" else -1
            stream.argument()
        elif not depth and item != " ":
            yield item


def _without_last_row_end(items: list[Item]) -> list[Item]:
    end = len(items)
    while end and is_among(items[end - 1], (" ", _ROW_END)):
        end -= 1
    return items[:end]


def _adapt_environments(items: list[Item]) -> list[Item]:
    stream, done = Stream(items), list[Item]()
    open_names: list[str] = []
    column = 0
    while stream:
        item = stream.take()
        if is_among(item, (r"\begin", r"\end")):
            name, star, _ = write_tex(stream.argument()).partition("*")
            if item == r"\end":
                open_names = open_names[:-1]
            else:
                open_names.append(name)
                if name in ("alignat", "alignedat"):
                    stream.argument()  # the number of columns
            done += [item, [*_NEAREST.get(name, name), *star]]
        elif item == _ROW_END:
            done.append(item)
            stream.skip(_ROW_END)  # doubled for a tool that takes a backslash as an escape
            column = 0 if open_names[-1:] == ["eqnarray"] else column
            # Extra space between rows, which math-core would print.
            if (option := stream.enclosed("[", "]")) is not None and not _LENGTH.fullmatch(write_tex(option)):
                stream.put_back(["[", *option, "]"])
        elif item == "&" and open_names[-1:] == ["eqnarray"]:
            column += 1
            if column != 2:  # its relation has a column of its own
                done.append(item)
        else:
            done.append(_adapt_environments(item) if isinstance(item, list) else item)
    return done
