"""Removes comments and spaces from a script, or leaves it alone if that could change its meaning."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rjsmin import jsmin

from generator.assets.javascript import Module, Span, tree_size

_HELD = re.compile(rb'"\$held(\d+)\$"')


def _splice(module: Module, edits: Mapping[Span, bytes]) -> bytes:
    """An edit that lies within another is dropped."""
    pieces, done = [], 0
    for start, end in sorted(edits, key=lambda span: (span[0], -span[1])):
        if start >= done:
            pieces += [module.source[done:start], edits[start, end]]
            done = end
    return b"".join([*pieces, module.source[done:]])


def _squeeze(module: Module, edits: Mapping[Span, bytes]) -> bytes:
    """rjsmin has no parser, and misreads nested templates and some regular expressions, so it sees none."""
    source = module.source
    blanks = {span: b"\n" if b"\n" in source[slice(*span)] else b" " for span in module.comments}
    held = {span: b'"$held%d$"' % index for index, span in enumerate(module.literals)}
    small: bytes = jsmin(_splice(module, {**blanks, **held, **edits}))
    return _HELD.sub(lambda found: source[slice(*module.literals[int(found[1])])], small)


@lru_cache(maxsize=1024)
def _can_squeeze(module: Module) -> bool:
    """A line break can end a statement, and rjsmin removes some. The syntax tree then changes."""
    if b"$held" in module.source:
        return False
    small = _squeeze(module, {})
    # `a < !--b` and `a-- > b` would run together into the marks of an HTML comment.
    return b"<!--" not in small and b"-->" not in small and tree_size(small) == module.size


def minify(module: Module, edits: Mapping[Span, bytes] | None = None) -> str:
    return (_squeeze if _can_squeeze(module) else _splice)(module, edits or {}).decode()
