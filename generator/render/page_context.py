"""What templates and placeholders can use while one page is rendered in one language."""

import itertools
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment
from markupsafe import Markup

from generator.figures.board import board_svg
from generator.i18n.locales import Locale
from generator.i18n.messages import is_latin, needs_translation
from generator.i18n.numbers import format_myriads, format_roughly, format_share
from generator.limits import PastLimit
from generator.problems import Place, Problem
from generator.puzzle import PEGS, allowed_moves, tower_length
from generator.render.addresses import relative
from generator.render.computed_formula import with_values
from generator.render.expressions import evaluate
from generator.render.formula import formula
from generator.render.listing import read_listing
from generator.render.page_links import file_address, local_path, page_address
from generator.render.text import Text, code, plain
from generator.render.translator import Translator
from generator.sources.blocks import element_ids
from generator.sources.folder import SETTINGS
from generator.sources.page_list import bundled_addresses
from generator.sources.pages import Page
from generator.sources.prose import Prose, Value
from generator.sources.settings import setting_line
from generator.sources.site import Sources


@dataclass(frozen=True)
class BuildContext:
    """What all the pages of one build share."""

    sources: Sources
    locales: list[Locale]
    jinja: Environment
    problems: list[Problem]
    # Where each link of each page was written, for the report if it turns out dead.
    link_places: dict[tuple[str, str], Place] = field(default_factory=dict)
    boards: dict[tuple[Locale, str, int, str], Markup] = field(default_factory=dict)

    @cached_property
    def pages(self) -> dict[str, dict[str, Page]]:
        """By language, then by address."""
        return {
            each.tag: {page.address: page for page in self.sources.pages_in(each.tag)}
            for each in self.locales
        }

    @cached_property
    def page_lists(self) -> dict[str, list[Page]]:
        return {tag: [*pages.values()] for tag, pages in self.pages.items()}

    def address_for(self, target: str, locale: Locale) -> str:
        """A page that is not in this language is linked to in one that has it."""
        return (
            next((each for each in (locale, *self.locales) if target in self.pages[each.tag]), locale).prefix
            + target
        )

    def is_left_out(self, target: str, is_ours: bool) -> bool:
        """Our own text and widgets may also link to a bundled page that a site of one's own lacks."""
        if any(target in pages for pages in self.pages.values()):
            return False
        unbuilt = any(page.address == target for page in self.sources.pages)  # for want of its language
        return unbuilt or target in self.sources.left_out or (is_ours and target in bundled_addresses())


