"""content/site.toml."""

import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from generator.problems import Problem, line_at, suggest
from generator.sources import setting_values as values
from generator.sources.accent import read_accent
from generator.sources.folder import SETTINGS
from generator.sources.tags import canonical_tag


@dataclass(frozen=True)
class Settings:
    """docs/your-own-site.md says what each one means."""

    title: str = "Tower of Hanoi"
    base_url: str = ""  # empty, or ending in a slash
    disks: tuple[int, ...] = tuple(range(3, 11))
    header: tuple[str, ...] = ()
    image: str = ""
    inherit: bool = False
    drop: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()  # empty means English, then every catalog
    accent: str = ""  # as #rrggbb
    logo: str = ""
    footer: str = ""
    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    repository: str = ""
    sections: tuple[tuple[str, str], ...] = ()  # each key and its name, in order
    linked: tuple[str, ...] = ()  # folders, from the source folder or absolute

    @property
    def origins(self) -> list[str]:
        """The other sites that pages may load from or report to."""
        outside = [values.origin(url) for url in (*self.styles, *self.scripts) if not url.startswith("/")]
        return list(dict.fromkeys([*outside, *self.allow]))


def _language(value: object) -> str:
    try:
        return canonical_tag(values.text(value))
    except ValueError as error:
        raise ValueError(f"{value!r} is not a known language: {error}") from None


def _languages(value: object) -> tuple[str, ...]:
    if not (tags := values.each(_language)(value)):
        raise ValueError("it names no language")
    return tags


def _sections(value: object) -> tuple[tuple[str, str], ...]:
    if not isinstance(value, dict):
        raise ValueError("it must give each group a key and a name")
    # Below [sections], TOML takes every line for part of it.
    if strays := [key for key in value if key in _READERS]:
        raise ValueError(f"{strays[0]} counts as one of them, so move it above [sections]")
    return tuple((key, values.filled_text(name)) for key, name in value.items())


_READERS: dict[str, tuple[Callable[[object], object], str]] = {
    "title": (values.filled_text, '"Tower of Hanoi"'),
    "base_url": (values.base_url, '"https://example.org/hanoi/"'),
    "disks": (lambda value: tuple(sorted(values.each(values.disk_count)(value))), "[3, 4, 5]"),
    "header": (values.each(values.page_address), '["/solver/"]'),
    "image": (values.static_address, '"/social.png"'),
    "inherit": (values.switch, "true"),
    "drop": (values.each(values.page_pattern), '["/history/", "/solutions/*"]'),
    "languages": (_languages, '["ja", "en"]'),
    "accent": (lambda value: read_accent(values.text(value)), '"#1f5f8b"'),
    "logo": (values.static_address, '"/logo.png"'),
    "footer": (values.text, '"Made for [our school](https://example.org/)."'),
    "styles": (values.each(values.page_file), '["/mine.css"]'),
    "scripts": (values.each(values.page_file), '["/mine.js", "https://example.org/count.js"]'),
    "allow": (values.each(values.origin), '["https://example.org"]'),
    "repository": (values.repository, '"https://github.com/you/hanoi"'),
    "sections": (_sections, '{ unit1 = "Unit 1", unit2 = "Unit 2" }'),
    "linked": (values.each(values.filled_text), '["../shared-lessons"]'),
}


def setting_line(text: str, key: str) -> int:
    found = re.search(rf"""^[ \t]*[\["']*{re.escape(key)}\b""", text, re.MULTILINE)
    return line_at(text, found.start()) if found else 1


def read_toml(path: str, text: str, problems: list[Problem]) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else line_at(text, len(text.rstrip()))
        fix = 'write name = "text" or name = [1, 2], with straight quotes and every bracket closed'
        if "\u00a0" in text.split("\n")[line - 1]:
            fix = "this line holds a no-break space, which looks like a space: type it again"
        elif "\u3000" in text.split("\n")[line - 1]:
            fix = "this line holds a full-width space: type spaces, quotes and brackets as half-width"
        problems.append(Problem(path, line, f"not valid TOML: {error}", fix))
    except (RecursionError, ValueError):  # brackets nested too deeply, or a number of thousands of digits
        lengths = [len(line) for line in text.split("\n")]
        line = lengths.index(max(lengths)) + 1
        problems.append(Problem(path, line, "a value is too long or nested too deeply", "shorten it"))
    return {}


def _read_valid_lines(text: str) -> dict[str, Any]:
    """The settings of a broken file that can still be read, so that one mistake is one problem."""
    found: dict[str, Any] = {}
    for line in text.split("\n"):
        with suppress(RecursionError, ValueError):
            found |= tomllib.loads(line)
    return {key: value for key, value in found.items() if key in _READERS}


def read_settings(text: str, problems: list[Problem], inherited: str = "") -> Settings:
    """`inherited` is the bundled file, which has the defaults for a site that inherits."""
    read: dict[str, Any] = {}
    for key, value in (read_toml(SETTINGS, text, problems) or _read_valid_lines(text)).items():
        line = setting_line(text, key)
        if key not in _READERS:
            fix = suggest(key.lower(), _READERS, f"use one of: {', '.join(_READERS)}")
            problems.append(Problem(SETTINGS, line, f"unknown setting {key}", fix))
            continue
        reader, example = _READERS[key]
        try:
            read[key] = reader(value)
        except ValueError as error:
            problems.append(Problem(SETTINGS, line, f"{key}: {error}", f"write it like {key} = {example}"))
    return replace(read_settings(inherited, []) if inherited and read.get("inherit") else Settings(), **read)
