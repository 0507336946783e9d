"""A platform's .html file as the text that it shows. widgets/check/gradebook/html-text.js does the same."""

import re

from selectolax.lexbor import LexborHTMLParser

_BLOCKS = "p, div, li, tr, pre, h1, h2, h3, h4, h5, h6, blockquote"
# What is struck out must not pass for a move.
_WRAPPED = (
    ("s, del, strike, [style*=line-through]", "~~", "~~"),
    (f"br, {_BLOCKS}", "\n", "\n"),
    ("td + td, th + th, th + td", "\t", ""),
)


def read_html_text(html: str) -> str:
    body = LexborHTMLParser(html).body
    if body is None:
        return ""
    body.strip_tags(["script", "style"])
    preformatted = {node.mem_id for pre in body.css("pre") for node in pre.traverse(include_text=True)}
    for node in [*body.traverse(include_text=True)]:
        if node.tag == "-text" and node.mem_id not in preformatted:
            node.replace_with(re.sub(r"[ \t\r\n]+", " ", node.text_content or ""))
    # A link's text may be cut short.
    for link in body.css("a[href*='handin=']"):
        link.replace_with(f" {link.attributes['href']} ")
    for selector, before, after in _WRAPPED:
        for node in body.css(selector):
            node.insert_before(before)
            node.insert_after(after)
    return "\n".join(line.strip() for line in body.text().split("\n") if line.strip())
