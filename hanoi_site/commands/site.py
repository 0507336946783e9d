"""`build`, `check` and `serve`, and the folders that a site's commands work on."""

import argparse
import atexit
import gc
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from generator.build import Build, Options, build_site, publish
from generator.disk import real_path
from generator.problems import Problem, Stopped
from generator.report import format_count, print_problems
from generator.site_files import size_of
from generator.sources.folder import SETTINGS, enclosing_source, find_source, require_own_source
from generator.sources.tags import ENGLISH, PSEUDO


def _size(build: Build) -> str:
    languages = len(build.site.locales)
    pages = sum(map(len, build.site.pages.values()))
    return f"{format_count(pages, 'page')} in {format_count(languages, 'language')}"


def _workers() -> int:
    """A process with threads, such as a program that calls `main`, cannot safely fork."""
    return (os.cpu_count() or 1) if threading.active_count() == 1 else 1


def build(args: argparse.Namespace) -> None:
    started = time.perf_counter()
    options = Options(
        args.source, args.base_url, args.locale, args.strict, _workers(), is_portable=args.portable
    )
    build = publish(options, args.out)
    atexit.register(gc.freeze)  # spares the interpreter a last sweep over the whole site
    print_problems(build.warnings, args.source)
    megabytes = sum(map(size_of, build.files.contents.values())) / 1e6
    print(
        f"Built {_size(build)} into {args.out} ({format_count(len(build.files), 'file')}, {megabytes:.1f} MB,"
        f" {format_count(len(build.warnings), 'warning')}) in {time.perf_counter() - started:.2f} s"
    )


def check(args: argparse.Namespace) -> None:
    build = build_site(Options(args.source, locales=args.locale, workers=_workers(), strict=args.strict))
    print_problems(build.warnings, args.source)
    print(f"Checked {_size(build)}: no errors, {format_count(len(build.warnings), 'warning')}")


def serve(args: argparse.Namespace) -> None:
    from generator.preview.server import PreviewServer
    from generator.preview.watcher import Watcher

    def report(problems: list[Problem]) -> None:
        print_problems(problems, args.source)
        warnings = sum(problem.warning for problem in problems)
        counts = (
            f"{format_count(len(problems) - warnings, 'problem')} and {format_count(warnings, 'warning')}"
        )
        print(f"Up to date, with {counts}", flush=True)

    locales = [args.translate, *args.locale] if args.translate else args.locale
    watcher = Watcher(
        Options(args.source, locales=locales, drafts=args.drafts, translating=args.translate or ""), report
    )
    if args.translate:
        require_own_source(args.source)
        if not any(each.is_marked and each.path for each in watcher.plan.site.locales):
            fix = (
                "edit the English in content/"
                if args.translate in (ENGLISH, PSEUDO)
                else f"start one with `hanoi-site locale add {args.translate}`"
            )
            raise Stopped(Problem("locales", 0, f"there is no catalog for {args.translate}", fix))
    try:
        server = PreviewServer(watcher, args.port)
    except OSError as error:
        cause = f"cannot serve on port {args.port}: {error.strerror}"
        raise Stopped(Problem(str(args.source), 0, cause, "choose another with --port")) from None
    with server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chosen = [f"{each.prefix}/"[1:] for each in watcher.plan.site.locales if each.tag in locales[:1]]
        print(f"Serving {server.url}{''.join(chosen[:1])} (Ctrl+C stops)", flush=True)
        try:
            watcher.watch(threading.Event())
        finally:
            server.shutdown()


def settle_folders(args: argparse.Namespace) -> None:
    """A command run deep in a project acts as it would at the project's top."""
    top = Path()
    if args.source is None and (enclosing := enclosing_source()):
        top = Path(os.path.relpath(enclosing, real_path(top)))
    elif args.source is None:
        print(f"Using the bundled site: there is no {SETTINGS} here or in a parent folder.", file=sys.stderr)
    args.source = find_source(args.source)
    if "out" in args:
        args.out = args.out or top / "site"
