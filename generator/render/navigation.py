"""How the pages of one language refer to each other. It is worked out once, not for each page."""

from itertools import pairwise
from typing import NamedTuple

from generator.i18n.locales import Locale
from generator.markup.text import Text
from generator.render.page_context import PageContext
from generator.render.site import Site
from generator.sources.page_list import DIRECTORY, MOST_IN_MENU, is_in_menus, section_keys
from generator.sources.pages import Page
from generator.sources.settings import Settings


class Heading(NamedTuple):
    page: Page
    title: Text
    label: Text
    description: Text


def _heading(site: Site, page: Page, locale: Locale) -> Heading:
    text, document = PageContext(site, page, locale).text, site.project.documents[page.path]
    title, label = text.translate(document.title), text.translate(document.label)
    # A course's home page takes the course's title, unless the owner has given it another.
    is_course_home = page.address == "/" and site.sources.settings.sections
    if is_course_home and document.title.singular == Settings.title:
        title = text.translate_setting("title")
    if page.draft:  # only `serve --drafts` shows one
        title, label = (
            Text(f"[Draft] {each}", f'<mark lang="en">Draft</mark> {each.html}') for each in (title, label)
        )
    return Heading(page, title, label, text.translate(document.description))


class Navigation:
    def __init__(self, site: Site, locale: Locale) -> None:
        self.headings = {
            address: _heading(site, page, locale) for address, page in site.pages[locale.tag].items()
        }
        listed = [each for each in self.headings.values() if is_in_menus(each.page)]
        settings = site.sources.settings
        self.sections = {
            key: [each for each in listed if each.page.section == key] for key in section_keys(settings)
        }
        # Whole, the menus would make a site grow with the square of its pages.
        directory = [self.headings[DIRECTORY]] if DIRECTORY in self.headings else []
        self.menus = {
            name: members[:MOST_IN_MENU] + directory if len(members) > MOST_IN_MENU and directory else members
            for name, members in self.sections.items()
        }
        units = dict(settings.sections)
        path = [each for key in units for each in self.sections[key]]
        path += [each for each in listed if each.page.section not in units and not each.page.disks]
        self._previous = {
            other.page.address: one for one, other in pairwise(path) if other.page.section in units
        }
        self._next = {one.page.address: other for one, other in pairwise(path)}

    def names_for(self, page: Page) -> dict[str, object]:
        names = page.address.split("/")[:-1]
        parents = ("/".join(names[: depth + 1]) + "/" for depth in range(len(names)))
        return {
            "headings": self.headings,
            "sections": self.sections,
            "menus": self.menus,
            "previous_page": self._previous.get(page.address),
            "next_page": self._next.get(page.address),
            "trail": [self.headings[address] for address in parents if address in self.headings],
        }
