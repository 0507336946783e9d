"""A language of the site: its translations and its own settings."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property

from generator.frozen import Frozen
from generator.i18n.arrows import correct_arrows
from generator.i18n.messages import NEVER_ZERO, Message
from generator.i18n.numbers import TIME_UNITS
from generator.i18n.plurals import ENGLISH_RULE, PluralRule, read_plural_rule
from generator.i18n.po import Entry, Key
from generator.i18n.pseudo import pseudo_translate
from generator.markup.inline import PLACEHOLDER
from generator.problems import Problem
from generator.sources.tags import ENGLISH, PSEUDO, canonical_tag, cldr_locale, is_in_cldr

Forms = tuple[str, ...]

_RIGHT_TO_LEFT = {"Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}


@dataclass(frozen=True, eq=False)
class Locale(Frozen):
    tag: str
    path: str = ""
    rule: PluralRule = field(default_factory=lambda: read_plural_rule(ENGLISH_RULE))
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    entries: Mapping[Key, Entry] = field(default_factory=dict, repr=False)
    rule_line: int = 1
    fallback: "Locale | None" = field(default=None, repr=False)  # the bundled catalog, under an owner's
    is_root: bool = False  # its pages have no prefix
    is_bundled: bool = False  # the site has no catalog of its own for it
    is_marked: bool = False  # its pages say which message each text is, for the translator's preview

    @cached_property
    def is_english(self) -> bool:
        return self.tag == ENGLISH

    @cached_property
    def prefix(self) -> str:
        return "" if self.is_root else f"/{self.tag.lower()}"

    @cached_property
    def name(self) -> str:
        if self.tag == PSEUDO:
            return pseudo_translate("Pseudo")
        if not is_in_cldr(self.tag):
            return self.headers.get("x-language-name") or self.tag
        name = self.headers.get("x-language-name") or cldr_locale(self.tag).display_name or self.tag
        return name[0].upper() + name[1:]

    @cached_property
    def direction(self) -> str:
        if (given := self.headers.get("x-text-direction", "").lower()) in ("ltr", "rtl"):
            return given
        if is_in_cldr(self.tag):
            return cldr_locale(self.tag).text_direction
        return "rtl" if _RIGHT_TO_LEFT.intersection(self.tag.split("-")) else "ltr"

    @cached_property
    def has_tall_script(self) -> bool:
        """Whether its letters need more room between lines than those of Europe, going by its own name."""
        return any(
            each.isalpha() and each >= "\u0590" and not "\u1e00" <= each <= "\u1fff" for each in self.name
        )

    @cached_property
    def formats(self) -> str:
        """The language of CLDR whose numbers and units this one uses."""
        with suppress(ValueError):
            if is_in_cldr(like := canonical_tag(self.headers.get("x-formats", ""))):
                return like
        return self.tag if is_in_cldr(self.tag) else ENGLISH

    @cached_property
    def time_units(self) -> dict[str, list[str]]:
        """The catalog's own word for each unit, in each plural form. Empty if it leaves them to CLDR."""
        units = [word.replace("_", " ").split("/") for word in self.headers.get("x-time-units", "").split()]
        if len(units) != len(TIME_UNITS) or any(len(forms) not in (1, self.rule.forms) for forms in units):
            return {}
        return {
            unit: forms * (self.rule.forms // len(forms))
            for unit, forms in zip(TIME_UNITS, units, strict=True)
        }

    @cached_property
    def model_translated(self) -> bool:
        return self.headers.get("x-model-translated", "no").lower() not in ("no", "false", "")

    @cached_property
    def forms(self) -> Callable[[Key, str | None], Forms | None]:
        """A message's translation, if it is fit to publish. Every page asks for the same ones."""
        return cache(self._find_forms)

    def _find_forms(self, key: Key, plural: str | None) -> Forms | None:
        if self.tag == PSEUDO:
            return tuple(pseudo_translate(english) for english in (key[1], plural) if english)
        forms = self.own_forms(key, plural) or self.fallback_forms(key, plural)
        return forms and tuple(correct_arrows(key[1], form) for form in forms)

    def fallback_forms(self, key: Key, plural: str | None) -> Forms | None:
        if not self.fallback or not (forms := self.fallback.forms(key, plural)):
            return None
        if not plural:
            return forms
        # The two catalogs may number their plural forms differently.
        ours, theirs = self.rule.table, self.fallback.rule.table
        return tuple(forms[int(theirs[ours.find(str(form))])] for form in range(self.rule.forms))

    def own_forms(self, key: Key, plural: str | None) -> Forms | None:
        entry = self.entries.get(key)
        if entry is None or entry.fuzzy or entry.plural != plural:
            return None
        if not plural:
            return entry.forms if len(entry.forms) == 1 and entry.forms[0].strip() else None
        forms = self.rule.complete(entry.forms)
        # A form that has lost its count would give a wrong number.
        needed = set(PLACEHOLDER.findall(plural))
        is_sound = forms and all(
            not self.needs_count(entry.english, index) or needed.issubset(PLACEHOLDER.findall(form))
            for index, form in enumerate(forms)
        )
        return forms if is_sound else None

    def needs_count(self, english: str, form: int) -> bool:
        """Only a plural form that serves a single number can do without its digits."""
        counts = self.rule.table[1:] if english in NEVER_ZERO else self.rule.table
        return counts.count(str(form)) > 1 or form == self.rule.millions_form

    def translates(self, message: Message) -> bool:
        return self.is_english or bool(self.forms(message.key, message.plural))

    def is_owed(self, message: Message) -> bool:
        """Whether it is missing, and for this site to translate. What a bundled catalog leaves is not."""
        return not self.translates(message) and not (self.is_bundled and message.key in self.entries)

    def is_fuzzy(self, key: Key) -> bool:
        return key in self.entries and self.entries[key].fuzzy and any(self.entries[key].forms)


def default_plural_rule(tag: str) -> str:
    from babel.messages.plurals import get_plural  # slow to import, and seldom needed

    return get_plural(cldr_locale(tag)).plural_forms if is_in_cldr(tag) else ENGLISH_RULE


def rule_problem(tag: str, path: str, line: int, error: ValueError) -> Problem:
    fix = f'write "Plural-Forms: {default_plural_rule(tag)}\\n"'
    return Problem(path, line, f"Plural-Forms: {error}", fix)
