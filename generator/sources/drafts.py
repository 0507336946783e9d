"""Whether a page says that it is a draft. One that only tries to is refused, never published."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from generator.problems import Problem
from generator.sources.front_matter import FrontMatter

YES, NO = ("true", "yes", "on"), ("false", "no", "off")
_PAIR = re.compile(
    r"""(?<![\w-])([\w-]{1,40})["']?[ \t]*[:：=][ \t\u3000]*["']?(\w+)["']?[ \t]*(?=[,}#]|$)""", re.MULTILINE
)
_DRAFT_FIELD = re.compile(r"(?i)\s*(drafts?\s*[:：=]\s*(true|yes)|published\s*[:：=]\s*(false|no))\s*")
_HOLDING_BACK = ("private", "unpublished", "hidden", "wip", "下書き", "非公開", "草稿")
_STATES = ("status", "state", "visibility")
_TAGS = ("tags", "tag", "categories", "category")
_HELD_STATES = ("draft", "drafts", *_HOLDING_BACK)


def _resembles(name: str, meant: str) -> bool:
    return meant in name or SequenceMatcher(None, name, meant).ratio() >= 0.75


def tries_to_hold_back(text: str) -> list[re.Match[str]]:
    """Each `name: value` that could mean so, however it is spelt or indented."""

    def could(name: str, value: str) -> bool:
        if value in (*YES, "1", "y"):
            return _resembles(name, "draft") or name in _HOLDING_BACK
        if value in (*NO, "0", "n"):
            return name not in _HOLDING_BACK and (_resembles(name, "publish") or name == "visible")
        return name in _STATES and value in _HELD_STATES

    return [found for found in _PAIR.finditer(text) if could(found[1].lower(), found[2].lower())]


def find_misplaced_drafts(paragraph: str) -> Iterator[tuple[int, str, str]]:
    """The number of lines above each, the cause and the fix."""
    for offset, line in enumerate(paragraph.split("\n")):
        if _DRAFT_FIELD.fullmatch(line):
            fix = "put it between two lines of --- at the very top of the file"
            yield offset, f"{line.strip()} stands outside the front matter", fix


def _tags(value: object) -> list[str]:
    """A list, or one line as Jekyll and Obsidian take it. Of `#status/draft`, the last word counts."""
    if isinstance(value, str):
        value = tuple(value.split("," if "," in value else None))
    tags = value if isinstance(value, tuple) else ()
    return [re.split("[#/]", str(tag))[-1].strip().lower() for tag in tags]


def _attempts(front: FrontMatter) -> Iterator[tuple[int, str]]:
    for found in tries_to_hold_back(re.sub(r"(?m)^[ \t]*#.*", "", front.text)):
        yield front.first_line + found.string.count("\n", 0, found.start()), found[0].strip()
    for name in (*_STATES, *_TAGS):
        for tag in _tags(front.data.get(name)):
            if tag in _HELD_STATES:
                yield front.lines[name], f"{name}: {tag}"


def is_draft(path: str, front: FrontMatter, problems: list[Problem]) -> bool:
    draft, published = (front.fields.get(name) for name in ("draft", "published"))
    if (draft and draft.value.lower() in YES) or (published and published.value.lower() in NO):
        return True
    field = "draft =" if front.is_toml else "draft:"
    if draft and draft.value.lower() not in NO:
        cause = f"draft is {draft.value or 'empty'}"
        problems.append(Problem(path, draft.line, cause, f"write {field} true or {field} false"))
        return False
    for line, attempt in dict(_attempts(front)).items():
        fix = f"write {field} true as the first field to hold it back, or remove this to publish it"
        problems.append(Problem(path, line, f"{attempt} does not make this page a draft", fix))
    return False
