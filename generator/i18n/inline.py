"""The inline Markdown of a translation or a template's message, read by Python-Markdown."""

import re
from functools import cache, lru_cache
from html import escape, unescape
from string import punctuation
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor, SimpleTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString
from markdown_it.common.utils import unescapeAll

from generator.markup.bare_links import MAIL, WEB, target_of, trim_address
from generator.markup.inline import LITERAL_BRACE, PLACEHOLDER, Inline
from generator.markup.prose import join_lines
from generator.markup.prose_reader import read_prose

# Inline Markdown can begin only at one of these.
_MARKUP = re.compile(r"[*_\[`\\&<@]|~~|://|www\.")


def _unescape(text: str) -> str:
    """Only whole entities: in ?id=1&section=2, &sect is none."""
    return re.sub(r"&#?\w+;", lambda entity: unescapeAll(entity[0]), text)


class _BareLink(InlineProcessor):
    """An address that stands in the text, as GitHub links it."""

    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        # Python-Markdown has put a mark in place of each piece that it has read already.
        text = trim_address((m["web"] or m["mail"] or m["enclosed"]).partition("\x02")[0])
        link = Element("a", href=target_of(text))
        link.text = AtomicString(text.removeprefix("mailto:"))
        return link, m.start(), m.end() if m["enclosed"] else m.start() + len(text)


class _Product(InlineProcessor):
    """The asterisks of 2*3*4 are no emphasis."""

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return m[0], m.start(), m.end()


class _Slots(Treeprocessor):
    """Lifts the links out, since where they lead depends on the page."""

    links: list[str]
    plain: str

    def run(self, root: Element) -> None:
        self.links, self.plain = [], "".join(root.itertext())
        for code in root.iter("code"):
            code.set("dir", "ltr")
        for element in root.iter():
            for name, value in element.items():
                if name in ("href", "src"):
                    element.set(name, f"{{#{len(self.links)}}}")
                    self.links.append(_unescape(value))
                else:
                    element.set(name, PLACEHOLDER.sub(r"{\1!}", value))


@cache
def _converter() -> tuple[Markdown, _Slots]:
    markdown = Markdown(output_format="html")
    markdown.ESCAPED_CHARS = [*punctuation]
    markdown.preprocessors.deregister("html_block")
    markdown.treeprocessors.deregister("prettify")
    for name in ("html", "entity", "automail"):
        markdown.inlinePatterns.deregister(name)
    # Without block syntax, "1883. Lucas" stays a sentence.
    for name in (
        "indent",
        "code",
        "hashheader",
        "setextheader",
        "hr",
        "olist",
        "ulist",
        "quote",
        "reference",
    ):
        markdown.parser.blockprocessors.deregister(name)
    addresses = f"(?P<web>{WEB})|(?P<mail>{MAIL})|<(?P<enclosed>{MAIL})>"
    markdown.inlinePatterns.register(_BareLink(addresses, markdown), "bare_link", 105)
    markdown.inlinePatterns.register(SimpleTagInlineProcessor(r"(~~)(?=\S)(.+?)(?<=\S)~~", "del"), "del", 65)
    markdown.inlinePatterns.register(_Product(r"(?<=\d)\*(?=\d)", markdown), "product", 75)
    slots = _Slots(markdown)
    markdown.treeprocessors.register(slots, "slots", -10)
    return markdown, slots


@lru_cache(maxsize=16384)
def parse_inline(text: str) -> Inline:
    text = join_lines(text).replace("{#", "{\u2060#")
    if not _MARKUP.search(PLACEHOLDER.sub("", text)):
        return Inline(escape(text, quote=False), text)
    markdown, slots = _converter()
    html = markdown.reset().convert(text).removeprefix("<p>").removesuffix("</p>")
    return Inline(html, _unescape(slots.plain), tuple(slots.links))


def _outline(html: str) -> str:
    """Its words and the names of its tags."""
    return " ".join(unescape(re.sub(r"<(/?\w+)[^>]*>", "\x01\\1\x01", html)).split())


def reads_as_in_a_page(text: str) -> bool:
    """Whether the reader of pages would give the same words, emphasis and links. Raises PastLimit."""
    if not _MARKUP.search(PLACEHOLDER.sub("", text)) and "$" not in text:
        return True
    prose = read_prose("", 1, join_lines(text), [])
    page, translation = prose.forms[0], parse_inline(text)
    code = {
        value.name: f"<code>{escape(value.source)}</code>" for value in prose.values if value.kind == "code"
    }
    html = PLACEHOLDER.sub(lambda found: code.get(found[1], found[0]), page.html).replace(LITERAL_BRACE, "{")
    return _outline(html) == _outline(translation.html) and page.links == translation.links
