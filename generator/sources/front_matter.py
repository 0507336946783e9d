"""The YAML between lines of ---, or the TOML between lines of +++, at the top of a page.

YAML is composed and never constructed: each value stays the text that was typed, so `no` is still Norwegian.
"""

import json
import re
from collections.abc import Iterator
from datetime import date, time
from difflib import get_close_matches
from types import MappingProxyType
from typing import NamedTuple

import yaml

from generator.problems import Problem
from generator.sources.settings import read_toml, setting_line

TEXTS = ("title", "description", "label")
NAMES = (*TEXTS, "section", "order", "language", "layout", "draft")
_OTHER_SPELLINGS = {"lang": "language", "locale": "language"}
_MOST_VALUES = 10_000  # aliases can multiply them
# These three take the rest of their line as it stands, though a colon or a brace would mean more to YAML.
_WHOLE_LINE = re.compile(
    rf"""(?imx) ^(?P<name>{"|".join(TEXTS)}) [ \t]*[:：][ \t\u3000]*+
    (?! (?:"(?:[^"\\]|\\.)*" | '(?:[^']|'')*' | [>|][-+]? | (?-i:~|null)) [ \t]*(?:\#.*)?$ | \#[ \t] )
    (?! .*[ \t]\#(?:[ \t]|$) ) (?P<text>\S.*?) [ \t]*$ (?!\s*\n[ \t]+[^\s\#])"""
)
_QUOTE_IT = "put the value in single quotes, or run `hanoi-site upgrade`"


class Field(NamedTuple):
    value: str
    line: int


class FrontMatter(NamedTuple):
    fields: dict[str, Field]  # those of one value, by their names in lower case
    data: dict[str, object]  # all that the build has no use for, as templates get it
    lines: dict[str, int]  # of every field
    text: str
    first_line: int
    is_toml: bool


class Head(NamedTuple):
    """Front matter as it was written."""

    text: str
    first_line: int = 1
    is_toml: bool = False


class _Fault(Exception):
    def __init__(self, line: int, cause: str, fix: str) -> None:
        self.line, self.cause, self.fix = line, cause, fix


def split_front_matter(path: str, text: str, problems: list[Problem]) -> tuple[Head, str]:
    """Blank lines replace it in the body, so line numbers stay true."""
    lines = text.split("\n")
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    rule = lines[first].strip()
    if rule not in ("---", "+++"):
        return Head(""), text
    closing = re.compile(r"\s*\+{3}\s*" if rule == "+++" else r"\s*---\s*|\.{3}\s*")
    last = next((index for index in range(first + 1, len(lines)) if closing.fullmatch(lines[index])), None)
    if last is None:
        problems.append(Problem(path, first + 1, "the front matter is never closed", f"end it with {rule}"))
        return Head(""), ""
    head = Head("\n".join(lines[first + 1 : last]), first + 2, is_toml=rule == "+++")
    return head, "\n" * (last + 1) + "\n".join(lines[last + 1 :])


def read_front_matter(path: str, head: Head, problems: list[Problem]) -> FrontMatter:
    read, first_line = FrontMatter({}, {}, {}, *head), head.first_line
    try:
        for name, line, value in (
            _toml_entries(path, head, problems) if head.is_toml else _yaml_entries(head.text)
        ):
            _add(read, name, first_line + line, value, path, problems)
    except _Fault as fault:
        problems.append(Problem(path, first_line + fault.line, fault.cause, fault.fix))
    except RecursionError:
        problems.append(Problem(path, first_line, "the front matter is nested too deeply", "flatten it"))
    return read


def _add(read: FrontMatter, name: str, line: int, value: object, path: str, problems: list[Problem]) -> None:
    if name in read.lines:
        problems.append(Problem(path, line, f"front matter gives {name} twice", "keep one of them"))
    read.lines[name] = line
    if isinstance(value, str):
        read.fields[name] = Field(value.strip(), line)
    elif name in NAMES:
        fix = f"write {name} = '…'" if read.is_toml else _QUOTE_IT
        problems.append(Problem(path, line, f"{name} must be one value", fix))
    if name not in NAMES:
        read.data[name] = value
        for meant in (
            [_OTHER_SPELLINGS[name]] if name in _OTHER_SPELLINGS else get_close_matches(name, NAMES, 1, 0.8)
        ):
            cause = f"unknown front matter field {name}"
            problems.append(Problem(path, line, cause, f"did you mean {meant}?", warning=True))


