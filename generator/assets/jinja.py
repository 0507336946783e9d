"""What a template imports, says and defines, from Jinja's own tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from jinja2 import Environment, TemplateSyntaxError, nodes

from generator.assets.calls import MESSAGE_FUNCTIONS, NOTE_MARK, Call, Note, notes_in

TEMPLATE_SUFFIXES = (".html", ".txt", ".csv", ".xml")
_IMPORTS = nodes.Extends | nodes.Include | nodes.Import | nodes.FromImport


@dataclass(frozen=True, eq=False)
class Template:
    tree: nodes.Template | None = field(repr=False)  # None after a syntax error
    error: tuple[int, str] | None = None  # its line and message
    imports: tuple[tuple[str, int], ...] = ()  # each name, with its line
    calls: tuple[Call, ...] = ()
    notes: tuple[Note, ...] = ()
    macros: tuple[str, ...] = ()


@cache
def _reader() -> Environment:
    return Environment(trim_blocks=True, lstrip_blocks=True)


def _in_reading_order(root: nodes.Node) -> Iterator[nodes.Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        children = [*node.iter_child_nodes()]
        if isinstance(node, nodes.CondExpr):  # written `a if test else b`, and stored with the test first
            children[:2] = children[1], children[0]
        waiting += reversed(children)


def _string(node: nodes.Node) -> str | None:
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else None


def _notes(text: str) -> Iterator[Note]:
    """The tree has no comments."""
    for line, kind, value in _reader().lex(text) if NOTE_MARK in text else ():
        if kind == "comment":
            yield from notes_in(value, line + value.count("\n"))


@lru_cache(maxsize=1024)  # a save in the preview parses only the file that changed
def read_template(text: str) -> Template:
    try:
        tree = _reader().parse(text)
    except TemplateSyntaxError as error:
        return Template(None, (error.lineno, error.message or ""))
    except RecursionError:
        return Template(None, (1, "it is nested too deeply"))
    imports, calls, macros = [], [], []
    for node in _in_reading_order(tree):
        if isinstance(node, nodes.Call):
            if isinstance(node.node, nodes.Name) and node.node.name in MESSAGE_FUNCTIONS:
                calls.append(Call(node.node.name, tuple(map(_string, node.args[:2])), node.node.lineno))
        elif isinstance(node, nodes.Macro):
            macros.append(node.name)
        elif isinstance(node, _IMPORTS):
            name = _string(node.template)
            if name and not getattr(node, "ignore_missing", False):
                imports.append((name, node.lineno))
    return Template(tree, None, tuple(imports), tuple(calls), tuple(_notes(text)), tuple(macros))
