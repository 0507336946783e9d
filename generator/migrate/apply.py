"""Carries an upgrade out. New files are written before old ones go, so an interruption loses nothing."""

import itertools
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.catalogs.lock import require_unchanged, require_writable
from generator.disk import disk_name, real_path, remove_tree, replace_file
from generator.migrate.changes import Changes
from generator.sources.copies import Record, write_record
from generator.sources.walk import walk

SET_ASIDE = "set-aside"


def places_aside(source: Path, changes: Changes) -> dict[str, str]:
    """Where each file goes, outside the folders that are built. An earlier one there is never replaced."""

    def is_free(name: str, data: bytes) -> bool:
        file = source / disk_name(name)
        return not os.path.lexists(file) or (
            not file.is_symlink() and file.is_file() and file.read_bytes() == data
        )

    on_disk, places = walk(source, []), {}
    for path in changes.aside:
        folders = (f"{SET_ASIDE}-{number}" if number > 1 else SET_ASIDE for number in itertools.count(1))
        names = (f"{folder}/{path}" for folder in folders)
        places[path] = next(name for name in names if is_free(name, on_disk[path].read_bytes()))
    return places


def links_in_the_way(source: Path, changes: Changes) -> list[Path]:
    """The symbolic links through which a file would be changed. What they lead to may serve other sites."""
    on_disk, written = walk(source, []), changes.to_write()
    links = set()
    for name in (*written, *changes.to_remove()):
        inside = on_disk.get(name, source / disk_name(name)).relative_to(source)
        steps = [*reversed(inside.parents[:-1])]
        if name in written:
            steps.append(inside)
        links.update([source / step for step in steps if (source / step).is_symlink()][:1])
    return sorted(links)


def apply(source: Path, changes: Changes) -> None:
    on_disk, links = walk(source, []), links_in_the_way(source, changes)
    catalogs = changes.to_write().keys() & changes.catalogs.keys()
    # What a link leads to is copied and not written, so it may be read-only.
    linked = {path for path in catalogs if any(map(on_disk[path].is_relative_to, links))}
    require_writable(source, catalogs - linked)
    require_unchanged(source, catalogs, changes.before.catalogs)
    for path, place in places_aside(source, changes).items():
        replace_file(source / disk_name(place), on_disk[path].read_bytes())
    for link in links:
        _replace_with_copy(link, on_disk.values())
    for path, data in changes.to_write().items():
        replace_file(on_disk.get(path, source / disk_name(path)), data)
    for path in changes.to_remove():
        _remove(on_disk[path], source)
    write_record(source, Record(changes.record, changes.fits))


def _replace_with_copy(link: Path, files: Iterable[Path]) -> None:
    copy = link.with_name(f".{link.name}.new")
    remove_tree(copy)
    if link.is_dir():
        copy.mkdir()
    for file in files:
        if file.is_relative_to(link):
            (copy / file.relative_to(link)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy / file.relative_to(link))
    link.unlink()
    copy.rename(link)


def _remove(file: Path, source: Path) -> None:
    file.unlink()
    with suppress(OSError):  # the folder holds more
        for folder in file.parents:
            if real_path(folder) == real_path(source):
                break
            folder.rmdir()
