"""The files that `grade` is given, as the texts that the engine reads."""

import codecs
import glob
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NotRequired, TypedDict

import webencodings

from hanoi_site.commands.html_text import read_html_text
from hanoi_site.verdict import MOST_BYTES

_MOST_JSON_LINES_BYTES = 2**30
_LINES_AT_ONCE = 200
# A first line that is one whole object.
_JSON_LINES = re.compile(r"\s*\{[^\n]*\}[ \t\r]*\n")
# What decoding leaves of a faulty byte, and what UTF-16 looks like as anything else.
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


class Source(TypedDict):
    """As in widgets/check/gradebook/read-answers.js."""

    name: str
    text: str
    firstLine: NotRequired[int]  # of some lines of JSON Lines
    fault: NotRequired[dict[str, str]]


def _unread(name: str, why: str) -> Source:
    return {"name": name, "text": "", "fault": {"about": "file", "value": why}}


def encoding_named(name: str) -> webencodings.Encoding:
    """As browsers name it, or else as Python does. Raises LookupError."""
    if found := webencodings.lookup(name):
        return found
    "A".encode(name)  # Python has codecs that are not for text
    if codecs.lookup(name).name.startswith("utf-32"):  # its byte order mark would be taken for UTF-16's
        raise LookupError(name)
    return webencodings.Encoding(name, codecs.lookup(name))


def _paths(pattern: str) -> list[str]:
    """Windows' shell leaves wildcards to the program."""
    is_pattern = any(sign in pattern for sign in "*?[") and not Path(pattern).exists()
    return (is_pattern and sorted(glob.glob(pattern, recursive=True))) or [pattern]  # noqa: PTH207


def _read(path: str, most: int) -> bytes:
    if path == "-":
        if sys.stdin is None:
            raise OSError(0, "standard input is closed")
        return sys.stdin.buffer.read(most + 1)
    with Path(path).open("rb") as file:
        return file.read(most + 1)


def _split_json_lines(path: str, text: str, not_text: str) -> Iterator[Source]:
    """A few lines at a time, as the file may be far larger than the engine can hold."""
    lines = text.split("\n")
    first = size = 0
    for index, line in enumerate(lines):
        is_too_large = len(line) > MOST_BYTES
        is_faulty = is_too_large or _NOT_TEXT.search(line)
        size += len(line)
        if is_faulty or size > MOST_BYTES or index - first == _LINES_AT_ONCE:
            yield {"name": path, "text": "\n".join(lines[first:index]), "firstLine": first + 1}
            first, size = index, len(line)
        if is_faulty:
            too_large = f"This line is too large: the limit is {MOST_BYTES // 2**20} MB."
            yield _unread(f"{path}:{index + 1}", too_large if is_too_large else not_text)
            first, size = index + 1, 0
    yield {"name": path, "text": "\n".join(lines[first:]), "firstLine": first + 1}


def _read_file(path: str, encoding: webencodings.Encoding, field: str | None) -> list[Source]:
    most = MOST_BYTES if field is None else _MOST_JSON_LINES_BYTES
    not_text = f"This is not {encoding.name.upper()} text. Name its encoding, as in --encoding shift_jis."
    try:
        if len(data := _read(path, most)) > most:
            return [_unread(path, f"This file is too large: the limit is {most // 2**20:,} MB.")]
        text, _ = webencodings.decode(data, encoding, errors="surrogateescape")
    except OSError as error:
        cause = "it is a folder" if Path(path).is_dir() else str(error.strerror).lower()
        return [_unread(path, f"This file cannot be read: {cause}.")]
    except UnicodeError:
        return [_unread(path, not_text)]
    if field is not None and _JSON_LINES.match(text):
        return [*_split_json_lines(path, text, not_text)]
    if len(data) > MOST_BYTES:
        return [
            _unread(
                path, f"This file is too large: the limit is {MOST_BYTES // 2**20} MB, except for JSON Lines."
            )
        ]
    if _NOT_TEXT.search(text):
        return [_unread(path, not_text)]
    return [
        {"name": path, "text": read_html_text(text) if path.lower().endswith((".html", ".htm")) else text}
    ]


def read_sources(patterns: list[str], encoding: webencodings.Encoding, field: str | None) -> Iterator[Source]:
    for pattern in patterns:
        for path in _paths(pattern):
            yield from _read_file(path, encoding, field)
