"""Which files pull in which: templates, stylesheets and scripts."""

import posixpath
import re
from dataclasses import dataclass
from functools import lru_cache

from generator.problems import line_at
from generator.sources.folder import LISTINGS, SCRIPT_SUFFIXES, Files
from generator.sources.javascript import read_module

# A match of the first branch is a comment, in which an import does nothing.
STYLE_IMPORT = re.compile(
    r"""/\*.*?\*/ | @import\s*(?:url\(\s*)?["']?(?P<path>[^"'()\s;]+)["']?\s*\)?(?P<condition>[^;]*);""",
    re.DOTALL | re.VERBOSE,
)
TEMPLATE_IMPORT = re.compile(
    r"""\{\#.*?\#\} | \{%-?\s*(?:include|import|from|extends)\s+["'](?P<path>[^"']+)["'](?!\s*(~|ignore))""",
    re.DOTALL | re.VERBOSE,
)


@dataclass(frozen=True)
class Import:
    path: str
    line: int
    on_demand: bool = False  # import() or a worker


def is_outside(specifier: str) -> bool:
    """Whether it names something that is not among the sources: another site, or a static file."""
    return bool(re.match(r"(?i)[a-z][a-z0-9+.-]*:|/", specifier))


def template_path(name: str) -> str:
    """Templates name each other from templates/, or else from the source folder."""
    return name if re.match(r"templates/|client/|widgets/[^/]+/", name) else f"templates/{name}"


@lru_cache(maxsize=4096)
def resolve(importer: str, specifier: str) -> str:
    if importer.endswith((*SCRIPT_SUFFIXES, ".css")):
        return posixpath.normpath(posixpath.join(posixpath.dirname(importer), re.split("[?#]", specifier)[0]))
    return template_path(specifier)


@lru_cache(maxsize=1024)
def imports(path: str, text: str) -> tuple[Import, ...]:
    if path.startswith(LISTINGS):  # a listing is shown, never loaded
        return ()
    if path.endswith(SCRIPT_SUFFIXES):
        named = [(each.specifier, each.line, each.on_demand) for each in read_module(text).references]
    elif path.endswith((".css", ".html")):
        found = (STYLE_IMPORT if path.endswith(".css") else TEMPLATE_IMPORT).finditer(text)
        named = [(each["path"], line_at(text, each.start()), False) for each in found if each["path"]]
    else:
        named = []
    return tuple(
        Import(resolve(path, name), line, later) for name, line, later in named if not is_outside(name)
    )


def with_imports(files: Files, paths: list[str], *, on_demand: bool = True) -> list[str]:
    """Those of `paths` that exist, each followed by all that it imports."""
    seen: dict[str, None] = {}
    waiting = paths[::-1]
    while waiting:
        if (path := waiting.pop()) in files.text and path not in seen:
            seen[path] = None
            found = reversed(imports(path, files.text[path]))
            waiting += [each.path for each in found if on_demand or not each.on_demand]
    return list(seen)
