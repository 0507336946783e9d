"""The order in which to translate. A tier is a set of pages, and finishing it publishes them all."""

from generator.i18n.messages import (
    file_messages,
    frame_messages,
    page_messages,
    prose_messages,
    setting_messages,
)
from generator.i18n.po import Key
from generator.i18n.progress import label_messages
from generator.project import Project
from generator.sources.pages import Kind, Page
from generator.sources.paths import NOT_FOUND

TIER_NAMES = {1: "menus, home and solutions", 2: "tools", 3: "articles"}


def page_tier(page: Page) -> int:
    if page.address in ("/", "/solutions/") or page.kind in (Kind.SOLUTION, Kind.PICTURES):
        return 1
    return 2 if page.section == "solve" or not page.is_listed else 3


def message_tiers(project: Project) -> dict[Key, int]:
    """A message that is not here is in the last tier."""
    sources = project.sources
    listed = [page for page in sources.pages if page.is_listed]
    shared = [
        *setting_messages(sources),
        *frame_messages(project.code),
        *file_messages(project.code, NOT_FOUND),
    ]
    shared += label_messages(project, listed)
    # The home page shows these.
    shared += (
        each for page in listed for each in prose_messages(page, [project.documents[page.path].description])
    )
    pages = sorted(sources.pages, key=page_tier, reverse=True)
    tiers = {message.key: page_tier(page) for page in pages for message in page_messages(project, page)}
    return tiers | {message.key: 1 for message in shared}


def tier_of(tiers: dict[Key, int], key: Key) -> int:
    return tiers.get(key, max(TIER_NAMES))
