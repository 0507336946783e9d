"""Puts messages into one language. A translation is escaped and then filled in, never run."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from html import escape
from urllib.parse import quote

from generator.i18n.inline import parse_inline
from generator.i18n.locales import Locale, rule_problem
from generator.i18n.messages import Message, message_id
from generator.i18n.numbers import format_duration, format_number, format_own_duration
from generator.i18n.po import Key
from generator.markup.exact import Ratio
from generator.markup.inline import LITERAL_BRACE, PLACEHOLDER, SLOT, Inline, is_safe_link
from generator.markup.prose import join_lines
from generator.markup.text import LEFT_TO_RIGHT, Text
from generator.problems import Place, Problem

_ANCHOR = re.compile(r'<a href="\{#(\d+)\}"[^>]*>(.*?)</a>')

Values = Mapping[str, object]
# Takes a link, and its place if a translator wrote it. Gives the address, or None to make it plain text.
Link = Callable[[str, Place | None], str | None]


@lru_cache(maxsize=16384)
def _fixed_text(inline: Inline) -> Text | None:
    """A text with no placeholder or link is the same on every page."""
    return None if "{" in inline.html or LITERAL_BRACE in inline.html else Text(inline.plain, inline.html)


@lru_cache(maxsize=16384)
def _fixed_message(locale: Locale, key: Key) -> Text | None:
    """Most messages of the templates are such texts."""
    forms = (key[1],) if locale.is_english else locale.forms(key, None)
    return _fixed_text(parse_inline(forms[0])) if forms and not locale.is_marked else None


def _copy_sizes(translated: Inline, written: Inline) -> Inline:
    """A translation's pictures take their sizes from the author's."""
    html, sizes = translated.html, dict(written.sizes)
    for index, link in enumerate(translated.links):
        html = html.replace(f'src="{{#{index}}}"', f'src="{{#{index}}}"{sizes.get(link, "")}')
    return translated._replace(html=html)


class Translator:
    def __init__(self, locale: Locale, link: Link, problems: list[Problem]) -> None:
        self.locale, self.link, self.problems = locale, link, problems

    def gettext(self, english: str, /, **values: object) -> Text:
        return _fixed_message(self.locale, key := (None, english)) or self.translate(key, values)

    def pgettext(self, context: str, english: str, /, **values: object) -> Text:
        return _fixed_message(self.locale, key := (context, english)) or self.translate(key, values)

    def ngettext(self, english: str, plural: str, count: int, /, **values: object) -> Text:
        return self.translate((None, english), {"count": count, **values}, plural, count)

    def translate(
        self,
        key: Key,
        values: Values,
        plural: str | None = None,
        count: int = 1,
        written: Inline | None = None,
    ) -> Text:
        """`written` is a page's own reading of the English for this count."""
        return self.mark(self._translate_unmarked(key, values, plural, count, written), key, values)

    def mark(self, text: Text, key: Key, values: Values) -> Text:
        """Tells the translator's editor which message this is."""
        if not self.locale.is_marked:
            return text
        shown = escape(json.dumps({name: self.show(value) for name, value in values.items()}))
        return text.wrap(f'<span data-message="{message_id(key)}" data-values="{shown}">', "</span>")

    def _translate_unmarked(
        self, key: Key, values: Values, plural: str | None, count: int, written: Inline | None
    ) -> Text:
        locale = self.locale
        if forms := locale.forms(key, plural):
            form = self._plural_form(count) if plural else 0
            inline = parse_inline(forms[form])
            return self.fill(
                _copy_sizes(inline, written) if written and written.sizes else inline, values, key, form
            )
        text = self.fill(written or parse_inline(plural if plural and count != 1 else key[1]), values)
        if locale.is_english:
            return text
        state = "fuzzy" if locale.is_fuzzy(key) else "missing"
        isolate = LEFT_TO_RIGHT if locale.direction == "rtl" else ""
        return text.wrap(f'<span lang="en" dir="ltr" class="{state}">', "</span>", isolate)

    def _plural_form(self, count: int) -> int:
        locale = self.locale
        try:
            return locale.rule.choose(count)
        except ValueError as error:
            self.problems.append(rule_problem(locale.tag, locale.path, locale.rule_line, error))
            return 0

    def _place_of(self, link: str, key: Key | None, form: int) -> Place | None:
        """The line of the catalog, for a link that the English does not have."""
        entry = key and self.locale.entries.get(key)
        if not entry or link not in "".join(entry.forms) or link in parse_inline(entry.english).links:
            return None
        return self.locale.path, entry.form_lines[min(form, len(entry.forms) - 1)]

    def fill(self, inline: Inline, values: Values, key: Key | None = None, form: int = 0) -> Text:
        """`key` and `form` say which translation this is, if it is one."""
        if fixed := _fixed_text(inline):
            return fixed
        shown = {name: self.show(value) for name, value in values.items()}

        urls = [PLACEHOLDER.sub(lambda m: quote(str(values.get(m[1], ""))), link) for link in inline.links]
        hrefs = [
            self.link(url, self._place_of(written, key, form)) if is_safe_link(url) else ""
            for url, written in zip(urls, inline.links, strict=True)
        ]
        html = (
            _ANCHOR.sub(lambda a: a[2] if hrefs[int(a[1])] is None else a[0], inline.html)
            if None in hrefs
            else inline.html
        )

        def markup(slot: re.Match[str]) -> str:
            name, in_attribute, link = slot.groups()
            if link:
                return escape(hrefs[int(link)] or "")
            if name not in shown:
                return slot[0]
            return escape(shown[name]) if in_attribute else shown[name].html

        words = PLACEHOLDER.sub(lambda slot: shown.get(slot[1], slot[0]), inline.plain)
        return Text(*(each.replace(LITERAL_BRACE, "{") for each in (words, SLOT.sub(markup, html))))

    def duration(self, seconds: int, *, short: bool = False) -> str:
        units, tag = self.locale.time_units, self.locale.formats
        if not units:
            return format_duration(seconds, tag, short=short)
        return format_own_duration(seconds, tag, lambda count, unit: units[unit][self._plural_form(count)])

    def show(self, value: object) -> Text:
        if isinstance(value, int | float | Ratio):
            return Text(format_number(value, self.locale.formats))
        return value if isinstance(value, Text) else Text(str(value))


@lru_cache(maxsize=64)
def gettext_in(locale: Locale) -> Callable[..., Text]:
    """For words that hold no link, and so belong to no page."""
    return Translator(locale, lambda url, _: url, []).gettext


def client_catalog(locale: Locale, messages: Iterable[Message]) -> dict[str, object]:
    """What client/runtime/messages.js reads from the page."""
    translations = {
        f"{message.context}|{message.english}" if message.context else message.english: [
            *map(join_lines, forms)
        ]
        for message in messages
        if (forms := locale.forms(message.key, message.plural))
    }
    own = {"formats": locale.formats != locale.tag and locale.formats, "units": locale.time_units}
    return {"plurals": locale.rule.table, "forms": translations} | {
        name: each for name, each in own.items() if each
    }
