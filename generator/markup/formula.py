"""Formulas as MathML, so that a screen reader says a power as one. math-core is the one converter."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from math_core import LatexError, LatexToMathML

from generator.markup.computed_formula import with_values
from generator.markup.macros import Macros
from generator.markup.mathml import is_operator, plain_text, read_mathml, write_mathml
from generator.markup.plain_formula import from_plain, is_plain
from generator.markup.tex import FormulaError, read_tex, write_tex
from generator.markup.tex_labels import claim_labels, drop_brackets, find_bare_references, replace_refs
from generator.markup.tex_layout import lay_out
from generator.markup.tex_repairs import repair_tex
from generator.markup.text import Text

_BREAKS_AFTER = "=≥≤≈+→"
_LONGEST_UNBROKEN = 24
_TOO_DEEP = "its parts are nested too deeply"


class Formula(NamedTuple):
    source: str
    display: bool = False
    is_tex: bool = True  # a plain one is set in the face of the text
    bare_references: tuple[bool, ...] = ()  # once it is prepared


@lru_cache(maxsize=1024)  # a table has one in each row, in each language
def formula(source: str, display: bool = False) -> Text:
    """For a template. Raises ValueError."""
    [result] = typeset((fill_formula(source, display, (), str),))
    if isinstance(result, FormulaError):
        raise ValueError(f"cannot read the formula {source}: {result}")
    return result


def fill_formula(
    source: str, display: bool, variables: Collection[str], compute: Callable[[str], str]
) -> Formula:
    """As TeX, with its values filled in."""
    try:
        items = with_values(read_tex(source), variables, compute)
    except FormulaError:
        return Formula(source, display)  # `typeset` says why
    if is_plain(items):
        return Formula(write_tex(from_plain(items)), display, is_tex=False)
    return Formula(write_tex(items), display)


@lru_cache(maxsize=1024)  # most pages have the same formulas in every language
def typeset(formulas: tuple[Formula, ...]) -> tuple[Text | FormulaError, ...]:
    """Those of one page, in order, since they share macros, numbers and labels."""
    macros = Macros()
    converter = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True, id_prefix="eq-")
    labels: set[str] = set()
    ready = [_prepare(each, macros, labels, converter) for each in formulas]
    sound = [(each.source, each.display) for each in ready if isinstance(each, Formula)]
    converted = iter(converter.convert_all(sound))
    return tuple(_finish(each, next(converted)) if isinstance(each, Formula) else each for each in ready)


def _prepare(
    given: Formula, macros: Macros, labels: set[str], converter: LatexToMathML
) -> Formula | FormulaError:
    """Each is tried alone, since a failure among many does not say which it was."""
    try:
        items, is_wide = lay_out(repair_tex(macros.expand(read_tex(given.source))))
        claim_labels(items, labels)
        ready = Formula(
            write_tex(replace_refs(items)),
            given.display or is_wide,
            given.is_tex,
            find_bare_references(items),
        )
        converter.convert_with_local_state(ready.source, displaystyle=ready.display)
    except LatexError as error:
        cause = re.sub(r"^\d+: ", "", str(error)).rstrip(".")
        return FormulaError(cause[:1].lower() + cause[1:])
    except FormulaError as error:
        return error
    except RecursionError:
        return FormulaError(_TOO_DEEP)
    return ready


def _finish(ready: Formula, mathml: str) -> Text | FormulaError:
    if ">(??)</a>" in mathml:
        return FormulaError(r"a reference names no \label of this page", "correct the name, or add the label")
    try:
        return _as_text(ready, read_mathml(drop_brackets(mathml, ready.bare_references)))
    except FormulaError as error:
        return error
    except RecursionError:
        return FormulaError(_TOO_DEEP)
    except ParseError:
        return FormulaError("it holds a control character", "type it again")


def _as_text(ready: Formula, parts: list[Element]) -> Text:
    if not parts:  # it only defines macros
        return Text("")
    words = plain_text(parts)
    if ready.display:
        # It scrolls if it is too wide, and then the keyboard must be able to reach it.
        math = f'<math display="block">{write_mathml(parts)}</math>'
        return Text(words, f'<span dir="ltr" class="formula tex display" tabindex="0">{math}</span>')
    is_long = len(words) > _LONGEST_UNBROKEN
    math = "<wbr>".join(map(_math, _lines(parts) if is_long else [parts]))
    classes = "formula tex" if ready.is_tex else "formula"
    if is_long:
        classes += " long"
    return Text(words, f'<bdi dir="ltr" class="{classes}">{math}</bdi>')


def _math(parts: Sequence[Element]) -> str:
    """One without powers or fractions is named by its text, so that it can head a table."""
    label = "" if any(map(len, parts)) else f' aria-label="{escape(plain_text(parts))}"'
    return f"<math{label}>{write_mathml(parts)}</math>"


def _lines(parts: list[Element]) -> list[list[Element]]:
    """Browsers never break a formula, so a long one is cut after its relations, plus signs and words."""
    lines: list[list[Element]] = [[]]
    for part in parts:
        lines[-1].append(part)
        if is_operator(part, _BREAKS_AFTER) and len(lines[-1]) > 1 and part is not parts[-1]:
            part.set("form", "infix")
            lines.append([])
        elif part.tag == "mtext" and (part.text or "")[-1:].isspace() and part is not parts[-1]:
            lines.append([])
    return lines
