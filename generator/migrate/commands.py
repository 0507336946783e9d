"""What `upgrade` prints."""

import argparse
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from generator.catalogs.lock import lock_catalogs
from generator.disk import replace_file
from generator.migrate.apply import apply, links_in_the_way, places_aside
from generator.migrate.plan import Upgrade, plan_upgrade
from generator.owner.requirements_file import REQUIREMENTS, Recorded, record_versions
from generator.report import format_count, print_problems
from generator.sources.folder import require_own_source


def upgrade(args: argparse.Namespace) -> None:
    source = require_own_source(args.source)
    with nullcontext() if args.dry_run else lock_catalogs(source):
        plan = plan_upgrade(source)
        versions = _plan_versions(source)
        lines = [*_describe_upgrade(source, plan, versions, args.dry_run)]
        if not args.dry_run:
            apply(source, plan.changes)
            for name, data in versions.files.items():
                if (source / name).is_symlink():  # what it leads to may serve other sites
                    (source / name).unlink()
                replace_file(source / name, data)
    print("\n".join(lines) or "The site is up to date.", flush=True)
    if plan.errors:
        print(f"Before it builds, mend {format_count(len(plan.errors), 'problem')} of its own:", flush=True)
        print_problems(plan.errors, source)


def _plan_versions(source: Path) -> Recorded:
    """Only the files that change."""

    def read(name: str) -> bytes:
        return (source / name).read_bytes() if (source / name).exists() else b""

    files, advice = record_versions(read(REQUIREMENTS))
    # git on Windows changes the line ends.
    changed = {name: data for name, data in files.items() if data.splitlines() != read(name).splitlines()}
    return Recorded(changed, advice if changed else [])


def _describe_upgrade(source: Path, plan: Upgrade, versions: Recorded, is_dry: bool) -> Iterator[str]:
    def did(verb: str, past: str) -> str:
        return f"Would {verb}" if is_dry else past

    changes = plan.changes
    linked = [source / name for name in versions.files if (source / name).is_symlink()]
    for link in (*links_in_the_way(source, changes), *linked):
        name = link.relative_to(source).as_posix()
        yield f"{did('replace', 'Replaced')} the link {name} with a copy. {link.readlink()} stays as it is."
    if changes.dropped:
        files = format_count(len(changes.dropped), "file")
        yield f"{did('remove', 'Removed')} {files} that you never edited."
    for path, old in sorted(changes.origins.items()):
        if old != path:
            yield f"{did('move', 'Moved')} {old} to {path}"
        elif old in changes.rewritten:
            yield f"{did('update', 'Updated')} {old}: {'; '.join(changes.rewritten[old])}"
    for path, place in places_aside(source, changes).items():
        yield f"{did('set', 'Set')} aside {path} as {place}: {changes.aside[path]}"
    for path in sorted(changes.text.keys() - changes.origins.keys()):
        yield f"{did('write', 'Wrote')} an empty {path}, so that the pages which use it still build."
    yield from (f"The original of your {path} has changed since you copied it." for path in plan.outdated)
    if changes.aside or plan.outdated:
        yield "To make an edit again, run `hanoi-site eject` with the path of our file, and change that copy."
    if versions.files:
        yield f"{did('record', 'Recorded')} the versions in use in {' and '.join(versions.files)}."
    yield from versions.advice
