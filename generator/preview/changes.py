"""Waits for the sources to change."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.disk import real_path
from generator.sources.walk import walk

_STEP_MS = 10  # the quiet that ends one save
_RECHECK_MS = 3000  # some network drives and containers send no events
_POLL_SECONDS = 0.3

Stamps = dict[str, tuple[int, int]]


def scan_sources(source: Path) -> tuple[Stamps, set[Path]]:
    """The time and size of each file, and the folders in which a change could happen."""
    stamps: Stamps = {}
    folders: list[Path] = []
    with suppress(OSError):  # the source folder itself may have gone
        for name, path in walk(source, [], folders).items():
            with suppress(OSError):  # an editor may be replacing the file right now
                status = path.stat()
                stamps[name] = status.st_mtime_ns, status.st_size
                if path.is_symlink():
                    folders.append(real_path(path).parent)
    return stamps, set(folders)


def _wait_for_events(folders: set[Path], stop: threading.Event) -> Iterator[object]:
    """Yields whenever something may have changed.

    Folders are watched one by one: a recursive watch would take in .venv, and miss linked folders.
    """
    # Its compiled part does not load on every system, a folder may have gone, and watches can be used up.
    with suppress(ImportError, OSError, RuntimeError):
        from watchfiles import watch

        yield from watch(
            *folders,
            watch_filter=None,
            step=_STEP_MS,
            stop_event=stop,
            rust_timeout=_RECHECK_MS,
            yield_on_timeout=True,
            recursive=False,
        )
    while not stop.wait(_POLL_SECONDS):
        yield None


def watch_sources(source: Path, stamps: Stamps, on_change: Callable[[], None], stop: threading.Event) -> None:
    watched: set[Path] | None = None
    events: Iterator[object] = iter(())
    while not stop.is_set():
        now, folders = scan_sources(source)
        if now != stamps:
            stamps = now
            on_change()
        if folders != watched:
            watched, events = folders, _wait_for_events(folders, stop)
        next(events, None)
