"""Keeps the folders that `init` wrote in release 1 building. Nothing else knows their layout.

A full copy needs none of today's templates or scripts, so it builds as it is. Part of one is moved to
today's layout in memory; `hanoi-site upgrade` makes the same moves on disk. release_1.csv has a digest of
each file as it was shipped, and its place now.
"""

import csv
import hashlib
import posixpath
import re
from dataclasses import replace
from functools import cache
from importlib.resources import files as package_files

from generator.problems import Problem
from generator.sources.folder import Files
from generator.sources.imports import STYLE_IMPORT, TEMPLATE_IMPORT, is_outside
from generator.sources.javascript import read_module
from generator.sources.paths import Paths

_PATHS = Paths(
    layout="templates/page.html",
    board_label="templates/parts/position.txt",
    site_script="client/pages/site.js",
    mount_script="",
    refresh_script="",
    floor_script="",
    short_keys=False,
    not_found_script="client/pages/not-found.js",
    widget_template=r"templates/widgets/(?P<name>[^/]+)\.html",
    widget_styles="templates/styles/widgets/{name}.css",
    widget_script="client/pages/{name}.js",
)
_WIDGET_FILE = re.compile(r"(?:templates/(?:styles/)?widgets|client/pages)/([^/]+)\.(?:html|css|js)")
# In templates and stylesheets: macros, then classes.
_RENAMED = {
    r"(?<=import )work\b|\bwork(?=\(\))": "task_panel",
    r"(?<=import )still\b|\bstill(?=\()": "move_picture",
    r"(?<=live_table, )takeaway|(?<=import )takeaway|\btakeaway(?=\(\))": "export_controls",
    r'(?<=class=")takeaway\b|(?<=\.)takeaway\b': "actions",
    r'(?<=class=")work(?=")|(?<=\.)work(?=[\s,:{])': "task-panel",
    r'(?<=class=")standing(?=")|(?<=\.)standing(?=[\s,:{])': "distance-note",
}
# Its French catalog leaves this count out of the form for 0 and 1, rightly: the count is never 0.
NEVER_ZERO = {"The same {count} move repeats for ever."}
# Scripts work without these.
_OPTIONAL_HOOKS = {"print", "rules", "setup"}
# What an owner's script may import from ours and still run as it did.
_STABLE = re.compile(
    "_|ngettext|pgettext|say|formatNumber|language|find|field|control|onAction|setStatus|attempt|enable|widgets"
    "|labelOf|Refusal|create|addSaying|currentQuery|setQuery|readWhole|parameter|Board|Player|mountPlayer"
    "|shareStep|followTable|linkToSolver|describeMove|describePosition|listMoves|listedSolution|towerSolution"
    "|solveThreePegs|tower|isTower|topDisk|toCode|fromCode|PEGS"
)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@cache
def shipped() -> dict[str, tuple[str, str]]:
    """The digest and the present path of each template and script."""
    rows = csv.reader(
        package_files(__package__).joinpath("release_1.csv").read_text("utf-8").splitlines()[1:]
    )
    return {path: (digest, moved_to or path) for path, digest, moved_to in rows}


def new_path(path: str) -> str:
    if path in shipped():
        return shipped()[path][1]
    widget = _WIDGET_FILE.fullmatch(path)
    return f"widgets/{widget[1]}/{posixpath.basename(path)}" if widget else path


def has_old_layout(own: Files) -> bool:
    return any(new_path(path) != path for path in own.code)


def is_full_copy(own: Files) -> bool:
    return _PATHS.layout in own.text and bool(own.under("templates/widgets/") and own.under("client/ui/"))


def as_it_is(own: Files, problems: list[Problem]) -> Files:
    cause = "left out: this site has the layout of release 1, which has no widgets/"
    problems += [Problem(path, 0, cause, "run `hanoi-site upgrade`", True) for path in own.under("widgets/")]
    return replace(own, paths=_PATHS)


def in_todays_layout(own: Files, bundled: dict[str, str], problems: list[Problem]) -> Files:
    """Without the files that were never edited, and with the others in their new places."""
    if not has_old_layout(own):
        return own
    text, origins = dict(own.text), {}
    for path, old in own.code.items():
        del text[path]
        if path in shipped() and shipped()[path][0] == digest(old):
            continue
        problems += _obstacles(path, old, own, bundled)
        text[new_path(path)], origins[new_path(path)] = _moved(path, old), path
    return replace(own, text=text, origins=origins)


def _target(path: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), specifier))


def _hooks(template: str) -> set[str]:
    """The classes, actions, field names and data attributes by which a script finds its way."""
    values = re.findall(r' (?:class|name|data-action)="([^"{]*)', template)
    return {*" ".join(values).split(), *re.findall(r" data-([\w-]+)", template)} - _OPTIONAL_HOOKS


def _obstacles(path: str, text: str, own: Files, bundled: dict[str, str]) -> list[Problem]:
    fix = "keep all of release 1's templates/ and client/, or make the change again on a file from `eject`"
    if new_path(path) != path and own.text.get(new_path(path)) not in (None, _moved(path, text)):
        return [Problem(path, 0, f"this belongs at {new_path(path)}, which exists", "keep one of the two")]
    if path.endswith(".html") and path in shipped() and new_path(path).startswith(("widgets/", "client/")):
        lacking = sorted(_hooks(bundled.get(new_path(path), "")) - _hooks(_moved(path, text)))
        scripts = "".join(text for path, text in bundled.items() if path.endswith(".js"))
        needed = [hook for hook in lacking if re.search(rf"(?i)[\"'.=-]{hook.replace('-', '-?')}\b", scripts)]
        return [Problem(path, 0, f"today's scripts need {', '.join(needed)}, which this lacks", fix)] * bool(
            needed
        )
    if not path.endswith(".js"):
        return []
    if path in shipped():
        return [Problem(path, 0, "this script is edited, and today's scripts cannot work with it", fix)]
    return [
        Problem(path, reference.line, f"{name} has changed since release 1", fix)
        for reference in read_module(text).references
        for name, _ in reference.names or [(reference.specifier, "")]
        if _target(path, reference.specifier) in shipped() and not _STABLE.fullmatch(name)
    ]


def _moved(path: str, text: str) -> str:
    """The text with its references leading to the new places."""

    def relative(specifier: str) -> str:
        if is_outside(specifier):
            return specifier
        moved = posixpath.relpath(new_path(_target(path, specifier)), posixpath.dirname(new_path(path)))
        return moved if moved.startswith("..") or path.endswith(".css") else f"./{moved}"

    def followed(found: re.Match[str]) -> str:
        if not (name := found["path"]):
            return found[0]
        from_top = new_path(f"templates/{name}").removeprefix("templates/")
        return found[0].replace(name, relative(name) if path.endswith(".css") else from_top, 1)

    if path.endswith(".js"):
        for specifier in {reference.specifier for reference in read_module(text).references}:
            text = re.sub(f"(?<=[\"']){re.escape(specifier)}(?=[\"'])", relative(specifier), text)
        return text
    text = (STYLE_IMPORT if path.endswith(".css") else TEMPLATE_IMPORT).sub(followed, text)
    for old, new in _RENAMED.items():
        text = re.sub(old, new, text)
    # Today's theme has more colours than release 1 had.
    return f'@import "theme.bundled.css";\n\n{text}' if path == "templates/styles/paper.css" else text
