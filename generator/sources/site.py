"""All of the sources together, apart from the catalogs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.problems import Problem, suggest
from generator.sources.accent import LEAST_CONTRAST, contrast, readable
from generator.sources.folder import SCRIPT_SUFFIXES, SETTINGS, STATIC, Files, picture_type, read_files
from generator.sources.imports import imports
from generator.sources.javascript import read_module
from generator.sources.layers import (
    bundled_files,
    is_bundled,
    original_of,
    with_bundled_code,
    with_bundled_content,
)
from generator.sources.page_list import list_pages
from generator.sources.pages import Page
from generator.sources.paths import NOT_FOUND, SITE_STYLES
from generator.sources.settings import Settings, read_settings, setting_line
from generator.sources.widgets import WidgetFiles, defines_widget, find_widgets


@dataclass(frozen=True, eq=False)
class Sources:
    files: Files
    settings: Settings
    pages: list[Page]
    spare_pages: list[Page]
    drafts: list[Page]
    left_out: set[str]
    widgets: dict[str, WidgetFiles]

    def pages_in(self, tag: str) -> list[Page]:
        """A page that is written in the language takes the place of a translated one at its address."""
        own = {page.address for page in self.pages if page.language == tag}
        return [
            page for page in self.pages if page.language == tag or not (page.language or page.address in own)
        ]

    def layout_of(self, page: Page) -> str:
        path = f"templates/layouts/{page.layout.value}.html"
        return path if path in self.files.text else self.files.paths.layout

    def setting_problem(self, key: str, cause: str, fix: str, warning: bool = False) -> Problem:
        line = setting_line(self.files.text.get(SETTINGS, ""), key)
        return Problem(SETTINGS, line, f"{key}: {cause}", fix, warning)

    def placed(self, problems: Iterable[Problem]) -> list[Problem]:
        """In order, each once, and under the path that its file has on disk."""
        origins = self.files.origins
        return sorted(
            replace(each, path=origins.get(each.path, each.path)) for each in dict.fromkeys(problems)
        )


def load_sources(source: Path, problems: list[Problem], own: Files | None = None) -> Sources:
    """`own` stands in for the files of the source folder, to try a change before it is made."""
    files = own or read_files(source, problems)
    settings = read_settings(
        files.text.get(SETTINGS, ""), problems, lambda: read_settings(bundled_files().text[SETTINGS], [])
    )
    if not is_bundled(source):
        files = with_bundled_code(files, problems)
        files = with_bundled_content(files) if settings.inherit else files
    pages = list_pages(files, settings, problems)
    sources = Sources(
        files,
        settings,
        pages.published,
        pages.spare,
        pages.drafts,
        pages.left_out,
        find_widgets(files, problems),
    )
    problems += [
        *_unknown_widgets(sources),
        *_unknown_layouts(sources),
        *_faults_in_settings(sources),
        *_faults_in_code(files),
    ]
    return sources


def _unknown_layouts(sources: Sources) -> Iterator[Problem]:
    for page in sources.pages:
        if page.layout.value != "page" and sources.layout_of(page) == sources.files.paths.layout:
            cause = f"there is no layout {page.layout.value}, so the usual one is used"
            yield Problem(
                page.path, page.layout.line, cause, "write layout: page or layout: embed", warning=True
            )


def _faults_in_settings(sources: Sources) -> Iterator[Problem]:
    settings, static = sources.settings, sources.files.static
    named = {
        "image": [settings.image],
        "logo": [settings.logo],
        "styles": settings.styles,
        "scripts": settings.scripts,
    }
    for key, addresses in named.items():
        for address in addresses:
            if address.startswith("/") and STATIC + address[1:] not in static:
                known = ["/" + path.removeprefix(STATIC) for path in static if path.startswith(STATIC)]
                fix = suggest(address, known, f"put it at {STATIC}{address[1:]}")
                yield sources.setting_problem(key, f"there is no file {address}", fix)
    if settings.logo and not picture_type(settings.logo):
        yield sources.setting_problem(
            "logo", "browsers cannot show this kind of file", "save it as PNG or SVG"
        )
    if settings.accent and (ratio := contrast(settings.accent)) < LEAST_CONTRAST:
        cause = f"its contrast with the page is {ratio:.1f}, and readable links need {LEAST_CONTRAST}"
        yield sources.setting_problem(
            "accent", cause, f'darken it, to "{readable(settings.accent)}"', warning=True
        )
    if not sources.files.paths.mount_script:  # the templates of release 1 read none of these
        for key in ("logo", "footer", "styles", "scripts", "allow", "repository"):
            if getattr(settings, key):
                yield sources.setting_problem(
                    key, "this site's templates predate it", "run `hanoi-site upgrade`", True
                )


def _unknown_widgets(sources: Sources) -> list[Problem]:
    known = [
        name for name, files in sources.widgets.items() if defines_widget(sources.files.text[files.template])
    ]
    return [
        Problem(
            page.path,
            widget.line,
            f"unknown widget {widget.name}",
            suggest(widget.name, known, f"create widgets/{widget.name}/{widget.name}.html"),
        )
        for page in sources.pages + sources.spare_pages
        for widget in page.widgets
        if widget.name not in sources.widgets
    ]


def _faults_in_code(files: Files) -> Iterator[Problem]:
    for path in {files.paths.layout, NOT_FOUND, SITE_STYLES} - files.text.keys():
        yield Problem(path, 0, "this file is missing", "restore it")
    for path, text in files.code.items():
        if path.endswith(SCRIPT_SUFFIXES) and (line := read_module(text).error_line):
            yield Problem(path, line, "this is not valid JavaScript", "correct the syntax here or just above")
        for found in imports(path, text):
            if found.path == path and not found.on_demand:
                fix = f"to build on the bundled file, name it {original_of(path).rpartition('/')[2]}"
                yield Problem(path, found.line, "this file imports itself", fix)
            elif found.path not in files.text and found.path not in files.static:
                fix = suggest(found.path, files.text, "create it")
                yield Problem(path, found.line, f"{found.path} is missing", fix)
