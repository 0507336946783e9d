"""Checks what authors wrote, and holds each translation against its English."""

import re
from collections.abc import Iterator, Mapping, Sequence

from generator.i18n.inline import parse_inline, reads_as_in_a_page
from generator.i18n.locales import Locale
from generator.i18n.messages import Message, message_of
from generator.i18n.peg_letters import peg_letter_faults
from generator.i18n.po import Entry, Key
from generator.markup.inline import PLACEHOLDER, Inline, is_ordinary_link, is_outside_link, is_safe_link
from generator.problems import Problem, suggest
from generator.project import Project

Fault = tuple[str, str]  # cause, fix
Uses = Mapping[Key, Sequence[Message]]

_HTML = re.compile(r"</?[a-zA-Z][a-zA-Z0-9-]*(?:[\s/][^<>]*)?>|<!--")
_BRACED = re.compile(r"[{｛][^{}｛｝]*[}｝]")
_LONE_BRACE = re.compile(r"[{}｛｝]")
_EMPHASIS_OR_LINK = re.compile(r"\*\*[^*]+\*\*|(?<!\d)\*[^\s*][^*]*\*|\[[^\]]+\]\([^)]*\)")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_UNSAFE_FIX = "link to a page of this site, or to an address that begins with https://"


def check_written(project: Project, uses: Uses) -> Iterator[Problem]:
    """The English, and the pages that are written in a language of their own."""
    own = [
        message_of(page, part)
        for page in project.sources.pages
        if page.language
        for part in project.documents[page.path].prose()
    ]
    for message in [*(use[0] for use in uses.values()), *own]:
        if not message.is_markdown:
            continue
        for url in message.inline.links:
            if not is_safe_link(url):
                yield Problem(message.path, message.line, f"unsafe link {url}", _UNSAFE_FIX)
        if not message.written and (tag := _HTML.search(message.english)):
            cause = f"the HTML {tag[0]} will show as text"
            yield Problem(message.path, message.line, cause, "use Markdown or a widget", warning=True)


def check_locale(locale: Locale, uses: Uses) -> list[Problem]:
    return [
        problem
        for key, entry in locale.entries.items()
        if key in uses
        for problem in check_entry(locale, entry, uses[key])
    ]


def check_entry(locale: Locale, entry: Entry, uses: Sequence[Message]) -> Iterator[Problem]:
    message, is_markdown = uses[0], any(use.is_markdown for use in uses)
    if entry.fuzzy or not any(map(str.strip, entry.forms)) or entry.plural != message.plural:
        return  # it counts as missing
    if entry.plural is not None and not locale.rule.complete(entry.forms):
        yield from _lacking_forms(locale, entry)
    for index, (form, line) in enumerate(zip(entry.forms, entry.form_lines, strict=True)):
        if form.strip():
            faults = _faults(message, form, is_markdown)
            if not all(use.is_markdown for use in uses):
                faults += _plain_text_faults(message, form)
            yield from (Problem(locale.path, line, *fault) for fault in faults)
            for fault in (
                *_count_faults(message, form, locale, index),
                *peg_letter_faults(message.english, form),
            ):
                yield Problem(locale.path, line, *fault, warning=True)


def _lacking_forms(locale: Locale, entry: Entry) -> Iterator[Problem]:
    """Only a file can have the wrong number of forms. The other words must suit the editor too."""
    rule = locale.rule
    if len(entry.forms) != rule.forms:
        cause = (
            f"there are {len(entry.forms)} plural forms, but the Plural-Forms header asks for {rule.forms}"
        )
        fix = f"fill in exactly msgstr[0] to msgstr[{rule.forms - 1}]"
        yield Problem(locale.path, entry.form_lines[0], cause, fix)
        return
    for index, (form, line) in enumerate(zip(entry.forms, entry.form_lines, strict=True)):
        if not form.strip() and rule.is_needed(index):
            yield Problem(
                locale.path, line, "this plural form is empty", "fill it in, even if it is like another"
            )


