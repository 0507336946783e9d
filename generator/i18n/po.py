"""Reads PO files strictly.

Babel and polib both accept a line with a missing quote and silently drop text from it, and
neither gives the line of a fault, so the syntax is read here.
"""

import re
import sys
from dataclasses import dataclass, field

from generator.i18n.po_text import ESCAPE, declared_charset, decode_po, join_bytes, unescape
from generator.problems import Problem
from generator.sources.folder import not_utf8

Key = tuple[str | None, str]  # context, English

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?: *\[ *\d+ *\])?)?[ \t]*(.*)", re.DOTALL)
_STRING = re.compile(rf'"([^"\\]*+(?:{ESCAPE}[^"\\]*+)*+)"[ \t]*')
_STRINGS = re.compile(f"(?:{_STRING.pattern})*+")  # as in C, "a" "b" is "ab"
# An entry as this project writes it, which is read in one step. Anything else is read line by line.
_TEXT = r'"((?:[^"\\\n]++|\\[\\"n])*+)"'
_TIDY_ENTRY = re.compile(
    rf"((?:#[.:,] .*\n)*+)(?:msgctxt {_TEXT}\n)?msgid {_TEXT}\nmsgstr {_TEXT}\n\n(?=#[^~]|msgctxt |msgid )"
)


@dataclass(slots=True)
class Entry:
    english: str = ""
    context: str | None = None
    plural: str | None = None
    forms: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)  # the translator's own
    notes: list[str] = field(default_factory=list)  # from the sources
    places: list[str] = field(default_factory=list)
    previous: dict[str, str] = field(default_factory=dict)  # the English that a fuzzy entry translates
    obsolete: bool = False
    line: int = field(default=0, compare=False)
    form_lines: list[int] = field(default_factory=list, compare=False)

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
    try:
        text = decode_po(data, charset)
    except UnicodeDecodeError as error:
        return (), (not_utf8(path, error),)
    reader = _Reader(path, charset)
    at, number = 0, 1
    while at < len(text):
        if (tidy := _TIDY_ENTRY.match(text, at)) and reader.read_tidy_entry(number, *tidy.groups()):
            at, number = tidy.end(), number + tidy[0].count("\n")
            continue
        end = gap + 2 if (gap := text.find("\n\n", at)) >= 0 else len(text)
        for offset, line in enumerate(text[at:end].split("\n")):
            reader.read_line(number + offset, line.strip(" \t"))
        at, number = end, number + text.count("\n", at, end)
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
        self.entry = Entry()
        self.strings: dict[str, str] = {}
        self.keyword = self.previous_keyword = ""
        self.broken = False
        self.is_fresh = True

    def _report(self, line: int, cause: str, fix: str) -> None:
        self.problems.append(Problem(self.path, line, cause, fix))
        self.broken = True

    def read_tidy_entry(
        self, number: int, comments: str, context: str | None, english: str, form: str
    ) -> bool:
        """False if what came before is unfinished, or if this is a duplicate."""
        if self.entry.form_lines:
            self.close_entry()
        key = context and unescape(context), sys.intern(unescape(english))
        if not self.is_fresh or key in self.first_lines:
            return False
        lines = comments.split("\n")[:-1]
        for line in lines:
            self._comment(line.rstrip(" \t"))
        entry, line_number = self.entry, number + len(lines) + (context is not None)
        (entry.context, entry.english), entry.forms = key, [unescape(form)]
        entry.line, entry.form_lines = line_number, [line_number + 1]
        self.first_lines[key] = line_number
        self.entries.append(entry)
        self.entry = Entry()
        return True

    def read_line(self, number: int, line: str) -> None:
        obsolete = line.startswith("#~")
        if obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].strip()
        if not line.strip():
            return
        if self.entry.form_lines and line.startswith(("#", "msgctxt", "msgid")):
            self.close_entry()
        self.is_fresh = False
        if line.startswith("#|"):
            self.previous_keyword, text = self._string(number, line[2:].strip(), self.previous_keyword)
            previous = self.entry.previous
            previous[self.previous_keyword] = previous.get(self.previous_keyword, "") + text
        elif line.startswith("#"):
            self._comment(line)
        else:
            self._field(number, line)
            self.entry.obsolete = obsolete

    def _comment(self, line: str) -> None:
        text = sys.intern(line[2:].strip())  # every catalog repeats these
        if line.startswith(("#,", "#=")):
            self.entry.flags += [flag.strip() for flag in text.split(",") if flag.strip()]
        elif line.startswith("#."):
            self.entry.notes.append(text)
        elif line.startswith("#:"):
            self.entry.places += text.split()
        else:
            self.entry.comments.append(line[1:].removeprefix(" "))

    def _string(self, number: int, line: str, continued: str) -> tuple[str, str]:
        parts = _KEYWORD.fullmatch(line)
        assert parts
        keyword = (parts[1] or continued).replace(" ", "")
        if not _STRINGS.fullmatch(parts[2]):
            self._report(number, *_syntax_fault(parts[2]))
            return keyword, ""
        return keyword, "".join(map(unescape, _STRING.findall(parts[2])))

    def _field(self, number: int, line: str) -> None:
        keyword, text = self._string(number, line, self.keyword)
        if line.startswith("msg") and keyword != "":
            if keyword in ("msgctxt", "msgid") and "msgid" in self.strings:
                self.close_entry()
                self.is_fresh = False
            if keyword in self.strings and not self.broken:
                self._report(number, f"{keyword} is given twice in one entry", "keep one of them")
            if keyword.startswith("msgstr"):
                self.entry.form_lines.append(number)
            if keyword == "msgid" or not self.entry.line:
                self.entry.line = number
        if keyword:
            self.keyword = keyword
            self.strings[keyword] = self.strings.get(keyword, "") + text
        elif not self.broken:
            self._report(number, "this text belongs to no entry", "put msgid or msgstr before it")

    def close_entry(self) -> None:
        entry, strings = self.entry, self.strings
        try:
            for texts in (strings, entry.previous):
                texts.update({keyword: join_bytes(text, self.charset) for keyword, text in texts.items()})
        except UnicodeDecodeError:
            cause = "the escaped bytes of this entry are no characters"
            self._report(entry.line, cause, "type the characters themselves, and save the file as UTF-8")
        if strings and not self.broken:
            entry.context, entry.plural = strings.pop("msgctxt", None), strings.pop("msgid_plural", None)
            english = strings.pop("msgid", None)
            entry.english, entry.forms = english or "", list(strings.values())
            plain = entry.plural is None
            expected = ["msgstr"] if plain else [f"msgstr[{i}]" for i in range(max(len(strings), 1))]
            if english is None:
                self._report(entry.line, "this entry has no msgid", "put the English line back")
            elif list(strings) != expected:
                cause = f"this entry has {', '.join(strings) or 'no msgstr'}"
                self._report(entry.line, cause, f"give it {', '.join(expected)}")
            elif not entry.obsolete and self.first_lines.setdefault(entry.key, entry.line) != entry.line:
                cause = f"duplicate of the message on line {self.first_lines[entry.key]}"
                self._report(entry.line, cause, "keep the better translation and delete the other entry")
            else:
                self.entries.append(entry)
        self._open_entry()
