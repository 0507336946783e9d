"""The dialect is closed: marks that neither it nor ordinary prose explains are not published.

They are another tool's syntax, or a mistake in ours, and may have been meant to hide an answer or a note.
The rule reads the text that the parser left over, so code, formulas and escaped marks never meet it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.token import Token

from generator.markup.inline_html import is_comment
from generator.markup.prose_reader import inline_tokens

_MARK = r"[!-/:-@\[-`{-~]"
_UNDERSTOOD = "\ufffc"  # stands for all that the parser gave a meaning

_OPENING_RUN = re.compile(rf"^{_MARK}{{2,}}(?=(\d)?)", re.MULTILINE)
# All the runs that prose may open a line with, such as ("... or -> or ../
_PROSE_RUN = re.compile(
    r"""(?x) !? [(\[{"']*
    (?: .? | \.{3,}.? | -+ | !+\?? | [*_`$(\[]+ | \#+ | &\#;?  # one mark, a pause, or ours unused
      | <?[-=~]{1,3}> | <[-=]{1,3} | [-+=<>&|^]{2} | [!+*/~:-]= | \+/- | [-+~<>][$.]  # an arrow or a sign
      | (?<=["']).* | [][(){},]+ | [^.:;][:,.]        # marks that are quoted, or spoken of
      | [.~/]*[.~]/\.? | [:;]-?[()] | \^_+\^ )         # a path or a smile
    (?: [(\[{"']+ | [)\]}"'] [)\]}"'.,:;!?]* )?"""
)
# Within a line, prose has punctuation and operators in any number. These shapes are neither.
_STRAY_SHAPE = re.compile(
    rf"""(?mx)
      # a bracket with marks on its inner side
      (?: \{{{{1,3}}+ (?![-+*_$\\,(\[{{"']|\.\W) | < (?=[!?%\#](?!\Z)) )
      (?:(?![}},]){_MARK}){{1,8}}+ (?![}},])
    | ([%@])\1+                                             # a doubled mark that is no operator
    | (?<!\S) (?![-+*_.<(\[{{"'`$?]|!!) ({_MARK})({_MARK})
      (?=\w\w|\d) [^\n]{{0,200}}? (?<=\S)\3(?:\2|<)(?!\w)  # ||a b||
    | ^\[ (?: ![\w-]+\]- | [^\]\n]+\]:\ (?:\#|<>)(?!\S) )     # a label that marks follow
    | [<‹＜][!！]\ ?[-–—] | <--(?=(?s:.*)-->) | -->(?=\s*\Z)  # one end of a comment
    """
)
# Question marks are prose in any script, but not as the head of an indented block.
_BLOCK_HEAD = re.compile(r"^[?？]{2,}(?=.*\n\s+\S)", re.MULTILINE)
# [[a]], {{ a }} and [a]: name something, and prose writes them too.
_BRACKETED_NAME = re.compile(
    r"(?m)!?\[\[[^\W\d][^\[\],\n]{1,200}\]\]|\{\{ ?[^\W\d][^{},\n]{1,200}\}\}|^\[[A-Za-z/]+\]:(?= )"
)
_FIX = (
    "to print the marks, put them in backticks or write \\ before each; to hide a note, write <!-- … -->; "
    'to fold an answer, write ??? note "Title" and indent the answer under it'
)


class StrayMarks(NamedTuple):
    offset: int  # the number of lines above them
    cause: str
    fix: str
    is_warning: bool = False


def find_stray_marks(text: str, opens_a_line: bool) -> Iterator[StrayMarks]:
    """A heading or a table's cell opens no line. Raises PastLimit."""
    if not re.search(rf"{_MARK}{{2}}|[？！]|! ?[–—]|<! ", text):
        return
    left_over = _left_over(inline_tokens(text, {}))
    found = [*_STRAY_SHAPE.finditer(left_over)]
    if opens_a_line:
        found += _BLOCK_HEAD.finditer(text)
        found += [run for run in _OPENING_RUN.finditer(left_over) if not _is_prose(run)]
    if found:
        first = min(found, key=lambda each: (each.start(), -each.end()))
        cause = f"the marks {first[0][:20]} mean nothing here, and all that goes with them would be shown"
        yield StrayMarks(_offset_of(first, text), cause, _FIX)
    elif brackets := _BRACKETED_NAME.search(left_over):
        fix = "write [text](page.md), ![text](picture.png) or <!-- a comment -->, or put it in backticks"
        yield StrayMarks(_offset_of(brackets, text), f"{brackets[0]} will show as text", fix, is_warning=True)


def _is_prose(run: re.Match[str]) -> bool:
    if run[1] and run[0].startswith("--"):  # neither a dash nor a sign
        return False
    line = run.string[run.start() :].partition("\n")[0]
    is_a_divider = not line.strip("=") or not run.string.strip("?!+")
    return is_a_divider or bool(_PROSE_RUN.fullmatch(run[0]))


def _left_over(tokens: list[Token]) -> str:
    """The plain text, line by line."""
    pieces = []
    for token in tokens:
        if token.type == "text":
            pieces.append(token.content.replace("<!--", _UNDERSTOOD))  # it is reported as never closed
        elif token.type in ("softbreak", "hardbreak"):
            pieces.append("\n")
        elif token.type == "code_inline" and re.match(r"[a-z]{1,2} .*<!--", token.content):
            pieces.append(token.content)  # two apostrophes were typed as backticks
        elif not is_comment(token):
            pieces.append(_UNDERSTOOD)
    return "".join(pieces).strip()


def _offset_of(found: re.Match[str], text: str) -> int:
    """Code and formulas may span lines, so the marks lie on their line of the plain text or a later one."""
    least = found.string.count("\n", 0, found.start())
    marks = found[0].partition(_UNDERSTOOD)[0]
    return next((at for at, line in enumerate(text.split("\n")) if at >= least and marks in line), least)
