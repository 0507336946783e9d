"""Text that knows both its plain form and its markup."""

from html import escape
from typing import Self

LEFT_TO_RIGHT, OWN_DIRECTION, _END_ISOLATE = "\u2066", "\u2068", "\u2069"


class Text(str):
    """Prints as markup in a template, and as plain text through the `plain` filter."""

    html: str
    tags = ("", "")  # around all of it, to say what it is: its language, or its message for the editor
    isolate = ""  # the mark that keeps its direction where it can have no element

    def __new__(cls, plain: str, html: str | None = None) -> Self:
        text = super().__new__(cls, plain)
        text.html = escape(plain) if html is None else html
        return text

    def __html__(self) -> str:
        return self.html

    def wrap(self, start: str, end: str, isolate: str = "") -> "Text":
        text = Text(self, start + self.html + end)
        text.tags, text.isolate = (start + self.tags[0], self.tags[1] + end), isolate or self.isolate
        return text


def plain(text: object) -> str:
    """For attributes, <title> and <option>, which cannot hold elements."""
    if isinstance(text, Text) and text.isolate:
        return f"{text.isolate}{text}{_END_ISOLATE}"
    return str.__str__(text) if isinstance(text, str) else str(text)


def unformatted(text: Text) -> Text:
    """For a card, which can hold no link or picture, but must still say what language it is in."""
    return Text(text).wrap(*text.tags, text.isolate)


def code(source: str) -> Text:
    return Text(source, f'<code dir="ltr">{escape(source)}</code>')
