"""Works out an upgrade, and tries it, before any file is touched."""

from dataclasses import dataclass, replace
from pathlib import Path

from generator.build import Options, build_site
from generator.markup.document import read_document
from generator.migrate.catalog_charsets import save_catalogs_as_utf8
from generator.migrate.changes import Changes
from generator.migrate.layout_1_0 import move_to_todays_layout
from generator.migrate.message_ids import carry_translations
from generator.migrate.page_kinds import rewrite_page_kinds
from generator.migrate.pages_1_1 import mend_pages
from generator.migrate.rebuilt import set_aside_rebuilt_parts
from generator.migrate.self_starting import let_scripts_start
from generator.problems import Problem, Stopped
from generator.sources.copies import read_record
from generator.sources.files import Files, digest, read_files
from generator.sources.layers import bundled_files
from generator.sources.site import load_sources


@dataclass(frozen=True)
class Upgrade:
    changes: Changes
    outdated: list[str]  # edited files whose original has changed since
    errors: list[Problem]  # in the owner's pages, catalogs or settings, which only the owner can mend


def plan_upgrade(source: Path) -> Upgrade:
    if (source / "generator/build.py").exists():
        raise Stopped(Problem(str(source), 0, "this is a copy of the generator itself", "update it with git"))
    bundled, changes = bundled_files(), Changes(read_files(source, []), read_record(source))
    move_to_todays_layout(changes, bundled.code)
    for path, text in changes.code().items():
        if text == bundled.code.get(path) or digest(text) == changes.record.get(path):
            changes.drop(path)
    set_aside_rebuilt_parts(changes, bundled.code)
    let_scripts_start(changes, bundled)
    rewrite_page_kinds(changes)
    save_catalogs_as_utf8(changes)
    mend_pages(changes)
    errors = _set_aside_until_it_builds(source, changes, bundled)
    carry_translations(source, changes)
    changes.record = {path: original for path, original in changes.record.items() if path in changes.text}
    copies = changes.code().keys() & (bundled.code.keys() | changes.record.keys())
    changes.fits = {path: digest(bundled.code.get(path, "")) for path in copies}
    outdated = [path for path, old in changes.record.items() if old != digest(bundled.code.get(path, ""))]
    return Upgrade(changes, sorted(outdated), errors)


def _try_build(source: Path, files: Files) -> list[Problem]:
    try:
        build_site(Options(source, files=files))
    except Stopped as stopped:
        return [problem for problem in stopped.problems if not problem.warning]
    return []


def _set_aside_until_it_builds(source: Path, changes: Changes, bundled: Files) -> list[Problem]:
    while errors := _try_build(source, changes.files()):
        own = changes.code().keys() & changes.origins.keys()
        blamed = {each.path: each for each in reversed(errors) if each.path in own}
        blamed = blamed or _find_breaking_copy(source, changes, own & bundled.code.keys(), errors)
        if not blamed:
            break
        for path, error in sorted(blamed.items(), reverse=True):  # a widget's script before its template
            has_line = error.path == path and error.line > 0
            changes.set_aside(path, f"{error.cause} (line {error.line})" if has_line else error.cause)
            if path not in bundled.code:
                _keep_widget_name(source, changes, path)
    return errors


def _find_breaking_copy(
    source: Path, changes: Changes, copies: set[str], errors: list[Problem]
) -> dict[str, Problem]:
    """An edited copy can cause an error elsewhere. It is the one without which that error goes."""
    files = changes.files()
    for path in sorted(copies):
        others = replace(files, text={name: text for name, text in files.text.items() if name != path})
        left = _try_build(source, others)
        if mended := [error for error in errors if error not in left]:
            return {path: mended[0]}
    return {}


def _keep_widget_name(source: Path, changes: Changes, path: str) -> None:
    """Pages still call a widget whose template is set aside, so an empty one takes its place."""
    sources = load_sources(source, changes.files())
    calls = [
        widget
        for page in sources.pages + sources.spare_pages
        for widget in read_document(page).widgets
        if path.startswith("widgets/") and path.endswith(f"/{widget.name}.html")
    ]
    if calls:
        names = dict.fromkeys(name for call in calls for name, _ in call.arguments)
        parameters = ", ".join(f'{name}=""' for name in names)
        note = "{# `hanoi-site upgrade` put this template in set-aside/. Mend it, and bring it back. #}"
        changes.text[path] = f"{note}\n{{% macro widget({parameters}) %}}{{% endmacro %}}\n"
        if (script := path.removesuffix(".html") + ".js") in changes.origins:
            changes.set_aside(script, "its widget's template is set aside")
