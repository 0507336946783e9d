"""A program from content/listings/, highlighted line by line."""

import posixpath
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup, escape
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, Operator, String
from pygments.util import ClassNotFound

from generator.figures.recursion import find_stops
from generator.sources.folder import LISTING_LANGUAGES, LISTINGS

# The first match wins. templates/styles/prose.css colours these classes.
_CLASSES = (
    (Comment.Preproc, "keyword"),
    (Comment.PreprocFile, "literal"),
    (Comment, "comment"),
    (String.Doc, "comment"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (String, "literal"),
    (Number, "literal"),
    (Name.Function, "name"),
    (Name.Class, "name"),
)


@dataclass(frozen=True)
class Listing:
    path: str
    text: str
    language: str
    lines: tuple[Markup, ...]

    def stops(self) -> dict[str, int]:
        return find_stops(self.path, self.text)


@lru_cache(maxsize=128)
def _highlight(text: str, language: str) -> tuple[Markup, ...]:
    """Cached by content, so every translation shares the work."""
    lines = [Markup()]
    # Blank lines at the top stay, so that the numbers are those of the file.
    for token, value in get_lexer_by_name(language, stripnl=False).get_tokens(text):
        kind = next((name for family, name in _CLASSES if family in token.split()), None)
        for index, piece in enumerate(value.split("\n")):
            if index:
                lines.append(Markup())
            marked = kind and piece.strip()
            lines[-1] += Markup('<span class="{}">{}</span>').format(kind, piece) if marked else escape(piece)
    return tuple(lines[:-1])


def highlight_block(text: str, language: str) -> Markup:
    """A fenced block. A language that Pygments does not know stays plain."""
    try:
        return Markup("\n").join((*_highlight(text, language), "")) if language else escape(text)
    except ClassNotFound:
        return escape(text)


def read_listing(texts: Mapping[str, str], file: str) -> Listing:
    """Raises ValueError, which a widget reports at its own line of the page."""
    path = unicodedata.normalize("NFC", f"{LISTINGS}{file}")
    language = LISTING_LANGUAGES.get(posixpath.splitext(path)[1])
    if language is None:
        raise ValueError(f"file must name a program in {LISTINGS} ending in {', '.join(LISTING_LANGUAGES)}")
    if path not in texts:
        raise ValueError(f"there is no {path}")
    return Listing(path, texts[path], language, _highlight(texts[path], language))
