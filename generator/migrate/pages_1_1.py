"""Pages that releases up to 1.1 read by rules of their own."""

import json
import re
from collections.abc import Iterator

from generator.markup.document import read_document
from generator.migrate.changes import Changes
from generator.problems import Problem
from generator.sources.drafts import tries_to_hold_back
from generator.sources.folder import is_page
from generator.sources.front_matter import NAMES, Head, read_front_matter, split_front_matter
from generator.sources.pages import read_page

_PAIR = re.compile(r"\s*([\w-]+)\s*[:：]\s*(.*?)\s*")
_QUOTED = r"""(?:"(?P<double>(?:[^"\\]|\\.)*)"|'(?P<single>(?:[^']|'')*)')"""
# Braces around bare numbers were computed. Only with ** can that have been meant.
_POWER = re.compile(r"\{([\d\s+*/()-]*\*\*[\d\s+*/()-]*)\}")


def mend_pages(changes: Changes) -> None:
    for path in filter(is_page, [*changes.text]):
        changes.rewrite(path, _with_yaml(path, changes.text[path]), "its front matter is YAML")
        changes.rewrite(path, _with_powers_computed(path, changes.text[path]), "its formulas call number()")


def _faults(text: str) -> list[Problem]:
    problems: list[Problem] = []
    read_front_matter("", Head(text), problems)
    return [problem for problem in problems if not problem.warning]


def _with_yaml(path: str, text: str) -> str:
    """Only a field that YAML refuses is written anew, with the value that it had."""
    (head, first_line, is_toml), _ = split_front_matter(path, text, [])
    if is_toml or not _faults(head):
        return text
    lines, old = text.split("\n"), head.split("\n")
    lines[first_line - 1 : first_line - 1 + len(old)] = [
        line for field in _fields(old) for line in _mend_field(field)
    ]
    return "\n".join(lines)


def _is_comment(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")


def _fields(lines: list[str]) -> Iterator[list[str]]:
    """The lines of each. Under one of our fields, an indented name of ours began another."""
    field, name = list[str](), ""
    for line in lines:
        pair = None if _is_comment(line) else _PAIR.fullmatch(line)
        if pair and (not name or not line[0].isspace() or (pair[1].lower() in NAMES and name in NAMES)):
            yield field
            field, name = [line.lstrip()], pair[1].lower()
        else:
            field.append(line)
    yield field


def _mend_field(field: list[str]) -> list[str]:
    pair, text = field and _PAIR.fullmatch(field[0]), "\n".join(field)
    # To fold a misplaced `draft: true` into a value would publish the page.
    if not pair or not _faults(text) or tries_to_hold_back("\n".join(field[1:])):
        return field
    more = [line.strip() for line in field[1:] if not _is_comment(line)]
    value: str | list[str] = " ".join([re.sub(r"^[>|][-+]?$", "", pair[2]), *more]).strip()
    if not pair[2] and more and all(line.startswith("- ") for line in more):
        value = [_unquote(line[2:].strip()) for line in more]
    elif pair[1].lower() not in NAMES and re.fullmatch(r"\[.*\]", str(value)):
        items = re.finditer(_QUOTED + r"|[^,、\s][^,、]*", str(value)[1:-1])
        value = [_unquote(item[0].strip()) for item in items]
    else:
        value = _unquote(str(value))
    return [f"{pair[1]}: {json.dumps(value, ensure_ascii=False)}", *filter(_is_comment, field[1:])]


def _unquote(value: str) -> str:
    """Quotes went only if one pair enclosed the whole value."""
    if not (found := re.fullmatch(_QUOTED + r"(?:\s+#.*)?", value)):
        return value
    return re.sub(r'\\(["\\])', r"\1", found["double"] or "") or (found["single"] or "").replace("''", "'")


def _with_powers_computed(path: str, text: str) -> str:
    """The same braces may stand in code too. So each is labelled with its offset, and then parsed."""
    labelled = _POWER.sub(lambda found: f"{{{found[1]}\ue000{found.start()}\ue000}}", text)
    values = (
        value for prose in read_document(read_page(path, labelled)[0]).prose() for value in prose.values
    )
    formulas = " ".join(value.source for value in values if value.kind in ("formula", "display"))
    offsets = set(map(int, re.findall("\ue000([0-9]+)\ue000", formulas)))
    return _POWER.sub(lambda found: f"{{number({found[1]})}}" if found.start() in offsets else found[0], text)
