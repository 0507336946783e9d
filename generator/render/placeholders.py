"""Computes what the placeholders of one page's prose stand for: expressions, formulas and marks."""

from collections.abc import Mapping
from functools import cached_property

from generator.limits import PastLimit
from generator.markup.expressions import evaluate
from generator.markup.formula import Formula, fill_formula, typeset
from generator.markup.prose import Prose, Value
from generator.markup.tex import FormulaError
from generator.markup.text import Text, code, plain
from generator.problems import Problem
from generator.render.site import Site
from generator.render.translator import Translator
from generator.sources.pages import Page


class Placeholders:
    def __init__(self, site: Site, page: Page, translator: Translator, names: Mapping[str, object]) -> None:
        self.site, self.page, self.translator, self.names = site, page, translator, names
        self.problems = translator.problems

    def values(self, prose: Prose) -> dict[str, object]:
        return {value.name: self._value(value) for value in prose.values}

    def _value(self, value: Value) -> object:
        match value.kind:
            case "tag":
                return Text("", value.source)
            case "code":
                return code(value.source)
            case "expression":
                return self._compute(value.source, value.line)
            case "break":
                return Text(" ", "<br>")
            case "footnote":
                number, *first = value.source.split()
                way_back = f' id="to-note-{number}"' if first else ""
                return Text("", f'<sup><a{way_back} href="#note-{number}">[{number}]</a></sup>')
        return self._formulas[id(value)]

    @cached_property
    def _formulas(self) -> dict[int, Text]:
        """By the identity of each value, since one source may stand twice with different numbers."""
        document = self.site.project.documents[self.page.path]
        found = (value for prose in document.prose() for value in prose.values)
        values = {id(value): value for value in found if value.kind in ("formula", "display")}
        ready = {key: self._with_values(value) for key, value in values.items()}
        results = zip(ready, typeset(tuple(ready.values())), strict=True)
        return {key: self._formula_or_problem(values[key], result) for key, result in results}

    def _with_values(self, value: Value) -> Formula:
        def compute(source: str) -> str:
            return plain(self.translator.show(self._compute(source, value.line)))

        variables = ("disks", "moves") if self.page.disks else ()
        return fill_formula(value.source, value.kind == "display", variables, compute)

    def _formula_or_problem(self, value: Value, result: Text | FormulaError) -> Text:
        if isinstance(result, Text):
            return result
        cause = f"cannot read the formula {' '.join(value.source.split())[:60]}: {result}"
        self.problems.append(Problem(self.page.path, value.line, cause, result.fix))
        return Text("")

    def _compute(self, source: str, line: int) -> object:
        try:
            result = evaluate(source, self.site.jinja.globals, self.names)
            self.translator.show(result).encode()  # infinity and half a surrogate pair cannot be written
            return result
        except PastLimit as error:
            self.problems.append(error.at(self.page.path, line))
            return ""
        except Exception as error:  # an expression can fail in any way that Python can
            fix = "give it a value, like {count = tower_length(5)}, or put literal braces in `backticks`"
            cause = f"cannot compute {{{source}}}: {error}"
            self.problems.append(Problem(self.page.path, line, cause, fix))
            return ""
