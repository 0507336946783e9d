"""Reads PO files strictly.

Babel and polib both accept a line with a missing quote and silently drop text from it, and
neither gives the line of a fault, so the syntax is read here.
"""

import re
import sys
from dataclasses import dataclass, field

from generator.i18n.po_text import ESCAPE, declared_charset, is_mislabelled, join_bytes, unescape
from generator.problems import Problem
from generator.sources.decoding import decode, not_utf8

Key = tuple[str | None, str]  # context, English

_STRING = re.compile(rf'"([^"\\]*+(?:{ESCAPE}[^"\\]*+)*+)"[ \t]*')
# A keyword, a string and the rest of the line. Any of them may be absent.
_LINE = re.compile(
    rf"(msgctxt|msgid_plural|msgid|msgstr(?: *\[ *\d+ *\])?)?[ \t]*((?:{_STRING.pattern})?(.*))", re.DOTALL
)
_STRINGS = re.compile(f"(?:{_STRING.pattern})*+")  # as in C, "a" "b" is "ab"


@dataclass(frozen=True)
class Entry:
    english: str = ""
    context: str | None = None
    plural: str | None = None
    forms: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    comments: tuple[str, ...] = ()  # the translator's own
    notes: tuple[str, ...] = ()  # from the sources
    places: tuple[str, ...] = ()
    previous: tuple[tuple[str, str], ...] = ()  # the English that a fuzzy entry translates, by keyword
    obsolete: bool = False
    line: int = field(default=0, compare=False)
    form_lines: tuple[int, ...] = field(default=(), compare=False)
    lines: range = field(default=range(0), compare=False)  # all of them, comments too

    @property
    def key(self) -> Key:
        return self.context, self.english

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags


def headers_of(entries: tuple[Entry, ...]) -> dict[str, str]:
    """Header names are lower-cased."""
    text = next((entry.forms[0] for entry in entries if entry.key == (None, "") and entry.forms), "")
    pairs = (line.partition(":") for line in text.split("\n"))
    return {name.strip().lower(): value.strip() for name, _, value in pairs if name.strip()}


def read_po(path: str, data: bytes) -> tuple[tuple[Entry, ...], tuple[Problem, ...]]:
    charset = declared_charset(data)
    if is_mislabelled(data, charset):
        at = data.count(b"\n", 0, data.lower().find(b"charset=")) + 1
        cause = f"wrong encoding: the header says {charset}, but the file is UTF-8"
        return (), (Problem(path, at, cause, "write charset=UTF-8 there, or run `hanoi-site upgrade`"),)
    try:
        text = decode(data, charset)
    except UnicodeDecodeError as error:
        return (), (not_utf8(path, error),)
    reader = _Reader(path, charset)
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            reader.read_line(number, line.strip(" \t"))
    reader.close_entry()
    return tuple(reader.entries), tuple(reader.problems)


def _syntax_fault(rest: str) -> tuple[str, str]:
    if re.match(r"<{7}|={7}|>{7}", rest):
        return "a merge conflict marker is left in the file", "keep one version and delete the markers"
    if rest[:1] in ("“", "”", "„", "＂", "「", "'"):
        return f"the text opens with {rest[0]}", 'put straight quotes around it: "…"'
    if rest[:1].isspace():
        return f"a special space (U+{ord(rest[0]):04X}) stands before the text", "use an ordinary space"
    if not rest.startswith('"'):
        return "the opening quote is missing", 'write msgstr "…", and quote each continuation line too'
    if string := _STRING.match(rest):
        cause = f"{rest[string.end() :][:80]!r} follows the closing quote"
        return cause, 'write a quote inside the text as \\", and anything else on a line of its own'
    if escape := re.search(r"\\.", re.sub(ESCAPE, "", rest)):
        return f"unknown escape {escape[0]}", "type the character itself, and a backslash as \\\\"
    return "the closing quote is missing", 'end the line with "'


