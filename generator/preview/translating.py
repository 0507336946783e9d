"""What `serve --translate` tells the page about a language, and how it saves a message."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.build import Plan
from generator.catalogs.add import add_catalog
from generator.catalogs.edit import Unsaved, with_entry
from generator.catalogs.lock import lock_catalogs, require_writable
from generator.catalogs.status import tally
from generator.catalogs.template import template_entries
from generator.catalogs.tiers import TIER_NAMES, message_tiers, tier_of
from generator.disk import disk_name, replace_file
from generator.i18n.checks import check_entry
from generator.i18n.locales import Locale
from generator.i18n.messages import frame_messages, message_id, needed_messages, page_messages
from generator.i18n.po import Entry, Key
from generator.limits import PastLimit, check_message
from generator.problems import Stopped

_EXAMPLES = 5


class Translating:
    def __init__(self, source: Path, tag: str) -> None:
        self.source, self.tag = source, tag
        self._english: object = None
        self._entries: dict[str, Entry] = {}

    def locale(self, plan: Plan) -> Locale:
        return next(each for each in plan.site.locales if each.tag == self.tag)

    def _template(self, plan: Plan) -> dict[str, Entry]:
        """By id, in the order in which to translate. It is slow to make, and a save does not change it."""
        project = plan.site.project
        if (english := (project.code, project.sources.pages, project.sources.settings)) != self._english:
            self._entries = {message_id(each.key): each for each in template_entries(project, [])}
            self._english = english
        return self._entries

    def describe(self, plan: Plan, address: str) -> dict[str, object]:
        """What translate.js reads. `address` is that of the page, from the site's root."""
        site, locale = plan.site, self.locale(plan)
        tiers = message_tiers(site.project)
        places: dict[Key, str] = {}
        here = {each.key for each in frame_messages(site.project.code)}
        for page in site.pages[self.tag].values():
            keys = [each.key for each in page_messages(site.project, page)]
            places = dict.fromkeys(keys, site.base_path + (locale.prefix + page.address)[1:]) | places
            here.update(keys if locale.prefix + page.address == address else ())
        needed = needed_messages(plan.uses)
        return {
            "tag": self.tag,
            "direction": locale.direction,
            "pluralLabels": _plural_labels(locale),
            "tiers": [
                {"name": name, **tally(locale, (each for each in needed if tier_of(tiers, each.key) == tier))}
                for tier, name in TIER_NAMES.items()
            ],
            "messages": [
                {"id": name, "page": places.get(entry.key), "isHere": entry.key in here}
                | _described(plan, locale, entry)
                for name, entry in self._template(plan).items()
            ],
        }

    def save(self, plan: Plan, name: str, forms: list[str], seen: list[str], keep_earlier: bool) -> None:
        """Raises Unsaved."""
        locale, entry = self.locale(plan), self._template(plan).get(name)
        if not entry or len(forms) != (locale.rule.forms if entry.plural else 1):
            raise Unsaved("The English of this message has changed. Copy your text, and reload the page.")
        # With its place for its line, each form's faults can be told from another's.
        entry = replace(entry, forms=tuple(map(str.strip, forms)), form_lines=tuple(range(len(forms))))
        path = self.source / disk_name(locale.path)
        try:
            for form in forms:
                check_message(form)
            if faults := [*check_entry(locale, entry, plan.uses[entry.key])]:
                boxes = [f"{label}: " for label in _plural_labels(locale)] if len(forms) > 1 else [""]
                lines = (f"{boxes[each.line]}{each.cause}. Fix: {each.fix}." for each in faults)
                raise Unsaved("\n".join(lines))
            with lock_catalogs(self.source):
                require_writable(self.source, [locale.path])
                if not path.exists():  # so far the site has only the bundled catalog
                    add_catalog(self.source, self.tag)
                replace_file(path, with_entry(path.read_bytes(), entry, tuple(seen), keep_earlier))
        except PastLimit as error:
            raise Unsaved(error.at(locale.path, 1).cause) from None
        except Stopped as stopped:
            lines = (f"{each.path}: {each.cause}. Fix: {each.fix}." for each in stopped.problems)
            raise Unsaved("\n".join(lines)) from None
        except OSError as error:
            raise Unsaved(f"The file cannot be written: {error}") from None


def _plural_labels(locale: Locale) -> list[str]:
    """Of the editor's boxes, such as "For 2, 3, 4, 22, 23…"."""
    labels = []
    for counts in map(locale.rule.counts_of, range(locale.rule.forms)):
        examples = ", ".join(map(str, counts[:_EXAMPLES])) or "other numbers"
        labels.append(f"For {examples}…" if len(counts) > _EXAMPLES else f"For {examples}")
    return labels


def _described(plan: Plan, locale: Locale, entry: Entry) -> dict[str, Any]:
    uses, own = plan.uses[entry.key], locale.entries.get(entry.key)
    shown = locale.forms(entry.key, entry.plural)
    state = "done" if shown else "fuzzy" if locale.is_fuzzy(entry.key) else "missing"
    is_own = locale.path in plan.site.sources.files.catalogs
    is_script = any(not use.is_markdown for use in uses)
    notes = [f"Context: {entry.context}", *entry.notes] if entry.context else [*entry.notes]
    notes += [f"The English was: {text}" for word, text in (own.previous if own else ()) if word == "msgid"]
    if is_script:
        notes.append("This is plain text: it can have no emphasis or link.")
    return {
        "english": [text for text in (entry.english, entry.plural) if text],
        "notes": notes,
        "state": "optional" if state == "missing" and all(use.optional for use in uses) else state,
        "isScript": is_script,
        "stored": own.forms if own and is_own else [],
        "shown": shown or [],
    }
