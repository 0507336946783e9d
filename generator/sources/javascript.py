"""What an ES module imports and exports, read with a real parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_OF_INTEREST = """
    [(template_string) (regex)] @literal
    (comment) @comment
    (call_expression function: (import)) @dynamic
    (meta_property) @meta
    "await" @await
    "using" @using
"""
_FUNCTIONS = ("arrow_function", "method_definition", "function_", "generator_function")

Span = tuple[int, int]  # in bytes


@dataclass(frozen=True)
class Reference:
    """Another module, as this one names it."""

    specifier: str
    line: int
    span: Span  # of the whole statement, or of the string if it loads on demand
    on_demand: bool = False  # by import(), or as a worker or a stylesheet
    names: tuple[tuple[str, str], ...] = ()  # as exported, and as known here


@dataclass
class Module:
    source: bytes
    error_line: int = 0
    references: list[Reference] = field(default_factory=list)
    exports: list[str] = field(default_factory=list)
    functions: list[str] = field(default_factory=list)  # the exports that are not constants
    # Each exported function that nothing else in the module names, with its statement.
    separable: dict[str, Span] = field(default_factory=dict)
    export_keywords: list[Span] = field(default_factory=list)
    comments: list[Span] = field(default_factory=list)
    literals: list[Span] = field(default_factory=list)  # templates and regular expressions
    size: int = 0  # of the syntax tree, without comments
    # Whether it means the same inside a function: it has only named imports and constant exports,
    # and does not await at its top level or look at its own address.
    is_plain: bool = True


@cache
def _tools() -> tuple[Parser, Query]:
    language = Language(tree_sitter_javascript.language())
    return Parser(language), Query(language, _OF_INTEREST)


def syntax_tree(source: bytes) -> Node:
    return _tools()[0].parse(source).root_node


def tree_size(source: bytes) -> int:
    """The number of nodes, or 0 after a syntax error."""
    root = syntax_tree(source)
    return 0 if root.has_error else root.descendant_count


@lru_cache(maxsize=1024)
def read_module(text: str) -> Module:
    parser, query = _tools()
    module = Module(text.encode())
    root = parser.parse(module.source).root_node
    if root.has_error:
        module.error_line = _line(_first_error(root))
    found = QueryCursor(query).captures(root)
    module.comments = [node.byte_range for node in found.get("comment", [])]
    module.literals = [node.byte_range for node in found.get("literal", [])]
    module.size = root.descendant_count - len(module.comments)
    for statement in root.named_children:
        if statement.type == "import_statement":
            _read_import(module, statement)
        elif statement.type == "export_statement":
            _read_export(module, statement)
        elif statement.type == "hash_bang_line":
            module.is_plain = False
    for call in found.get("dynamic", []):
        _read_on_demand(module, call.child_by_field_name("arguments"), 1)
    for meta in found.get("meta", []):
        if _text(meta).startswith("import"):
            _read_own_address(module, meta)
    if any(map(_is_top_level, found.get("await", []) + found.get("using", []))):
        module.is_plain = False
    module.references.sort(key=lambda reference: reference.span)
    return module


def _text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def _line(node: Node) -> int:
    return node.start_point[0] + 1


def _first_error(node: Node) -> Node:
    while faulty := next((child for child in node.children if child.has_error), None):
        node = faulty
    return node


def _code_children(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"] if node else []


def _ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def _is_top_level(node: Node) -> bool:
    return not any(ancestor.type.startswith(_FUNCTIONS) for ancestor in _ancestors(node))


def _read_import(module: Module, statement: Node) -> None:
    names = []
    for part in _code_children(statement):
        module.is_plain &= part.type in ("import_clause", "string")
        for clause in _code_children(part) if part.type == "import_clause" else ():
            module.is_plain &= clause.type == "named_imports"
            for name in _code_children(clause) if clause.type == "named_imports" else ():
                exported = _text(name.child_by_field_name("name"))
                names.append((exported, _text(name.child_by_field_name("alias")) or exported))
    specifier = _text(statement.child_by_field_name("source"))[1:-1]
    module.references.append(Reference(specifier, _line(statement), statement.byte_range, names=tuple(names)))


def _read_export(module: Module, statement: Node) -> None:
    declaration = statement.child_by_field_name("declaration")
    if source := statement.child_by_field_name("source"):
        module.references.append(Reference(_text(source)[1:-1], _line(statement), statement.byte_range))
    if (
        not declaration
        or statement.children[1] != declaration
        or _text(declaration).startswith(("let", "var"))
    ):
        module.is_plain &= _text(statement) == "export {};"
        module.export_keywords.append(statement.byte_range)
        return
    module.export_keywords.append(statement.children[0].byte_range)
    is_constant = declaration.type == "lexical_declaration"
    for declared in _code_children(declaration) if is_constant else [declaration]:
        name = declared.child_by_field_name("name")
        module.is_plain &= bool(name and name.type == "identifier")
        module.exports.append(_text(name))
        module.functions += [_text(name)] * (not is_constant)
        value = declared.child_by_field_name("value") or declared
        is_alone = not is_constant or len(_code_children(declaration)) == 1
        if is_alone and value.type.startswith(_FUNCTIONS) and _uses(module, _text(name)) == 1:
            module.separable[_text(name)] = statement.byte_range


def _uses(module: Module, name: str) -> int:
    """Counts too many if a string holds the word, which is the safe side."""
    found = re.finditer(re.escape(name.encode()) + rb"(?![\w$])", module.source)
    return sum(
        not module.source[each.start() - 1 : each.start()].isalnum()
        and not any(start <= each.start() < end for start, end in module.comments)
        for each in found
    )


def _read_on_demand(module: Module, arguments: Node | None, expected: int) -> None:
    given = _code_children(arguments)
    if given and given[0].type == "string":
        module.references.append(Reference(_text(given[0])[1:-1], _line(given[0]), given[0].byte_range, True))
    module.is_plain &= len(given) == expected and given[0].type == "string"


def _read_own_address(module: Module, meta: Node) -> None:
    """Of all uses of import.meta, only new URL("./file", import.meta.url) can follow a renamed file."""
    member, arguments, call = [*_ancestors(meta), None, None][:3]
    is_url = call and _text(call.child_by_field_name("constructor")) == "URL"
    if (
        is_url
        and _text(member) == "import.meta.url"
        and _text(_code_children(arguments)[0])[:-1].endswith((".js", ".css"))
    ):
        _read_on_demand(module, arguments, 2)
    else:
        module.is_plain = False
