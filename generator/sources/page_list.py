"""Which pages a site has, once its settings and the bundled pages are taken into account."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.problems import Problem, suggest
from generator.sources.drop import check_drop, is_dropped
from generator.sources.files import Files
from generator.sources.folder import SETTINGS, is_page
from generator.sources.front_matter import Field
from generator.sources.layers import replaced_by
from generator.sources.pages import PICTURES, SECTIONS, Page, address_of, read_page
from generator.sources.setting_values import MOST_DISKS
from generator.sources.settings import Settings, setting_line

ANY_COUNT = "content/solutions/_any-count.md"
MOST_PICTURED = 8
# A section with more pages than this shows its first ones in the menus, and a link to a page of them all.
MOST_IN_MENU = 20
DIRECTORY = "/all-pages/"
_DIRECTORY_TEXT = "content/_all-pages.md"


@dataclass(frozen=True)
class PageList:
    published: tuple[Page, ...]  # in reading order
    spare: tuple[Page, ...]  # not asked for, but still translated, so a change of settings costs nothing
    drafts: tuple[Page, ...]
    left_out: frozenset[str]  # addresses to which a link becomes plain text


def section_keys(settings: Settings) -> tuple[str, ...]:
    """The owner's come first."""
    return tuple(dict.fromkeys([*dict(settings.sections), *SECTIONS]))


def _place(page: Page) -> tuple[object, ...]:
    """Among pages of one `order`, lesson-2 comes before lesson-10."""
    address = re.sub(r"\d+", lambda number: number[0].zfill(12), page.address)
    return page.order, page.disks or 0, address, page.address, page.language


def is_in_menus(page: Page) -> bool:
    """The disk counts are left to /solutions/."""
    is_count = page.is_precomputed or page.is_pictures
    return page.is_listed and not is_count and page.address != "/" and page.path != _DIRECTORY_TEXT


def _directory(files: Files, base: Files, pages: Iterable[Page]) -> list[Page]:
    """The page of all pages, if some menu needs it."""
    sizes = Counter(
        section for section, _ in {(each.section, each.address) for each in pages if is_in_menus(each)}
    )
    if max(sizes.values(), default=0) <= MOST_IN_MENU:
        return []
    text = files.text.get(_DIRECTORY_TEXT) or base.text[_DIRECTORY_TEXT]
    return [replace(read_page(_DIRECTORY_TEXT, text)[0], address=DIRECTORY)]


def _pictures(files: Files, base: Files, pages: Iterable[Page], problems: list[Problem]) -> list[Page]:
    """One for each small disk count."""
    page, found = read_page(PICTURES, files.text.get(PICTURES) or base.text[PICTURES])
    problems += found
    counts = {each.address for each in pages if each.is_precomputed and (each.disks or 0) <= MOST_PICTURED}
    return [replace(page, address=f"{address}pictures/") for address in sorted(counts) if not page.draft]


def _as_index(page: Page, others: Iterable[Page]) -> Page:
    """A README is its folder's page, if that has no other. Its own address still leads to it."""
    folder = page.address.removesuffix("readme/")
    if (
        not page.address.endswith("/readme/")
        or "readme." not in page.path.lower()
        or any(each.address == folder for each in others)
    ):
        return page
    return replace(page, address=folder, aliases=(*page.aliases, Field(page.address, 1)))


def _written(files: Files, problems: list[Problem], drafts: bool) -> dict[str, Page]:
    """By path. A page in one language leaves the bundled page at its address to the others."""
    pages = {}
    for path, text in files.text.items():
        if is_page(path) and ("/_" not in path or path == ANY_COUNT):
            page, found = read_page(path, text)
            pages[path] = replace(page, address=address_of(replaced_by(path)))
            problems += found if drafts or not page.draft else []
    pages = {path: _as_index(page, pages.values()) for path, page in pages.items()}
    own = {
        page.address
        for path, page in pages.items()
        if path not in files.inherited and not page.language and (drafts or not page.draft)
    }
    return {
        path: page for path, page in pages.items() if path not in files.inherited or page.address not in own
    }


def list_pages(
    files: Files, base: Files, settings: Settings, problems: list[Problem], drafts: bool = False
) -> PageList:
    """`base` holds the bundled files. With `drafts`, those count as published."""
    written = _written(files, problems, drafts)
    any_count = written.pop(ANY_COUNT, None)
    pages: dict[tuple[str, str], Page] = {}
    spare = [replace(any_count, address=f"/solutions/{MOST_DISKS}-disks/")] if any_count else []
    for path, page in written.items():
        if page.draft and not drafts:
            continue
        if page.section not in (sections := section_keys(settings)):
            fix = suggest(
                page.section,
                sections,
                f"use one of: {', '.join(sections)}; or add it to sections in site.toml",
            )
            problems.append(Problem(path, page.section_line, f"unknown section {page.section}", fix))
        if is_dropped(page.address, settings.drop) or (
            page.is_precomputed and page.disks not in settings.disks
        ):
            spare.append(page)
        elif (twin := pages.setdefault(page.key, page)) is not page:
            problems.append(Problem(path, 1, f"{twin.path} is at {page.address} too", "rename one of them"))
    counts = [f"/solutions/{disks}-disks/" for disks in settings.disks]
    for address in counts:
        if (address, "") in pages or is_dropped(address, settings.drop):
            continue
        if any_count:
            pages[address, ""] = replace(any_count, address=address)
        else:
            fix = f"write content{address[:-1]}.md, restore {ANY_COUNT}, or set inherit = true"
            problems.append(Problem(SETTINGS, 1, f"there is no text for {address}", fix))
    for page in _directory(files, base, pages.values()) + _pictures(files, base, pages.values(), problems):
        if not is_dropped(page.address, settings.drop):
            pages.setdefault(page.key, page)
    known = {
        *counts,
        *(f"{address}pictures/" for address in counts),
        *(page.address for page in written.values()),
    }
    published = sorted(pages.values(), key=_place)
    addresses = {page.address for page in published}
    text = files.text.get(SETTINGS, "")
    problems += _check_header(settings.header, setting_line(text, "header"), known)
    problems += check_drop(settings.drop, setting_line(text, "drop"), known, addresses)
    return PageList(
        tuple(published),
        tuple(spare),
        tuple(page for page in written.values() if page.draft),
        frozenset(known - addresses),
    )


def _check_header(header: Iterable[str], line: int, known: set[str]) -> list[Problem]:
    return [
        Problem(SETTINGS, line, f"header: there is no page {address}", suggest(address, known, "remove it"))
        for address in header
        if address not in known
    ]
