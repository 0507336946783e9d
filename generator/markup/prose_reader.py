"""Turns the tokens of inline Markdown into a message, and into the HTML of the author's own words."""

import re
from collections.abc import Iterator
from html import escape
from typing import Any, NamedTuple

from markdown_it.token import Token

from generator.limits import check_message
from generator.markup.bare_links import MAIL, target_of
from generator.markup.expression_syntax import EXPRESSION, Expression, read_expression
from generator.markup.inline import LITERAL_BRACE, PLACEHOLDER, Inline, is_outside_link
from generator.markup.inline_html import read_tag, with_safe_html
from generator.markup.parser import page_parser
from generator.markup.prose import WIDE, Kind, Prose, Value, join_lines
from generator.problems import Problem

_MAIL = re.compile(f"({MAIL})")
_SIZE = re.compile(r"([1-9]\d{0,4}%?)(px)?")
_KINDS: dict[str, Kind] = {
    "code_inline": "code",
    "formula": "formula",
    "display": "display",
    "footnote": "footnote",
    "hardbreak": "break",
}
_MARKS = {"em": "em", "strong": "strong", "s": "del"}


class _Piece(NamedTuple):
    message: str
    html: str
    plain: str


def inline_tokens(text: str, environment: dict[str, Any]) -> list[Token]:
    """Raises PastLimit."""
    check_message(text)
    parser = page_parser()
    return parser.inline.parse(text.replace("\0", "\ufffd"), parser, environment, [])


def unclosed_problem(path: str, line: int, mark: str) -> Problem:
    if mark == "<!--":
        fix = "end it with -->; a comment of several paragraphs must begin its line"
        return Problem(path, line, "this comment is never closed", fix)
    fix = "close it; a formula with blank lines must begin its line, and a dollar sign is \\$"
    return Problem(path, line, f"the formula that {mark} opens is never closed", fix)


def read_prose(
    path: str, line: int, text: str, problems: list[Problem], environment: dict[str, Any] | None = None
) -> Prose:
    """`environment` holds the page's named links. Raises PastLimit."""
    text = text.strip()
    return _ProseReader(path, line, text, problems).read(inline_tokens(text, environment or {}))


def literal_prose(line: int, text: str) -> Prose:
    """Text that is no Markdown, such as a file's name."""
    piece = _text(text)
    return Prose(line, text, (Inline(piece.html, piece.plain),))


def _text(text: str, written: str | None = None) -> _Piece:
    plain = text.replace("{", LITERAL_BRACE)
    return _Piece(text if written is None else written, escape(plain, quote=False), plain)


def _attribute(name: str, value: object) -> str:
    return f' {name}="{escape(str(value)).replace("{", LITERAL_BRACE)}"' if value else ""


def _join_pieces(pieces: list[_Piece]) -> _Piece:
    return _Piece(*("".join(piece[part] for piece in pieces) for part in range(3)))


