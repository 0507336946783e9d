"""Finds the source folder and reads its files, however an editor saved them."""

import codecs
import errno
import re
import stat
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator import limits
from generator.disk import real_path
from generator.problems import Problem, Stopped
from generator.sources.paths import Paths
from generator.sources.walk import Walker, unreadable

CODE_FOLDERS = ("templates", "widgets", "client")
FOLDERS = ("content", "locales", *CODE_FOLDERS)
SETTINGS = "content/site.toml"
STATIC = "content/static/"
LISTINGS = "content/listings/"
LISTING_LANGUAGES = {
    ".py": "Python",
    ".js": "JavaScript",
    ".c": "C",
    ".cpp": "C++",
    ".java": "Java",
    ".rs": "Rust",
}
_PICTURE_TYPES = {
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".ico": "image/x-icon",
}
GLOSSARY = "locales/placeholders.toml"
PAGE_SUFFIX = re.compile(r"\.(md|markdown|mdown|mkd)$", re.IGNORECASE)
SCRIPT_SUFFIXES = (".js", ".mjs")
_TEXT_SUFFIXES = (
    ".toml",
    ".html",
    ".css",
    ".mjs",
    ".json",
    ".svg",
    ".txt",
    ".csv",
    ".xml",
    *LISTING_LANGUAGES,
)
_CATALOG = re.compile(r"locales/[^/]+\.pot?", re.IGNORECASE)
# The files that Poedit compiles, and notes for translators.
_IDLE = re.compile(r"locales/.*\.mo|locales/readme[^/]*", re.IGNORECASE)


@dataclass(frozen=True)
class Files:
    """Keyed by path from the source folder, with forward slashes, in sorted order."""

    raw: dict[str, bytes]  # catalogs, which declare their own encoding
    text: dict[str, str]
    static: dict[str, Path] = field(default_factory=dict)  # copied as they are
    paths: Paths = field(default_factory=Paths)
    bundled: set[str] = field(default_factory=set)  # the names that the package has too
    inherited: set[str] = field(default_factory=set)  # the content that comes from the package
    attachments: dict[str, Path] = field(default_factory=dict)  # beside a page; published if it links to them
    bundled_catalogs: dict[str, bytes] = field(default_factory=dict)  # for the owner's to fall back on
    origins: dict[str, str] = field(default_factory=dict)  # where a file is, if not at its name

    @cached_property
    def code(self) -> dict[str, str]:
        return self.under(tuple(f"{folder}/" for folder in CODE_FOLDERS))

    def under(self, folder: str | tuple[str, ...], suffix: str = "") -> dict[str, str]:
        return {p: t for p, t in self.text.items() if p.startswith(folder) and p.endswith(suffix)}


def bundled_source() -> Path:
    """The copy inside an installed wheel, or the checkout that the package runs from."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def enclosing_source() -> Path | None:
    """The current folder or its nearest parent that is a source folder."""
    here = real_path(Path.cwd())
    return next((folder for folder in (here, *here.parents) if _is_source(folder)), None)


def _is_source(folder: Path) -> bool:
    return any(folder.glob("[Cc]ontent/[Ss]ite.toml"))


def find_source(chosen: Path | None) -> Path:
    if chosen is None:
        return enclosing_source() or bundled_source()
    if not _is_source(chosen):
        fix = "name the folder that holds content/, or make one with `hanoi-site new DIR`"
        raise Stopped(Problem(str(chosen.absolute()), 0, f"there is no {SETTINGS} here", fix))
    return real_path(chosen)


def require_own_source(source: Path) -> Path:
    """Changes to the bundled copy would be lost at the next upgrade."""
    if source == bundled_source() and source.name == "bundled":
        fix = "run this in the site's folder, or make one with `hanoi-site new DIR`"
        raise Stopped(Problem(str(Path.cwd()), 0, f"there is no {SETTINGS} here", fix))
    return source


def walk(source: Path, problems: list[Problem], folders: list[Path] | None = None) -> dict[str, Path]:
    """Every file of a source folder. The folders that were looked into are added to `folders`."""
    walker = Walker(source, problems)
    files = {name: path for folder in FOLDERS for name, path in walker.files_under(folder).items()}
    if folders is not None:
        folders += walker.folders
    return dict(sorted(files.items()))


def decode(data: bytes, encoding: str = "utf-8") -> str:
    """A byte-order mark overrules `encoding`. Line ends become LF."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    return data.decode(encoding).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def not_utf8(path: str, error: UnicodeDecodeError) -> Problem:
    line = error.object.count(b"\n", 0, error.start) + 1
    cause = f"wrong encoding: byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()}"
    return Problem(path, line, cause, "save the file as UTF-8")


def picture_type(name: str) -> str:
    return _PICTURE_TYPES.get(Path(name).suffix.lower(), "")


def is_page(name: str) -> bool:
    return name.startswith("content/") and bool(PAGE_SUFFIX.search(name))


def read_files(source: Path, problems: list[Problem]) -> Files:
    files = Files({}, {})
    for name, path in walk(source, problems).items():
        try:
            if not stat.S_ISREG(path.stat().st_mode):  # reading a pipe would never end
                raise OSError(errno.EINVAL, "it is not an ordinary file")
            if name.startswith(STATIC) or (name.startswith(CODE_FOLDERS) and not _is_text(name)):
                path.open("rb").close()
                files.static[name] = path
            elif _CATALOG.fullmatch(name):
                files.raw[name] = _read_within_limit(name, path, problems)
            elif _is_text(name):
                files.text[name] = _text(name, _read_within_limit(name, path, problems), problems)
            elif name.startswith("content/"):
                files.attachments[name] = path
            elif not _IDLE.fullmatch(name):
                fix = "name a catalog like locales/es.po, with nothing after .po"
                problems.append(Problem(name, 0, "left out: this is not a catalog", fix, warning=True))
        except OSError as error:
            problems.append(unreadable(name, error))
    return files


def _is_text(name: str) -> bool:
    if name.startswith(("content/", "locales/")) and not name.startswith(LISTINGS):
        return is_page(name) or name in (SETTINGS, GLOSSARY)
    return is_page(name) or name.endswith(_TEXT_SUFFIXES)


def _read_within_limit(name: str, path: Path, problems: list[Problem]) -> bytes:
    """Raises Stopped past the limit, so that no time goes into the rest of the build."""
    limit = limits.PAGE_BYTES if is_page(name) else limits.FILE_BYTES
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        error = limits.PastLimit("this file is too large", limit, "bytes", "split it or shorten it")
        raise Stopped(*problems, error.at(name, data.count(b"\n", 0, limit) + 1))
    if is_page(name) and max(data.count(b"\n"), data.count(b"\r")) > limits.PAGE_LINES:
        error = limits.PastLimit("this page is too long", limits.PAGE_LINES, "lines", "split it")
        raise Stopped(*problems, error.at(name, limits.PAGE_LINES + 1))
    return data


def _text(name: str, data: bytes, problems: list[Problem]) -> str:
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        problems.append(not_utf8(name, error))
        # Reading on lets the file's other problems show, and keeps links to it alive.
        return decode(data.decode("utf-8", "replace").encode())
