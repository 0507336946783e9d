"""Every file of the site, each rendered when it is asked for."""

import base64
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, urlsplit

from markupsafe import Markup

from generator.assets.publisher import Publisher
from generator.assets.scripts import Scripts
from generator.assets.styles import Styles
from generator.i18n.locales import Locale
from generator.i18n.messages import file_messages, frame_messages, page_messages
from generator.i18n.progress import is_draft, is_page_translated
from generator.problems import Problem
from generator.render.addresses import file_of, relative
from generator.render.body import render_body
from generator.render.page_context import BuildContext, PageContext
from generator.render.page_links import linked_attachments
from generator.render.policy import content_policy
from generator.render.templates import environment, template_problem
from generator.render.text import Text
from generator.render.translator import Translator, client_catalog
from generator.site_files import Content
from generator.sources.accent import accent_styles
from generator.sources.folder import STATIC, picture_type
from generator.sources.imports import template_path
from generator.sources.pages import SECTIONS, Page
from generator.sources.paths import ICON, NOT_FOUND, NOT_FOUND_STYLES, SITE_STYLES
from generator.sources.site import Sources
from generator.sources.tags import open_graph_locale

_LARGEST_INLINE_LOGO = 100_000  # bytes


@dataclass(frozen=True)
class Heading:
    """How other pages refer to a page, in one language."""

    page: Page
    title: Text
    label: Text
    description: Text


def _inline_source(text: str) -> dict[str, str]:
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {"text": Markup(text), "hash": f"sha256-{digest}"}