class _Reader:
    def __init__(self, path: str, charset: str) -> None:
        self.path, self.charset = path, charset
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.first_lines: dict[Key, int] = {}
        self._open_entry()

    def _open_entry(self) -> None:
        self.strings: dict[str, str] = {}
        self.previous: dict[str, str] = {}
        self.flags: list[str] = []
        self.comments: list[str] = []
        self.notes: list[str] = []
        self.places: list[str] = []
        self.form_lines: list[int] = []
        self.line = 0
        self.lines = range(0)
        self.keyword = self.previous_keyword = ""
        self.broken = self.obsolete = False

    def _report(self, line: int, cause: str, fix: str) -> None:
        self.problems.append(Problem(self.path, line, cause, fix))
        self.broken = True

    def read_line(self, number: int, line: str) -> None:
        obsolete = line.startswith("#~")
        if obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].strip()
        if not line or line.isspace():
            return
        if self.form_lines and line.startswith(("#", "msgctxt", "msgid")):
            self.close_entry()
        if line[0] == "#":
            self._read_comment(number, line[:2], line[2:].strip(), line)
        else:
            self._read_field(number, line)
            self.obsolete = obsolete
        self.lines = range(self.lines.start or number, number + 1)

    def _read_comment(self, number: int, mark: str, text: str, line: str) -> None:
        if mark == "#.":
            self.notes.append(sys.intern(text))  # every catalog repeats these
        elif mark == "#:":
            self.places += text.split()
        elif mark in ("#,", "#="):
            self.flags += [flag.strip() for flag in text.split(",") if flag.strip()]
        elif mark == "#|":
            self.previous_keyword, text = self._read_string(number, text, self.previous_keyword)
            self.previous[self.previous_keyword] = self.previous.get(self.previous_keyword, "") + text
        else:
            self.comments.append(line[1:].removeprefix(" "))

    def _read_string(self, number: int, line: str, continued: str) -> tuple[str, str]:
        parts = _LINE.fullmatch(line)
        assert parts
        keyword, strings, first, rest = parts.groups("")
        keyword, text = (keyword or continued).replace(" ", ""), unescape(first)
        if not rest:
            return keyword, text
        if _STRINGS.fullmatch(rest):
            return keyword, text + "".join(map(unescape, _STRING.findall(rest)))
        self._report(number, *_syntax_fault(strings))
        return keyword, ""

    def _read_field(self, number: int, line: str) -> None:
        keyword, text = self._read_string(number, line, self.keyword)
        if line.startswith("msg") and keyword != "":
            if keyword in ("msgctxt", "msgid") and "msgid" in self.strings:
                self.close_entry()
            if keyword in self.strings and not self.broken:
                self._report(number, f"{keyword} is given twice in one entry", "keep one of them")
            if keyword.startswith("msgstr"):
                self.form_lines.append(number)
            if keyword == "msgid" or not self.line:
                self.line = number
        if keyword:
            self.keyword = keyword
            self.strings[keyword] = self.strings.get(keyword, "") + text
        elif not self.broken:
            self._report(number, "this text belongs to no entry", "put msgid or msgstr before it")

    def close_entry(self) -> None:
        try:
            for texts in (self.strings, self.previous):
                for keyword, text in texts.items():
                    texts[keyword] = join_bytes(text, self.charset)
        except UnicodeDecodeError:
            cause = "the escaped bytes of this entry are no characters"
            self._report(self.line, cause, "type the characters themselves, and save the file as UTF-8")
        if self.strings and not self.broken:
            self._add_entry()
        self._open_entry()

    def _add_entry(self) -> None:
        strings, line = self.strings, self.line
        context, plural = strings.pop("msgctxt", None), strings.pop("msgid_plural", None)
        english = strings.pop("msgid", None)
        expected = ["msgstr"] if plural is None else [f"msgstr[{i}]" for i in range(max(len(strings), 1))]
        if english is None:
            self._report(line, "this entry has no msgid", "put the English line back")
        elif list(strings) != expected:
            cause = f"this entry has {', '.join(strings) or 'no msgstr'}"
            self._report(line, cause, f"give it {', '.join(expected)}")
        elif not self.obsolete and (first := self.first_lines.setdefault((context, english), line)) != line:
            cause = f"duplicate of the message on line {first}"
            self._report(line, cause, "keep the better translation and delete the other entry")
        else:
            self.entries.append(
                Entry(
                    english=sys.intern(english),
                    context=context,
                    plural=plural,
                    forms=tuple(strings.values()),
                    flags=tuple(self.flags),
                    comments=tuple(self.comments),
                    notes=tuple(self.notes),
                    places=tuple(self.places),
                    previous=tuple(self.previous.items()),
                    obsolete=self.obsolete,
                    line=line,
                    form_lines=tuple(self.form_lines),
                    lines=self.lines,
                )
            )
