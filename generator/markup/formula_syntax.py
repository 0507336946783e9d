"""Where a formula begins and ends.

mdit-py-plugins has rules for dollar signs, but they take either all prices or no `$ x + 1 $`, cannot
interrupt a paragraph, and print a formula that is never closed as text.
"""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from generator.limits import MESSAGE_CHARACTERS

# mdBook and Hugo want each backslash doubled, in the marks and within them.
_OPENER = re.compile(r"\$\$|\\{1,2}\[|\\begin\{([a-zA-Z]+\*?)\}")
_INLINE_OPENER = re.compile(rf"{_OPENER.pattern}|\$`|\$|\\\\?\(")
_KRAMDOWN = re.compile(r"\\\$\$[^$]+\$\$")
_ESCAPED_BRACES = re.compile(r"\\\\\{.*\\\\\}", re.DOTALL)
_FACING = str.maketrans("[(", "])")
_TEX = re.compile(r"\\[a-zA-Z]|[\^_]")
_OPERATOR = re.compile(r"[=+<>^\\≤≥≠≈×→]|\w ?[-*/!(] ?[\w)]")
_WORDS = re.compile(r"[^\W\d]{3}|[^\W\d]{2} [^\W\d]|[\u3040-\u9fff]")
_SEQUENCE = re.compile(r"\s*(?:-?[\w.…]+, *)+(?:\.{3}|…)\s*|\s*(?:-?[\w.…]+, +){2,}-?\w+\s*")  # 1, 3, ...
_TOKEN = re.compile(r"\\.|[{}$]", re.DOTALL)


def _closer_of(opener: re.Match[str]) -> str:
    if opener[1]:
        return rf"\end{{{opener[1]}}}"
    return opener[0][::-1] if "$" in opener[0] else opener[0].translate(_FACING)


def _is_prose(text: str) -> bool:
    """Such as a remark in escaped brackets."""
    return bool(_WORDS.search(text)) and not _TEX.search(text) and not re.search(r"[=+<>≤≥]|\w\(", text)


def _is_between_dollars(before: str, text: str, after: str) -> bool:
    """Whether two dollar signs enclose a formula, or belong to prices."""
    if re.search(r"`|\]\(\w+://|^\)|^[\d.,]+ [a-z]{2,} [a-z ]+[\d.,]*$", text):
        return False
    is_tex, is_tight = bool(_TEX.search(text)), text == text.strip()
    if after.isdigit():
        return is_tex and is_tight and not text[0].isdigit()
    if before[-1:].isdigit():
        return is_tight and bool(re.match(r"[A-Za-z\\^_]", text))
    if is_tight:  # but the second sign of $a..$b or $dir/$file opens a name
        return is_tex or not (text.endswith((".", "/", ":")) and re.match("[A-Za-z]", after))
    if (text[-1].isspace() and re.match(r"[A-Za-z\\]", after)) or re.match(r"\s*[\d.,]+,? [^\W\d]{2}", text):
        return False
    follows_a_price = before[:1].isdigit() and before[1:].isspace() and re.match(r"\s*[-+=/,]", text)
    is_symbol = len(text.strip()) == 1 and text.strip().isalnum()
    is_mathematics = bool(_OPERATOR.search(text) or is_symbol or _SEQUENCE.fullmatch(text))
    return is_tex or (is_mathematics and not _is_prose(text) and not follows_a_price)


def _is_formula(mark: str, before: str, text: str, after: str) -> bool:
    if not text.strip() or "<!--" in text:
        return False
    if mark == "$":
        return _is_between_dollars(before, text, after)
    if mark.endswith("["):
        return bool(_TEX.search(text)) or "=" in text
    return not mark.endswith("(") or not _is_prose(text)


def _find_closing_dollar(source: str, start: int, end: int) -> int:
    r"""The first outside all braces, since \text{…} may hold more. Failing that, the first."""
    depth, first = 0, -1
    for token in _TOKEN.finditer(source, start, end):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[0] == "$" and (depth <= 0 or r"\text" not in source[start : token.start()]):
            return token.start()
        first = token.start() if token[0] == "$" and first < 0 else first
    return first


def _find_closer(source: str, opener: re.Match[str], end: int) -> int:
    """Where the formula's closing mark begins, or -1."""
    if opener[0] == "$":
        return _find_closing_dollar(source, opener.end(), end)
    closer = _closer_of(opener)
    at = source.find(closer, opener.end(), end)
    while at >= 0 and (
        source.count(opener[0], opener.start(), at) > source.count(closer, opener.start(), at) + 1
        if opener[1]
        else len(closer) < 3 and source[at - 1] == "\\" and source[at - 2] != "\\"
    ):
        at = source.find(closer, at + 1, end)
    return at


