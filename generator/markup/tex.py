"""TeX as a tree of tokens and groups, which the steps before the converter work on."""

import re
from collections.abc import Iterable

from generator.limits import NESTING

Item = str | list["Item"]  # a command or a character, or a group in braces

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|\s+|.", re.DOTALL)
# Elsewhere a percent sign is more often a mistake than a comment.
_COMMENT = re.compile(r"(^[ \t]*|(?<=\\\\)[ \t]+)%.*\n", re.MULTILINE)
_IN_TEXT = {"\\": r"\textbackslash", "^": r"\textasciicircum", **{each: "\\" + each for each in "{}_&%#$"}}


class FormulaError(ValueError):
    def __init__(self, cause: str, fix: str = "correct the TeX, or write a dollar sign as \\$") -> None:
        super().__init__(cause)
        self.fix = fix


def read_tex(source: str) -> list[Item]:
    """Any run of white space is one space."""
    groups: list[list[Item]] = [[]]
    for token in _TOKEN.findall(_COMMENT.sub("", source)):
        if token == "{":
            groups.append([])
            groups[-2].append(groups[-1])
        elif token == "}" and len(groups) > 1:
            groups.pop()
        elif token == "}":
            raise FormulaError("its braces do not pair")
        else:
            groups[-1].append(" " if token.isspace() else "\\ " if token[1:].isspace() else token)
        if len(groups) > NESTING + 1:
            raise FormulaError(f"braces are nested past the limit of {NESTING}")
    if len(groups) > 1:
        raise FormulaError("its braces do not pair")
    return groups[0]


def write_tex(items: Iterable[Item]) -> str:
    return "".join(map(_write_item, items))


def _write_item(item: Item) -> str:
    if isinstance(item, list):
        return f"{{{write_tex(item)}}}"
    return f"{item} " if is_command(item) else item


def is_command(item: Item) -> bool:
    return isinstance(item, str) and item.startswith("\\") and item[1:].isalpha()


def is_among(item: Item, tokens: Iterable[str]) -> bool:
    return isinstance(item, str) and item in tokens


def escape_text(items: Iterable[Item]) -> list[Item]:
    return [escape_text(item) if isinstance(item, list) else _IN_TEXT.get(item, item) for item in items]


def as_text(text: str) -> list[Item]:
    """A group that shows these characters upright."""
    return [r"\text", escape_text(text)]


class Stream:
    """Items to be read from the left."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._rest = [*items][::-1]

    def __bool__(self) -> bool:
        return bool(self._rest)

    def peek(self) -> Item:
        return self._rest[-1] if self._rest else ""

    def take(self) -> Item:
        if not self._rest:
            raise FormulaError("it ends where an argument should stand")
        return self._rest.pop()

    def put_back(self, items: list[Item]) -> None:
        self._rest += reversed(items)

    def skip(self, token: str) -> bool:
        found = self.peek() == token
        if found:
            self._rest.pop()
        return found

    def take_star(self) -> list[Item]:
        """The star that may follow a command."""
        return ["*"] if self.skip("*") else []

    def skip_spaces(self) -> None:
        while self.skip(" "):
            pass

    def argument(self) -> list[Item]:
        """What a group holds, or else the next token."""
        self.skip_spaces()
        item = self.take()
        return item if isinstance(item, list) else [item]

    def enclosed(self, opening: str, closing: str) -> list[Item] | None:
        """What stands in these brackets, if they come next and are closed."""
        depth = 0
        for count, item in enumerate(reversed(self._rest) if self.peek() == opening else (), 1):
            depth += (item == opening) - (item == closing)
            if not depth:
                return [self._rest.pop() for _ in range(count)][1:-1]
        return None
