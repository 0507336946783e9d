"""Faults in the templates, stylesheets and scripts that show before any page is rendered."""

import posixpath
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from generator.assets.code import Code, is_outside, resolve
from generator.assets.widgets import WidgetFiles
from generator.problems import Problem, suggest
from generator.sources.files import Files
from generator.sources.layers import is_original, original_of
from generator.sources.paths import MOUNT_SCRIPT, SITE_SCRIPT


def check_code(code: Code, files: Files, widgets: Iterable[WidgetFiles]) -> Iterator[Problem]:
    yield from _syntax_errors(code)
    yield from _missing_files(code, files)
    # An owner's copy of a whole feature leaves our newer parts of it unused, and they need not fit it.
    own = [path for path in code.modules if path not in files.origins and not is_original(path)]
    used = code.with_imports([*own, SITE_SCRIPT, MOUNT_SCRIPT, *(widget.script for widget in widgets)])
    yield from _missing_exports(code, [path for path in used if path in code.modules])
    yield from _near_misses(code, files.bundled)


def _syntax_errors(code: Code) -> Iterator[Problem]:
    fix = "correct the syntax here or just above"
    for path, module in code.modules.items():
        if module.error_line:
            yield Problem(path, module.error_line, "this is not valid JavaScript", fix)
    for path, sheet in code.sheets.items():
        if sheet.error:
            yield Problem(path, sheet.error[0], f"this is not valid CSS: {sheet.error[1]}", fix)
    for path, template in code.templates.items():
        # Another kind of file may be plain data. If it is rendered, its error shows then.
        if template.error and path.endswith(".html"):
            yield Problem(path, template.error[0], f"template syntax: {template.error[1]}", fix)


def _missing_files(code: Code, files: Files) -> Iterator[Problem]:
    for path, imports in code.imports.items():
        for found in imports:
            if found.path == path and not found.on_demand:
                fix = f"to build on the bundled file, name it {posixpath.basename(original_of(path))}"
                yield Problem(path, found.line, "this file imports itself", fix)
            elif all(found.path not in known for known in (code.text, code.binary, files.static)):
                fix = suggest(found.path, code.text, "create it")
                yield Problem(path, found.line, f"{found.path} is missing", fix)


def _missing_exports(code: Code, paths: list[str]) -> Iterator[Problem]:
    """A browser would refuse a name that is not exported, but once joined it is just undefined."""
    for path in paths:
        for reference in code.modules[path].references:
            if is_outside(reference.specifier):
                continue
            if not reference.specifier.startswith(".") and not reference.on_demand:
                cause = f"a browser cannot find {reference.specifier}"
                yield Problem(path, reference.line, cause, "begin the path with ./ or ../")
            other = code.modules.get(other_path := resolve(path, reference.specifier))
            for name, _ in reference.names:
                if other and other.is_plain and name not in other.exports:
                    fix = suggest(name, other.exports, "export it there")
                    if original_of(other_path) in code.modules:
                        fix += ", or run `hanoi-site upgrade`"
                    yield Problem(path, reference.line, f"{other_path} does not export {name}", fix)


def find_unimported(code: Code, bundled: frozenset[str]) -> set[str]:
    """The owner's files that replace none of ours, and that nothing imports."""
    own = {path for path in code.text.keys() - bundled if not is_original(path)} if bundled else set()
    return own - {found.path for imports in code.imports.values() for found in imports}


def _near_misses(code: Code, bundled: frozenset[str]) -> Iterator[Problem]:
    """A file that was meant to replace one of ours, but has a typo in its path, would do nothing."""
    for path in find_unimported(code, bundled):
        if path.startswith("widgets/") and posixpath.splitext(path)[0] + ".html" in code.text:
            continue
        namesakes = sorted(ours for ours in bundled if ours.endswith("/" + posixpath.basename(path).lower()))
        for meant in (namesakes or get_close_matches(path, sorted(bundled), cutoff=0.92))[:1]:
            cause = "left out: this replaces no bundled file, and no file imports it"
            yield Problem(path, 0, cause, f"did you mean {meant}?", warning=True)
