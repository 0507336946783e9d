"""`<pre>` at the start of a line, which is a block of code."""

import re
from html import unescape

from markdown_it.rules_block import StateBlock

from generator.markup.formula_syntax import read_again
from generator.markup.inline_html import PAIRED, read_tag

_OPENING = re.compile(r"<pre(?:\s[^<>]*)?>", re.IGNORECASE)
_CLOSING = re.compile(r"</pre>", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_STYLED = re.compile(rf"<(a|{'|'.join(PAIRED)})(?:\s[^<>]*)?>(.*?)</\1>", re.IGNORECASE | re.DOTALL)
_LANGUAGE = re.compile(r"""\s*<code\s[^<>]*\blang(?:uage)?-([^\s"'<>]+)""")
_ENTITY = re.compile(r"&#?\w+;")
_TAG = re.compile(r"<([a-zA-Z][\w-]*)[^<>]*>(?=.*</\1>)", re.DOTALL)


def preformatted(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Comments and the tags for links and emphasis go. Any other `<`, as in `#include <stdio.h>`, is text."""
    opening = _OPENING.match(state.src, state.bMarks[first] + state.tShift[first], state.eMarks[first])
    closing = opening and _CLOSING.search(state.src, opening.end(), state.eMarks[end - 1])
    if not opening or not closing or state.is_code_block(first):
        return False
    last = first + state.src.count("\n", opening.end(), closing.start())
    lines = state.getLines(first, last + 1, state.blkIndent, False).lstrip()
    inner, *rest = _CLOSING.split(lines[len(opening[0]) :], maxsplit=1)
    if not rest or (last == first and rest[0].lstrip().startswith("</")):
        return False
    if silent:
        return True
    tag, named = read_tag(opening[0]), _LANGUAGE.match(inner)
    text, count = _COMMENT.sub("", inner), 1
    while count:
        text, count = _STYLED.subn(r"\2", text)
    token = state.push("preformatted", "", 0)
    token.content = _ENTITY.sub(lambda found: unescape(found[0]), text).strip("\n") + "\n"
    token.info, token.map = named[1] if named else tag.attributes.get("lang", ""), [first, last + 1]
    other = _TAG.search(text)
    token.meta = {"tag": tag, "has_open_comment": "<!--" in text, "other_html": other[0] if other else ""}
    state.line = last + 1
    if last > first:
        read_again(state, last, rest[0])
    else:  # a rule must use up a line
        token = state.push("loose_text", "", 0)
        token.content, token.map = rest[0], [first, first + 1]
    return True
