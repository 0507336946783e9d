"""Arguments in, exit status out: 0 fine, 1 problems or a refusal, 2 wrong usage."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from generator import __version__
from generator.problems import Problem, Stopped
from hanoi_site.commands.arguments import EXAMPLES, add_grade, add_puzzles, add_solve
from hanoi_site.errors import EngineError


def _later(module: str, name: str) -> Callable[[Any], Any]:
    """A function that is imported only when it is called, so that each command starts sooner."""
    return lambda argument: getattr(import_module(module), name)(argument)


def _command(package: str, name: str) -> Callable[[argparse.Namespace], object]:
    return _later(f"generator.{package}.commands", name)


_tag = _later("generator.sources.tags", "canonical_tag")


def _explained(read: Callable[[str], object]) -> Callable[[str], object]:
    """argparse hides the text of a ValueError."""

    def convert(typed: str) -> object:
        try:
            return read(typed)
        except ValueError as error:
            raise argparse.ArgumentTypeError(f"{typed}: {error}") from None

    return convert


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise ValueError("a port is a number from 0 to 65535")
    return int(typed)


def _parser() -> argparse.ArgumentParser:
    source = argparse.ArgumentParser(add_help=False)
    source.add_argument(
        "--source", type=Path, metavar="DIR", help="default: here or above, else the bundled site"
    )
    locales = argparse.ArgumentParser(add_help=False)
    locales.add_argument(
        "--locale",
        action="append",
        default=[],
        type=_explained(_tag),
        metavar="TAG",
        help="only this language, beside the one at the root; may be repeated",
    )
    parser = argparse.ArgumentParser(
        prog="hanoi-site", description=EXAMPLES, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    add_solve(commands.add_parser).set_defaults(run=_later("hanoi_site.commands.solve", "run"))
    add_grade(commands.add_parser).set_defaults(run=_later("hanoi_site.commands.grade", "run"))
    add_puzzles(commands.add_parser).set_defaults(run=_later("hanoi_site.commands.puzzles", "run"))

    build = commands.add_parser("build", parents=[source, locales], help="build the site")
    build.add_argument(
        "--out", type=Path, metavar="DIR", help="default: site; NAME.zip gives a portable site in one file"
    )
    build.add_argument("--portable", action="store_true", help="work from a folder, and on any host")
    build.add_argument(
        "--base-url",
        type=_explained(_later("generator.sources.setting_values", "base_url")),
        metavar="URL",
        help="the public address",
    )
    build.add_argument("--strict", action="store_true", help="treat warnings as errors")
    build.set_defaults(run=_later("hanoi_site.commands.site", "build"))

    serve = commands.add_parser("serve", parents=[source, locales], help="preview, and reload on save")
    serve.add_argument("--port", type=_explained(_port), default=8000, metavar="N", help="default: 8000")
    serve.add_argument(
        "--translate",
        type=_explained(_tag),
        default=None,
        metavar="TAG",
        help="edit this language in the page",
    )
    serve.add_argument("--drafts", action="store_true", help="show draft pages too")
    serve.set_defaults(run=_later("hanoi_site.commands.site", "serve"))

    new = commands.add_parser("new", help="start a small site that inherits the bundled one")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.set_defaults(run=_command("owner", "new"))

    init = commands.add_parser("init", help="write an editable copy of all the sources")
    init.add_argument("folder", type=Path, metavar="DIR")
    init.set_defaults(run=_command("owner", "init"))

    eject = commands.add_parser("eject", parents=[source], help="copy a bundled file or folder, to edit")
    eject.add_argument("path", nargs="?", metavar="PATH", help="without it, list them all")
    eject.set_defaults(run=_command("owner", "eject"))

    upgrade = commands.add_parser(
        "upgrade", parents=[source], help="bring a site from an earlier release up to date"
    )
    upgrade.add_argument("--dry-run", action="store_true", help="only say what would change")
    upgrade.set_defaults(run=_command("migrate", "upgrade"))

    check = commands.add_parser("check", parents=[source, locales], help="report every problem")
    check.add_argument("--strict", action="store_true", help="treat warnings as errors")
    check.set_defaults(run=_later("hanoi_site.commands.site", "check"))

    tools = commands.add_parser("locale", help="translators' tools").add_subparsers(
        required=True, metavar="TOOL"
    )
    update = tools.add_parser("update", parents=[source], help="merge the current English into every catalog")
    update.set_defaults(run=_command("catalogs", "update"))
    add = tools.add_parser("add", parents=[source], help="start a new language")
    add.add_argument("tag", metavar="TAG", help="such as it, pt-BR or zh-Hant")
    add.add_argument("--name", help="its own name, for a language that Unicode's CLDR lacks")
    add.set_defaults(run=_command("catalogs", "add"))
    status = tools.add_parser("status", parents=[source, locales], help="show how much is translated")
    status.add_argument("--json", action="store_true", help="print it for a program to read")
    status.set_defaults(run=_command("catalogs", "status"))
    return parser


def _is_closed_pipe(error: OSError) -> bool:
    """The reader, such as `head`, has seen enough. Windows calls that an invalid argument."""
    is_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_windows


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may have no Japanese
    args = _parser().parse_args(argv)
    gc.set_threshold(100_000)  # most objects live as long as the site does, so frequent sweeps find nothing
    try:
        if "source" in args:
            _later("hanoi_site.commands.site", "settle_folders")(args)
        status = args.run(args) or 0
        sys.stdout.flush()
    except Stopped as stopped:
        problems = stopped.problems
    except (EngineError, ImportError) as error:
        if isinstance(error, ImportError) and error.name != "py_mini_racer":
            raise
        print(f"hanoi-site: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        if _is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return int("files" in args)  # answers that were not graded have not passed
        path = str(Path(error.filename or ".").absolute())
        problems = [
            Problem(path, 0, error.strerror or str(error), "check the path, its permissions and the disk")
        ]
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    else:
        return status
    from generator.report import print_problems, summarise_stop

    print_problems(problems, getattr(args, "source", None) or Path.cwd())
    print(summarise_stop(problems, getattr(args, "strict", False)), file=sys.stderr)
    return 1
