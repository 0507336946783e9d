r"""Carries translations over to messages whose id has changed, as when \(n\) became a placeholder.

An old id is Markdown too. Read as a page is today, it gives the new id, apart from the placeholders' names.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from generator.i18n.messages import Message, all_messages
from generator.i18n.po import Entry, read_po
from generator.i18n.po_writer import format_po, labelled_utf8
from generator.limits import PastLimit
from generator.markup.inline import PLACEHOLDER
from generator.markup.prose import Prose
from generator.markup.prose_reader import read_prose
from generator.migrate.changes import Changes
from generator.problems import Stopped
from generator.project import read_project

_TITLE = re.compile(r'\s+"[^"]*"\)')


def carry_translations(source: Path, changes: Changes) -> None:
    try:
        uses = all_messages(read_project(source, changes.files()), [])
    except Stopped:
        return
    for path, data in [*changes.catalogs.items()]:
        entries, problems = read_po(path, data)
        if problems or not path.lower().endswith(".po"):
            continue
        taken = {entry.key for entry in entries if any(entry.forms)}
        wanted = [each[0] for key, each in uses.items() if key not in taken and each[0].written]
        orphans = [each for each in entries if each.english and any(each.forms) and each.key not in uses]
        if carried := _match_orphans(orphans, wanted):
            keys = {entry.key for entry in carried.values()}
            kept = (carried.get(id(each), each) for each in entries if each.key not in keys)
            changes.rewrite(
                path, format_po(map(labelled_utf8, kept)), "its translations follow their messages"
            )


def _shape(message: str) -> str:
    """A link's title is left out, since an old id lacked that of a link by name."""
    return _TITLE.sub(")", PLACEHOLDER.sub("{}", message))


def _match_orphans(orphans: Iterable[Entry], wanted: list[Message]) -> dict[int, Entry]:
    """By the identity of the old entry."""
    by_shape, carried = {_shape(message.english): message for message in wanted}, {}
    for entry in orphans if by_shape else ():
        try:
            old, *forms = (read_prose("", 1, text, []) for text in (entry.english, *entry.forms))
        except PastLimit:
            continue
        if entry.context is None and (message := by_shape.pop(_shape(old.singular), None)):
            carried[id(entry)] = _rename_placeholders(entry, old, forms, message)
    return carried


def _rename_placeholders(entry: Entry, old: Prose, forms: list[Prose], message: Message) -> Entry:
    names = dict(zip(PLACEHOLDER.findall(old.singular), PLACEHOLDER.findall(message.english), strict=False))
    meanings = {(value.kind, value.source): names.get(value.name, value.name) for value in old.values}

    def rename(form: Prose) -> str:
        own = {value.name: meanings.get((value.kind, value.source)) for value in form.values}
        sources = {value.name: value.source for value in form.values}
        return PLACEHOLDER.sub(
            lambda slot: f"{{{name}}}" if (name := own.get(slot[1])) else sources.get(slot[1], slot[0]),
            form.singular,
        )

    texts = tuple(map(rename, forms))
    needed = {*message.placeholders} - {message.count}
    is_whole = all(needed <= {*PLACEHOLDER.findall(text)} for text in texts if text)
    flags = entry.flags if is_whole or entry.fuzzy else ("fuzzy", *entry.flags)
    return replace(
        entry, english=message.english, plural=message.plural, forms=texts, flags=flags, obsolete=False
    )
