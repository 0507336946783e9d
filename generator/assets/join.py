"""Joins ES modules into one file. Gzipped one by one, they would weigh a third more.

Each module becomes a function that runs when it is first asked for, and returns a list of its exports, so
that their names need not be sent. The results are kept in a registry, so a file that is loaded on demand
shares the modules that the page has already run.
"""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from generator.assets.minify import can_squeeze, spliced, squeezed
from generator.assets.rename import with_short_names
from generator.sources.folder import Files
from generator.sources.imports import Import, imports, is_outside, resolve, with_imports
from generator.sources.javascript import Module, read_module

_REGISTRY = (
    'const $modules=globalThis[Symbol.for("hanoi-site")]??=[],$bodies=[],$load=n=>$modules[n]??=$bodies[n]();'
)
_ASSIGNMENT = re.compile(r" *=(?![=>])")
_OUR_NAMES = re.compile(r"\$(modules|bodies|load)\b")


def _is_assigned(name: str, text: str) -> bool:
    pieces = text.split(name)
    return any(
        _ASSIGNMENT.match(after) and not re.search(r"([.\w$]|const )$", before[-6:])
        for before, after in pairwise(pieces)
    )


class Joiner:
    def __init__(self, files: Files, publish: Callable[[str], str]) -> None:
        """`publish` gives the address of a module or stylesheet that is loaded on demand."""
        self.files, self.publish = files, publish
        self._numbers = {
            path: number for number, path in enumerate(p for p in files.code if p.endswith(".js"))
        }
        self._body = cache(self._make_body)
        self._is_joinable = cache(self._check_joinable)

    def can_join(self, entries: list[str]) -> bool:
        """Whether these modules, and all that they import, mean the same when they are joined."""
        graph = {
            path: [found.path for found in imports(path, self.files.text[path]) if not self._is_sheet(found)]
            for path in self._scripts(entries)
        }
        try:
            TopologicalSorter(graph).prepare()
        except CycleError:
            return False
        return all(path in self._numbers for needs in graph.values() for path in needs) and all(
            map(self._is_joinable, graph)
        )

    def _scripts(self, entries: list[str]) -> list[str]:
        return [path for path in with_imports(self.files, entries) if not path.endswith(".css")]

    def _is_sheet(self, found: Import) -> bool:
        return found.on_demand and found.path.endswith(".css") and found.path in self.files.text

    def _check_joinable(self, path: str) -> bool:
        module, text = self._module(path), self.files.text[path]
        return (
            module.is_plain
            and not _OUR_NAMES.search(text)
            # An exported function can be given a new value, which its importers must then see.
            and not any(_is_assigned(name, text) for name in module.functions)
            and not any(is_outside(each.specifier) or "?" in each.specifier for each in module.references)
            and not any(
                start < each.span[0] < end for each in module.references for start, end in module.literals
            )
        )

    def load(self, path: str) -> str:
        """An expression for the exports of a module, by name."""
        names = ",".join(self._module(path).exports)
        return (
            f"(([{names}])=>({{{names}}}))({self._listed(path)})" if names else f"({self._listed(path)},{{}})"
        )

    def _listed(self, path: str) -> str:
        return f"$load({self._numbers[path]})"

    def join(self, entries: list[str], start: str) -> str:
        """The entries with all that they need at once, and then the code `start`."""
        wanted = self._wanted_exports(entries)
        bodies = [
            self._body(path, frozenset(self._module(path).separable.keys() - wanted[path]))
            for path in sorted(with_imports(self.files, entries, on_demand=False))
        ]
        return _REGISTRY + "".join(bodies) + start

    def _wanted_exports(self, entries: list[str]) -> dict[str, set[str]]:
        """What loads on demand counts too, since it shares the modules that have run."""
        wanted = defaultdict(set, {path: {*self._module(path).exports} for path in entries})
        for path in self._scripts(entries):
            for reference in self._module(path).references:
                other = resolve(path, reference.specifier)
                is_whole = reference.on_demand and other in self._numbers
                wanted[other].update(self._module(other).exports if is_whole else dict(reference.names))
        return wanted

    def join_on_demand(self, path: str) -> str:
        return self.join(
            [path], f"export const[{','.join(self._module(path).exports)}]={self._listed(path)};"
        )

    def _module(self, path: str) -> Module:
        return read_module(self.files.text[path])

    def _make_body(self, path: str, unused: frozenset[str]) -> str:
        module, bindings = self._module(path), []
        edits = dict.fromkeys(module.export_keywords, b"") | {module.separable[name]: b";" for name in unused}
        for reference in module.references:
            other = resolve(path, reference.specifier)
            if reference.on_demand:
                edits[reference.span] = json.dumps(f"./{posixpath.basename(self.publish(other))}").encode()
            else:
                places = {name: place for place, name in enumerate(self._module(other).exports)}
                names = ",".join(
                    f"{places.get(name, len(places))}:{alias}" for name, alias in reference.names
                )
                bindings.append(f"const{{{names}}}={self._listed(other)};")
                edits[reference.span] = b";"
        code = (squeezed if can_squeeze(self.files.text[path]) else spliced)(module, edits).decode()
        exports = ",".join("" if name in unused else name for name in module.exports).rstrip(",")
        body = "".join(bindings) + code.lstrip(";")
        return with_short_names(f"$bodies[{self._numbers[path]}]=()=>{{{body}\nreturn[{exports}]}};")
