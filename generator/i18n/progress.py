"""How far a translation has come, in words of English."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple

from generator.i18n.locales import Locale
from generator.i18n.messages import Message, frame_messages, own_messages, page_messages, prose_messages
from generator.project import Project
from generator.report import format_count
from generator.sources.page_list import is_in_menus
from generator.sources.pages import Page

# The shares that count as translated. Both leave room, so that a small edit of the English changes nothing.
ENOUGH_OF_A_PAGE = 0.8
ENOUGH_OF_THE_FRAME = 0.5
_MOST_QUOTED = 3


@lru_cache(maxsize=4096)
def words_in(english: str) -> int:
    """A link's address is no work, and a label of signs alone is some."""
    return max(sum(any(map(str.isalpha, word)) for word in re.sub(r"\]\([^)]*\)", "", english).split()), 1)


def count_words(messages: Iterable[Message]) -> int:
    return sum(words_in(english) for _, english in {message.key for message in messages})


class Shortfall(NamedTuple):
    words: int  # how many more must be translated; 0 if none
    missing: list[Message]

    def __str__(self) -> str:
        longest = sorted({each.english for each in self.missing}, key=lambda text: (-words_in(text), text))
        quoted = ", ".join(f'"{shorten(text, 40, placeholder="...")}"' for text in longest[:_MOST_QUOTED])
        if len(longest) > _MOST_QUOTED:
            quoted += ", ..."
        return f"{format_count(self.words, 'more word')}, from {quoted}"


def _shortfall(locale: Locale, messages: Sequence[Message], enough: float) -> Shortfall:
    missing = [message for message in messages if not locale.translates(message)]
    spare = (1 - enough) * count_words(messages) if missing else 0
    return Shortfall(max(math.ceil(round(count_words(missing) - spare, 6)), 0), missing)


def label_messages(project: Project, pages: Iterable[Page]) -> list[Message]:
    return [each for page in pages for each in prose_messages(page, [project.documents[page.path].label])]


def page_shortfall(project: Project, page: Page, locale: Locale) -> Shortfall:
    """What hides a page from search engines. Shared controls do not make up for its own text."""
    parts = own_messages(project, page), page_messages(project, page)
    return max((_shortfall(locale, part, ENOUGH_OF_A_PAGE) for part in parts), key=lambda each: each.words)


def frame_shortfall(project: Project, locale: Locale) -> Shortfall:
    """What keeps a language a draft: the header, footer and menus. An owner's own pages have no say."""
    if locale.is_root or not locale.path:
        return Shortfall(0, [])
    sources = project.sources
    pages = [
        page for page in sources.pages if is_in_menus(page) and page.address in sources.bundled_addresses
    ]
    # A label that is missing may be a long title, which must not outweigh the rest.
    labels = [each for each in label_messages(project, pages) if words_in(each.english) <= 4]
    return _shortfall(locale, frame_messages(project.code) + labels, ENOUGH_OF_THE_FRAME)


def is_draft(project: Project, locale: Locale) -> bool:
    return frame_shortfall(project, locale).words > 0


def hidden_pages(project: Project, locale: Locale) -> dict[str, Shortfall]:
    """By address."""
    pages = [page for page in project.sources.pages_in(locale.tag) if page.is_listed and not page.language]
    found = {page.address: page_shortfall(project, page, locale) for page in pages if locale.path}
    return {address: each for address, each in found.items() if each.words}
