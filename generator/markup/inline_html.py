"""The few HTML tags that an author may write within a line. Each is written anew, never copied."""

import re
from html import escape
from typing import NamedTuple

from markdown_it.token import Token
from selectolax.lexbor import LexborHTMLParser

PAIRED = (
    *("abbr", "b", "cite", "code", "del", "em", "i", "ins", "kbd", "mark", "q", "rp", "rt", "ruby"),
    *("s", "samp", "small", "strong", "sub", "sup", "u", "var"),
)
_NAME = re.compile(r"<(/?)([a-zA-Z][\w-]*)")


class Tag(NamedTuple):
    name: str
    closes: bool
    attributes: dict[str, str]


def read_tag(text: str) -> Tag:
    closes, name = found.groups() if (found := _NAME.match(text)) else ("", "")
    node = None if closes or not name else LexborHTMLParser(_NAME.sub("<span", text, 1)).css_first("span")
    return Tag(
        name.lower(),
        bool(closes),
        {key: value or "" for key, value in node.attributes.items()} if node else {},
    )


def with_safe_html(tokens: list[Token]) -> list[Token]:
    """Comments go, and each safe tag becomes a token of its own kind. The rest stay `html_inline`."""
    tokens = [token for token in tokens if not is_comment(token)]
    open_tokens: list[tuple[Token, Tag | None]] = []
    for token in tokens:
        tag = read_tag(token.content) if token.type == "html_inline" else None
        if token.nesting == 1 or (tag and tag.name in (*PAIRED, "a") and not tag.closes):
            open_tokens.append((token, tag))
        elif token.nesting == -1:
            while open_tokens.pop()[1]:  # a tag that Markdown closes around is left unpaired
                pass
        elif (
            tag and tag.closes and open_tokens and (opened := open_tokens[-1][1]) and opened.name == tag.name
        ):
            _pair(open_tokens.pop()[0], token, opened)
        elif tag and tag.name == "br":
            token.type = "hardbreak"
        elif tag and tag.name == "img" and tag.attributes.get("src"):
            token.type, token.attrs = "image", {**tag.attributes}
            token.children = [Token("text", "", 0, content=tag.attributes.get("alt", ""))]
    return tokens


def is_comment(token: Token) -> bool:
    return token.type == "html_inline" and token.content.startswith("<!--")


def _pair(opening: Token, closing: Token, tag: Tag) -> None:
    if tag.name == "a" and "href" in tag.attributes:
        opening.type, closing.type, opening.attrs = "link_open", "link_close", {**tag.attributes}
        return
    name, attributes = tag.name, ""
    if name == "a":  # a place to link to
        anchor = tag.attributes.get("id") or tag.attributes.get("name")
        name, attributes = "span", f' id="{escape(anchor)}"' if anchor else ""
    elif name == "abbr" and "title" in tag.attributes:
        attributes = f' title="{escape(tag.attributes["title"])}"'
    opening.type, opening.tag, opening.content = "start_tag", name, f"<{name}{attributes}>"
    closing.type, closing.tag, closing.content = "end_tag", name, f"</{name}>"
