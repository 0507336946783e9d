"""Moves the templates, styles and scripts that `init` wrote in release 1.0 to today's layout.

layout_1_0.csv has a digest of each file as it was shipped, and its place now.
"""

import csv
import posixpath
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files as package_files

from generator.assets.code import is_outside, resolve
from generator.assets.css import read_sheet
from generator.assets.javascript import read_module
from generator.assets.jinja import read_template
from generator.migrate.changes import Changes
from generator.sources.files import digest

_WIDGET_FILE = re.compile(r"(?:templates/(?:styles/)?widgets|client/pages)/([^/]+)\.(?:html|css|js)")
# In templates and stylesheets: macros, then classes.
_RENAMED = {
    r"(?<=import )work\b|\bwork(?=\(\))": "task_panel",
    r"(?<=import )still\b|\bstill(?=\()": "move_picture",
    r"(?<=live_table, )takeaway|(?<=import )takeaway|\btakeaway(?=\(\))": "export_controls",
    r"data:image/svg\+xml,\{\{ icon_source\|urlencode \}\}": "{{ logo }}",
    r'(?<=class=")takeaway\b|(?<=\.)takeaway\b': "actions",
    r'(?<=class=")work(?=")|(?<=\.)work(?=[\s,:{])': "task-panel",
    r'(?<=class=")standing(?=")|(?<=\.)standing(?=[\s,:{])': "distance-note",
}
# Scripts work without these.
_OPTIONAL_HOOKS = {"piles", "print", "setup"}
# What an owner's script may import from ours and still run as it did.
_STABLE = re.compile(
    "_|ngettext|pgettext|say|formatNumber|language|find|field|control|onAction|setStatus|attempt|enable|widgets"
    "|labelOf|Refusal|create|addSaying|currentQuery|setQuery|readWhole|parameter|Board|Player|mountPlayer"
    "|shareStep|followTable|linkToSolver|describeMove|listMoves|listedSolution|towerSolution"
    "|solveThreePegs|tower|isTower|topDisk|toCode|fromCode|PEGS"
)


@cache
def _read_shipped() -> dict[str, tuple[str, str]]:
    """The digest and the present path of each template and script."""
    rows = csv.reader(
        package_files(__package__).joinpath("layout_1_0.csv").read_text("utf-8").splitlines()[1:]
    )
    return {path: (digest, moved_to or path) for path, digest, moved_to in rows}


def new_path(path: str) -> str:
    if path in _read_shipped():
        return _read_shipped()[path][1]
    widget = _WIDGET_FILE.fullmatch(path)
    return f"widgets/{widget[1]}/{posixpath.basename(path)}" if widget else path


def move_to_todays_layout(changes: Changes, bundled: Mapping[str, str]) -> None:
    """Drops the files that were never edited, and puts the others in their new places."""
    code = changes.code()
    if all(new_path(path) == path for path in code):
        return
    for path, text in code.items():
        if path in _read_shipped() and _read_shipped()[path][0] == digest(text):
            changes.drop(path)
        elif path in changes.record:  # copied by a later release
            continue
        elif obstacle := _find_obstacle(path, text, code, bundled):
            changes.set_aside(path, obstacle)
        else:
            changes.rewrite(path, _rewrite_references(path, text), "its references follow today's layout")
            changes.move(path, new_path(path))
            changes.record |= {new_path(path): _read_shipped()[path][0]} if path in _read_shipped() else {}


def _hooks(template: str) -> set[str]:
    """The classes, actions, field names and data attributes by which a script finds its way."""
    values = re.findall(r' (?:class|name|data-action)="([^"{]*)', template)
    return {*" ".join(values).split(), *re.findall(r" data-([\w-]+)", template)} - _OPTIONAL_HOOKS


def _find_obstacle(path: str, text: str, own: Mapping[str, str], bundled: Mapping[str, str]) -> str:
    """Why a file cannot be moved, if it cannot."""
    place = new_path(path)
    if place != path and own.get(place) not in (None, _rewrite_references(path, text)):
        return f"it belongs at {place}, which exists"
    if path.endswith(".html") and path in _read_shipped() and place.startswith(("widgets/", "client/")):
        lacking = sorted(_hooks(bundled.get(place, "")) - _hooks(_rewrite_references(path, text)))
        scripts = "".join(text for path, text in bundled.items() if path.endswith(".js"))
        needed = [hook for hook in lacking if re.search(rf"(?i)[\"'.=-]{hook.replace('-', '-?')}\b", scripts)]
        return f"today's scripts need {', '.join(needed)}, which it lacks" if needed else ""
    if not path.endswith(".js"):
        return ""
    if path in _read_shipped():
        return f"this script is edited, and today's scripts cannot work with it; ours is now {place}"
    changed = [
        name
        for reference in read_module(text).references
        for name, _ in reference.names or [(reference.specifier, "")]
        if resolve(path, reference.specifier) in _read_shipped() and not _STABLE.fullmatch(name)
    ]
    return f"{changed[0]} has changed since release 1.0" if changed else ""


def _new_references(path: str, text: str) -> dict[str, str]:
    """Each name by which a file refers to another, and what it is to become."""

    def relative(address: str) -> str:
        moved = posixpath.relpath(new_path(resolve(path, address)), posixpath.dirname(new_path(path)))
        moved += "".join(address.partition("#")[1:])
        return moved if moved.startswith("..") or path.endswith(".css") else f"./{moved}"

    if path.endswith(".js"):
        named = [reference.specifier for reference in read_module(text).references]
    elif path.endswith(".css"):
        named = [part.address for part in read_sheet(text).parts if not isinstance(part, str)]
    else:
        names = (name for name, _ in read_template(text).imports)
        return {name: new_path(f"templates/{name}").removeprefix("templates/") for name in names}
    return {each: relative(each) for each in named if each and not is_outside(each) and each[0] != "#"}


def _rewrite_references(path: str, text: str) -> str:
    """The text with its references leading to the new places."""
    if references := _new_references(path, text):
        quoted = rf"""(?<=["'(])({"|".join(map(re.escape, references))})(?=["')])"""
        text = re.sub(quoted, lambda found: references[found[0]], text)
    for old, new in _RENAMED.items() if not path.endswith(".js") else ():
        text = re.sub(old, new, text)
    # Today's theme has more colours than release 1.0 had.
    return f'@import "theme.bundled.css";\n\n{text}' if path == "templates/styles/paper.css" else text
