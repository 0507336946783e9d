"""Writes the links of one page in one language, and remembers where each came from and leads."""

from urllib.parse import urlsplit

from generator.i18n.locales import Locale
from generator.problems import Place, Problem
from generator.render.addresses import relative
from generator.render.page_links import file_address, local_path, page_address
from generator.render.site import Site
from generator.sources.pages import Page


class Linker:
    def __init__(self, site: Site, page: Page, locale: Locale, problems: list[Problem]) -> None:
        self.site, self.page, self.locale, self.problems = site, page, locale, problems
        self.address = locale.prefix + page.address
        self.targets: dict[str, str] = {}  # from the site's root, by the address in this page
        self.places: dict[str, Place] = {}

    def link(self, url: str, place: Place | None = None) -> str:
        """An address within the site, made relative and put in this language."""
        is_page = url in self.site.pages[self.locale.tag]  # most links are, and need no parsing
        try:
            path = url if is_page else local_path(url)
        except ValueError as error:
            cause, fix = f"the link {url} cannot be read: {error}", "write it like https://example.org/page"
            self.problems.append(Problem(*(place or (self.page.path, 1)), cause, fix))
            return ""
        href = url
        if is_page:
            href = relative(self.address, self.locale.prefix + url)
        elif path:
            target = file_address(self.site.sources, self.page, path)
            target = target or self.site.address_for(self._page_address(path), self.locale)
            parts = urlsplit(url)
            href = relative(self.address, target)
            if parts.query:
                href += f"?{parts.query}"
            if parts.fragment:
                href += f"#{parts.fragment}"
            self.targets[href] = target
        if place:
            self.places.setdefault(href, place)
        return href

    def link_in_text(self, place: Place | None, url: str, in_catalog: Place | None) -> str | None:
        """For text that was written at `place`, or else in a template. None if the page is left out."""
        is_ours = not place or self.page.path in self.site.sources.files.inherited
        path = "" if "//" in url else local_path(url)
        if path and self.site.is_left_out(self._page_address(path), is_ours):
            return None
        return self.link(url, in_catalog or place)

    def _page_address(self, path: str) -> str:
        """A README's links may start from its folder, or from its own earlier address."""
        site, pages = self.site, self.site.pages[self.locale.tag]
        found = [page_address(self.page, path, base) for base in self.page.bases]
        found = [each if each in pages else site.moved.get(each, each) for each in found]
        return next((each for each in found if each in pages), found[0])
