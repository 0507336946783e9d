"""Turns the body of a Markdown file into blocks, each of which knows its line."""

import re
import shlex
from dataclasses import replace
from typing import Any

from markdown_it.common.utils import unescapeAll
from markdown_it.tree import SyntaxTreeNode

from generator.limits import NESTING, PastLimit, check_message
from generator.markup.anchors import Anchors
from generator.markup.blocks import Block, CalloutTitle, Code, Container, Contents, Widget
from generator.markup.footnotes import Footnotes
from generator.markup.inline import PLACEHOLDER, Inline
from generator.markup.inline_html import Tag, is_comment, read_tag
from generator.markup.parser import page_parser
from generator.markup.prose import Prose, Value
from generator.markup.prose_reader import inline_tokens, read_prose, unclosed_problem
from generator.markup.stray_marks import find_stray_marks
from generator.markup.table_rows import faults_in_heads, faults_in_row
from generator.problems import Problem
from generator.sources.drafts import find_misplaced_drafts

_EXPLICIT_ID = re.compile(r"\s*\{:? *#([\w-]+) *\}$")
_NUMBER = re.compile(r"\d{1,100}")
_FENCE_LANGUAGE = re.compile(r"\s*(?:\{[^{}]*?(?<![^\s{:])\.([^\s{}]+)|(\S*))")  # cpp, or {.cpp}
_TASK = re.compile(r"\[([ xX])\]\s+(?=\S)")
_TITLED_CALLOUTS = ("note", "tip", "important", "warning", "caution", "example", "question")
_NESTED = ("blockquote", "ul", "ol", "div")

_OpenTag = tuple[Tag, int, int]  # with its line, and the place of its first block


def _check_depth(depth: int) -> None:
    if depth > NESTING:
        raise PastLimit("lists and quotes are nested too deeply", NESTING, "levels", "flatten them")


def _tight(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """An only paragraph needs no element of its own."""
    paragraphs = [block for block in blocks if isinstance(block, Container) and block.tag == "p"]
    return (
        paragraphs[0].children + blocks[1:] if len(paragraphs) == 1 and paragraphs[0] is blocks[0] else blocks
    )


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" >"))


