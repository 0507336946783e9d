"""An owner's files as an upgrade changes them, in memory."""

from dataclasses import replace

from generator.sources.copies import Record
from generator.sources.files import Files
from generator.sources.folder import CODE_FOLDERS


class Changes:
    def __init__(self, before: Files, record: Record) -> None:
        self.before = before
        self.record = dict(record.originals)  # the digest of the original of each copy
        self.fits = dict(record.fits)
        self.text, self.catalogs = dict(before.text), dict(before.catalogs)
        self.origins = {path: path for path in (*self.text, *self.catalogs)}  # the path that each had
        self.dropped: list[str] = []  # by their old paths, as the next two are
        self.aside: dict[str, str] = {}  # with the reason
        self.rewritten: dict[str, list[str]] = {}  # with what changed

    def code(self) -> dict[str, str]:
        return {path: text for path, text in self.text.items() if path.startswith(CODE_FOLDERS)}

    def files(self) -> Files:
        return replace(self.before, text=dict(sorted(self.text.items())), catalogs=dict(self.catalogs))

    def drop(self, path: str) -> None:
        """For a copy that holds nothing of the owner's."""
        del self.text[path]
        self.dropped.append(self.origins.pop(path))

    def set_aside(self, path: str, reason: str) -> None:
        del self.text[path]
        self.aside[self.origins.pop(path)] = reason

    def move(self, path: str, place: str) -> None:
        self.text[place], self.origins[place] = self.text.pop(path), self.origins.pop(path)

    def rewrite(self, path: str, content: str | bytes, what: str) -> None:
        """Bytes are a catalog's."""
        if content == self.text.get(path, self.catalogs.get(path)):
            return
        if isinstance(content, str):
            self.text[path] = content
        else:
            self.catalogs[path] = content
        self.rewritten.setdefault(self.origins[path], []).append(what)

    def to_write(self) -> dict[str, bytes]:
        texts = {
            path: text.encode() for path, text in self.text.items() if self.before.text.get(path) != text
        }
        return texts | {
            path: data for path, data in self.catalogs.items() if self.before.catalogs[path] != data
        }

    def to_remove(self) -> list[str]:
        return sorted(self.before.text.keys() - self.text.keys())
