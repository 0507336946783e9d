"""Puts what an author wrote, in a page or in the settings, into one language."""

from functools import partial

from generator.i18n.inline import parse_inline
from generator.i18n.messages import is_latin, needs_translation
from generator.markup.exact import Ratio
from generator.markup.prose import Prose
from generator.markup.text import OWN_DIRECTION, Text
from generator.problems import Place, Problem
from generator.render.linker import Linker
from generator.render.placeholders import Placeholders
from generator.render.translator import Translator
from generator.sources.folder import SETTINGS
from generator.sources.settings import setting_line


class PageText:
    def __init__(self, linker: Linker, placeholders: Placeholders) -> None:
        self.linker, self.placeholders = linker, placeholders
        self.site, self.page, self.locale = linker.site, linker.page, linker.locale
        self.problems = linker.problems

    def translate(self, prose: Prose) -> Text:
        """A piece of this page's Markdown, translated and filled in."""
        values = self.placeholders.values(prose)
        translator = self._translator_at((self.page.path, prose.line))
        count = values[prose.count] if prose.count else 1
        if count != "" and not isinstance(count, int | Ratio):  # an empty one has its own problem
            cause, fix = f"{{{prose.count}}} has a noun, but is no number", "write it like {n = 7|move|moves}"
            self.problems.append(Problem(self.page.path, prose.line, cause, fix))
        count = count if isinstance(count, int) else 2
        written = prose.forms[0 if count == 1 else -1]
        if self.page.language or not needs_translation(prose):
            return translator.fill(written, values)
        return translator.translate((None, prose.singular), values, prose.plural, count, written)

    def translate_setting(self, key: str, text: str = "") -> Text:
        """The owner's title, footer or section name: translated if a catalog has it, else as written."""
        sources, root = self.site.sources, self.site.locales[0]
        text = text or getattr(sources.settings, key)
        translator = self._translator_at((SETTINGS, setting_line(sources.files.text.get(SETTINGS, ""), key)))
        if not text:
            return Text("")
        if self.locale.forms((None, text), None):
            return translator.gettext(text)
        said = translator.fill(parse_inline(text), {})
        if self.locale is not root:
            language = f' lang="{root.tag}"' if is_latin(text) or not root.is_english else ""
            isolate = OWN_DIRECTION if self.locale.direction != root.direction else ""
            said = said.wrap(f"<bdi{language}>", "</bdi>", isolate)
        return translator.mark(said, (None, text), {})

    def _translator_at(self, place: Place) -> Translator:
        return Translator(self.locale, partial(self.linker.link_in_text, place), self.problems)