class BlockReader:
    def __init__(self, path: str, text: str, problems: list[Problem], own_language: bool) -> None:
        self.path, self.problems = path, problems
        self.lines = text.split("\n")
        self.environment: dict[str, Any] = {}
        self.tree = SyntaxTreeNode(page_parser().parse(text.rstrip("\n") + "\n", self.environment))
        self.anchors = Anchors(own_language)
        self.line = 1
        labels = [node.meta["label"] for node in self.tree.walk() if node.type == "footnote_reference"]
        self.footnotes = Footnotes(path, labels, problems)

    def read(self) -> tuple[Block, ...]:
        blocks = self.footnotes.place_notes(self._children(self.tree, 0))
        return tuple(map(self._with_aliases, blocks))

    def _with_aliases(self, block: Block) -> Block:
        if not isinstance(block, Container):
            return block
        alias = self.anchors.claim_alias(dict(block.attributes).get("id", ""))
        anchors = [Container("span", (("id", alias),), ())] if alias else []
        return replace(block, children=(*anchors, *map(self._with_aliases, block.children)))

    def _report(self, cause: str, fix: str) -> None:
        self.problems.append(Problem(self.path, self.line, cause, fix))

    def _children(self, node: SyntaxTreeNode, depth: int) -> tuple[Block, ...]:
        blocks: list[Block] = []
        open_tags: list[_OpenTag] = []
        follows_fold, indent = False, 0
        for child in node.children:
            self.line = child.map[0] + 1 if child.map else self.line
            if child.type == "code_block" and follows_fold:
                self._report(
                    "this falls out of the folded answer above", "leave one blank line before it, not two"
                )
            elif follows_fold and _indent(self.lines[self.line - 1]) > indent:
                self._report("this falls out of the folded answer above", "indent it by four spaces")
            follows_fold = child.type == "admonition" and child.markup.startswith("???")
            indent = _indent(self.lines[self.line - 1])
            try:
                if child.type == "tag":
                    self._pair_tag(read_tag(f"<{child.content}>"), open_tags, blocks, depth)
                else:
                    blocks += self._blocks(child, depth + len(open_tags) + (child.tag in _NESTED))
            except PastLimit as error:
                self.problems.append(error.at(self.path, self.line))
                break
        for tag, self.line, _ in open_tags[:1]:
            self._report(f"this <{tag.name}> is never closed", f"end it with </{tag.name}>")
        return tuple(blocks)

    def _refuse_hidden(self, tag: Tag) -> None:
        if "hidden" in tag.attributes or re.search("none|hidden", tag.attributes.get("style", "")):
            fix = "fold it in <details>, or make it a comment"
            self._report(f"this <{tag.name}> would not be hidden", fix)

    def _pair_tag(self, tag: Tag, open_tags: list[_OpenTag], blocks: list[Block], depth: int) -> None:
        if not tag.closes:
            _check_depth(depth + len(open_tags))
            open_tags.append((tag, self.line, len(blocks)))
            self._refuse_hidden(tag)
            if tag.attributes.get("open", "").lower() not in ("", "open", "true"):
                self._report("open unfolds this, whatever its value", "remove open to keep it folded")
        elif not open_tags or open_tags[-1][0].name != tag.name:
            self._report(f"this </{tag.name}> closes nothing", f"put <{tag.name}> before it, or remove it")
        else:
            opening, _, first = open_tags.pop()
            blocks[first:] = [_element(opening, tuple(blocks[first:]))]

    def _blocks(self, node: SyntaxTreeNode, depth: int) -> list[Block]:
        _check_depth(depth)
        match node.type:
            case "inline":
                return [*self._prose(node.content)]
            case "paragraph" if re.fullmatch(r"(?i)\[toc\]|\[\[_?toc_?\]\]", node.children[0].content):
                return [Contents()]
            case "paragraph":
                return self._paragraph(node.children[0].content, is_tight=node.hidden)
            case "loose_text":
                return self._paragraph(node.content, is_tight=False)
            case "unclosed":
                self.problems.append(unclosed_problem(self.path, self.line, node.content))
                return []
            case "widget":
                return [*self._widget(node.content)]
            case "footnote_reference":
                self.footnotes.define(node.meta["label"], self.line, _tight(self._children(node, depth + 1)))
                return []
            case "admonition":
                return [self._callout(node, depth)]
            case "admonition_title":
                return []
            case "formula":
                return [self._display_formula(node.content)]
            case "fence" if node.info.strip() == "math":
                source = self._code(node).text.strip().removeprefix("$$").removesuffix("$$")
                return [self._display_formula(source)]
            case "fence" | "code_block":
                return [self._code(node)]
            case "preformatted":
                return [self._preformatted(node)]
            case "heading":
                return [self._heading(node)]
            case "list_item":
                return [self._item(node, depth)]
            case "tr":
                for fault in faults_in_row(self.lines[self.line - 1], len(node.children)):
                    self._report(*fault)
            case "th" | "td":
                return [self._cell(node)]
        attributes = tuple((name, str(value)) for name, value in node.attrs.items())
        return [Container(node.tag, attributes, self._children(node, depth))]

    def _paragraph(self, text: str, is_tight: bool) -> list[Block]:
        prose = self._prose(text, opens_a_line=True)
        return [*prose] if is_tight or not prose else [Container("p", (), tuple(prose))]

    def _callout(self, node: SyntaxTreeNode, depth: int) -> Container:
        kind, is_folded = str(node.meta["tag"]).lower(), node.markup.startswith("???")
        line, is_named = self.line, len(node.info.split()) > 1
        usual = [CalloutTitle(kind)] if kind in _TITLED_CALLOUTS else self._prose(kind.capitalize())
        title: tuple[Block, ...] = (*(self._prose(node.content) if is_named else usual),)
        blocks, attributes = self._children(node, depth), (("class", "callout"), ("data-kind", kind))
        if not is_folded:
            if title:
                blocks = (Container("p", (("class", "title"),), title), *blocks)
            return Container("div", attributes, blocks)
        if not blocks:
            self.line = line
            fix = (
                "begin each line of the answer with >"
                if node.tag == "blockquote"
                else "indent the answer by four spaces"
            )
            self._report("nothing is folded under this line", fix)
        opened = [("open", "")] if node.markup.endswith("+") else []
        return Container(
            "details", (*attributes, *opened), (Container("summary", (), title or (*usual,)), *blocks)
        )

    def _code(self, node: SyntaxTreeNode) -> Code:
        first, end = node.map or (0, 0)
        # The end of a list item or a quote closes one too.
        if node.type == "fence" and node.level == 0 and end - first != node.content.count("\n") + 2:
            self._report("this code block is never closed", f"end it with a line of {node.markup}")
        language = _FENCE_LANGUAGE.match(unescapeAll(node.info))
        return Code(node.content, language[1] or language[2] if language else "")

    def _preformatted(self, node: SyntaxTreeNode) -> Code:
        self._refuse_hidden(node.meta["tag"])
        if node.meta["has_open_comment"]:
            self.problems.append(unclosed_problem(self.path, self.line, "<!--"))
        if html := node.meta["other_html"]:
            cause, fix = f"the HTML {html[:80]} will show as text", "remove it, or write its < as &lt;"
            self.problems.append(Problem(self.path, self.line, cause, fix, warning=True))
        return Code(node.content, node.info)

    def _display_formula(self, source: str) -> Container:
        check_message(source)
        if "<!--" in source:
            self._report("a comment stands in this formula", "move it out")
        value = Value("display", "display", source, self.line)
        prose = Prose(self.line, "{display}", (Inline("{display}", "{display}"),), values=(value,))
        return Container("p", (), (prose,))

    def _item(self, node: SyntaxTreeNode, depth: int) -> Container:
        is_text = node.children and node.children[0].type == "paragraph"
        opening = node.children[0].children[0].token if is_text else None
        task = opening and _TASK.match(opening.content)
        if not opening or not task:
            return Container("li", (), self._children(node, depth))
        opening.content = opening.content[task.end() :]
        blocks = self._children(node, depth)
        checked = [] if task[1] == " " else [("checked", "")]
        box = Container("input", (("type", "checkbox"), *checked), ())
        label = Container("label", (), (box, *_tight(blocks[:1])))
        return Container("li", (("class", "task"),), (label, *blocks[1:]))

    def _cell(self, node: SyntaxTreeNode) -> Container:
        # The content security policy forbids style attributes.
        alignment = str(node.attrs.get("style", "")).partition(":")[2]
        attributes = (("class", f"align-{alignment}"),) if alignment else ()
        return Container(node.tag, attributes, tuple(self._prose(node.children[0].content)))

    def _heading(self, node: SyntaxTreeNode) -> Container:
        text = self._without_comments(node.children[0].content)
        explicit = found[1] if (found := _EXPLICIT_ID.search(text)) else ""
        if explicit in self.anchors.taken:
            self._report(f"the heading id #{explicit} is used twice", "rename one of them")
        prose = self._prose(text := _EXPLICIT_ID.sub("", text), opens_a_line=not node.markup.startswith("#"))
        name = self.anchors.add(text, "".join(map(_as_typed, prose)), explicit)
        return Container(node.tag, (("id", name),), tuple(prose))

    def _without_comments(self, text: str) -> str:
        for token in filter(is_comment, inline_tokens(text, self.environment)):
            text = text.replace(token.content, "")
        return text.strip()

    def _widget(self, call: str) -> list[Widget]:
        call = self._without_comments(call)
        try:
            name, *words = shlex.split(call)
            pairs = [(key, value) for key, value in (word.split("=", 1) for word in words)]
        except ValueError:
            self._report("this widget line cannot be read", "write it like ::: replay disks=4")
            return []
        if len(dict(pairs)) < len(pairs):
            self._report("this widget is given the same argument twice", "keep one of them")
        return [Widget(self.line, name, tuple((k, int(v) if _NUMBER.fullmatch(v) else v) for k, v in pairs))]

    def _prose(self, text: str, opens_a_line: bool = False) -> list[Prose]:
        check_message(text)
        for offset, cause, fix, is_warning in find_stray_marks(text, opens_a_line):
            self.problems.append(Problem(self.path, self.line + offset, cause, fix, is_warning))
        for offset, cause, fix in (*find_misplaced_drafts(text), *faults_in_heads(text)):
            self.problems.append(Problem(self.path, self.line + offset, cause, fix))
        prose = (
            read_prose(self.path, self.line, text, self.problems, self.environment) if text.strip() else None
        )
        return [self.footnotes.number_references(prose)] if prose and prose.singular else []


def _element(tag: Tag, inner: tuple[Block, ...]) -> Container:
    if tag.name == "summary":
        return Container("summary", (), _tight(inner))
    if tag.name == "details":
        return Container("details", (("open", ""),) if "open" in tag.attributes else (), inner)
    alignment = "center" if tag.name == "center" else tag.attributes.get("align", "").lower()
    attributes = (("class", f"align-{alignment}"),) if alignment in ("center", "right") else ()
    return Container("div", attributes, inner)


def _as_typed(prose: Prose) -> str:
    """Without its markup, but with the source of its code and formulas."""
    sources = {value.name: value.source for value in prose.values if value.kind not in ("tag", "footnote")}
    return PLACEHOLDER.sub(lambda found: sources.get(found[1], ""), prose.forms[0].plain)
