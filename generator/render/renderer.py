"""Renders one file. Each method gives its bytes, links and problems, and changes nothing."""

import base64
import operator
from contextlib import suppress
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from generator.assets.code import template_path
from generator.assets.photos import without_private_data
from generator.assets.redrawing import PhotoError
from generator.assets.site_assets import Assets
from generator.i18n.locales import Locale
from generator.i18n.messages import file_messages
from generator.problems import Problem
from generator.render.addresses import relative
from generator.render.body import render_body
from generator.render.finished_page import read_finished_page
from generator.render.indexing import Indexing
from generator.render.navigation import Navigation
from generator.render.page_context import PageContext
from generator.render.policy import content_policy
from generator.render.portable import to_file
from generator.render.rendered import Rendered
from generator.render.site import Site
from generator.render.templates import template_problem
from generator.render.translator import client_catalog, gettext_in
from generator.sources.folder import STATIC, picture_type
from generator.sources.pages import Page
from generator.sources.paths import ICON, MOVED, NOT_FOUND
from generator.sources.tags import open_graph_locale

_LARGEST_INLINE_LOGO = 100_000  # bytes


class Renderer:
    def __init__(self, site: Site, assets: Assets) -> None:
        self.site, self.assets, self.indexing = site, assets, Indexing(site)
        # Both are the same for many pages, and the preview needs them for one.
        self._navigation = cache(partial(Navigation, site))
        self._indexed = cache(self.indexing.indexed)
        # For a macro that is imported without context, and so says the same on every page.
        self._once = cache(operator.call)

    def render_page(self, path: str, page: Page, locale: Locale) -> Rendered:
        site, assets, context = self.site, self.assets, self._make_context(page, locale)
        document = site.project.documents[page.path]
        # Menus show these too, but their problems and links are this page's.
        for prose in (document.title, document.label, document.description):
            context.text.translate(prose)
        styles, scripts = assets.for_widgets[site.project.widgets_of(page)]
        logo = site.sources.settings.logo or assets.icon
        names = {
            **context.names,
            "body": render_body(context),
            "title_anchors": document.title_anchors,
            "styles": styles,
            "scripts": [scripts.address],
            "modules": scripts.preloads,
            "icon": logo,
            "icon_type": picture_type(logo),
            "policy": content_policy(site.sources.settings, assets.refresh.hash, assets.floor.hash),
            "versions": {
                each: each.prefix + (page.address if page.address in site.pages[each.tag] else "/")
                for each in site.locales
            },
            "floor": assets.floor,
            "refresh": assets.refresh,
            "base_url": site.base_url,
            "card": site.card_of(page),
            "url": site.url,
            "locales": [each for each in site.locales if each in self.indexing.offered or each is locale],
            "gettext_in": gettext_in,
            "once": self._once,
            "indexed": self._indexed(page.address),
            "complete": self.indexing.is_complete(page, locale),
            "open_graph_locale": open_graph_locale(locale.tag),
            "catalog": client_catalog(locale, file_messages(site.project.code, *scripts.entries)),
        }
        html = self._render(site.sources.layout_of(page), names, context.problems)
        return read_finished_page(path, html, context.linker, scripts.address)

    def render_download(self, path: str, page: Page, locale: Locale) -> Rendered:
        context = PageContext(self.site, page, locale)
        text = self._render(f"downloads/{path.rpartition('/')[2]}", context.names, context.problems)
        # Excel needs the byte-order mark to see that the file is UTF-8.
        data = text.replace("\n", "\r\n").encode("utf-8-sig") if path.endswith(".csv") else text.encode()
        return Rendered(path, data, tuple(context.problems))

    def render_moved(self, path: str, page: Page, locale: Locale) -> Rendered:
        """Stands at an earlier address of a page."""
        href = relative("/" + path.rpartition("/")[0] + "/", locale.prefix + page.address)
        names = {
            **self._make_context(page, locale).names,
            "href": to_file(href) if self.site.is_portable else href,
            "canonical": self.site.base_url and self.site.url(locale.prefix + page.address),
            "script": self.assets.moved_script,
        }
        return self._render_file(path, MOVED, names)

    def render_robots(self, path: str) -> Rendered:
        return self._render_file(path, path, {"base_url": self.site.base_url})

    def render_sitemap(self, path: str) -> Rendered:
        pages = {each.address: each for each in self.site.sources.pages}
        indexed = [(page, self._indexed(address)) for address, page in pages.items()]
        return self._render_file(path, path, {"indexed": indexed, "url": self.site.url})

    def render_not_found(self, path: str) -> Rendered:
        """One file answers in every language."""
        site, offered = self.site, self.indexing.offered
        homes = {each: site.pages[each.tag].get("/") for each in offered}
        contexts = [self._make_context(home, each) for each, home in homes.items() if home]
        if len(contexts) < len(offered):
            return Rendered(path, b"")  # the want of a home page is reported with the languages
        names = {
            "languages": [context.names for context in contexts],
            "base_path": site.base_path if site.base_url else "",
            "icon": self.assets.icon,
            "logo": self._logo_data(),
            "style": self.assets.not_found_style,
            "script": self.assets.not_found_script,
        }
        file = self._render_file(path, NOT_FOUND, names)
        return file._replace(problems=(*file.problems, *(each for one in contexts for each in one.problems)))

    def _make_context(self, page: Page, locale: Locale) -> PageContext:
        context = PageContext(self.site, page, locale)
        context.names.update(
            self._navigation(locale).names_for(page),
            site_title=context.text.translate_setting("title"),
            site_footer=context.text.translate_setting("footer"),
            section_names={
                key: context.text.translate_setting("sections", name)
                for key, name in self.site.sources.settings.sections
            },
            from_root=partial(relative, context.linker.address),
        )
        return context

    def _render_file(self, path: str, template: str, names: dict[str, Any]) -> Rendered:
        problems: list[Problem] = []
        text = self._render(template, names, problems)
        return Rendered(path, text.encode(), tuple(problems))

    def _render(self, template: str, names: dict[str, Any], problems: list[Problem]) -> str:
        try:
            return self.site.jinja.get_template(template).render(names)
        except Exception as error:  # a template can fail in any way that Python can
            problems.append(template_problem(error, template_path(template)))
            return ""

    def _logo_data(self) -> str:
        """The logo as a data: address, or our icon if the logo is too large to stand in a page."""
        sources = self.site.sources
        file = sources.files.static.get(STATIC + sources.settings.logo[1:])
        if file and file.stat().st_size <= _LARGEST_INLINE_LOGO:
            with suppress(PhotoError):  # reported for the file itself
                data = base64.b64encode(without_private_data(file.read_bytes())).decode()
                return f"data:{picture_type(sources.settings.logo)};base64,{data}"
        return "data:image/svg+xml," + quote(sources.files.text[ICON])
