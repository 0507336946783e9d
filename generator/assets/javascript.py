"""What an ES module imports, exports and says, from tree-sitter's tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from generator.assets.calls import MESSAGE_FUNCTIONS, Call, Note, notes_in

_OF_INTEREST = """
    [(template_string) (regex)] @literal
    (comment) @comment
    (call_expression function: [(import) (identifier)] @called)
    (meta_property) @meta
    ["await" "using"] @await
    (assignment_expression left: _ @assigned)
    (augmented_assignment_expression left: _ @assigned)
    (update_expression argument: _ @assigned)
    (for_in_statement left: _ @assigned)
"""
_FUNCTIONS = ("arrow_function", "method_definition", "function_", "generator_function")
_ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v", "0": "\0", "\n": ""}

Span = tuple[int, int]  # in bytes


@dataclass(frozen=True)
class Reference:
    """Another module, as this one names it."""

    specifier: str
    line: int
    span: Span  # of the whole statement, or of the string if it loads on demand
    on_demand: bool = False  # by import(), or as a worker or a stylesheet
    names: tuple[tuple[str, str], ...] = ()  # as exported, and as known here
    loader: Span | None = None  # of the `import` of import(), or the `import.meta` of new URL()


@dataclass(frozen=True, eq=False)
class Module:
    source: bytes
    error_line: int
    references: tuple[Reference, ...]
    exports: tuple[str, ...]
    calls: tuple[Call, ...]
    notes: tuple[Note, ...]
    export_keywords: tuple[Span, ...]
    comments: tuple[Span, ...]
    literals: tuple[Span, ...]  # templates and regular expressions
    size: int  # of the syntax tree, without comments
    # Whether it means the same inside a function: it has only named imports and exports that never change,
    # and does not await at its top level, evaluate text or look at its own address.
    is_plain: bool


@cache
def _grammar() -> tuple[Language, Query]:
    language = Language(tree_sitter_javascript.language())
    return language, Query(language, _OF_INTEREST)


def _parse(source: bytes) -> Node:
    return Parser(_grammar()[0]).parse(source).root_node


def tree_size(source: bytes) -> int:
    """The number of nodes, or 0 after a syntax error."""
    root = _parse(source)
    return 0 if root.has_error else root.descendant_count


@lru_cache(maxsize=1024)  # a save in the preview parses only the file that changed
def read_module(text: str) -> Module:
    root = _parse(source := text.encode())
    found = QueryCursor(_grammar()[1]).captures(root)
    links = _Links(root, found)
    comments = found.get("comment", [])
    return Module(
        source=source,
        error_line=_line(_first_error(root)) if root.has_error else 0,
        references=tuple(sorted(links.references, key=lambda reference: reference.span)),
        exports=tuple(links.exports),
        calls=tuple(_calls(found.get("called", []))),
        notes=tuple(
            note for node in comments for note in notes_in(_text(node).strip("/*"), node.end_point[0] + 1)
        ),
        export_keywords=tuple(links.export_keywords),
        comments=tuple(node.byte_range for node in comments),
        literals=tuple(node.byte_range for node in found.get("literal", [])),
        size=root.descendant_count - len(comments),
        is_plain=links.is_plain,
    )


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


def _string(node: Node | None) -> str | None:
    """The value of a string in quotes."""
    if not node or node.type != "string":
        return None
    try:
        pieces = [_unescape(piece) for piece in node.named_children]
        return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16")  # joins \\ud83d\\ude00
    except ValueError:
        return None


def _unescape(piece: Node) -> str:
    text = _text(piece)
    if piece.type != "escape_sequence":
        return text
    return chr(int(text[2:].strip("{}"), 16)) if text[1] in "xu" else _ESCAPES.get(text[1], text[1])


def _arguments(called: Node) -> list[Node]:
    return _code_children(called.parent and called.parent.child_by_field_name("arguments"))


def _calls(called: list[Node]) -> Iterator[Call]:
    for node in sorted(called, key=lambda node: node.start_byte):
        if (name := _text(node)) in MESSAGE_FUNCTIONS:
            yield Call(name, tuple(map(_string, _arguments(node)[:2])), _line(node))


def _assigned_names(targets: list[Node]) -> Iterator[str]:
    """Too many if an inner variable has the name of an outer one, which is the safe side."""
    waiting = [*targets]
    while waiting:
        if (node := waiting.pop()).type in ("identifier", "shorthand_property_identifier_pattern"):
            yield _text(node)
        elif node.type not in ("member_expression", "subscript_expression"):
            waiting += node.named_children


class _Links:
    """The imports and exports of one module."""

    def __init__(self, root: Node, found: dict[str, list[Node]]) -> None:
        self.references: list[Reference] = []
        self.exports: list[str] = []
        self.export_keywords: list[Span] = []
        self.is_plain = not any(map(_is_top_level, found.get("await", [])))
        self._assigned = set(_assigned_names(found.get("assigned", [])))
        for statement in root.named_children:
            if statement.type == "import_statement":
                self._read_import(statement)
            elif statement.type == "export_statement":
                self._read_export(statement)
            self.is_plain &= statement.type != "hash_bang_line"
        for called in found.get("called", []):
            if called.type == "import":
                self._read_on_demand(_arguments(called), 1, called)
            self.is_plain &= called.text != b"eval"
        for meta in found.get("meta", []):
            if _text(meta).startswith("import"):
                self._read_own_address(meta)

    def _read_import(self, statement: Node) -> None:
        names = []
        for part in _code_children(statement):
            self.is_plain &= part.type in ("import_clause", "string")
            for clause in _code_children(part) if part.type == "import_clause" else ():
                self.is_plain &= clause.type == "named_imports"
                for name in _code_children(clause) if clause.type == "named_imports" else ():
                    exported = _text(name.child_by_field_name("name"))
                    names.append((exported, _text(name.child_by_field_name("alias")) or exported))
        specifier = _string(statement.child_by_field_name("source")) or ""
        self.references.append(Reference(specifier, _line(statement), statement.byte_range, names=(*names,)))

    def _read_export(self, statement: Node) -> None:
        declaration = statement.child_by_field_name("declaration")
        if specifier := _string(statement.child_by_field_name("source")):
            self.references.append(Reference(specifier, _line(statement), statement.byte_range))
        if not declaration or statement.children[1] != declaration:
            self.is_plain &= _text(statement) == "export {};"
            self.export_keywords.append(statement.byte_range)
            return
        self.export_keywords.append(statement.children[0].byte_range)
        is_list = declaration.type in ("lexical_declaration", "variable_declaration")
        keyword = declaration.children[0].type
        for declared in _code_children(declaration) if is_list else [declaration]:
            name = declared.child_by_field_name("name")
            self.exports.append(_text(name))
            # Importers must see a new value, which a copy of the old one would hide.
            can_change = keyword == "var" or (keyword != "const" and _text(name) in self._assigned)
            self.is_plain &= bool(name and name.type == "identifier") and not can_change

    def _read_on_demand(self, given: list[Node], expected: int, loader: Node) -> None:
        specifier = _string(given[0]) if given else None
        if specifier:
            self.references.append(
                Reference(specifier, _line(given[0]), given[0].byte_range, True, loader=loader.byte_range)
            )
        self.is_plain &= len(given) == expected and bool(specifier)

    def _read_own_address(self, meta: Node) -> None:
        """Of all uses of import.meta, only new URL("./file", import.meta.url) can follow a renamed file."""
        member, arguments, call = [*_ancestors(meta), None, None][:3]
        is_url = call and _text(call.child_by_field_name("constructor")) == "URL"
        given = _code_children(arguments) if is_url and _text(member) == "import.meta.url" else []
        if given and (_string(given[0]) or "").endswith((".js", ".css")):
            self._read_on_demand(given, 2, meta)
        else:
            self.is_plain = False
