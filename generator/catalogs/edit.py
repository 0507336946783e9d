"""Changes one entry of a catalog, and no other byte of the file."""

import codecs
from dataclasses import replace

import webencodings

from generator.i18n.po import Entry, read_po
from generator.i18n.po_text import declared_charset
from generator.i18n.po_writer import format_po


class Unsaved(Exception):
    """Its text says why, for the translator."""


class ChangedMeanwhile(Unsaved):
    def __init__(self, theirs: tuple[str, ...]) -> None:
        self.theirs = theirs
        super().__init__(
            f"Another program has changed this message to: {' / '.join(theirs) or 'nothing'}\n"
            "Save again to use yours. The other is then kept as a comment in the file."
        )


def _filled(forms: tuple[str, ...]) -> tuple[str, ...]:
    return forms if any(forms) else ()


def with_entry(data: bytes, new: Entry, seen: tuple[str, ...], keep_earlier: bool = False) -> bytes:
    """`seen` is what the file had for it when the translator began. Raises Unsaved."""
    entries, problems = read_po("", data)
    if problems:
        raise Unsaved(f"Line {problems[0].line} of the file must be mended first: {problems[0].cause}.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Unsaved("The file is UTF-16. Save it as UTF-8 first.")
    old = min((each for each in entries if each.key == new.key), key=lambda each: each.obsolete, default=None)
    present = _filled(old.forms) if old and not old.obsolete else ()
    if present not in (_filled(seen), new.forms):
        raise ChangedMeanwhile(present)
    if old:
        earlier = [f"Earlier translation: {form!r}" for form in old.forms if form and form not in new.forms]
        comments = (*old.comments, *(earlier if keep_earlier or old.obsolete else ()))
        flags = tuple(flag for flag in old.flags if flag != "fuzzy")
        new = replace(new, comments=comments, flags=flags, notes=old.notes, places=old.places)
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    charset = "utf-8" if mark else declared_charset(data)
    try:
        written: bytes = webencodings.encode(format_po([new]).decode(), charset, "strict")
    except UnicodeError:
        raise Unsaved(
            f"The file is {charset}, which lacks one of these characters. Save it as UTF-8."
        ) from None
    lines = data.removeprefix(mark).splitlines(keepends=True)
    end = b"\r\n" if b"\r\n" in data else b"\n"
    written = written.replace(b"\n", end)
    if not old:
        return data + end * (1 if data.endswith(b"\n") else 2) + written
    return mark + b"".join([*lines[: old.lines.start - 1], written, *lines[old.lines.stop - 1 :]])
