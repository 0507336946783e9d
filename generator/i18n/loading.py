"""Which languages a site has, and their catalogs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import PurePosixPath

from generator.i18n.locales import Locale, default_plural_rule, rule_problem
from generator.i18n.messages import is_latin
from generator.i18n.plurals import read_plural_rule
from generator.i18n.po import headers_of, read_po
from generator.limits import PastLimit, check_message
from generator.problems import Problem
from generator.project import Project
from generator.sources.files import Files
from generator.sources.site import Sources
from generator.sources.tags import ENGLISH, PSEUDO, canonical_tag, is_in_cldr, preferred_tag, unknown_modifier


def catalog_paths(files: Files, problems: list[Problem]) -> dict[str, str]:
    """The PO file of each language."""
    paths: dict[str, str] = {}
    for path in map(PurePosixPath, files.catalogs):
        if path.suffix.lower() != ".po":
            continue
        try:
            tag = canonical_tag(path.stem)
        except ValueError as fix:
            problems.append(Problem(str(path), 1, f"{path.stem} is not a known language", str(fix)))
            continue
        if modifier := unknown_modifier(path.stem):
            cause = f"@{modifier} has no place in a language tag, so this is published as {tag}"
            problems.append(Problem(str(path), 1, cause, f"rename it {tag}.po", warning=True))
        if tag in (ENGLISH, PSEUDO):
            problems.append(Problem(str(path), 1, f"{tag} needs no catalog", "edit the English in content/"))
        elif paths.setdefault(tag, str(path)) != str(path):
            problems.append(Problem(str(path), 1, f"{paths[tag]} is {tag} too", "keep one of the two files"))
    return paths


@lru_cache(maxsize=64)  # a save in the preview reads only the catalog that changed
def _read_locale(
    tag: str, path: str, own: bytes | None, bundled: bytes = b"", is_root: bool = False
) -> tuple[Locale, tuple[Problem, ...]]:
    data = bundled if own is None else own
    entries, found = read_po(path, data)
    problems = list(found)
    fallback = _read_locale(tag, path, bundled)[0] if bundled and bundled != data else None
    headers = {**(fallback.headers if fallback else {}), **headers_of(entries)}
    line = _header_line(data, "Plural-Forms")
    try:
        rule = read_plural_rule(headers.get("plural-forms") or default_plural_rule(tag))
    except ValueError as error:
        problems.append(rule_problem(tag, path, line, error))
        rule = read_plural_rule(default_plural_rule(tag))
    live = {entry.key: entry for entry in entries if entry.english and not entry.obsolete}
    for entry in list(live.values()):
        try:
            for form in entry.forms:
                check_message(form)
        except PastLimit as error:
            problems.append(error.at(path, entry.form_lines[entry.forms.index(form)]))
            del live[entry.key]
    locale = Locale(tag, path, rule, headers, live, line, fallback, is_root, own is None)
    return locale, (*problems, *_header_problems(locale, data))


def _header_line(data: bytes, name: str) -> int:
    return data.count(b"\n", 0, max(data.lower().find(name.lower().encode()), 0)) + 1


def _header_problems(locale: Locale, data: bytes) -> Iterator[Problem]:
    if not is_in_cldr(locale.tag) and not locale.headers.get("x-language-name"):
        cause = f"{locale.tag} is not a known language"
        yield Problem(
            locale.path,
            1,
            cause,
            'use a tag such as it or pt-BR, or add the header "X-Language-Name: its own name\\n"',
        )
    like = locale.headers.get("x-formats", "").replace("_", "-").lower()
    direction = locale.headers.get("x-text-direction", "").lower()
    unreadable = {
        "X-Formats": (like != locale.formats.lower(), "a well-known language, such as en or ru"),
        "X-Text-Direction": (direction not in ("ltr", "rtl"), "ltr or rtl"),
        "X-Time-Units": (not locale.time_units, "five words, for year, day, hour, minute and second"),
    }
    for name, (is_wrong, wanted) in unreadable.items():
        if is_wrong and locale.headers.get(name.lower()):
            line = _header_line(data, name)
            yield Problem(locale.path, line, f"{name} cannot be read", f"give {wanted}")


def read_locale(files: Files, tag: str, path: str, problems: list[Problem], is_root: bool = False) -> Locale:
    """The owner's catalog over the bundled one. Either may be absent."""
    bundled = files.bundled_catalogs.get(f"locales/{tag}.po", b"")
    locale, found = _read_locale(tag, path, files.catalogs.get(path), bundled, is_root)
    problems += found
    return locale


def _bundled_paths(files: Files) -> dict[str, str]:
    return {PurePosixPath(path).stem: path for path in files.bundled_catalogs if path.endswith(".po")}


def _published_tags(sources: Sources) -> tuple[str, ...]:
    inherited = _bundled_paths(sources.files) if sources.settings.inherit else {}
    return sources.settings.languages or (ENGLISH, *sorted(inherited | catalog_paths(sources.files, [])))


def load_locales(sources: Sources, wanted: Sequence[str] = ()) -> tuple[list[Locale], list[Problem]]:
    """The language at the root, then the wanted languages or else all that are published."""
    problems: list[Problem] = []
    files = sources.files
    own = catalog_paths(files, problems)
    paths, published = _bundled_paths(files) | own, _published_tags(sources)
    for tag in {*published, *wanted} - {*paths, ENGLISH, PSEUDO}:
        cause = f"there is no catalog for {tag}"
        fix = f"start one with `hanoi-site locale add {tag}`, or choose from {', '.join([ENGLISH, *paths])}"
        if (right := preferred_tag(tag)) in paths:
            fix = f"its tag is {right}"
        in_settings = tag in published
        problems.append(
            sources.setting_problem("languages", cause, fix)
            if in_settings
            else Problem(f"locales/{tag}.po", 0, cause, fix)
        )
    locales = []
    for tag in dict.fromkeys([published[0], *(wanted or published)]):
        is_root = tag == published[0]
        locales.append(
            read_locale(files, tag, paths[tag], problems, is_root)
            if tag in paths
            else Locale(tag, is_root=is_root)
        )
    return locales, problems


def check_page_languages(project: Project) -> Iterator[Problem]:
    sources, published = project.sources, _published_tags(project.sources)
    for page in sources.pages:
        title = project.documents[page.path].title
        if page.language and page.language not in published:
            cause = f"left out: the site is not published in {page.language}"
            yield Problem(page.path, 1, cause, "add it to languages in site.toml", warning=True)
        elif not page.language and published[0] != ENGLISH and not is_latin(title.singular):
            cause, fix = "this page counts as English", f"put language: {published[0]} in its front matter"
            yield Problem(page.path, 1, cause, fix, warning=True)
    if not all(any(page.address == "/" for page in sources.pages_in(tag)) for tag in published):
        fix = "create this file, with no language: unless the site has only that one"
        yield Problem("content/index.md", 0, "the home page is missing", fix)
