"""Keeps the ids of one page apart."""

from generator.markup.blocks import element_ids
from generator.markup.document import Document


class ElementIds:
    def __init__(self, document: Document) -> None:
        self._taken = {"main", "messages", *document.title_anchors, *element_ids(document.blocks)}

    def claim(self, wanted: str) -> str:
        """The id, or the id and a number if a heading or an earlier widget has it."""
        name, number = wanted, 1
        while name in self._taken:
            number += 1
            name = f"{wanted}-{number}"
        self._taken.add(name)
        return name
