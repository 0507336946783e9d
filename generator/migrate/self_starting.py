"""Scripts that start themselves, as in release 1.0. Today a script runs only for an element of its widget."""

import re

from generator.assets.code import Code, read_code, resolve
from generator.assets.javascript import Module
from generator.assets.widgets import WidgetFiles, defines_widget, find_widgets
from generator.migrate.changes import Changes
from generator.sources.files import Files
from generator.sources.layers import with_bundled_code

_WIDGET_RUNTIME = "client/runtime/widget.js"
_WIDGETS = "(name) => [...document.querySelectorAll(`[data-hanoi=${name}]`)]"
_MACRO = re.compile(r"\{%[-+]?\s*macro\s+widget\b.*?%\}", re.DOTALL)


def let_scripts_start(changes: Changes, bundled: Files) -> None:
    files = with_bundled_code(changes.files(), bundled)
    code = read_code(files)
    for path in changes.code().keys() & code.modules.keys():
        if _imports_widgets(code, path):
            changes.rewrite(path, _with_own_widgets(path, code.modules[path]), "it defines widgets() itself")
    for widget in find_widgets(code, files.bundled, []).values():
        if (
            widget.template in changes.text
            and defines_widget(code, widget.template)
            and _never_starts(code, widget)
        ):
            element = f'<span data-enhance="{widget.name}" hidden></span>'
            text = _MACRO.sub(rf"\g<0>\n{element}", changes.text[widget.template], count=1)
            changes.rewrite(widget.template, text, "it has an element for its script")


def _imports_widgets(code: Code, path: str) -> bool:
    """Whether a script looks for its elements with `widgets()`, which the runtime no longer has."""
    return any(
        name == "widgets"
        and resolve(path, reference.specifier) == _WIDGET_RUNTIME
        and name not in code.modules[_WIDGET_RUNTIME].exports
        for reference in code.modules[path].references
        for name, _ in reference.names
    )


def _never_starts(code: Code, widget: WidgetFiles) -> bool:
    """Whether a widget's script expects to run by itself, with no element to mount."""
    if widget.script not in code.modules or "mount" in code.modules[widget.script].exports:
        return False
    markup = "".join(code.text[path] for path in code.with_imports([widget.template]))
    return not re.search(rf"""data-(hanoi|enhance)=["']?({re.escape(widget.name)}["'\s>]|\{{)""", markup)


def _with_own_widgets(path: str, module: Module) -> str:
    source = module.source
    for reference in reversed(module.references):
        aliases = [alias for name, alias in reference.names if name == "widgets"]
        if aliases and resolve(path, reference.specifier) == _WIDGET_RUNTIME:
            kept = [n if n == alias else f"{n} as {alias}" for n, alias in reference.names if n != "widgets"]
            lines = [f'import {{ {", ".join(kept)} }} from "{reference.specifier}";'] if kept else []
            lines += [f"const {alias} = {_WIDGETS};" for alias in aliases]
            start, end = reference.span
            source = source[:start] + "\n".join(lines).encode() + source[end:]
    return source.decode()
