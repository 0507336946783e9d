"""The order in which to translate, with a place to stop after each tier."""

from generator.i18n.messages import Message, file_messages, page_messages, prose_messages, setting_messages
from generator.i18n.po import Key
from generator.i18n.progress import menu_messages
from generator.sources.pages import Page
from generator.sources.paths import NOT_FOUND
from generator.sources.site import Sources

TIER_NAMES = {1: "menus, home and solutions", 2: "tools", 3: "articles"}


def _without_article(sources: Sources, page: Page) -> list[Message]:
    """Its title, label, description and widgets."""
    widgets = [message for message in page_messages(sources, page) if message.path != page.path]
    return prose_messages(page, [page.title, page.label, page.description]) + widgets


def message_tiers(sources: Sources) -> dict[Key, int]:
    """A message that is not here is in the last tier."""
    first = setting_messages(sources) + menu_messages(sources) + file_messages(sources, [NOT_FOUND])
    second = []
    for page in sources.pages + sources.spare_pages:
        if page.address in ("/", "/solutions/"):
            first += page_messages(sources, page)
        elif page.is_precomputed:
            first += _without_article(sources, page)
        elif page.is_listed:
            first += prose_messages(page, [page.description])  # the home page shows it
        if page.section == "solve" or not page.is_listed:
            second += _without_article(sources, page)
    return {message.key: 2 for message in second} | {message.key: 1 for message in first}


def tier_of(tiers: dict[Key, int], key: Key) -> int:
    return tiers.get(key, max(TIER_NAMES))
