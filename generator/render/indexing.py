"""Which languages are offered to readers, and which pages to search engines."""

from generator.i18n.locales import Locale
from generator.i18n.messages import frame_messages, page_messages
from generator.i18n.progress import is_draft, page_shortfall
from generator.render.site import Site
from generator.sources.pages import Page


class Indexing:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.offered = tuple(locale for locale in site.locales if not is_draft(site.project, locale))

    def indexed(self, address: str) -> list[Locale]:
        """The languages in which search engines are told of a page."""
        pages = {
            locale: page for locale in self.offered if (page := self._site.pages[locale.tag].get(address))
        }
        project = self._site.project
        return [
            locale
            for locale, page in pages.items()
            if page.is_listed and (page.language or not page_shortfall(project, page, locale).words)
        ]

    def is_complete(self, page: Page, locale: Locale) -> bool:
        project = self._site.project
        return all(map(locale.translates, (*page_messages(project, page), *frame_messages(project.code))))
