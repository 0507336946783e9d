"""What templates can use while one page is rendered in one language."""

from functools import cached_property, partial
from typing import Any

from generator.i18n.locales import Locale
from generator.i18n.numbers import format_myriads, format_roughly, format_share
from generator.problems import Problem
from generator.puzzle import tower_length
from generator.render.boards import draw_board
from generator.render.element_ids import ElementIds
from generator.render.linker import Linker
from generator.render.listing import read_listing
from generator.render.page_text import PageText
from generator.render.placeholders import Placeholders
from generator.render.site import Site
from generator.render.translator import Translator
from generator.sources.pages import Page


class PageContext:
    """It lives for one rendering. Its parts do the work, and share its list of problems."""

    def __init__(self, site: Site, page: Page, locale: Locale) -> None:
        self.site, self.page = site, page
        self.problems: list[Problem] = []
        self.linker = linker = Linker(site, page, locale, self.problems)
        self.translator = translator = Translator(locale, partial(linker.link_in_text, None), self.problems)
        units = locale.headers.get("x-myriad-units", "").split()
        self.names: dict[str, Any] = {
            "_": translator.gettext,
            "ngettext": translator.ngettext,
            "pgettext": translator.pgettext,
            "number": translator.show,
            "roughly": lambda number, decimals=0: format_roughly(number, locale.formats, decimals),
            "myriads": lambda number: format_myriads(number, units) if units else "",
            "duration": translator.duration,
            "percent": lambda share: format_share(share, locale.formats),
            "link": linker.link,
            "board": partial(draw_board, site.jinja, locale),
            "read_listing": partial(read_listing, site.sources.files.text),
            "page": page,
            "has_page": lambda address: not site.is_left_out(address, is_ours=True),
            "has_widget": lambda name: any(
                each.name == name for each in site.project.documents[page.path].widgets
            ),
            "pages": site.page_lists[locale.tag],
            "settings": site.sources.settings,
            "locale": locale,
        }
        if page.disks:
            self.names.update(disks=page.disks, moves=tower_length(page.disks))
        self.placeholders = Placeholders(site, page, translator, self.names)
        self.text = PageText(linker, self.placeholders)

    @cached_property
    def ids(self) -> ElementIds:
        return ElementIds(self.site.project.documents[self.page.path])
