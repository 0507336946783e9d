"""The Jinja environment, and its errors as problems."""

import csv
import io
import json
import re
import traceback
from collections.abc import Iterable, MutableMapping
from functools import lru_cache
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    select_autoescape,
)
from markupsafe import Markup

from generator import figures, puzzle
from generator.assets.code import Code, template_path
from generator.markup.formula import formula
from generator.markup.text import code as code_text
from generator.markup.text import plain, unformatted
from generator.problems import Problem
from generator.sources.folder import CODE_FOLDERS

# As in client/components/export/download.js; a test compares the two.
_FORMULA = re.compile(r"[\s\ufeff]*[=+\-@＝＋－＠]|[\t\r]")


def _script_json(value: object) -> Markup:
    """Unlike `tojson`, leaves Japanese unescaped, at half the size."""
    return Markup(json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"))


def csv_row(cells: Iterable[str]) -> str:
    """A leading apostrophe keeps a spreadsheet from running a cell as a formula."""
    row = io.StringIO()
    guarded = (f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells)
    csv.writer(row).writerow(guarded)
    return row.getvalue().removesuffix("\r\n")


def _require(condition: object, cause: str) -> str:
    """Lets a widget refuse its arguments."""
    if not condition:
        raise ValueError(cause)
    return ""


class _Loader(BaseLoader):
    def __init__(self, code: Code) -> None:
        self.code = code

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        path = template_path(name)
        if path not in self.code.text:
            raise TemplateNotFound(name)
        parsed = self.code.templates.get(path)
        source = parsed.tree if parsed and parsed.tree else self.code.text[path]
        return Template.from_code(environment, environment.compile(source, path, path), globals or {})


@lru_cache(maxsize=1)  # the preview compiles templates again only when some code changes
def make_environment(code: Code) -> Environment:
    jinja = Environment(
        loader=_Loader(code),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more than it saves in one build
    )
    jinja.filters.update(plain=plain, unformatted=unformatted, script_json=_script_json, csv_row=csv_row)
    jinja.globals.update(
        {name: getattr(module, name) for module in (puzzle, figures) for name in module.__all__}
    )
    jinja.globals.update(formula=formula, code=code_text, require=_require)
    return jinja


def template_problem(error: Exception, path: str) -> Problem:
    """Places an error at the innermost template line that it passed through."""
    fix = "correct the template"
    if isinstance(error, TemplateSyntaxError):
        return Problem(error.filename or path, error.lineno, f"template syntax: {error.message}", fix)
    if isinstance(error, TemplateNotFound):
        missing = template_path(str(error.name))
        error, fix = ValueError(f"{missing} is missing").with_traceback(error.__traceback__), "create it"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_code.co_filename.startswith(tuple(f"{folder}/" for folder in CODE_FOLDERS)):
            # Jinja maps lines back to the source in `render`, but not in a macro that is called directly.
            template = frame.f_globals.get("__jinja_template__")
            source_line = template.get_corresponding_lineno(line) if template else line
            return Problem(frame.f_code.co_filename, source_line, str(error), fix)
    return Problem(path, 1, f"{type(error).__name__}: {error}", fix)
