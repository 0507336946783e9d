"""Remembers which original each of an owner's copies came from, and which it is known to fit."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.disk import replace_file
from generator.problems import Problem, Stopped
from generator.sources.files import Files, digest
from generator.sources.layers import original_of

RECORD = ".hanoi-site-copies.json"


class Record(NamedTuple):
    """Digests of our files, by path."""

    originals: Mapping[str, str]  # as each stood when it was copied
    fits: Mapping[str, str]  # as it stood when the copy was last made or upgraded


def read_record(source: Path) -> Record:
    if not (source / RECORD).exists():
        return Record({}, {})
    try:
        record = json.loads((source / RECORD).read_bytes())
        return Record(dict(record["originals"]), dict(record.get("fits", {})))
    except (ValueError, KeyError, TypeError):
        fix = "restore it, or delete it; `upgrade` then takes older copies for edited ones"
        raise Stopped(Problem(str(source / RECORD), 0, "this record cannot be read", fix)) from None


def write_record(source: Path, record: Record) -> None:
    if any(record):
        parts = {name: dict(sorted(part.items())) for name, part in record._asdict().items()}
        replace_file(source / RECORD, json.dumps({"version": 1, **parts}, indent=2).encode() + b"\n")
    else:
        (source / RECORD).unlink(missing_ok=True)


def find_stale_copies(record: Record, files: Files, unused: Collection[str]) -> list[str]:
    """Those whose original has changed or gone. `files` has both layers.

    A file that replaces ours and is in no record is taken to be written for this release. But if the folder
    has no record at all, and also code that nothing imports, it may be laid out for another.
    """
    copies = {
        path: digest(files.text[original_of(path)]) for path in files.text if original_of(path) in files.code
    }
    if not any(record):
        return (
            [*copies]
            if any(not path.startswith(("widgets/", "templates/layouts/")) for path in unused)
            else []
        )
    known = {**record.originals, **record.fits}
    gone = [
        path for path in known if path in files.text and path not in files.bundled and path not in record.fits
    ]
    return gone + [path for path, original in copies.items() if known.get(path, original) != original]