class Site:
    def __init__(
        self, sources: Sources, locales: list[Locale], base_url: str, problems: list[Problem]
    ) -> None:
        self.sources, self.locales, self.base_url, self.problems = sources, locales, base_url, problems
        jinja = environment(sources.files)
        self.build = BuildContext(sources, locales, jinja, problems)
        self.publisher = Publisher()
        self.styles = Styles(sources.files, self.publisher, problems)
        self.scripts = Scripts(sources.files, self.publisher, self.styles, problems)
        self.headings = cache(self._headings)
        # Every page offers every language in that language's own words, which hold no links.
        self._gettexts = {
            locale: cache(Translator(locale, lambda url, _: url, problems).gettext) for locale in locales
        }
        self._url = cache(lambda address: base_url + quote(address[1:]))
        self._frame = frame_messages(sources)
        self._messages = {page.key: set(page_messages(sources, page)) for page in sources.pages}
        self._offered = [locale for locale in locales if not is_draft(sources, locale)]
        self._indexed = cache(self._indexed_in)
        site_styles = self.styles.text(SITE_STYLES) + accent_styles(sources.settings.accent)
        self._site_styles = self.publisher.publish(SITE_STYLES, site_styles)
        self._page_assets = {page.key: self._publish_assets(page) for page in sources.pages}
        self.icon = self.publisher.publish(ICON, sources.files.text.get(ICON, ""))
        self.logo = sources.settings.logo or self.icon
        # These two are classic scripts, whose names would otherwise be global.
        self._refresh, self._floor = (
            _inline_source(f"(()=>{{{self.scripts.inline(path)}\n}})()")
            for path in (sources.files.paths.refresh_script, sources.files.paths.floor_script)
        )
        self._not_found_style = _inline_source(
            self.styles.text(NOT_FOUND_STYLES) + accent_styles(sources.settings.accent)
        )
        self.files = self._list_files()

    @property
    def base_path(self) -> str:
        return urlsplit(self.base_url).path or "/"

    def _list_files(self) -> dict[str, Callable[[], Content]]:
        files: dict[str, Callable[[], Content]] = {".nojekyll": bytes, "404.html": self._not_found}
        files["robots.txt"] = lambda: self._render("robots.txt", {"base_url": self.base_url}).encode()
        if self.base_url:
            files["sitemap.xml"] = self._sitemap
        files.update({name: partial(bytes, data) for name, data in self.publisher.files.items()})
        for locale in self.locales:
            for page in self.build.pages[locale.tag].values():
                address = locale.prefix + page.address
                if file_of(address) in files:
                    cause = f"{address} is both a page and part of a language"
                    self.problems.append(Problem(page.path, 1, cause, "rename the page"))
                files[file_of(address)] = partial(self._page, page, locale)
                for name in ("moves.txt", "moves.csv") if page.is_precomputed else ():
                    files[file_of(address + name)] = partial(self._download, page, locale, name)
        folders = {folder.as_posix() for name in files for folder in PurePosixPath(name).parents}
        static = {path: file for path, file in self.sources.files.static.items() if path.startswith(STATIC)}
        attached = {
            path: self.sources.files.attachments[path]
            for path in linked_attachments(self.sources, self.problems)
        }
        for path, file in (attached | static).items():
            name = path.removeprefix(STATIC if path in static else "content/")
            inside_a_file = any(folder.as_posix() in files for folder in PurePosixPath(name).parents)
            if name in folders or inside_a_file or (name.endswith("index.html") and name in files):
                self.problems.append(Problem(path, 0, "this would replace a page", "remove one of the two"))
            else:
                files[name] = partial(Path, file)
        return files

    def _publish_assets(self, page: Page) -> dict[str, Any]:
        files, known = self.sources.files, self.sources.widgets
        widgets = {widget.name: known[widget.name] for widget in page.widgets if widget.name in known}
        scripts = self.scripts.for_page(
            {name: w.script for name, w in widgets.items() if w.script in files.text}
        )
        styles = [widget.styles for widget in widgets.values() if widget.styles in files.text]
        return {
            "scripts": [scripts.address],
            "modules": scripts.preloads,
            "styles": [self._site_styles, self.styles.address(*styles)] if styles else [self._site_styles],
            "client_messages": file_messages(self.sources, scripts.entries),
        }

    def _indexed_in(self, address: str) -> list[Locale]:
        """The languages in which search engines are told of a page."""
        pages = {locale: self.build.pages[locale.tag].get(address) for locale in self._offered}
        return [
            locale
            for locale, page in pages.items()
            if page and page.is_listed and (page.language or is_page_translated(self.sources, page, locale))
        ]

    def _headings(self, locale: Locale) -> dict[str, Heading]:
        headings = {}
        for address, page in self.build.pages[locale.tag].items():
            say = PageContext(self.build, page, locale).say
            headings[address] = Heading(page, say(page.title), say(page.label), say(page.description))
        return headings

    def _context(self, page: Page, locale: Locale) -> PageContext:
        context = PageContext(self.build, page, locale)
        headings = self.headings(locale)
        # The disk counts are left to /solutions/.
        listed = [
            each
            for each in headings.values()
            if each.page.is_listed and not each.page.is_precomputed and each.page.address != "/"
        ]
        context.names.update(
            headings=headings,
            sections={name: [each for each in listed if each.page.section == name] for name in SECTIONS},
            site_title=context.say_setting("title"),
            site_footer=context.say_setting("footer"),
            from_root=partial(relative, context.address),
        )
        return context

    def _render(self, template: str, names: dict[str, Any]) -> str:
        try:
            return self.build.jinja.get_template(template).render(names)
        except Exception as error:  # a template can fail in any way that Python can
            self.problems.append(template_problem(error, template_path(template)))
            return ""

    def _page(self, page: Page, locale: Locale) -> bytes:
        context, assets = self._context(page, locale), self._page_assets[page.key]
        trail = [
            heading for address, heading in self.headings(locale).items() if page.address.startswith(address)
        ]
        names = {
            **context.names,
            **assets,
            "body": render_body(context),
            "trail": sorted(trail, key=lambda heading: heading.page.address),
            "icon": self.logo,
            "icon_type": picture_type(self.logo),
            "policy": content_policy(self.sources.settings, self._refresh["hash"], self._floor["hash"]),
            "versions": {
                each: each.prefix + (page.address if page.address in self.build.pages[each.tag] else "/")
                for each in self.locales
            },
            "floor": self._floor,
            "refresh": self._refresh,
            "base_url": self.base_url,
            "url": self._url,
            "locales": [each for each in self.locales if each in self._offered or each is locale],
            "gettext_in": self._gettexts.__getitem__,
            "indexed": self._indexed(page.address),
            "complete": all(map(locale.translates, [*self._messages[page.key], *self._frame])),
            "open_graph_locale": open_graph_locale(locale.tag),
            "catalog": client_catalog(locale, assets["client_messages"]),
        }
        return self._render(self.sources.layout_of(page), names).encode()

    def _download(self, page: Page, locale: Locale, name: str) -> bytes:
        text = self._render(f"downloads/{name}", PageContext(self.build, page, locale).names)
        # Excel needs the byte-order mark to see that the file is UTF-8.
        return text.replace("\n", "\r\n").encode("utf-8-sig") if name.endswith(".csv") else text.encode()

    def _sitemap(self) -> bytes:
        indexed = [
            (page, self._indexed(address))
            for address, page in {each.address: each for each in self.sources.pages}.items()
        ]
        return self._render("sitemap.xml", {"indexed": indexed, "url": self._url}).encode()

    def _not_found(self) -> bytes:
        """One file answers at every depth and in every language, so it carries all that it needs."""
        homes = {locale: self.build.pages[locale.tag].get("/") for locale in self._offered}
        if None in homes.values():
            return b""
        names = {
            "languages": [self._context(home, locale).names for locale, home in homes.items() if home],
            "base_path": self.base_path if self.base_url else "",
            "icon": self.icon,
            "icon_source": self.sources.files.text.get(ICON, ""),
            "logo": self._logo_data(),
            "style": self._not_found_style,
            "script": _inline_source(self.scripts.inline(self.sources.files.paths.not_found_script)),
        }
        return self._render(NOT_FOUND, names).encode()

    def _logo_data(self) -> str:
        """The logo as a data: address, or our icon if the logo is too large to stand in a page."""
        file = self.sources.files.static.get(STATIC + self.logo[1:])
        if file and file.stat().st_size <= _LARGEST_INLINE_LOGO:
            return f"data:{picture_type(self.logo)};base64,{base64.b64encode(file.read_bytes()).decode()}"
        return "data:image/svg+xml," + quote(self.sources.files.text.get(ICON, ""))
