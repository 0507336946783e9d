"""What `new`, `init` and `eject` print."""

import argparse

from generator.owner import starter
from generator.owner.requirements_file import REQUIREMENTS, record_versions
from generator.report import format_count
from generator.sources.folder import require_own_source


def _say_started(args: argparse.Namespace, written: list[str]) -> None:
    files = format_count(len(written), "file")
    print(f"Wrote {files} to {args.folder}. Run `hanoi-site serve` there to see it.")
    for name in starter.deploy_files().keys() - {*written}:
        print(f"Kept your {name}.")
    if REQUIREMENTS in written:
        for advice in record_versions().advice:
            print(advice)
    else:
        print(f"Run `hanoi-site upgrade` there to add what the workflow needs to {REQUIREMENTS}.")


def new(args: argparse.Namespace) -> None:
    _say_started(args, starter.write_small_site(args.folder))


def init(args: argparse.Namespace) -> None:
    _say_started(args, starter.write_starter(args.folder))


def eject(args: argparse.Namespace) -> None:
    if args.path is None:
        print("\n".join(starter.ejectable()))
        return
    written, kept = starter.eject(require_own_source(args.source), args.path)
    print("\n".join([f"Wrote {path}" for path in written] + [f"Kept your {path}" for path in kept]))
