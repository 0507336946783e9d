"""Finds the English messages in pages, templates and the client."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

from generator.i18n.po import Key
from generator.problems import Problem, line_at
from generator.sources.folder import SCRIPT_SUFFIXES, SETTINGS
from generator.sources.imports import with_imports
from generator.sources.layers import is_original
from generator.sources.pages import Page
from generator.sources.prose import Prose
from generator.sources.settings import setting_line
from generator.sources.site import Sources

PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")

# Templates and scripts spell their calls alike, so one scanner serves both. Unlike Babel's
# extractor, it cannot lose a message to a template literal or a regular expression before it.
_CALL = re.compile(r"(?<![\w.$])(?<!function )(_|ngettext|pgettext)\(")
_LITERAL = re.compile(r"""\s*(?:"((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.)+)')\s*[,)]""")
_NOTE = re.compile(r"(?://|\{#-?) Translators: (.*?)(?: -?#\})?$")


@dataclass(frozen=True)
class Message:
    english: str
    path: str
    line: int
    context: str | None = None
    plural: str | None = None
    count: str | None = None  # the placeholder that chooses the plural form
    note: str = ""
    optional: bool = False  # an owner's name or footer may stay as it is in every language

    @cached_property
    def key(self) -> Key:
        return self.context, self.english

    @cached_property
    def placeholders(self) -> list[str]:
        return list(dict.fromkeys(PLACEHOLDER.findall(self.english + (self.plural or ""))))

    @cached_property
    def is_markdown(self) -> bool:
        return not self.path.endswith(SCRIPT_SUFFIXES)


def _unquote(literal: re.Match[str]) -> str:
    text = (literal[1] or literal[2].replace('"', '\\"')).replace("\\'", "'")
    return str(json.loads(f'"{text}"', strict=False))


@lru_cache(maxsize=1024)
def scan(path: str, text: str) -> tuple[tuple[Message, ...], tuple[Problem, ...]]:
    """The messages of a template or a script."""
    if path.endswith((".css", ".json", ".svg")):
        return (), ()
    messages, problems = [], []
    lines = ["", "", *text.split("\n")]
    for call in _CALL.finditer(text):
        line = line_at(text, call.start())
        first = _LITERAL.match(text, call.end())
        last = first if call[1] == "_" else first and _LITERAL.match(text, first.end())
        try:
            if not first or not last:
                raise ValueError
            one, other = _unquote(first), _unquote(last)
        except ValueError:
            fix = "pass one plain quoted sentence, and put what varies in a {placeholder}"
            problems.append(Problem(path, line, f"the text in {call[1]}() cannot be extracted", fix))
            continue
        comment = _NOTE.search(lines[line].strip())
        lines[line] = ""  # a note is for the first message after it
        note = comment[1] if comment else ""
        if call[1] == "ngettext":
            messages.append(Message(one, path, line, plural=other, count="count", note=note))
        else:
            messages.append(Message(other, path, line, one if call[1] == "pgettext" else None, note=note))
    return tuple(messages), tuple(problems)


def needs_translation(prose: Prose) -> bool:
    """A table cell that is only a number or a formula does not."""
    return any(map(str.isalpha, PLACEHOLDER.sub("", prose.singular)))


def is_latin(text: str) -> bool:
    """Whether text could be English, going by its letters."""
    letters = [letter for letter in PLACEHOLDER.sub("", text) if letter.isalpha()]
    return 2 * sum(letter < "\u0250" for letter in letters) >= len(letters)


def message_of(page: Page, prose: Prose) -> Message:
    return Message(prose.singular, page.path, prose.line, plural=prose.plural, count=prose.count)


_file_messages: WeakKeyDictionary[Sources, dict[tuple[str, ...], list[Message]]] = WeakKeyDictionary()


def file_messages(sources: Sources, paths: list[str]) -> list[Message]:
    """Templates give reading order. Scripts have none, and the order of their imports follows file names."""
    files, known = sources.files, _file_messages.setdefault(sources, {})
    if (key := tuple(paths)) not in known:
        found = [
            message for path in with_imports(files, paths) for message in scan(path, files.text[path])[0]
        ]
        known[key] = sorted(found, key=lambda message: () if message.is_markdown else _alphabetical(message))
    return [*known[key]]


def _alphabetical(message: Message) -> tuple[str, ...]:
    return message.english, message.context or ""


def frame_messages(sources: Sources) -> list[Message]:
    """What surrounds every page."""
    paths = sources.files.paths
    return file_messages(sources, [paths.layout, paths.site_script, paths.mount_script])


def setting_messages(sources: Sources) -> list[Message]:
    texts = {"title": sources.settings.title, "footer": sources.settings.footer}
    source = sources.files.text.get(SETTINGS, "")
    return [
        Message(text, SETTINGS, setting_line(source, key), optional=True)
        for key, text in texts.items()
        if text
    ]


def prose_messages(page: Page, parts: Iterable[object]) -> list[Message]:
    """Those of some parts of a page that are its own text, and are translated."""
    return [
        message_of(page, part)
        for part in parts
        if isinstance(part, Prose) and needs_translation(part) and not page.language
    ]


def page_messages(sources: Sources, page: Page) -> list[Message]:
    """A page's own messages and those of its widgets, in reading order."""
    messages = []
    for part in page.parts():
        if not isinstance(part, Prose):
            files = sources.widgets.get(part.name)
            messages += file_messages(sources, [files.template, files.script] if files else [])
        else:
            messages += prose_messages(page, [part])
    return messages


def all_messages(sources: Sources, problems: list[Problem]) -> dict[Key, list[Message]]:
    """Every use of every message, in reading order."""
    code = [path for path in sources.files.code if not is_original(path)]
    for path in code:
        problems += scan(path, sources.files.text[path])[1]
    messages = setting_messages(sources) + frame_messages(sources)
    for page in sources.pages + sources.spare_pages:
        messages += page_messages(sources, page)
    uses: dict[Key, list[Message]] = {}
    for message in dict.fromkeys(messages + sorted(file_messages(sources, code), key=_alphabetical)):
        first = uses.setdefault(message.key, [])
        if first and first[0].plural != message.plural:
            cause = f"{first[0].path}:{first[0].line} has the same text with another plural"
            problems.append(Problem(message.path, message.line, cause, "reword one of the two"))
        first.append(message)
    return uses