class PageContext:
    def __init__(self, build: BuildContext, page: Page, locale: Locale) -> None:
        self.build, self.page, self.locale = build, page, locale
        self.address = locale.prefix + page.address
        self.translator = translator = Translator(locale, self._link_in_text, build.problems)
        self._place: Place | None = None
        units = locale.headers.get("x-myriad-units", "").split()
        self.names: dict[str, Any] = {
            "_": translator.gettext,
            "ngettext": translator.ngettext,
            "pgettext": translator.pgettext,
            "number": translator.show,
            "roughly": lambda number, decimals=0: format_roughly(number, locale.formats, decimals),
            "myriads": lambda number: format_myriads(number, units) if units else "",
            "duration": translator.duration,
            "percent": lambda share: format_share(share, locale.formats),
            "link": self.link,
            "board": self.board,
            "read_listing": partial(read_listing, build.sources.files.text),
            "page": page,
            "has_page": lambda address: not build.is_left_out(address, is_ours=True),
            "pages": build.page_lists[locale.tag],
            "settings": build.sources.settings,
            "locale": locale,
        }
        if page.disks:
            self.names.update(disks=page.disks, moves=tower_length(page.disks))

    @cached_property
    def _ids(self) -> set[str]:
        return {"main", "messages", *element_ids(self.page.blocks)}

    def claim_id(self, wanted: str) -> str:
        """The id, or the id and a number if a heading or an earlier widget has it."""
        free = next(
            name
            for n in itertools.count(1)
            if (name := f"{wanted}-{n}" if n > 1 else wanted) not in self._ids
        )
        self._ids.add(free)
        return free

    def link(self, url: str, place: Place | None = None) -> str:
        """An address within the site, made relative and put in this language."""
        place = place or self._place
        is_page = url in self.build.pages[self.locale.tag]  # most links are, and need no parsing
        try:
            path = url if is_page else local_path(url)
        except ValueError as error:
            cause, fix = f"the link {url} cannot be read: {error}", "write it like https://example.org/page"
            self.build.problems.append(Problem(*(place or (self.page.path, 1)), cause, fix))
            return ""
        href = url
        if is_page:
            href = relative(self.address, self.locale.prefix + url)
        elif path:
            target = file_address(self.build.sources, self.page, path)
            target = target or self.build.address_for(page_address(self.page, path), self.locale)
            parts = urlsplit(url)
            href = relative(self.address, target)
            href += f"?{parts.query}" * bool(parts.query) + f"#{parts.fragment}" * bool(parts.fragment)
        if place:
            self.build.link_places.setdefault((self.address, href), place)
        return href

    def _link_in_text(self, url: str, place: Place | None) -> str | None:
        """None for a page that the site leaves out, to which the text then has no link."""
        path = "" if "//" in url else local_path(url)
        is_ours = not self._place or self.page.path in self.build.sources.files.inherited
        if path and self.build.is_left_out(page_address(self.page, path), is_ours):
            return None
        return self.link(url, place)

    def say_setting(self, key: str) -> Text:
        """The owner's title or footer: translated if a catalog has it, else as it is written."""
        settings, root = self.build.sources.settings, self.build.locales[0]
        text: str = getattr(settings, key)
        self._place = SETTINGS, setting_line(self.build.sources.files.text.get(SETTINGS, ""), key)
        translated = self.locale.forms((None, text), None)
        said = self.translator.gettext(text) if translated else self.translator.fill(text, {})
        self._place = None
        if translated or self.locale is root or not text:
            return said
        language = f' lang="{root.tag}"' * (is_latin(text) or not root.is_english)
        return Text(said, f"<bdi{language}>{said.html}</bdi>")

    def board(self, position: str, pegs: int = 3, rules: str = "classic") -> Markup:
        boards, key = self.build.boards, (self.locale, position, pegs, rules)
        if key not in boards:
            template = self.build.jinja.get_template(self.build.sources.files.paths.board_label)
            label = template.render(_=self.translator.gettext, position=position, pegs=PEGS[:pegs])
            boards[key] = board_svg(
                position, pegs, " ".join(label.split()), rules, self._allowed(pegs, rules)
            )
        return boards[key]

    def _allowed(self, pegs: int, rules: str) -> str:
        """client/components/board/arrows.js has this message, and brings it into the catalogs."""
        if rules == "classic":
            return ""
        moves = ", ".join(map(" → ".join, allowed_moves(pegs, rules)))
        return plain(self.translator.gettext("Allowed moves: {moves}", moves=moves))

    def say(self, prose: Prose) -> Text:
        """A piece of this page's Markdown, translated and filled in."""
        values = self.values(prose)
        self._place = (self.page.path, prose.line)
        try:
            count = values[prose.count] if prose.count else 1
            count = count if isinstance(count, int) else 2
            if self.page.language or not needs_translation(prose):
                return self.translator.fill(
                    prose.plural if prose.plural and count != 1 else prose.singular, values
                )
            return self.translator.translate((None, prose.singular), values, prose.plural, count)
        finally:
            self._place = None

    def values(self, prose: Prose) -> dict[str, object]:
        return {value.name: self._value(value, prose.line) for value in prose.values}

    def _value(self, value: Value, line: int) -> object:
        match value.kind:
            case "code":
                return code(value.source)
            case "expression":
                return self._compute(value.source, line)
            case "break":
                return Text(" ", "<br>")
            case "footnote":
                number, *first = value.source.split()
                way_back = f' id="to-note-{number}"' * len(first)
                return Text("", f'<sup><a{way_back} href="#note-{number}">[{number}]</a></sup>')
        return self._formula(value, line)

    def _formula(self, value: Value, line: int) -> Text:
        names = [*self.build.jinja.globals, *self.names]
        source = with_values(
            value.source, names, lambda each: plain(self.translator.show(self._compute(each, line)))
        )
        try:
            return formula(source, value.kind == "display")
        except ValueError as error:
            cause = f"cannot read the formula {value.source.strip()[:60]}: {error}"
            self.build.problems.append(
                Problem(self.page.path, line, cause, "correct the TeX, or write a dollar sign as \\$")
            )
            return Text("")

    def _compute(self, source: str, line: int) -> object:
        try:
            result = evaluate(source, self.build.jinja.globals, self.names)
            self.translator.show(result).encode()  # infinity and half a surrogate pair cannot be written
            return result
        except PastLimit as error:
            self.build.problems.append(error.at(self.page.path, line))
            return ""
        except Exception as error:  # an expression can fail in any way that Python can
            fix = "give it a value, like {count = tower_length(5)}, or put literal braces in `backticks`"
            cause = f"cannot compute {{{source}}}: {error}"
            self.build.problems.append(Problem(self.page.path, line, cause, fix))
            return ""