class _ProseReader:
    def __init__(self, path: str, line: int, text: str, problems: list[Problem]) -> None:
        self.path, self.line, self.text, self.problems = path, line, text, problems
        self.values: dict[str, Value] = {}
        self.counts: set[str] = set()
        self.expression_names: set[str] = set()

    def read(self, tokens: list[Token]) -> Prose:
        self.expression_names = {each.meta["read"].name for each in tokens if each.type == "expression"}
        tokens = with_safe_html(tokens)
        forms = [self._form(tokens, 0)]
        forms += [self._form(tokens, 1)] if self.counts else []
        if len(self.counts) > 1:
            self._report(
                "two counts have plural forms, and a message can follow only one", "split the paragraph"
            )
        messages, inlines = zip(*forms, strict=True)
        plural, count = (messages[1], min(self.counts)) if self.counts else (None, None)
        return Prose(self.line, messages[0], inlines, plural, count, (*self.values.values(),))

    def _form(self, tokens: list[Token], number: int) -> tuple[str, Inline]:
        """`number` chooses the noun of a count."""
        self.number, self.links, self.sizes = number, list[str](), list[tuple[str, str]]()
        message, html, plain = _join_pieces([*self._pieces(tokens)])
        return join_lines(message), Inline(html.strip(" "), plain.strip(" "), (*self.links,), (*self.sizes,))

    def _line_of(self, at: int) -> int:
        return self.line + self.text.count("\n", 0, max(at, 0))

    def _report(self, cause: str, fix: str, near: str = "", warning: bool = False) -> None:
        self.problems.append(Problem(self.path, self._line_of(self.text.find(near)), cause, fix, warning))

    def _pieces(self, tokens: list[Token]) -> Iterator[_Piece]:
        link_ends: list[str] = []
        for index, token in enumerate(tokens):
            match token.type:
                case "text":
                    yield from self._words(token.content, is_linked=bool(link_ends))
                case "text_special":
                    yield _text(token.content, token.markup)
                case "softbreak":
                    around = tokens[index - 1].content[-1:] + "".join(
                        t.content[:1] for t in tokens[index + 1 :][:1]
                    )
                    yield _text("" if re.fullmatch(WIDE * 2, around) else " ", "\n")
                case "link_open":
                    href, title = self._address(token.attrs["href"]), token.attrs.get("title")
                    is_auto = token.markup == "autolink"
                    link_ends.append(">" if is_auto else _target(href, title))
                    yield _Piece(
                        "<" if is_auto else "[",
                        f'<a href="{self._slot(href)}"{_attribute("title", title)}>',
                        "",
                    )
                case "link_close":
                    self._warn_of_ignored(token, "a link", "remove it from the braces")
                    yield _Piece(link_ends.pop(), "</a>", "")
                case "bare_link":
                    yield self._bare_link(token.content)
                case "image":
                    yield self._picture(token)
                case "expression":
                    yield from self._expression(token.meta["read"], self._line_of(token.meta["at"]))
                case "start_tag" | "end_tag":
                    yield self._placeholder("tag", token.content, token.type[:-3] + token.tag, self.line)
                case "html_inline":
                    yield self._other_html(token.content)
                case "formula_in_display_marks":  # translations know it by that name
                    yield self._placeholder(
                        "formula", token.content, "display", self._line_of(token.meta["at"])
                    )
                case "unclosed":
                    line = self._line_of(token.meta["at"])
                    self.problems.append(unclosed_problem(self.path, line, token.content))
                case kind if kind in _KINDS:
                    source = "" if kind == "hardbreak" else token.content
                    yield self._placeholder(
                        _KINDS[kind], source, _KINDS[kind], self._line_of(token.meta.get("at", 0))
                    )
                case _:
                    tag = _MARKS[token.tag]
                    yield _Piece(token.markup, f"</{tag}>" if token.nesting < 0 else f"<{tag}>", "")

    def _words(self, text: str, is_linked: bool) -> Iterator[_Piece]:
        if "<!--" in text:
            self.problems.append(unclosed_problem(self.path, self._line_of(self.text.rfind("<!--")), "<!--"))
        for index, part in enumerate(_MAIL.split(text) if "@" in text and not is_linked else [text]):
            yield self._bare_link(part) if index % 2 else _text(part)

    def _other_html(self, text: str) -> _Piece:
        if read_tag(text).name in ("details", "summary"):
            self._report(
                "a folded answer cannot stand within a line or a cell", "begin a line with <details>", text
            )
        else:
            cause = f"the HTML {join_lines(text)[:80]} will show as text"
            self._report(cause, "use Markdown or a widget, or close the tag", text, warning=True)
        return _text(join_lines(text))

    def _placeholder(self, kind: Kind, source: str, stem: str, line: int) -> _Piece:
        """The same thing twice has one name."""
        number = 1
        while True:
            value = Value(f"{stem}{number}" if number > 1 else stem, kind, source, line)
            if value.name not in self.expression_names and self.values.setdefault(value.name, value) == value:
                return _Piece(*[f"{{{value.name}}}"] * 3)
            number += 1

    def _expression(self, read: Expression, line: int) -> Iterator[_Piece]:
        value = Value(read.name, "expression", read.source or read.name, line)
        known = self.values.setdefault(read.name, value)
        if known.source == read.name:  # it may be used before it is given its value
            self.values[read.name] = value
        elif read.source and known != value:
            self._report(f"{{{read.name}}} is given two different values", "rename one of them")
        yield _Piece(*[f"{{{read.name}}}"] * 3)
        if read.nouns:
            self.counts.add(read.name)
            yield _text(f" {read.nouns[self.number]}")

    def _address(self, written: object) -> str:
        """Braces in another site's address are its own, unless they name one of ours."""
        address = str(written)

        def placeholder(found: re.Match[str]) -> str:
            read = read_expression(found)
            if is_outside_link(address) and not (
                read.source or read.name in ("disks", "moves", *self.expression_names)
            ):
                return f"%7B{found[0][1:-1]}%7D"
            return next(self._expression(read, self.line)).message

        return EXPRESSION.sub(placeholder, address)

    def _slot(self, address: str) -> str:
        self.links.append(address)
        return f"{{#{len(self.links) - 1}}}"

    def _bare_link(self, text: str) -> _Piece:
        message = self._address(text) if "://" in text else text
        shown = message.removeprefix("mailto:")
        return _Piece(message, f'<a href="{self._slot(target_of(message))}">{escape(shown)}</a>', shown)

    def _picture(self, token: Token) -> _Piece:
        known = len(self.links)
        text = _join_pieces([*self._pieces(with_safe_html(token.children or []))])
        del self.links[known:]  # a description is plain text
        source, title, size = self._address(token.attrs["src"]), token.attrs.get("title"), self._size(token)
        if size:
            self.sizes.append((source, size))
        alt = PLACEHOLDER.sub(r"{\1!}", escape(text.plain))
        html = f'<img alt="{alt}"{_attribute("title", title)} src="{self._slot(source)}"{size}>'
        return _Piece(f"![{text.message}{_target(source, title)}", html, text.plain)

    def _warn_of_ignored(self, token: Token, what: str, fix: str) -> None:
        for name in token.meta.get("ignored", ()):
            self._report(f"{what} takes no {name}", fix, name, warning=True)

    def _size(self, picture: Token) -> str:
        attributes = ""
        self._warn_of_ignored(picture, "a picture", "give it only a width or a height")
        for name in ("width", "height"):
            if found := _SIZE.fullmatch(given := str(picture.attrs.get(name, ""))):
                attributes += f' {name}="{found[1]}"'
            elif given not in ("", "auto"):
                self._report(
                    f"the {name} {given} is no number of pixels", f"write {name}=200", given, warning=True
                )
        return attributes


def _target(address: str, title: object) -> str:
    """The end of a link in a message, which stands alone and so cannot refer to a link by name."""
    is_awkward = " " in address or address.count("(") != address.count(")")
    return "](" + (f"<{address}>" if is_awkward else address) + (f' "{title}")' if title else ")")
