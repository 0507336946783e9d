"""Keeps one writer of catalogs from undoing the work of another."""

import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.disk import disk_name
from generator.problems import Problem, Stopped

# The system frees the lock of a command that is killed. A site's .gitignore covers the file that it leaves.
_LOCK = ".site.catalogs.lock"
LONGEST_WAIT_SECONDS = 60


@contextmanager
def lock_catalogs(source: Path) -> Iterator[None]:
    """Hold it from reading a catalog until writing it. Raises Stopped if it does not come free."""
    from filelock import FileLock, Timeout  # slow to import

    try:
        held = FileLock(source / _LOCK).acquire(timeout=LONGEST_WAIT_SECONDS)
    except Timeout:
        cause = f"another command has been writing the catalogs for {LONGEST_WAIT_SECONDS} seconds"
        raise Stopped(Problem("locales", 0, cause, "let it finish or stop it, then try again")) from None
    with held:
        try:
            yield
        finally:
            # Safe only while it is held: filelock starts again if it gets the lock of a removed file.
            with suppress(OSError):  # Windows refuses, and there filelock removes it
                (source / _LOCK).unlink()


def require_writable(source: Path, paths: Iterable[str]) -> None:
    """A new file is renamed over the old one, which the system allows even if that is read-only."""
    problems = [
        Problem(path, 0, "this file is read-only, so nothing was written", "make it writable, then try again")
        for path in paths
        if _is_read_only(source / disk_name(path))
    ]
    if problems:
        raise Stopped(*problems)


def require_unchanged(source: Path, paths: Iterable[str], as_read: Mapping[str, bytes]) -> None:
    """Poedit and text editors take no lock, and may save while a command is at work."""
    problems = [
        Problem(path, 0, "another program has just changed this file, so nothing was written", "try again")
        for path in paths
        if (file := source / disk_name(path)).exists() and file.read_bytes() != as_read.get(path)
    ]
    if problems:
        raise Stopped(*problems)


def _is_read_only(file: Path) -> bool:
    """`os.access` alone would let the superuser write anything."""
    anyone_writes = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
    return file.exists() and not (file.stat().st_mode & anyone_writes and os.access(file, os.W_OK))
