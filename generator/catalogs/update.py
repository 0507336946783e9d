"""`locale update`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.catalogs.lock import require_unchanged, require_writable
from generator.catalogs.merge import merge
from generator.catalogs.template import TEMPLATE, header_entry, template_entries
from generator.disk import disk_name, replace_file
from generator.i18n.loading import catalog_paths, read_locale
from generator.i18n.locales import Locale
from generator.i18n.po import Entry, read_po
from generator.i18n.po_writer import format_po, labelled_utf8
from generator.problems import Stopped
from generator.project import Project, read_project
from generator.report import print_problems
from generator.sources.site import Sources


def load_catalogs(source: Path, wanted: Sequence[str] = ()) -> tuple[Project, list[Entry], list[Locale]]:
    """Stops at any error, since merging into a half-read file would lose the rest of it."""
    project = read_project(source)
    sources, problems = project.sources, [*project.problems]
    template = template_entries(project, problems)
    locales = [
        read_locale(sources.files, tag, path, problems)
        for tag, path in catalog_paths(sources.files, problems).items()
        if not wanted or tag in wanted
    ]
    problems = sources.locate(problems)
    if any(not problem.warning for problem in problems):
        raise Stopped(*problems)
    print_problems(problems, source)
    return project, template, locales


def to_translate(sources: Sources, template: list[Entry], locale: Locale) -> list[Entry]:
    """In a site that inherits, a catalog need not repeat what the bundled one has."""
    if not sources.settings.inherit:
        return template
    return [
        entry
        for entry in template
        if entry.key in locale.entries or not locale.fallback_forms(entry.key, entry.plural)
    ]


def update_catalogs(source: Path) -> list[str]:
    """Returns the files that changed. One that differs only in its wrapping or encoding is left alone."""
    project, template, locales = load_catalogs(source)
    sources = project.sources
    stored = {
        path: list(read_po(path, data)[0])
        for path, data in sources.files.catalogs.items()
        if path == TEMPLATE
    }
    wanted = {TEMPLATE: [header_entry({}, ["Written by `hanoi-site locale update`."]), *template]}
    for locale in locales:
        entries = stored[locale.path] = list(read_po(locale.path, sources.files.catalogs[locale.path])[0])
        headers = [entry for entry in entries if entry.key == (None, "")]
        messages = [entry for entry in entries if entry.key != (None, "")]
        wanted[locale.path] = headers + merge(
            messages, to_translate(sources, template, locale), locale.rule.forms
        )
    changed = [
        path
        for path in wanted
        if _normalise_entries(wanted[path]) != _normalise_entries(stored.get(path, []))
    ]
    written = {path: format_po([labelled_utf8(entry) for entry in wanted[path]]) for path in changed}
    require_writable(source, changed)
    require_unchanged(source, changed, sources.files.catalogs)
    for path, data in written.items():
        replace_file(source / disk_name(path), data)
    return changed


def _normalise_entries(entries: list[Entry]) -> list[Entry]:
    return [
        replace(entry, notes=(*" ".join(entry.notes).split(),), flags=(*sorted(entry.flags),))
        for entry in entries
    ]
