"""The scripts of a page: one joined file if that is safe, and else the modules as they were written."""

import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from generator.assets.join import Joiner
from generator.assets.minify import minify
from generator.assets.publisher import Publisher, content_hash
from generator.assets.styles import Styles
from generator.problems import Problem, line_at, suggest
from generator.sources.folder import CODE_FOLDERS, SCRIPT_SUFFIXES, Files
from generator.sources.imports import is_outside, resolve, with_imports
from generator.sources.javascript import read_module


@dataclass(frozen=True)
class PageScripts:
    entries: list[str]  # source files
    address: str
    preloads: list[str]


class Scripts:
    def __init__(self, files: Files, publisher: Publisher, styles: Styles, problems: list[Problem]) -> None:
        self.files, self.publisher, self.styles, self.problems = files, publisher, styles, problems
        self._joiner = Joiner(files, self._on_demand)
        for path, text in files.code.items():
            if path.endswith(SCRIPT_SUFFIXES):
                self._check_imports(path, text)

    def inline(self, path: str) -> str:
        """A script that goes inside a page."""
        text = self.files.text.get(path, "")
        fix = "this script stands inside a page, so keep it whole and write </script as <\\/script"
        for reference in read_module(text).references:
            self.problems.append(Problem(path, reference.line, "this script can import nothing", fix))
        if (offset := text.lower().find("</script")) >= 0:
            self.problems.append(Problem(path, line_at(text, offset), "</script would end it", fix))
        return minify(text)

    def for_page(self, widgets: Mapping[str, str]) -> PageScripts:
        """`widgets` maps each name to its script."""
        paths = self.files.paths
        runtime = [paths.mount_script] * bool(widgets) + [paths.site_script]
        entries = [path for path in (*widgets.values(), *runtime) if path in self.files.text]
        name = posixpath.basename(next(iter(entries), "site.js"))
        # The runtime starts the widgets. Without it, every script starts itself.
        mounts = paths.mount_script in entries
        plain = [path for path in entries if not mounts or path == paths.site_script]
        if self._joiner.can_join(entries):
            load = self._joiner.load
            loaders = ",".join(f"{json.dumps(name)}:()=>{load(path)}" for name, path in widgets.items())
            start = f"{load(paths.mount_script)}.mountWidgets({{{loaders}}});" if mounts else ""
            start += "".join(f"{load(path)};" for path in plain)
            return PageScripts(entries, self.publisher.publish(name, self._joiner.join(entries, start)), [])

        def specifier(path: str) -> str:
            return json.dumps(f"./{self._modules_folder}/{quote(path)}")

        start = "".join(f"import {specifier(path)};" for path in plain)
        if mounts:
            loaders = ",".join(
                f"{json.dumps(name)}:()=>import({specifier(path)})" for name, path in widgets.items()
            )
            start += (
                f"import {{mountWidgets}} from {specifier(paths.mount_script)};mountWidgets({{{loaders}}});"
            )
        preloads = [f"/assets/{self._modules_folder}/{path}" for path in self._needed_at_once(entries)]
        return PageScripts(entries, self.publisher.publish(name, start), preloads)

    def _needed_at_once(self, entries: list[str]) -> list[str]:
        return [
            path
            for path in with_imports(self.files, entries, on_demand=False)
            if path.endswith(SCRIPT_SUFFIXES)
        ]

    def _on_demand(self, path: str) -> str:
        if path.endswith(".css"):
            return self.styles.address(path)
        return self.publisher.publish(posixpath.basename(path), self._joiner.join_on_demand(path))

    @cached_property
    def _modules_folder(self) -> str:
        """Every module keeps its path here, so even an import that is computed finds its file."""
        contents = {
            path: text.encode() for path, text in self.files.code.items() if not path.endswith(".html")
        }
        contents |= {
            path: file.read_bytes()
            for path, file in self.files.static.items()
            if path.startswith(CODE_FOLDERS)
        }
        folder = f"modules.{content_hash(repr(contents).encode())}"
        self.publisher.files |= {f"assets/{folder}/{path}": data for path, data in contents.items()}
        return folder

    def _check_imports(self, path: str, text: str) -> None:
        for reference in read_module(text).references:
            if is_outside(reference.specifier):
                continue
            if not reference.specifier.startswith(".") and not reference.on_demand:
                cause = f"a browser cannot find {reference.specifier}"
                self.problems.append(Problem(path, reference.line, cause, "begin the path with ./ or ../"))
            other = resolve(path, reference.specifier)
            module = read_module(self.files.text.get(other, "") if reference.names else "")
            if module.source and module.is_plain:
                # A browser would refuse a name that is not exported, but once joined it is just undefined.
                for name in {name for name, _ in reference.names} - {*module.exports}:
                    fix = suggest(name, module.exports, "export it there")
                    self.problems.append(
                        Problem(path, reference.line, f"{other} does not export {name}", fix)
                    )
