"""Merges the current English into a catalog. No translation is ever dropped."""

from dataclasses import replace
from difflib import SequenceMatcher

from generator.i18n.po import Entry, Key

_LEAST_LIKENESS = 0.6


def _likeness(one: str, other: str) -> float:
    # Paragraphs are compared by word, which is quick; labels have too few words for that.
    by_word = min(one.count(" "), other.count(" ")) >= 5
    ours, theirs = (text.split() if by_word else list(text) for text in (one, other))
    matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
    return matcher.ratio() if matcher.real_quick_ratio() >= _LEAST_LIKENESS else 0


def _pair_reworded(new: list[Entry], gone: list[Entry]) -> dict[Key, Entry]:
    """Pairs new messages with the translations whose English has gone, likeliest pairs first."""
    pairs = [(_likeness(entry.english, old.english), entry, old) for entry in new for old in gone]
    paired: dict[Key, Entry] = {}
    taken: set[Key] = set()
    for likeness, entry, old in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= _LEAST_LIKENESS and entry.key not in paired and old.key not in taken:
            paired[entry.key] = old
            taken.add(old.key)
    return paired


def _carry(old: Entry, new: Entry, plural_forms: int) -> Entry:
    forms, comments, previous = old.forms, old.comments, old.previous
    changed = (old.key, old.plural) != (new.key, new.plural) and any(forms)
    if changed and not (old.fuzzy and previous):
        english = {"msgctxt": old.context, "msgid": old.english, "msgid_plural": old.plural}
        previous = tuple((keyword, text) for keyword, text in english.items() if text is not None)
    if new.plural is None and len(forms) > 1:
        forms, comments = forms[:1], (*comments, *(f"Plural form: {form!r}" for form in forms[1:] if form))
    elif new.plural is not None and (old.plural is None or not any(forms)):
        forms = forms[:1] * plural_forms
    fuzzy = changed or old.fuzzy
    own_flags = [flag for flag in old.flags if flag != "fuzzy" and not flag.endswith("-format")]
    flags = ("fuzzy", *new.flags, *own_flags) if fuzzy else (*new.flags, *own_flags)
    return replace(new, forms=forms, comments=comments, flags=flags, previous=previous if fuzzy else ())


def merge(catalog: list[Entry], template: list[Entry], plural_forms: int) -> list[Entry]:
    """Both lists leave out the header."""
    wanted = {entry.key for entry in template}
    # A translated entry outranks an empty one with the same English, and a live one an obsolete one.
    ranked = sorted(catalog, key=lambda entry: (any(entry.forms), not entry.obsolete))
    known = {entry.key: entry for entry in ranked if entry.key in wanted}
    gone = [entry for entry in catalog if entry.key not in wanted and not entry.obsolete and any(entry.forms)]
    known |= _pair_reworded([entry for entry in template if entry.key not in known], gone)
    merged = [
        _carry(known[entry.key], entry, plural_forms)
        if entry.key in known
        else replace(entry, forms=("",) * (plural_forms if entry.plural else 1))
        for entry in template
    ]
    carried = {id(entry) for entry in known.values()}
    by_key = {entry.key: entry for entry in merged}
    for entry in catalog:
        if id(entry) in carried or not (any(entry.forms) or entry.comments):
            continue
        if twin := by_key.get(entry.key):
            # gettext refuses an obsolete entry beside one with the same English.
            earlier = [
                f"Earlier translation: {form!r}" for form in entry.forms if form not in ("", *twin.forms)
            ]
            by_key[entry.key] = replace(twin, comments=(*twin.comments, *entry.comments, *earlier))
        else:
            by_key[entry.key] = replace(entry, obsolete=True, notes=(), places=())
    return list(by_key.values())
