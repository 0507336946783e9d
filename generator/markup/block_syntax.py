"""Our additions to CommonMark's blocks: widget lines, comments, callouts and a few HTML tags."""

import re

from markdown_it.rules_block import StateBlock
from mdit_py_plugins.admon.index import admonition

from generator.markup.formula_syntax import block_formula, read_again
from generator.markup.preformatted import preformatted

_UNSPACED_HEADING = re.compile(r"""(#{1,6})((?:[^\d!-/:-@^|~]|["$'(*.<]).*?)#*""")
_TAG = re.compile(r"<(/?(?:details|summary|div|center|p)(?:\s[^<>]*)?)>", re.IGNORECASE)
# Not every line that opens with three marks is one.
_CALLOUT = re.compile(r'(!!!|\?\?\?\+?) ?[A-Za-z][\w-]*( [^!?]*| .*".*)?')


def _line(state: StateBlock, index: int) -> str:
    """Without its indentation. Indented code reads as an empty line, so no rule here takes it."""
    if state.is_code_block(index):
        return ""
    return state.src[state.bMarks[index] + state.tShift[index] : state.eMarks[index]].rstrip()


def _push(state: StateBlock, kind: str, content: str, first: int, end: int) -> None:
    token = state.push(kind, "", 0)
    token.content, token.map = content, [first, end]
    state.line = end


def widget(state: StateBlock, first: int, _end: int, silent: bool) -> bool:
    line = _line(state, first)
    if line.startswith(":::") and not silent:
        _push(state, "widget", line.removeprefix(":::"), first, first + 1)
    return line.startswith(":::")


def comment(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """However far it is indented. Text that follows it on its last line is kept."""
    start = state.bMarks[first] + state.tShift[first]
    if not state.src.startswith("<!--", start):
        return False
    if silent:
        return True
    closing = state.src.find("-->", start + len("<!"), state.eMarks[end - 1])
    if closing < 0:
        _push(state, "unclosed", "<!--", first, end)
        return True
    last = next(index for index in range(first, end) if state.eMarks[index] > closing)
    rest = state.src[closing + len("-->") : state.eMarks[last]].strip()
    _push(state, "loose_text", rest, last, last + 1)
    return True


def callout(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    found = _CALLOUT.fullmatch(line := _line(state, first))
    if not found:
        return False
    # The plugin indents the text as far as the kind, which is one column short in `!!!note`.
    shortfall = 0 if line[found.end(1)] == " " else 1
    state.blkIndent += shortfall
    is_callout = admonition(state, first, end, silent)
    state.blkIndent -= shortfall
    return is_callout


def tags(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Each tag becomes a token of its own, and the reader pairs them."""
    line = _line(state, first)
    pieces = _TAG.split(line)
    if (
        len(pieces) == 1
        or "<!--" in pieces[0]
        or (pieces[0] and (pieces[-1] or pieces[-2].lower() in ("p", "div")))
    ):
        return False
    if "<!--" in line:  # a tag within a comment is none
        pieces = _TAG.split(re.sub(r"<!--.*?-->", "", line))
    if silent:
        return True
    *pieces, rest = pieces
    for index, piece in enumerate(pieces):
        _push(state, "tag" if index % 2 else "loose_text", piece, first, first + 1)
    if not (
        line.endswith(rest)
        and read_again(state, first, rest)
        and (block_formula(state, first, end, False) or preformatted(state, first, end, False))
    ):
        _push(state, "loose_text", rest, first, first + 1)
        _unindent_html(state, first + 1, end)
    return True


def _unindent_html(state: StateBlock, first: int, end: int) -> None:
    """HTML straight under a tag is indented for the eye, and is no code."""
    if first >= end or not state.is_code_block(first):
        return
    if not state.src.startswith("<", state.bMarks[first] + state.tShift[first]):
        return
    for line in range(first, end):
        if state.isEmpty(line) or not state.is_code_block(line):
            break
        state.sCount[line] = state.blkIndent


def unspaced_heading(state: StateBlock, first: int, _end: int, silent: bool) -> bool:
    """Many write #Title, or an ideographic space after the sign. Neither is a heading in CommonMark."""
    found = _UNSPACED_HEADING.fullmatch(_line(state, first))
    if found and not silent:
        tag = f"h{len(found[1])}"
        state.push("heading_open", tag, 1).map = [first, first + 1]
        _push(state, "inline", found[2].strip(), first, first + 1)
        state.push("heading_close", tag, -1)
    return bool(found)
