"""What the `locale` commands print."""

import argparse
import json

from generator.catalogs.add import add_catalog
from generator.catalogs.lock import lock_catalogs
from generator.catalogs.status import catalog_status, format_status
from generator.catalogs.update import update_catalogs
from generator.report import format_count
from generator.sources.folder import require_own_source


def add(args: argparse.Namespace) -> None:
    with lock_catalogs(source := require_own_source(args.source)):
        locale, messages = add_catalog(source, args.tag, args.name or "")
    print(
        f"Wrote {args.source / locale.path}: {locale.name}, {format_count(messages, 'message')}. Next:\n"
        f"  1. Translate it in the page: hanoi-site serve --translate {locale.tag}\n"
        "     Poedit, Weblate or a text editor will also do. Tier 1 makes a useful site.\n"
        f"  2. Look for mistakes: hanoi-site check --locale {locale.tag}"
    )


def update(args: argparse.Namespace) -> None:
    with lock_catalogs(source := require_own_source(args.source)):
        changed = update_catalogs(source)
    print(f"Updated {', '.join(changed)}" if changed else "Every catalog is up to date")


def status(args: argparse.Namespace) -> None:
    statuses = catalog_status(args.source, args.locale)
    print(json.dumps(statuses, indent=2) if args.json else format_status(statuses))