def _count_faults(message: Message, form: str, locale: Locale, index: int) -> Iterator[Fault]:
    count = f"{{{message.count}}}"
    if count in (message.plural or "") and count not in form and locale.needs_count(message.english, index):
        served = ", ".join(map(str, locale.rule.counts_of(index)[:4]))
        cause = f"missing placeholder {count}: this plural form serves {served}, so English is shown"
        yield cause, "only a form for a single number may leave out its count"


def _faults(message: Message, form: str, is_markdown: bool) -> list[Fault]:
    faults = [*_placeholder_faults(message, form), *_character_faults(message, form)]
    if is_markdown:
        faults += _markdown_faults(message.inline, form)
    if is_markdown and not faults and not reads_as_in_a_page(form):
        fix = "put a space outside each * or **, and a \\ before a mark that is only text"
        faults.append(("a page would read these marks in another way", fix))
    return faults


def _plain_text_faults(message: Message, form: str) -> Iterator[Fault]:
    if (found := _EMPHASIS_OR_LINK.search(form)) and not _EMPHASIS_OR_LINK.search(message.english):
        yield f"this message is plain text, so the marks of {found[0]:.40} would show", "leave them out"


def _placeholder_faults(message: Message, form: str) -> Iterator[Fault]:
    english = _BRACED.findall(message.english + (message.plural or ""))
    for braced in _BRACED.findall(form):
        if braced not in english:
            yield f"unknown placeholder {braced}", suggest(braced, english, "use only those of the English")
    lone = _LONE_BRACE.search(_BRACED.sub("", form))
    if lone and not _LONE_BRACE.search(_BRACED.sub("", message.english)):
        yield (
            f"the brace {lone[0]} has no partner",
            "write each placeholder as in the English, such as {count}",
        )
    used = PLACEHOLDER.findall(form)
    for name in message.placeholders:
        # "One move" and the Arabic dual need no digit. `_count_faults` sees to the other forms.
        if name not in used and name != message.count:
            yield f"missing placeholder {{{name}}}", "copy it from the English, untranslated"
    if _are_paired(PLACEHOLDER.findall(message.english)) and not _are_paired(used):
        yield "a {start_…} and its {end_…} do not pair", "put each end after its start, as in the English"


def _are_paired(names: list[str]) -> bool:
    """The two halves of an HTML element, such as {start_sub} and {end_sub}."""
    open_tags = []
    for half, _, tag in (name.rstrip("0123456789").partition("_") for name in names):
        if half == "start" and tag:
            open_tags.append(tag)
        elif half == "end" and tag and (not open_tags or open_tags.pop() != tag):
            return False
    return not open_tags


def _character_faults(message: Message, form: str) -> Iterator[Fault]:
    for tag in _HTML.findall(form)[:1]:
        if tag not in message.english:
            yield f"HTML is not allowed: {tag}", "write *emphasis*, **bold** or [text](link) instead"
    if control := _CONTROL.search(form):
        cause = f"wrong encoding, or a stray control character: U+{ord(control[0]):04X}"
        yield cause, "retype it, and save the file as UTF-8"
    if "\ufffd" in form:
        yield "wrong encoding: a character was lost (U+FFFD)", "retype it, and save the file as UTF-8"


def _markdown_faults(source: Inline, form: str) -> Iterator[Fault]:
    translated = parse_inline(form)
    if translated.plain == form and not source.links and "*" not in form and "＊" not in form:
        return
    stray = len(re.findall("[*＊]", translated.plain)) - form.count("\\*")
    if stray > source.plain.count("*"):
        yield "unbalanced emphasis: an asterisk would show", "close each * or ** with the same ASCII marks"
    if translated.html.count("<img") > source.html.count("<img"):
        yield "a translation cannot add a picture", "remove the ! before the link"
    for url in translated.links:
        if not is_ordinary_link(url) and url not in source.links:
            yield f"unsafe link {url}", _UNSAFE_FIX
    theirs, ours = _site_links(translated.links), _site_links(source.links)
    if theirs != ours:
        cause = f"changed site links: {', '.join(theirs) or 'none'} for {', '.join(ours) or 'none'}"
        yield cause, "write [your text](the English link), with ASCII brackets"


def _site_links(links: tuple[str, ...]) -> list[str]:
    return sorted({url for url in links if is_ordinary_link(url) and not is_outside_link(url)})
