"""Reads a finished page for its links, its anchors, and what its policy would block."""

import posixpath
import re
from functools import lru_cache
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from generator.problems import Problem
from generator.render.addresses import relative
from generator.render.linker import Linker
from generator.render.places import place_of
from generator.render.policy import find_blocked_in_page
from generator.render.portable import make_portable
from generator.render.rendered import Link, Rendered

_ROOT = "/site-root"  # stands in for the base path, so that a link which leaves it is seen
_ELSEWHERE = re.compile(r"(?i)\s*([a-z][a-z0-9+.-]*:|//)")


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


def read_finished_page(path: str, html: str, linker: Linker, script: str) -> Rendered:
    """`script` is the address of our own script, from the site's root."""
    site, places = linker.site, linker.places
    tree = LexborHTMLParser(data := html.encode())
    hrefs = {node.attrs[name] or "" for name in ("href", "src") for node in tree.css(f"[{name}]")}
    links = tuple(
        Link(href, *_target(linker.address, href), places.get(href))
        for href in sorted(hrefs)
        if not _ELSEWHERE.match(href)
    )
    problems = [*linker.problems]
    for text, cause, fix in find_blocked_in_page(tree):
        place = place_of(site.sources, linker.page, places.get(text), text, [text])
        problems.append(Problem(*place, cause, fix, warning=True))
    anchors = frozenset(node.id or "" for node in tree.css("[id]"))
    if site.is_portable:
        data = make_portable(tree, relative(linker.address, script))
    return Rendered(path, data, tuple(problems), links, anchors)
