"""Every file of the site, each rendered when it is asked for."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, urlsplit

from generator.i18n.locales import Locale
from generator.i18n.messages import Message, frame_messages, page_messages
from generator.i18n.po import Key
from generator.i18n.progress import is_draft, translating
from generator.problems import Problem
from generator.render.addresses import file_of, relative
from generator.render.body import render_body
from generator.render.navigation import Navigation
from generator.render.page_context import BuildContext, PageContext
from generator.render.page_links import linked_attachments
from generator.render.policy import content_policy
from generator.render.site_assets import SiteAssets
from generator.render.templates import environment, template_problem
from generator.render.translator import Translator, client_catalog
from generator.site_files import Content
from generator.sources.folder import STATIC, picture_type
from generator.sources.imports import template_path
from generator.sources.pages import Page
from generator.sources.paths import NOT_FOUND
from generator.sources.site import Sources
from generator.sources.tags import open_graph_locale


class Site:
    def __init__(
        self,
        sources: Sources,
        messages: dict[Key, list[Message]],
        locales: list[Locale],
        base_url: str,
        problems: list[Problem],
    ) -> None:
        self.sources, self.locales, self.base_url, self.problems = sources, locales, base_url, problems
        self.build = BuildContext(sources, locales, environment(sources.files), problems)
        self.assets = SiteAssets(sources, problems)
        # Every page offers every language in that language's own words, which hold no links.
        self._gettexts = {
            locale: cache(Translator(locale, lambda url, _: url, problems).gettext) for locale in locales
        }
        self._url = cache(lambda address: base_url + quote(address[1:]))
        self._navigation = cache(partial(Navigation, self.build))
        self._offered = [locale for locale in locales if not is_draft(sources, locale)]
        self._indexed = cache(self._indexed_in)
        self._lacking = {
            locale: {key for key, uses in messages.items() if not locale.translates(uses[0])}
            for locale in locales
        }
        # Rendering these adds the rest to `assets.files`.
        self.files = self._list_files()

    @property
    def base_path(self) -> str:
        return urlsplit(self.base_url).path or "/"

    def _list_files(self) -> dict[str, Callable[[], Content]]:
        files: dict[str, Callable[[], Content]] = {".nojekyll": bytes, "404.html": self._not_found}
        files["robots.txt"] = lambda: self._render("robots.txt", {"base_url": self.base_url}).encode()
        if self.base_url:
            files["sitemap.xml"] = self._sitemap
        for locale in self.locales:
            for page in self.build.pages[locale.tag].values():
                address = locale.prefix + page.address
                if file_of(address) in files:
                    cause = f"{address} is both a page and part of a language"
                    self.problems.append(Problem(page.path, 1, cause, "rename the page"))
                files[file_of(address)] = partial(self._page, page, locale)
                for name in ("moves.txt", "moves.csv") if page.is_precomputed else ():
                    files[file_of(address + name)] = partial(self._download, page, locale, name)
        folders = {"assets", *(name[:at] for name in files for at, sign in enumerate(name) if sign == "/")}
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

    def _indexed_in(self, address: str) -> list[Locale]:
        """The languages in which search engines are told of a page."""
        pages = {
            locale: page for locale in self._offered if (page := self.build.pages[locale.tag].get(address))
        }
        shared = next((page for page in pages.values() if not page.language), None)
        translated = [each for each in pages if not self._lacking[each]]
        if shared and len(translated) < len(pages):
            translated = translating(self.sources, shared, [*pages])
        return [
            locale
            for locale, page in pages.items()
            if page.is_listed and (page.language or locale in translated)
        ]

    def _is_complete(self, page: Page, locale: Locale) -> bool:
        lacking = self._lacking[locale]
        shown = page_messages(self.sources, page) + frame_messages(self.sources) if lacking else []
        return lacking.isdisjoint(message.key for message in shown)

    def _context(self, page: Page, locale: Locale) -> PageContext:
        context = PageContext(self.build, page, locale)
        context.names.update(
            self._navigation(locale).names_for(page),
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
        context, assets = self._context(page, locale), self.assets.for_page(page)
        names = {
            **context.names,
            **assets,
            "body": render_body(context),
            "icon": self.assets.logo,
            "icon_type": picture_type(self.assets.logo),
            "policy": content_policy(
                self.sources.settings, self.assets.refresh["hash"], self.assets.floor["hash"]
            ),
            "versions": {
                each: each.prefix + (page.address if page.address in self.build.pages[each.tag] else "/")
                for each in self.locales
            },
            "floor": self.assets.floor,
            "refresh": self.assets.refresh,
            "base_url": self.base_url,
            "url": self._url,
            "locales": [each for each in self.locales if each in self._offered or each is locale],
            "gettext_in": self._gettexts.__getitem__,
            "indexed": self._indexed(page.address),
            "complete": self._is_complete(page, locale),
            "open_graph_locale": open_graph_locale(locale.tag),
            "catalog": client_catalog(locale, assets["client_messages"], self.sources.files.paths.short_keys),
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
        """One file answers in every language."""
        homes = {locale: self.build.pages[locale.tag].get("/") for locale in self._offered}
        if None in homes.values():
            return b""
        names = {
            "languages": [self._context(home, locale).names for locale, home in homes.items() if home],
            "base_path": self.base_path if self.base_url else "",
            **self.assets.for_not_found,
        }
        return self._render(NOT_FOUND, names).encode()
