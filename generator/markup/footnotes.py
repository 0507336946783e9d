"""The footnotes of one page, numbered in the order in which the text first refers to them."""

from collections import Counter
from dataclasses import replace

from generator.markup.blocks import Block, Container, leaves
from generator.markup.prose import Prose, Value
from generator.markup.prose_reader import literal_prose
from generator.problems import Problem


class Footnotes:
    def __init__(self, path: str, labels: list[str], problems: list[Problem]) -> None:
        self.path, self.problems = path, problems
        self.labels = {label.lower() for label in labels}
        self.numbers: dict[str, int] = {}
        self.notes: dict[str, tuple[int, tuple[Block, ...]]] = {}

    def _warn(self, line: int, cause: str, fix: str) -> None:
        self.problems.append(Problem(self.path, line, cause, fix, warning=True))

    def define(self, label: str, line: int, blocks: tuple[Block, ...]) -> None:
        if self.notes.setdefault(label.lower(), (line, blocks))[0] != line:
            self._warn(line, f"left out: the footnote [^{label}] is written twice", "rename one of them")

    def number_references(self, prose: Prose) -> Prose:
        """Each reference gets its number, and the first of them an id to come back to."""
        return replace(
            prose, values=tuple(self._number_reference(value, prose.line) for value in prose.values)
        )

    def _number_reference(self, value: Value, line: int) -> Value:
        label = value.source.lower()
        if value.kind != "footnote":
            return value
        if label not in self.labels:
            self._warn(
                line, f"there is no footnote [^{value.source}]", f"add a line [^{value.source}]: The note."
            )
            return replace(value, kind="code", source=f"[^{value.source}]")
        is_first = label not in self.numbers
        number = self.numbers.setdefault(label, len(self.numbers) + 1)
        return Value(value.name, "footnote", f"{number} first" if is_first else str(number))

    def place_notes(self, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        """The notes end the page, or the folded answer that holds all their references."""
        for label in self.notes.keys() - self.numbers.keys():
            self._warn(
                self.notes[label][0], f"left out: nothing refers to [^{label}]", "refer to it, or remove it"
            )
        waiting = {number: self._item(label, number) for label, number in self.numbers.items()}
        if not waiting:
            return blocks
        total = Counter(_references((*blocks, *waiting.values())))
        blocks = tuple(_with_folded_notes(block, waiting, total) for block in blocks)
        return (*blocks, *_list(waiting))

    def _item(self, label: str, number: int) -> Container:
        line, blocks = self.notes.get(label, (1, ()))
        back = Container(
            "a", (("href", f"#to-note-{number}"), ("class", "back")), (literal_prose(line, "↩\ufe0e"),)
        )
        return Container("li", (("id", f"note-{number}"), ("value", str(number))), (*blocks, back))


def _references(blocks: tuple[Block, ...]) -> list[int]:
    values = (value for leaf in leaves(blocks) if isinstance(leaf, Prose) for value in leaf.values)
    return [int(value.source.split()[0]) for value in values if value.kind == "footnote"]


def _with_folded_notes(block: Block, waiting: dict[int, Container], total: Counter[int]) -> Block:
    """Takes the notes that it places out of `waiting`."""
    if not isinstance(block, Container):
        return block
    children = tuple(_with_folded_notes(child, waiting, total) for child in block.children)
    folded = children if block.tag == "details" else ()
    found = _references(tuple(child for child in folded if getattr(child, "tag", "") != "summary"))
    seen: Counter[int] = Counter()
    own = {}
    while found:
        seen[number := found.pop()] += 1
        if number in waiting and seen[number] == total[number]:
            own[number] = waiting.pop(number)
            found += _references((own[number],))
    return replace(block, children=(*children, *_list(own)))


def _list(items: dict[int, Container]) -> list[Container]:
    in_order = tuple(items[number] for number in sorted(items))
    return [Container("ol", (("class", "footnotes"),), in_order)] if items else []