def _toml_entries(path: str, head: Head, problems: list[Problem]) -> Iterator[tuple[str, int, object]]:
    table = read_toml(path, "\n" * (head.first_line - 1) + head.text, problems)
    for name, value in table.items():
        line = setting_line(head.text, name) - 1
        escape = re.search(r"\\[bfnrt]", head.text.split("\n")[line].replace("\\\\", ""))
        if escape and name.lower() in TEXTS and re.search("[\b\f\n\r\t]", str(value)):
            raise _Fault(
                line, f"in double quotes, TOML changes {escape[0]}", "put the value in single quotes"
            )
        try:
            yield name.lower(), line, _as_text(value)
        except ValueError:  # a hexadecimal number of thousands of digits
            raise _Fault(line, "a value is too long", "shorten it") from None


def _as_text(value: object) -> object:
    """A value of TOML, in the shape that YAML's are given."""
    if isinstance(value, dict):
        return MappingProxyType({name: _as_text(each) for name, each in value.items()})
    if isinstance(value, list):
        return tuple(map(_as_text, value))
    if isinstance(value, date | time):
        return value.isoformat()
    return str(value).lower() if isinstance(value, bool) else str(value)


def _yaml_entries(text: str) -> Iterator[tuple[str, int, object]]:
    source = _WHOLE_LINE.sub(
        lambda found: f"{found['name']}: {json.dumps(found['text'], ensure_ascii=False)}", text
    )
    try:
        root = yaml.compose(source, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        raise _Fault(
            mark.line if mark else 0, f"the front matter is not YAML: {error.problem}", _QUOTE_IT
        ) from None
    except yaml.YAMLError:
        raise _Fault(0, "the front matter holds a control character", "type it again") from None
    if root is not None and not isinstance(root, yaml.MappingNode):
        cause = f"front matter cannot read {source.strip()[:80]!r}"
        raise _Fault(root.start_mark.line, cause, "write one field a line, like title: My page")
    spare = iter(range(_MOST_VALUES))
    for key, node in root.value if root else ():
        name = str(_value(key, spare)).lower()
        _check_nothing_is_lost(name, node, source)
        yield name, key.start_mark.line, "" if node.tag.endswith(":null") else _value(node, spare)


def _value(node: yaml.Node, spare: Iterator[int]) -> object:
    if next(spare, None) is None:
        raise _Fault(0, f"the front matter is too large: the limit is {_MOST_VALUES:,} values", "shorten it")
    if node.tag not in yaml.SafeLoader.yaml_constructors and not node.tag.endswith((":merge", ":value")):
        raise _Fault(node.start_mark.line, f"the front matter has the YAML tag {node.tag}", _QUOTE_IT)
    if isinstance(node, yaml.MappingNode):
        return MappingProxyType({str(_value(key, spare)): _value(each, spare) for key, each in node.value})
    return (
        tuple(_value(each, spare) for each in node.value)
        if isinstance(node, yaml.SequenceNode)
        else node.value
    )


def _check_nothing_is_lost(name: str, node: yaml.Node, source: str) -> None:
    """Where YAML would read something else than was meant, and say nothing."""
    if not isinstance(node, yaml.ScalarNode):
        return
    typed, rest = source[node.start_mark.index : node.end_mark.index], source[node.end_mark.index :]
    if node.style == '"' and (escape := re.search(r"\\[^uUx\n]", re.sub(r'\\[\\"]', "", typed))):
        raise _Fault(node.start_mark.line, f"in double quotes, YAML changes {escape[0]}", _QUOTE_IT)
    could_be_text = (
        r"[ \t]+#" if name in TEXTS and node.value else r"[ \t]+#\S" if name not in NAMES else "(?!)"
    )
    if not node.style and re.match(could_be_text, rest):
        raise _Fault(node.end_mark.line, "YAML takes the rest of this line, from #, for a comment", _QUOTE_IT)
