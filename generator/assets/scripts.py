"""The scripts of a page: one joined file if that is safe, and else the modules as they were written."""

import json
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import NamedTuple
from urllib.parse import quote

from generator.assets.classic import ClassicJoiner
from generator.assets.code import Code
from generator.assets.join import Joiner, load
from generator.assets.minify import minify
from generator.assets.publisher import Publisher, content_hash
from generator.assets.styles import Styles
from generator.problems import Problem, line_at
from generator.sources.folder import PAGE_SUFFIX
from generator.sources.paths import MOUNT_SCRIPT, SITE_SCRIPT


class PageScripts(NamedTuple):
    entries: tuple[str, ...]  # source files
    address: str
    preloads: tuple[str, ...] = ()


def _mount_call(widgets: Mapping[str, str], loader: Callable[[str], str]) -> str:
    loaders = ",".join(f"{json.dumps(name)}:()=>{loader(path)}" for name, path in widgets.items())
    return f"mountWidgets({{{loaders}}});"


class Scripts:
    def __init__(self, code: Code, publisher: Publisher, styles: Styles, is_portable: bool = False) -> None:
        self.code, self.publisher, self.styles = code, publisher, styles
        self._joiner = (ClassicJoiner if is_portable else Joiner)(code, cache(self._publish_on_demand))

    def inline(self, path: str) -> str:
        """A script that goes inside a page."""
        text, module, problems = self.code.text[path], self.code.modules[path], self.publisher.problems
        fix = "this script stands inside a page, so keep it whole and write </script as <\\/script"
        for reference in module.references:
            problems.append(Problem(path, reference.line, "this script can import nothing", fix))
        if (offset := text.lower().find("</script")) >= 0:
            problems.append(Problem(path, line_at(text, offset), "</script would end it", fix))
        return minify(module)

    def publish_for_page(self, widgets: Mapping[str, str]) -> PageScripts:
        """`widgets` maps each name to its script."""
        entries = (*widgets.values(), MOUNT_SCRIPT, SITE_SCRIPT) if widgets else (SITE_SCRIPT,)
        if self._joiner.can_join(entries):
            start = f"{load(MOUNT_SCRIPT)}.{_mount_call(widgets, load)}" if widgets else ""
            join = self._joiner.join_page if isinstance(self._joiner, ClassicJoiner) else self._joiner.join
            text = join(entries, f"{start}{load(SITE_SCRIPT)};")
            return PageScripts(entries, self.publisher.publish(entries[0], text))
        if isinstance(self._joiner, ClassicJoiner):
            paths = self.code.with_imports(entries)
            culprit = next(
                path
                for path in paths[::-1]
                if path in self.code.modules and not self._joiner.can_join([path])
            )
            fix = (
                "use only named imports and exports of the site's own files, with no cycle or top-level await"
            )
            self.publisher.problems.append(Problem(culprit, 1, "this script cannot run from a folder", fix))

        def specifier(path: str) -> str:
            return json.dumps(f"./{self._modules_folder}/{quote(path)}")

        start = f"import {specifier(SITE_SCRIPT)};"
        if widgets:
            start += f"import {{mountWidgets}} from {specifier(MOUNT_SCRIPT)};"
            start += _mount_call(widgets, lambda path: f"import({specifier(path)})")
        needed = (
            path for path in self.code.with_imports(entries, on_demand=False) if path in self.code.modules
        )
        preloads = tuple(f"/assets/{self._modules_folder}/{path}" for path in needed)
        return PageScripts(entries, self.publisher.publish(entries[0], start), preloads)

    def _publish_on_demand(self, path: str) -> str:
        if path in self.code.sheets:
            return self.styles.publish_one(path)
        return self.publisher.publish(path, self._joiner.join_on_demand(path))

    @cached_property
    def _modules_folder(self) -> str:
        """Every module keeps its path here, so even an import that is computed finds its file."""
        imported = {each.path for imports in self.code.imports.values() for each in imports}
        files: dict[str, str | bytes] = {**self.code.text, **self.code.binary}
        contents = {
            path: self.publisher.clean(path, content)
            for path, content in files.items()
            if not path.endswith(".html")
            and (path in imported or not (PAGE_SUFFIX.search(path) or "/_" in path))
        }
        folder = f"modules.{content_hash(repr(contents).encode())}"
        self.publisher.files |= {f"assets/{folder}/{path}": data for path, data in contents.items()}
        return folder
