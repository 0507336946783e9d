"""Joins stylesheets with all that they import, and publishes the pictures and fonts that they name."""

import posixpath
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

from tinycss2.serializer import serialize_string_value

from generator.assets.code import Code, is_outside, resolve
from generator.assets.css import SheetImport, Url
from generator.assets.publisher import Publisher
from generator.problems import Problem, suggest
from generator.sources.folder import STATIC


class _Kept(NamedTuple):
    """An import that the browser must follow itself."""

    rule: str


class Styles:
    def __init__(self, code: Code, static: frozenset[str], publisher: Publisher) -> None:
        self.code, self.static, self.publisher = code, static, publisher

    def publish(self, paths: Sequence[str], ending: str = "") -> list[str]:
        """One file, but an import that is kept counts only at the top of one, and so begins another."""
        files: list[list[str | _Kept]] = [[]]
        for piece in filter(None, (*self._join(paths), ending)):
            if isinstance(piece, _Kept) and files[-1] and isinstance(files[-1][-1], str):
                files.append([])
            files[-1].append(piece)
        texts = ("".join(each if isinstance(each, str) else each.rule for each in file) for file in files)
        return [self.publisher.publish(paths[0], text) for text in texts]

    def publish_one(self, path: str) -> str:
        """For a sheet that a script loads, which must be one file."""
        first, *more = addresses = self.publish([path])
        imports = "".join(f'@import "{quote(posixpath.basename(each))}";' for each in addresses)
        return self.publisher.publish(path, imports) if more else first

    def inline(self, path: str) -> str:
        """For a page that may load nothing."""
        return "".join(piece for piece in self._join([path]) if isinstance(piece, str))

    def _join(self, paths: Sequence[str]) -> Iterator[str | _Kept]:
        """A sheet that two widgets share comes with the first, so that it undoes nothing of that one's."""
        shared: set[str] = set()
        for path in paths:
            brought: set[str] = set()
            yield from self._expand_sheet(path, frozenset(shared), brought)
            shared |= brought

    def _expand_sheet(self, path: str, skipped: frozenset[str], brought: set[str]) -> Iterator[str | _Kept]:
        """`skipped` holds the importers too, as a browser ignores an import that leads in a circle."""
        if path in skipped or path not in self.code.sheets:
            return
        brought.add(path)
        for part in self.code.sheets[path].parts:
            if isinstance(part, str):
                yield part
            elif isinstance(part, Url):
                yield self._quote(path, part)
            else:
                yield from self._expand_import(path, part, skipped | {path}, brought)

    def _expand_import(
        self, path: str, rule: SheetImport, skipped: frozenset[str], brought: set[str]
    ) -> Iterator[str | _Kept]:
        target = resolve(path, rule.address)
        if is_outside(rule.address) or target in self.static:
            yield _Kept(f"@import {self._quote(path, Url(rule.address, rule.line))}{rule.conditions};")
        elif not rule.wrappers:
            yield from self._expand_sheet(target, skipped, brought)
        else:
            pieces = [*self._expand_sheet(target, skipped, set())]
            if any(isinstance(piece, _Kept) for piece in pieces):
                cause = f"{target} imports a sheet from elsewhere, so it cannot be imported with a condition"
                self.publisher.problems.append(Problem(path, rule.line, cause, "import that sheet here"))
            yield from (*(wrapper + "{" for wrapper in rule.wrappers), *pieces, "}" * len(rule.wrappers))

    def _quote(self, path: str, url: Url) -> str:
        return f'"{serialize_string_value(self._publish_target(path, url))}"'

    def _publish_target(self, path: str, url: Url) -> str:
        """The sheet is published in assets/, and the site may lie under any base path."""
        address = url.address
        if not address or address.startswith(("#", "//")) or (is_outside(address) and address[0] != "/"):
            return address
        fragment, target = "".join(address.partition("#")[1:]), resolve(path, address)
        target = STATIC + target[1:] if address[0] == "/" else target
        if target in self.static:
            return f"../{quote(target.removeprefix(STATIC))}{fragment}"
        content = self.code.text.get(target, self.code.binary.get(target))
        if content is not None:
            return quote(posixpath.basename(self.publisher.publish(target, content))) + fragment
        fix = suggest(target, [*self.static, *self.code.binary], "add it")
        self.publisher.problems.append(Problem(path, url.line, f"{target} is missing", fix, warning=True))
        return address
