"""All of the sources together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.problems import Problem, suggest
from generator.sources.accent import LEAST_CONTRAST, contrast, make_readable
from generator.sources.files import Files, read_files
from generator.sources.folder import SETTINGS, STATIC, is_page, picture_type
from generator.sources.layers import bundled_files, is_bundled, with_bundled_code, with_bundled_content
from generator.sources.page_list import list_pages
from generator.sources.pages import Page, address_of
from generator.sources.paths import LAYOUT
from generator.sources.settings import Settings, read_settings, setting_line


@dataclass(frozen=True, eq=False)
class Sources:
    folder: Path | None  # None if other files stand in for its own
    files: Files
    base: Files  # the bundled ones
    settings: Settings
    pages: tuple[Page, ...]
    spare_pages: tuple[Page, ...]
    drafts: tuple[Page, ...]
    left_out: frozenset[str]
    bundled_addresses: frozenset[str]  # our widgets link to these, which a site of one's own need not have
    problems: tuple[Problem, ...] = ()

    def pages_in(self, tag: str) -> list[Page]:
        """A page that is written in the language takes the place of a translated one at its address."""
        own = {page.address for page in self.pages if page.language == tag}
        return [
            page for page in self.pages if page.language == tag or not (page.language or page.address in own)
        ]

    def layout_of(self, page: Page) -> str:
        path = f"templates/layouts/{page.layout.value}.html"
        return path if path in self.files.text else LAYOUT

    def setting_problem(self, key: str, cause: str, fix: str, warning: bool = False) -> Problem:
        line = setting_line(self.files.text.get(SETTINGS, ""), key)
        return Problem(SETTINGS, line, f"{key}: {cause}", fix, warning)

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        """In order, each once, and under the path that its file has on disk."""
        origins = self.files.origins
        return sorted(
            replace(each, path=origins.get(each.path, each.path)) for each in dict.fromkeys(problems)
        )


def load_sources(
    source: Path, own: Files | None = None, drafts: bool = False, bundled: Files | None = None
) -> Sources:
    """`own` stands in for the files of the source folder, to try a change before it is made.

    `bundled` holds our own files, if they have been read already.
    """
    problems: list[Problem] = []
    files = own or _read_own(source, problems)
    base = files if is_bundled(source) else bundled or bundled_files()
    settings = read_settings(files.text.get(SETTINGS, ""), problems, base.text[SETTINGS])
    if base is not files:
        files = with_bundled_code(files, base)
        files = with_bundled_content(files, base) if settings.inherit else files
        # A file of the owner's that could not be read is still the one to mend.
        unread = {problem.path for problem in problems}
        files = replace(files, origins={path: at for path, at in files.origins.items() if path not in unread})
    pages = list_pages(files, base, settings, problems, drafts)
    ours = frozenset(address_of(path) for path in base.text if is_page(path))
    folder = None if own else source
    sources = Sources(
        folder, files, base, settings, pages.published, pages.spare, pages.drafts, pages.left_out, ours
    )
    return replace(sources, problems=(*problems, *_unknown_layouts(sources), *_faults_in_settings(sources)))


def _read_own(source: Path, problems: list[Problem]) -> Files:
    """Only the settings can say where links may lead, so a site that names such folders is read again."""
    found: list[Problem] = []
    files = read_files(source, found, linked=())
    if linked := read_settings(files.text.get(SETTINGS, ""), []).linked:
        return read_files(source, problems, linked)
    problems += found
    return files


def _unknown_layouts(sources: Sources) -> Iterator[Problem]:
    for page in sources.pages:
        if page.layout.value != "page" and sources.layout_of(page) == LAYOUT:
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
                known = ["/" + path.removeprefix(STATIC) for path in static]
                fix = suggest(address, known, f"put it at {STATIC}{address[1:]}")
                yield sources.setting_problem(key, f"there is no file {address}", fix)
    if settings.logo and not picture_type(settings.logo):
        yield sources.setting_problem(
            "logo", "browsers cannot show this kind of file", "save it as PNG or SVG"
        )
    if picture_type(settings.image) == "image/svg+xml":
        cause = "social sites do not show an SVG with a shared link"
        yield sources.setting_problem("image", cause, "save it as PNG or JPEG", warning=True)
    if settings.accent and (ratio := contrast(settings.accent)) < LEAST_CONTRAST:
        cause = f"its contrast with the page is {ratio:.1f}, and readable links need {LEAST_CONTRAST}"
        yield sources.setting_problem(
            "accent", cause, f'darken it, to "{make_readable(settings.accent)}"', warning=True
        )
