"""A Markdown file as a page."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from generator.limits import PastLimit
from generator.problems import Problem
from generator.sources.block_reader import BlockReader
from generator.sources.blocks import Block, Container, Widget, leaves
from generator.sources.folder import PAGE_SUFFIX
from generator.sources.front_matter import NAMES, Field, as_data, split_front_matter, unquoted, word
from generator.sources.prose import Prose, read_prose
from generator.sources.setting_values import MOST_DISKS
from generator.sources.tags import canonical_tag

SECTIONS = ("solve", "learn", "more")
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


class _OtherFields(dict[str, str | list[str]]):
    """A layout serves every page, so a field that a page lacks is empty and no error."""

    def __missing__(self, name: str) -> str:
        return ""


@dataclass(frozen=True)
class Page:
    path: str
    address: str  # from the root of a language: "/" or "/solver/"
    title: Prose
    description: Prose
    label: Prose  # the short name in menus and breadcrumbs
    section: str
    order: int
    blocks: tuple[Block, ...] = field(repr=False)
    language: str = ""  # if set, the page is written in it, and appears in no other
    layout: Field = field(default=Field("page", 1))
    draft: bool = False
    fields: Mapping[str, str | list[str]] = field(
        default_factory=_OtherFields, compare=False
    )  # for templates

    @property
    def key(self) -> tuple[str, str]:
        return self.address, self.language

    @property
    def is_listed(self) -> bool:
        """Whether menus and search engines are told of it."""
        return self.layout.value != "embed"

    @cached_property
    def disks(self) -> int | None:
        found = re.fullmatch(r"/solutions/([1-9][0-9]{0,2})-disks/", self.address)
        return int(found[1]) if found else None

    @property
    def is_precomputed(self) -> bool:
        """Whether this is one of the pages that `disks` in site.toml asks for."""
        return self.disks is not None and self.disks <= MOST_DISKS

    @cached_property
    def widgets(self) -> list[Widget]:
        return [leaf for leaf in leaves(self.blocks) if isinstance(leaf, Widget)]

    def parts(self) -> Iterator[Prose | Widget]:
        """All that holds text, in reading order."""
        yield from (self.title, self.label, self.description)
        yield from (leaf for leaf in leaves(self.blocks) if isinstance(leaf, Prose | Widget))


def address_of(path: str) -> str:
    stem = re.sub(r"[\s_]+", "-", PAGE_SUFFIX.sub("", path.removeprefix("content")).lower())
    return stem.removesuffix("/index") + "/"


def _first(blocks: tuple[Block, ...], tag: str) -> Prose | None:
    matching = tuple(block for block in blocks if isinstance(block, Container) and block.tag == tag)
    return next((leaf for leaf in leaves(matching) if isinstance(leaf, Prose)), None)


@lru_cache(maxsize=4096)
def read_page(path: str, text: str) -> tuple[Page, tuple[Problem, ...]]:
    problems: list[Problem] = []
    fields, body = split_front_matter(path, text, problems)
    blocks = BlockReader(path, body, problems, "language" in fields).read()

    def prose(name: str) -> Prose | None:
        try:
            return read_prose(unquoted(fields[name].value), fields[name].line) if name in fields else None
        except PastLimit as error:
            problems.append(error.at(path, fields[name].line))
        except ValueError as error:
            problems.append(Problem(path, fields[name].line, str(error), "rename or remove a placeholder"))
        return None

    # The layout writes the title, so an opening heading would stand twice.
    heading = _first(blocks[:1], "h1")
    title = prose("title") or heading
    if title is None:
        problems.append(Problem(path, 1, "the page has no title", "add title: to its front matter"))
        title = Prose(1, path)
    defaults = {"section": "more", "order": "1000", "language": "", "layout": "page", "draft": "false"}
    section, order, language, layout, draft = (
        Field(word(fields[name]), fields[name].line) if name in fields else Field(default, 1)
        for name, default in defaults.items()
    )
    if draft.value.lower() not in _SWITCHES:
        problems.append(
            Problem(path, draft.line, f"draft is {draft.value}", "write draft: true or draft: false")
        )
    try:
        tag = language.value and canonical_tag(language.value)
    except ValueError as error:
        problems.append(Problem(path, language.line, f"{language.value} is not a known language", str(error)))
        tag = ""
    if section.value not in SECTIONS:
        fix = f"use one of: {', '.join(SECTIONS)}"
        problems.append(Problem(path, section.line, f"unknown section {section.value}", fix))
    if not re.fullmatch(r"\d{1,9}", order.value):
        problems.append(
            Problem(path, order.line, f"order {order.value} is no whole number", "write order: 30")
        )
        order = Field("0", 1)
    if re.search(r"""[?#%"'<>\\:*|]""", path):
        problems.append(Problem(path, 0, "this name cannot be an address", "use letters, digits and hyphens"))
    page = Page(
        path=path,
        address=address_of(path),
        title=title,
        description=prose("description") or _first(blocks, "p") or title,
        label=prose("label") or title,
        section=section.value,
        order=int(order.value),
        blocks=blocks[1:] if heading else blocks,
        language=tag,
        layout=layout,
        draft=_SWITCHES.get(draft.value.lower(), False),
        fields=_OtherFields({name: as_data(fields[name].value) for name in fields if name not in NAMES}),
    )
    return page, tuple(problems)
