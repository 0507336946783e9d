"""markdown-it-py, set up to read an author's page."""

import re
from functools import cache
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers
from markdown_it.rules_inline import StateInline, emphasis
from mdit_py_plugins.footnote.index import footnote_def

from generator.limits import NESTING
from generator.markup import block_syntax
from generator.markup.alerts import alerts
from generator.markup.attributes import attributes
from generator.markup.bare_links import WEB, trim_address
from generator.markup.expression_syntax import EXPRESSION, read_expression
from generator.markup.formula_syntax import block_formula, inline_formula
from generator.markup.preformatted import preformatted

_WEB = re.compile(WEB)
_FOOTNOTE = re.compile(r"\[\^([^\]\s]+)\](?![(\[](?!\^))")
_CJK = re.compile(
    "[\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]"
)
# CommonMark allows no space in an address. These two kinds can be nothing else.
_SPACED_ADDRESS = re.compile(
    r"""(?:[^\s(){}<>]|\{[^{}]*\})+(?=\)|\s+["'])|[^\n()<>"]+\.\w{2,4}(?=\)|\s+["'])"""
)


class _Parser(MarkdownIt):
    """Links are checked and encoded later, where a fault can be reported."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def _push(state: StateInline, silent: bool, kind: str, content: str, length: int, **meta: object) -> bool:
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = content, {"at": state.pos, **meta}
    state.pos += length
    return True


def _expression(state: StateInline, silent: bool) -> bool:
    found = EXPRESSION.match(state.src, state.pos, state.posMax)
    if not found or "<!--" in found[0]:
        return False
    return _push(state, silent, "expression", found[0], len(found[0]), read=read_expression(found))


def _footnote(state: StateInline, silent: bool) -> bool:
    """The plugin's rule passes over one that has no note, which we warn of."""
    found = not silent and _FOOTNOTE.match(state.src, state.pos, state.posMax)
    return bool(found and _push(state, silent, "footnote", found[1], len(found[0])))


def _bare_link(state: StateInline, silent: bool) -> bool:
    found = not (silent or state.linkLevel) and _WEB.match(state.src, state.pos, state.posMax)
    return bool(found and _push(state, silent, "bare_link", text := trim_address(found[0]), len(text)))


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space outside **「塔」**, and these languages have no spaces."""
    start, known = state.pos, len(state.delimiters)
    if start and re.match(r"\d\*\d", state.src[start - 1 : start + 2]):  # a product, as in 2*3*4
        return False
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    if state.src[start] == "*" and _CJK.search(before + after):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def _destination(source: str, start: int, end: int) -> Any:
    result = helpers.parseLinkDestination(source, start, end)
    found = source[start - 2 : start] == "](" and _SPACED_ADDRESS.match(source, start, end)
    if found and " " in found[0]:
        result.ok, result.pos, result.str = True, found.end(), found[0]
    return result


@cache
def page_parser() -> MarkdownIt:
    """It parses blocks. Inline text is parsed afterwards, once it is known to be within the limits."""
    # A list takes two levels. Past maxNesting the parser drops text, so our own limit must come first.
    parser = _Parser("commonmark", {"maxNesting": 2 * NESTING + 8})
    parser.enable(["table", "strikethrough"]).disable(["html_block", "text_join"]).core.ruler.disable(
        "inline"
    )
    blocks, inline = parser.block.ruler, parser.inline.ruler
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    for rule in (
        block_syntax.widget,
        block_syntax.comment,
        block_syntax.callout,
        preformatted,
        block_syntax.tags,
        block_formula,
    ):
        blocks.before("table", rule.__name__, rule, {"alt": interrupts})
    blocks.before("table", "footnote", footnote_def, {"alt": ["paragraph", "reference"]})
    blocks.after("heading", "unspaced_heading", block_syntax.unspaced_heading)
    parser.core.ruler.after("block", "alerts", alerts)
    inline.before("text", "bare_link", _bare_link)
    inline.before("escape", "formula", inline_formula)
    inline.before("link", "footnote", _footnote)
    inline.at("emphasis", _emphasis)
    inline.push("attributes", attributes)
    inline.push("expression", _expression)
    for letter in "hw":
        parser.inline.add_terminator_char(letter)
    parser.helpers = SimpleNamespace(**{**vars(helpers), "parseLinkDestination": _destination})  # type: ignore[assignment]
    return parser
