"""Where the links of a page lead."""

import posixpath
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote, urljoin, urlsplit

from generator.markup.document import read_document
from generator.problems import Problem
from generator.sources.folder import PAGE_SUFFIX, STATIC
from generator.sources.pages import Page, address_of
from generator.sources.site import Sources


def file_address(sources: Sources, page: Page, path: str) -> str | None:
    """The address of a static file or of one beside the page, if `path` names one. It has no language."""
    files = sources.files
    # An editor's preview needs the path from the Markdown file, and a browser the one from the page.
    for name in (
        _join("/" + page.path, path)[1:] if path[0] != "/" else "content" + path,
        *(STATIC + _join(base, path)[1:] for base in page.bases),
    ):
        if name in files.attachments or name in files.static:
            return "/" + name.removeprefix(STATIC).removeprefix("content/")
    return None


def page_address(page: Page, path: str, base: str) -> str:
    """From the root of a language."""
    if PAGE_SUFFIX.search(path):
        return address_of("content" + _join(page.path.removeprefix("content"), path))
    target = _join(base, path)
    return target if target.endswith("/") or posixpath.splitext(target)[1] else target + "/"


def _join(base: str, path: str) -> str:
    return path if path.startswith("/") else urljoin(base, "./" + path)


def local_path(url: str) -> str:
    """The path of a link within the site, or else nothing. Raises ValueError."""
    parts = urlsplit(url)
    return "" if parts.scheme else unicodedata.normalize("NFC", unquote(parts.path))


def linked_attachments(sources: Sources, problems: list[Problem]) -> list[str]:
    """A file beside a page is published only if a page links to it, since it may be an answer sheet."""
    if not sources.files.attachments:
        return []
    linked = _linked_files(sources, sources.pages)
    held_back = _linked_files(sources, sources.spare_pages + sources.drafts)
    for path in sources.files.attachments.keys() - linked - held_back:
        if "/_" not in path:
            fix = f"link to it, end a page's name with .md, or move it to {STATIC} to publish it as it is"
            problems.append(
                Problem(path, 0, "left out: this is not a page, and no page links to it", fix, True)
            )
    return sorted(linked & sources.files.attachments.keys())


def _linked_files(sources: Sources, pages: tuple[Page, ...]) -> set[str]:
    return {f"content{address}" for page in pages for address, _ in files_named(sources, page)}


def files_named(sources: Sources, page: Page) -> Iterator[tuple[str, bool]]:
    """The address of each, and whether the page shows it as a picture."""
    for prose in read_document(page).prose():
        for index, url in enumerate(prose.forms[0].links):
            if (
                "//" not in url
                and (path := local_path(url))
                and (address := file_address(sources, page, path))
            ):
                yield address, f'src="{{#{index}}}"' in prose.forms[0].html
