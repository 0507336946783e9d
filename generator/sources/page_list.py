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
from generator.sources.pages import SECTIONS, Kind, Page, address_of, read_page
from generator.sources.setting_values import MOST_DISKS
from generator.sources.settings import Settings, setting_line

ANY_COUNT = "content/solutions/_any-count.md"
_PICTURES_TEXT = "content/solutions/_pictures.md"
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


def _reading_order(page: Page) -> tuple[object, ...]:
    """Among pages of one `order`, lesson-2 comes before lesson-10."""
    address = re.sub(r"\d+", lambda number: number[0].zfill(12), page.address)
    return page.order, page.disks or 0, address, page.address, page.language


def is_in_menus(page: Page) -> bool:
    """The disk counts are left to /solutions/."""
    return page.is_listed and page.kind is Kind.ORDINARY and page.address != "/"


def _make_directory(files: Files, base: Files, pages: Iterable[Page]) -> list[Page]:
    """The page of all pages, if some menu needs it."""
    sizes = Counter(
        section for section, _ in {(each.section, each.address) for each in pages if is_in_menus(each)}
    )
    if max(sizes.values(), default=0) <= MOST_IN_MENU:
        return []
    text = files.text.get(_DIRECTORY_TEXT) or base.text[_DIRECTORY_TEXT]
    return [replace(read_page(_DIRECTORY_TEXT, text)[0], address=DIRECTORY, kind=Kind.DIRECTORY)]


def _make_pictures(files: Files, base: Files, pages: Iterable[Page], problems: list[Problem]) -> list[Page]:
    """One for each small disk count."""
    page, found = read_page(_PICTURES_TEXT, files.text.get(_PICTURES_TEXT) or base.text[_PICTURES_TEXT])
    problems += found
    return [
        replace(page, address=f"{each.address}pictures/", kind=Kind.PICTURES, disks=each.disks)
        for each in pages
        if each.kind is Kind.SOLUTION and (each.disks or 0) <= MOST_PICTURED and not page.draft
    ]


def _for_disks(page: Page, disks: int) -> Page:
    kind = Kind.SOLUTION if disks <= MOST_DISKS else Kind.ORDINARY
    return replace(page, address=f"/solutions/{disks}-disks/", kind=kind, disks=disks)


def _as_disk_count(page: Page) -> Page:
    """An author gives a count its own text by the name of the file, such as solutions/5-disks.md."""
    found = re.fullmatch(r"/solutions/([1-9][0-9]{0,2})-disks/", page.address)
    return _for_disks(page, int(found[1])) if found else page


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


def _read_pages(files: Files, problems: list[Problem], drafts: bool) -> dict[str, Page]:
    """By path. A page in one language leaves the bundled page at its address to the others."""
    pages = {}
    for path, text in files.text.items():
        if is_page(path) and ("/_" not in path or path == ANY_COUNT):
            page, found = read_page(path, text)
            pages[path] = replace(page, address=address_of(replaced_by(path)))
            if drafts or not page.draft:
                problems += found
    pages = {path: _as_disk_count(_as_index(page, pages.values())) for path, page in pages.items()}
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
    written = _read_pages(files, problems, drafts)
    any_count = written.pop(ANY_COUNT, None)
    pages: dict[tuple[str, str], Page] = {}
    spare = [_for_disks(any_count, MOST_DISKS)] if any_count else []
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
            page.kind is Kind.SOLUTION and page.disks not in settings.disks
        ):
            spare.append(page)
        elif (twin := pages.setdefault(page.key, page)) is not page:
            problems.append(Problem(path, 1, f"{twin.path} is at {page.address} too", "rename one of them"))
    counts = {f"/solutions/{disks}-disks/": disks for disks in settings.disks}
    for address, disks in counts.items():
        if (address, "") in pages or is_dropped(address, settings.drop):
            continue
        if any_count:
            pages[address, ""] = _for_disks(any_count, disks)
        else:
            fix = f"write content{address[:-1]}.md, restore {ANY_COUNT}, or set inherit = true"
            problems.append(Problem(SETTINGS, 1, f"there is no text for {address}", fix))
    directory = _make_directory(files, base, pages.values())
    for page in directory + _make_pictures(files, base, pages.values(), problems):
        if not is_dropped(page.address, settings.drop):
            pages.setdefault(page.key, page)
    known = {
        *counts,
        *(f"{address}pictures/" for address in counts),
        *(page.address for page in written.values()),
    }
    published = sorted(pages.values(), key=_reading_order)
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
