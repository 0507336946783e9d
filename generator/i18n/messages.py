"""Finds the English messages in pages, templates and the client."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from generator.assets.calls import Call
from generator.assets.code import Code
from generator.assets.javascript import Module
from generator.assets.jinja import Template
from generator.i18n.inline import parse_inline
from generator.i18n.po import Key
from generator.markup.inline import PLACEHOLDER, Inline
from generator.markup.prose import Prose
from generator.problems import Problem
from generator.project import Project
from generator.sources.folder import SCRIPT_SUFFIXES, SETTINGS
from generator.sources.layers import is_original
from generator.sources.pages import Page
from generator.sources.paths import LAYOUT, MOUNT_SCRIPT, SITE_SCRIPT
from generator.sources.settings import setting_line
from generator.sources.site import Sources

# The count of these is never 0, so a plural form that serves 0 and 1, as in French, may leave it out.
NEVER_ZERO = frozenset({"The same {count} move repeats for ever."})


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
    written: Inline | None = field(default=None, compare=False)  # a page's own reading of it

    @cached_property
    def key(self) -> Key:
        return self.context, self.english

    @cached_property
    def placeholders(self) -> list[str]:
        return list(dict.fromkeys(PLACEHOLDER.findall(self.english + (self.plural or ""))))

    @property
    def inline(self) -> Inline:
        return self.written or parse_inline(self.english)

    @cached_property
    def is_markdown(self) -> bool:
        return not self.path.endswith(SCRIPT_SUFFIXES)


def message_id(key: Key) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()[:12]


def _texts_of(call: Call) -> list[str]:
    """Nothing, unless each that the function needs is a plain string."""
    needed = 1 if call.function == "_" else 2
    texts = [text for text in call.texts[:needed] if text]
    return texts if len(texts) == needed else []


@lru_cache(maxsize=1024)
def _extract_messages(path: str, read: Template | Module) -> tuple[Message, ...]:
    messages, notes = [], {note.last_line + 1: note.text for note in read.notes}
    for call in read.calls:
        if texts := _texts_of(call):
            note = notes.pop(call.line, "")
            if call.function == "ngettext":
                messages.append(Message(texts[0], path, call.line, None, texts[1], "count", note))
            else:
                context = texts[0] if call.function == "pgettext" else None
                messages.append(Message(texts[-1], path, call.line, context, note=note))
    return tuple(messages)


def _unreadable_calls(code: Code) -> Iterator[Problem]:
    fix = "pass one plain quoted sentence, and put what varies in a {placeholder}"
    for path in code.text:
        read = code.templates.get(path) or code.modules.get(path)
        for call in read.calls if read else ():
            if not _texts_of(call):
                yield Problem(path, call.line, f"the text in {call.function}() cannot be extracted", fix)


def needs_translation(prose: Prose) -> bool:
    """A table cell that is only a number or a formula does not."""
    return any(map(str.isalpha, PLACEHOLDER.sub("", prose.singular)))


def is_latin(text: str) -> bool:
    """Whether text could be English, going by its letters."""
    letters = [letter for letter in PLACEHOLDER.sub("", text) if letter.isalpha()]
    return 2 * sum(letter < "\u0250" for letter in letters) >= len(letters)


def message_of(page: Page, prose: Prose) -> Message:
    return Message(
        prose.singular, page.path, prose.line, plural=prose.plural, count=prose.count, written=prose.forms[0]
    )


@lru_cache(maxsize=256)  # many pages share a widget
def file_messages(code: Code, *paths: str) -> tuple[Message, ...]:
    """Templates give reading order. Scripts have none, and the order of their imports follows file names."""
    found = [
        message
        for path in code.with_imports(paths)
        if (read := code.templates.get(path) or code.modules.get(path))
        for message in _extract_messages(path, read)
    ]
    return tuple(sorted(found, key=lambda message: () if message.is_markdown else _alphabetical(message)))


def _alphabetical(message: Message) -> tuple[str, ...]:
    return message.english, message.context or ""


def frame_messages(code: Code) -> list[Message]:
    """What surrounds every page."""
    return [*file_messages(code, LAYOUT, SITE_SCRIPT, MOUNT_SCRIPT)]


def setting_messages(sources: Sources) -> list[Message]:
    settings = sources.settings
    texts = [
        ("title", settings.title),
        ("footer", settings.footer),
        *(("sections", name) for _, name in settings.sections),
    ]
    source = sources.files.text.get(SETTINGS, "")
    return [Message(text, SETTINGS, setting_line(source, key), optional=True) for key, text in texts if text]


def prose_messages(page: Page, parts: Iterable[object]) -> list[Message]:
    """Those of some parts of a page that are its own text, and are translated."""
    return [
        message_of(page, part)
        for part in parts
        if isinstance(part, Prose) and needs_translation(part) and not page.language
    ]


@lru_cache(maxsize=64)  # each language asks again
def own_messages(project: Project, page: Page) -> tuple[Message, ...]:
    """Without those of its widgets."""
    return tuple(prose_messages(page, project.documents[page.path].parts()))


@lru_cache(maxsize=64)
def page_messages(project: Project, page: Page) -> tuple[Message, ...]:
    """A page's own messages and those of its widgets, in reading order."""
    messages = []
    for part in project.documents[page.path].parts():
        if isinstance(part, Prose):
            messages += prose_messages(page, [part])
        elif widget := project.widgets.get(part.name):
            messages += file_messages(project.code, widget.template, widget.script)
    return tuple(messages)


def needed_messages(uses: Mapping[Key, Sequence[Message]]) -> list[Message]:
    """The first use of each that a whole translation must have."""
    return [places[0] for places in uses.values() if not all(each.optional for each in places)]


def all_messages(project: Project, problems: list[Problem]) -> dict[Key, list[Message]]:
    """Every use of every message, in reading order."""
    sources, code = project.sources, project.code
    problems += _unreadable_calls(code)
    messages = setting_messages(sources) + frame_messages(code)
    for page in sources.pages + sources.spare_pages:
        messages += page_messages(project, page)
    rest = file_messages(code, *(path for path in code.text if not is_original(path)))
    uses: dict[Key, list[Message]] = {}
    for message in dict.fromkeys(messages + sorted(rest, key=_alphabetical)):
        first = uses.setdefault(message.key, [])
        if first and first[0].plural != message.plural:
            cause = f"{first[0].path}:{first[0].line} has the same text with another plural"
            problems.append(Problem(message.path, message.line, cause, "reword one of the two"))
        first.append(message)
    return uses
