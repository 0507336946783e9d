"""requirements.txt and the limits that it names. The owner's own lines stay as they are."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from generator import __version__
from generator.owner.libraries import format_limits, libraries_in_use
from generator.owner.requirement import ADVICE, NAME, installed_from, is_lasting, requirement

REQUIREMENTS = "requirements.txt"
LIMITS = "library-versions.txt"

_UNREACHABLE = [f"# {line}" for line in ("GitHub cannot reach the source below.", *ADVICE.splitlines())]
# As `requirement` writes it: `hanoi-site @ https://…`, or `# hanoi-site 1.2.0` where no source is known.
_SOURCE = re.compile(rf"{NAME} @ \S+|# {NAME} \d\S*")
_COMMENT = re.compile(r"(^|\s)#.*")
# Windows PowerShell writes UTF-16. Each of these codecs keeps the mark as the text's first character.
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Recorded(NamedTuple):
    files: dict[str, bytes]
    advice: list[str]  # what is left for the owner to do before they deploy


def record_versions(before: bytes = b"") -> Recorded:
    """`before` is the requirements.txt that is there. Its encoding and its line ends are kept."""
    encoding = _ENCODINGS.get(before[:2], "utf-8") if len(before) % 2 == 0 else "utf-8"
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    text = before.decode(encoding, errors)
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    newline = "\r\n" if "\r\n" in text else "\n"
    lines, advice = _name_running_copy(text.removeprefix(mark).splitlines())
    if not any(LIMITS in _COMMENT.sub("", line) for line in lines):
        lines.append(f"-c {LIMITS}")
    versions = libraries_in_use()
    for name, line in _contradicted(lines, versions).items():
        advice.append(f"Your line `{line}` in {REQUIREMENTS} holds, but {versions.pop(name)} is in use here.")
    after = mark + "".join(line + newline for line in lines)
    return Recorded(
        {LIMITS: format_limits(versions).encode(), REQUIREMENTS: after.encode(encoding, errors)}, advice
    )


def _name_running_copy(lines: list[str]) -> tuple[list[str], list[str]]:
    """A source that may work is never replaced by one that GitHub cannot reach."""
    source, is_public = requirement(installed_from())
    others = [line for line in lines if line not in _UNREACHABLE]
    place = next((index for index, line in enumerate(others) if _SOURCE.fullmatch(line.strip())), None)
    if place is None:
        is_owners = any(_is_source(line) or _may_be_source(line) for line in others)
    else:
        old = others.pop(place).strip()
        is_owners = any(map(_is_source, others)) or not (is_public or old == source or _is_dead(old))
    if is_owners:
        return lines, [f"Before you deploy, see that {REQUIREMENTS} installs {NAME} {__version__}."]
    place = place or 0
    if is_public:
        return [*others[:place], source, *others[place:]], []
    advice = f"Before you deploy, edit {REQUIREMENTS}: GitHub cannot reach the source in it.\n{ADVICE}"
    return [*others[:place], *_UNREACHABLE, source, *others[place:]], [advice]


def _is_dead(source: str) -> bool:
    """No source at all, a file of this computer, or the hash of an archive that moves."""
    url = source.partition(" @ ")[2]
    return not url or "file:///" in url or ("sha256=" in url and not is_lasting(url))


def _is_source(line: str) -> bool:
    """In any spelling, such as ./hanoi_site-1.2.0-py3-none-any.whl."""
    return NAME in canonicalize_name(_COMMENT.sub("", line))


def _may_be_source(line: str) -> bool:
    """An address, a folder or another file does not say which package it holds."""
    return bool(_COMMENT.sub("", line).strip()) and LIMITS not in line and not _read_requirement(line)


def _read_requirement(line: str) -> Requirement | None:
    with suppress(InvalidRequirement):
        return Requirement(_COMMENT.sub("", line).strip())
    return None


def _contradicted(lines: list[str], versions: dict[str, Version]) -> dict[str, str]:
    """The libraries of which the owner asks for another version, with the line. A limit could defeat it."""
    return {
        name: line.strip()
        for line in lines
        if (own := _read_requirement(line)) and (name := canonicalize_name(own.name)) in versions
        if own.url or not own.specifier.contains(versions[name], prereleases=True)
    }
