"""A Markdown file as a page: its address, its front matter, and its body as it was written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from types import MappingProxyType

from generator.problems import Problem
from generator.sources.aliases import read_aliases
from generator.sources.drafts import NO, YES, is_draft
from generator.sources.folder import PAGE_SUFFIX
from generator.sources.front_matter import TEXTS, Field, read_front_matter, split_front_matter
from generator.sources.tags import canonical_tag

SECTIONS = ("solve", "learn", "more")


class Kind(StrEnum):
    """Templates compare it with these words."""

    ORDINARY = "ordinary"
    SOLUTION = "solution"  # every move of a disk count, with its downloads
    PICTURES = "pictures"  # every step of a disk count as a board
    DIRECTORY = "directory"  # the list of all pages


class _OtherFields(dict[str, object]):
    """A layout serves every page, so a field that a page lacks is empty and no error."""

    def __missing__(self, name: str) -> str:
        return ""


@dataclass(frozen=True)
class Page:
    path: str
    address: str  # from the root of a language: "/" or "/solver/"
    title: Field | None
    description: Field | None
    label: Field | None  # the short name in menus and breadcrumbs
    body: str = field(repr=False)
    section: str
    order: int
    language: str  # if set, the page is written in it, and appears in no other
    layout: Field
    draft: bool
    fields: Mapping[str, object] = field(compare=False)  # for templates
    section_line: int = 1
    has_toc: bool = False
    aliases: tuple[Field, ...] = ()  # its earlier addresses
    kind: Kind = Kind.ORDINARY
    disks: int | None = None  # an ordinary page has them if they are too many for a solution, like 64

    @property
    def key(self) -> tuple[str, str]:
        return self.address, self.language

    @property
    def bases(self) -> tuple[str, ...]:
        """Where its relative links may start."""
        own = address_of(self.path)
        return (self.address, own) if own.endswith("/readme/") else (self.address,)

    @property
    def is_listed(self) -> bool:
        """Whether menus and search engines are told of it."""
        return self.layout.value != "embed"


def address_of(path: str) -> str:
    stem = re.sub(r"[\s_]+", "-", PAGE_SUFFIX.sub("", path.removeprefix("content")).lower())
    return stem.removesuffix("/index") + "/"


def _wants_toc(path: str, toc: Field | None, problems: list[Problem]) -> bool:
    if toc and toc.value.lower() not in YES + NO:
        problems.append(
            Problem(path, toc.line, f"toc is {toc.value}", "write toc: true or toc: false", warning=True)
        )
    return bool(toc and toc.value.lower() in YES)


@lru_cache(maxsize=4096)  # a save in the preview reads only the page that changed
def read_page(path: str, text: str) -> tuple[Page, tuple[Problem, ...]]:
    problems: list[Problem] = []
    head, body = split_front_matter(path, text, problems)
    front = read_front_matter(path, head, problems)
    fields = {name: field for name, field in front.fields.items() if field.value}
    defaults = {"section": "more", "order": "1000", "language": "", "layout": "page"}
    section, order, language, layout = (fields.get(name, Field(value, 1)) for name, value in defaults.items())
    try:
        tag = language.value and canonical_tag(language.value)
    except ValueError as error:
        problems.append(Problem(path, language.line, f"{language.value} is not a known language", str(error)))
        tag = ""
    if not re.fullmatch(r"\d{1,9}", order.value):
        problems.append(
            Problem(path, order.line, f"order {order.value} is no whole number", "write order: 30")
        )
        order = Field("0", 1)
    if re.search(r"""[?#%"'<>\\:*|]""", path):
        problems.append(Problem(path, 0, "this name cannot be an address", "use letters, digits and hyphens"))
    title, description, label = map(fields.get, TEXTS)
    page = Page(
        path=path,
        address=address_of(path),
        title=title,
        description=description,
        label=label,
        body=body,
        section=section.value,
        order=int(order.value),
        language=tag,
        layout=layout,
        draft=is_draft(path, front, problems),
        fields=MappingProxyType(_OtherFields(front.data)),
        section_line=section.line,
        has_toc=_wants_toc(path, fields.get("toc"), problems),
        aliases=tuple(read_aliases(path, front, problems)),
    )
    return page, tuple(problems)
