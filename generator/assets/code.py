"""Every template, stylesheet and script, each parsed once, and which of them pull in which."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from generator.assets.css import Sheet, SheetImport, read_sheet
from generator.assets.javascript import Module, read_module
from generator.assets.jinja import TEMPLATE_SUFFIXES, Template, read_template
from generator.frozen import Frozen
from generator.sources.files import Files
from generator.sources.folder import SCRIPT_SUFFIXES


class Import(NamedTuple):
    path: str
    line: int
    on_demand: bool = False  # import() or a worker


@dataclass(frozen=True, eq=False)
class Code(Frozen):
    """By path from the source folder."""

    text: Mapping[str, str]
    binary: Mapping[str, bytes]
    templates: Mapping[str, Template]
    sheets: Mapping[str, Sheet]
    modules: Mapping[str, Module]
    imports: Mapping[str, tuple[Import, ...]]

    def with_imports(self, paths: Iterable[str], *, on_demand: bool = True) -> list[str]:
        """Those of `paths` that exist, each followed by all that it imports."""
        seen: dict[str, None] = {}
        waiting = [*paths][::-1]
        while waiting:
            if (path := waiting.pop()) in self.text and path not in seen:
                seen[path] = None
                found = reversed(self.imports.get(path, ()))
                waiting += [each.path for each in found if on_demand or not each.on_demand]
        return list(seen)


def is_outside(specifier: str) -> bool:
    """Whether it names something that is not among the sources: another site, or a static file."""
    return bool(re.match(r"(?i)[a-z][a-z0-9+.-]*:|/", specifier))


def template_path(name: str) -> str:
    """Templates name each other from templates/, or else from the source folder."""
    return name if re.match(r"templates/|client/|widgets/[^/]+/", name) else f"templates/{name}"


@lru_cache(maxsize=4096)
def resolve(importer: str, address: str) -> str:
    """The file that a script or a stylesheet names."""
    path = unquote(address.partition("#")[0].partition("?")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def read_code(files: Files) -> Code:
    return _read_code((*files.code.items(),), (*files.binary.items(),))


def read_modules(entry: str, read: Callable[[str], str]) -> Code:
    """Only one script and all that it imports. `read` gives the text at a path."""
    text: dict[str, str] = {}
    modules: dict[str, Module] = {}
    imports: dict[str, tuple[Import, ...]] = {}
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) not in text:
            text[path] = read(path)
            modules[path] = read_module(text[path])
            imports[path] = (*_imports(path, modules[path]),)
            waiting += [each.path for each in imports[path]]
    return Code(text, {}, {}, {}, modules, imports)


@lru_cache(maxsize=1)  # most saves in the preview change no code, and can then keep its assets too
def _read_code(texts: tuple[tuple[str, str], ...], binary: tuple[tuple[str, bytes], ...]) -> Code:
    templates = {path: read_template(text) for path, text in texts if path.endswith(TEMPLATE_SUFFIXES)}
    sheets = {path: read_sheet(text) for path, text in texts if path.endswith(".css")}
    modules = {path: read_module(text) for path, text in texts if path.endswith(SCRIPT_SUFFIXES)}
    imports = {path: (*_imports(path, read),) for path, read in {**templates, **sheets, **modules}.items()}
    return Code(dict(texts), dict(binary), templates, sheets, modules, imports)


def _imports(path: str, read: object) -> Iterator[Import]:
    if isinstance(read, Template):
        yield from (Import(template_path(name), line) for name, line in read.imports)
    elif isinstance(read, Sheet):
        for part in read.parts:
            if isinstance(part, SheetImport) and not is_outside(part.address):
                yield Import(resolve(path, part.address), part.line)
    elif isinstance(read, Module):
        for each in read.references:
            if not is_outside(each.specifier):
                yield Import(resolve(path, each.specifier), each.line, each.on_demand)
