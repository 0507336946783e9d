"""What all the pages of one build share. Nothing here changes while they are rendered."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote, urlsplit

from jinja2 import Environment

from generator.i18n.locales import Locale
from generator.project import Project
from generator.render.pictures import Picture, find_shown_pictures
from generator.render.templates import make_environment
from generator.sources.pages import Kind, Page
from generator.sources.site import Sources

_BUNDLED_IMAGE = "/social.png"


@dataclass(frozen=True, eq=False)
class Site:
    project: Project
    locales: tuple[Locale, ...]  # the one at the root first
    base_url: str = ""
    is_portable: bool = False

    @cached_property
    def sources(self) -> Sources:
        return self.project.sources

    @cached_property
    def jinja(self) -> Environment:
        return make_environment(self.project.code)

    @property
    def base_path(self) -> str:
        return urlsplit(self.base_url).path or "/"

    @cached_property
    def pages(self) -> Mapping[str, Mapping[str, Page]]:
        """By language, then by address."""
        return {
            each.tag: {page.address: page for page in self.sources.pages_in(each.tag)}
            for each in self.locales
        }

    @cached_property
    def page_lists(self) -> Mapping[str, tuple[Page, ...]]:
        """For templates, to which a disk count is one page."""
        return {
            tag: tuple(page for page in pages.values() if page.kind is not Kind.PICTURES)
            for tag, pages in self.pages.items()
        }

    @cached_property
    def pictures(self) -> Mapping[str, Picture]:
        return find_shown_pictures(self.sources)

    @cached_property
    def moved(self) -> Mapping[str, str]:
        """Each page's address, by its earlier ones."""
        return {alias.value: page.address for page in self.sources.pages for alias in page.aliases}

    def url(self, address: str) -> str:
        return self.base_url + quote(address[1:])

    def card_of(self, page: Page) -> str:
        """The address of a disk count's picture for shared links, unless the owner chose one for all."""
        is_wanted = self.base_url and self.sources.settings.image == _BUNDLED_IMAGE
        return f"/solutions/{page.disks}-disks/card.png" if is_wanted and 0 < (page.disks or 0) <= 64 else ""

    def address_for(self, target: str, locale: Locale) -> str:
        """A page that is not in this language is linked to in one that has it."""
        having = (each for each in (locale, *self.locales) if target in self.pages[each.tag])
        return next(having, locale).prefix + target

    def is_left_out(self, target: str, is_ours: bool) -> bool:
        """Our own text and widgets may also link to a bundled page that a site of one's own lacks."""
        if any(target in pages for pages in self.pages.values()):
            return False
        sources = self.sources
        unbuilt = any(page.address == target for page in sources.pages)  # for want of its language
        return unbuilt or target in sources.left_out or (is_ours and target in sources.bundled_addresses)
