"""Checks the finished pages: every internal link and anchor, and all that they load."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from generator.problems import Problem, line_at, suggest
from generator.render.addresses import file_of
from generator.render.policy import blocked_in_files, blocked_in_page
from generator.render.site import Site
from generator.site_files import Content
from generator.sources.folder import CODE_FOLDERS

_ROOT = "/site-root"  # stands in for the base path, so that a link which leaves it is seen


_ELSEWHERE = re.compile(r"(?i)\s*([a-z][a-z0-9+.-]*:|//)")


@dataclass(frozen=True)
class Survey:
    """What the checks need of one finished page."""

    anchors: set[str]
    links: dict[str, tuple[str, str]]  # the address and anchor of each that is not yet known to be sound
    blocked: list[tuple[str, str, str]]


@lru_cache(maxsize=4096)
def _split(href: str) -> tuple[str, str, bool]:
    """The path, the anchor, and whether the path is a folder's."""
    parts = urlsplit(href)
    return unquote(parts.path), unquote(parts.fragment), parts.path.rpartition("/")[2] in ("", ".", "..")


def _target(address: str, href: str) -> tuple[str, str]:
    written, anchor, is_folder = _split(href)
    path = posixpath.normpath(written if written.startswith("/") else _ROOT + address + written)
    path = path.rstrip("/") + "/" if is_folder else path
    return path.removeprefix(_ROOT) if path.startswith(_ROOT + "/") else "/.." + path, anchor


def survey_pages(site: Site, files: Mapping[str, Content]) -> dict[str, Survey]:
    """By address, for the pages among `files`."""
    surveys = {}
    for path, html in files.items():
        # A static file is a Path, and may not replace a page.
        if path.endswith("index.html") and isinstance(html, bytes):
            address, tree = "/" + path.removesuffix("index.html"), LexborHTMLParser(html)
            hrefs = {node.attrs[name] or "" for name in ("href", "src") for node in tree.css(f"[{name}]")}
            links = ((href, _target(address, href)) for href in hrefs if not _ELSEWHERE.match(href))
            surveys[address] = Survey(
                {node.id or "" for node in tree.css("[id]")},
                {href: end for href, end in links if end[1] or file_of(end[0]) not in site.files},
                [*blocked_in_page(tree)],
            )
    return surveys


def faults_in_pages(
    site: Site, files: Mapping[str, Content], surveys: Mapping[str, Survey]
) -> Iterator[Problem]:
    pages = {
        each.prefix + address: (page, each)
        for each in site.locales
        for address, page in site.build.pages[each.tag].items()
    }
    settings = site.sources.settings
    for address, (page, _) in pages.items():
        for text, cause, fix in surveys[address].blocked:
            path, line = (
                site.build.link_places.get((address, text)) or _in_templates(site, text) or (page.path, 1)
            )
            yield Problem(path, _line_in_paragraph(site, path, line, text), cause, fix, warning=True)
    yield from blocked_in_files(site.sources)
    for address, (page, locale) in pages.items():
        for href, (target, anchor) in surveys[address].links.items():
            if file_of(target) in files and not anchor:
                continue
            anchors = surveys[target].anchors if target in surveys else set()
            # Report a dead link once, under its address without a language, not once for each language.
            shown = target.removeprefix(locale.prefix) if target.startswith(locale.prefix + "/") else target
            if target.startswith("/.."):
                cause, fix = f"the link {href} leaves the site's base path", 'write {{ link("/page/") }}'
            elif target in (settings.logo, *settings.styles, *settings.scripts):
                continue  # checked with the settings
            elif file_of(target) not in files:
                known = [
                    *site.build.pages[locale.tag],
                    *(path.removeprefix("content") for path in site.sources.files.attachments),
                ]
                cause, fix = (
                    f"dead link to {shown}",
                    suggest(shown, known, "add that page or remove the link"),
                )
            elif anchor and anchors and anchor not in anchors:
                if page.path in site.sources.files.inherited:
                    continue  # the owner has replaced the page that it leads to, and cannot mend ours
                cause = f"dead link to {shown}#{anchor}: that page has no such anchor"
                fix = suggest(f"#{anchor}", [f"#{a}" for a in anchors], f"end a heading with {{#{anchor}}}")
            else:
                continue
            place = site.build.link_places.get((address, href)) or _in_templates(
                site, f'"{href}', f'"{shown}'
            )
            path, line = place or (page.path, 1)
            spelling = f"#{anchor}" if anchor else f"({shown.rstrip('/')}"
            yield Problem(path, _line_in_paragraph(site, path, line, spelling), cause, fix)


def _line_in_paragraph(site: Site, path: str, first: int, spelling: str) -> int:
    """Prose knows only its first line, but a paragraph may be wrapped over several."""
    lines = takewhile(str.strip, site.sources.files.text.get(path, "").split("\n")[first - 1 :])
    return next((number for number, line in enumerate(lines, first) if spelling in line), first)


def _in_templates(site: Site, *spellings: str) -> tuple[str, int] | None:
    for spelling in spellings:
        for path, text in site.sources.files.under(CODE_FOLDERS, ".html").items():
            if (offset := text.find(spelling)) >= 0:
                return path, line_at(text, offset)
    return None