def _text_within(source: str, opener: re.Match[str], at: int) -> str:
    if opener[1]:
        return source[opener.start() : at + len(_closer_of(opener))]
    text = source[opener.end() : at]
    is_doubled = opener[0].startswith("\\\\") or (_ESCAPED_BRACES.search(text) and r"\begin" not in text)
    return re.sub(r"\\([\\_*]|$)", r"\1", text) if is_doubled else text


def _is_within_a_line(before: str, text: str, after: str) -> bool:
    """Jekyll has only $$, so a short formula that a sentence runs through stays in it."""
    before, after = before.rpartition("\n")[2].strip(), after.partition("\n")[0].strip()
    runs_on = bool(re.search(r"\w", after)) or bool(before and after and not before.endswith((":", "：")))
    return runs_on and not re.search(r"\n|\\(\\|begin|tag|label)", text)


def inline_formula(state: StateInline, silent: bool) -> bool:
    source, start = state.src, state.pos
    start += bool(_KRAMDOWN.match(source, start, state.posMax))
    if not (opener := _INLINE_OPENER.match(source, start, state.posMax)):
        return False
    mark, at = opener[0], _find_closer(source, opener, state.posMax)
    text, end = _text_within(source, opener, at), at + len(_closer_of(opener))
    kind = "display" if _OPENER.fullmatch(mark) else "formula"
    if at < 0:
        rest = source[opener.end() : state.posMax]
        if not (opener[1] or (mark == "$$" and _OPERATOR.search(rest))):
            return False
        kind, text, end = "unclosed", mark, opener.end()
    elif not _is_formula(mark, source[max(start - 2, 0) : start], text, source[end : end + 1]):
        return False
    elif mark == "$$" and _is_within_a_line(source[:start], text, source[end:]):
        kind = "formula_in_display_marks"
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = text, {"at": start}
    state.pos = end
    return True


def block_formula(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Taken whole, since a line of TeX may be blank, or look like a list item or the rule under a heading."""
    start = state.bMarks[first] + state.tShift[first]
    if state.is_code_block(first) or not (opener := _OPENER.match(state.src, start)):
        return False
    if silent and _is_within_a_formula(state.src[state.bMarks[state.line] : start]):
        return False
    at = _find_closer(state.src, opener, min(state.eMarks[end - 1], start + 2 * MESSAGE_CHARACTERS))
    last = first + state.src.count("\n", start, max(at, start))
    lines = state.getLines(first, last + 1, state.blkIndent, False).lstrip()
    opener = _OPENER.match(lines) or opener
    closing = _find_closer(lines, opener, len(lines))
    text, rest = _text_within(lines, opener, closing), lines[closing + len(_closer_of(opener)) :].strip()
    if at < 0:
        is_formula = not opener[0].endswith("[") and (lines.strip() == opener[0] or bool(opener[1]))
    else:
        is_formula = not (rest and last == first) and not (opener[0].endswith("[") and _is_prose(text))
    if is_formula and not silent:
        tags = rest if at >= 0 and rest.startswith("</") else ""
        found = (
            [("formula", text, first), ("loose_text", rest.removesuffix(tags), last)]
            if at >= 0
            else [("unclosed", opener[0], first)]
        )
        for kind, content, line in found:
            token = state.push(kind, "", 0)
            token.content, token.map = content, [line, last + 1]
        state.line = last + 1
        read_again(state, last, tags)
    return is_formula


def read_again(state: StateBlock, line: int, rest: str) -> bool:
    """Makes the end of a line the start of the next block, as <div>$$ and $$</div> need."""
    if rest := rest.strip():
        state.bMarks[line] = state.src.rindex(rest, 0, state.eMarks[line])
        state.tShift[line], state.sCount[line], state.line = 0, state.blkIndent, line
    return bool(rest)


def _is_within_a_formula(paragraph: str) -> bool:
    """One that opened in the middle of an earlier line is the paragraph's own."""
    paragraph = re.sub(r"`[^`]*`|\\[$\\]", "", paragraph[-MESSAGE_CHARACTERS:])
    unclosed = (paragraph.count(mark) > paragraph.count(mark.translate(_FACING)) for mark in ("\\[", "\\("))
    is_inline = paragraph.count("$") % 2 and re.search(r"\s\$\s*$|\$[^\d$][^$]*[=(]\s*$", paragraph)
    return bool(paragraph.count("$$") % 2 or is_inline) or any(unclosed)
