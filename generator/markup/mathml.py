"""math-core's MathML, made fit for our pages, and written as HTML and as plain text."""

import re
from collections.abc import Iterable
from html import escape, unescape
from xml.etree.ElementTree import Element, SubElement, fromstring

from generator.markup.tex import FormulaError

_RAISED = str.maketrans("0123456789+−nkpditjm", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏᵖᵈⁱᵗʲᵐ")
_SPACED = "=≥≤≈≠<>+−×→"
_SIGNS = {"msup": "^", "msub": "_", "mfrac": "/"}
_UNSEEN = "\u2061\u2062\u2063\ufe00"
_HTML_ENTITY = re.compile(r"&(?!amp;|lt;|gt;|quot;)[a-zA-Z]+;")
# The content security policy blocks style attributes. templates/styles/markup.css has these classes.
_CLASSES = {
    r"width:100%": "whole",
    r"width:50%": "half",
    r"width:7.5%": "margin",
    r"text-align:(left|right)": r"to-\1",
    r"padding-(left|right|top|bottom):0(\.1em)?": r"tight-\1",
    r"padding-left:1em": "apart",
    r"border-(left|right|top):0.05em (solid|dashed) currentcolor": r"\2-\1",
    r"margin-left:-.*": "closer",
    r"(justify-items|width|height|font-size|math-shift):.*": "",
}


def read_mathml(text: str) -> list[Element]:
    """The parts of one formula."""
    math = fromstring(_HTML_ENTITY.sub(lambda entity: unescape(entity[0]), text))
    for part in [*math.iter()]:
        for declaration in filter(None, part.attrib.pop("style", "").split(";")):
            _restyle(part, *(each.strip() for each in declaration.split(":", 1)))
        if part.tag == "mtext" and re.fullmatch(r"\d[\d,.\s’]*(?<=\d)", part.text or "") and not len(part):
            part.tag = "mn"
        elif part.text == "\u20d7":  # Chromium sets the combining arrow of \vec beside its letter
            part.text, part.attrib["mathsize"] = "→", "70%"
        elif part.tag == "msup" and part[-1].text in ("′", "″", "‴"):  # these stand high already
            part.tag = "mrow"
            part[-1].attrib.update(lspace="0", rspace="0")
    return list(math)


def _restyle(part: Element, name: str, value: str) -> None:
    if name == "color":
        part.set("mathcolor", value)
    elif part.tag == "mpadded" and name == "padding-left":
        part.insert(0, Element("mspace", width=value))
    elif part.tag == "mpadded" and name == "padding-right":
        SubElement(part, "mspace", width=value)
    else:
        matches = ((re.fullmatch(each, f"{name}:{value}"), kind) for each, kind in _CLASSES.items())
        kinds = [found.expand(kind) for found, kind in matches if found]
        if not kinds:
            raise FormulaError(
                f"it needs the style {name}, which a page cannot carry", "write it another way"
            )
        if kinds[0]:
            part.set("class", f"{part.get('class', '')} {kinds[0]}".strip())


def is_operator(part: Element, symbols: str) -> bool:
    return part.tag == "mo" and len(part.text or "") == 1 and (part.text or "") in symbols


def write_mathml(parts: Iterable[Element]) -> str:
    return "".join(map(_write_element, parts))


def _write_element(part: Element) -> str:
    if part.tag == "mrow" and len(part) == 1 and not part.attrib:
        return _write_element(part[0])
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in part.items())
    inner, tail = escape(part.text or "") + write_mathml(part), escape(part.tail or "")
    return f"<{part.tag}{attributes}>{inner}</{part.tag}>{tail}"


def plain_text(parts: Iterable[Element]) -> str:
    """For a title, a description and a translator's note."""
    return " ".join("".join(map(_plain, parts)).split())


def _plain(part: Element) -> str:
    if part.get("linethickness") == "0":  # a binomial coefficient
        return " ".join(plain_text([child]) for child in part)
    if part.tag in _SIGNS and len(part) == 2:
        first, second = (plain_text([child]).replace(" ", "") for child in part)
        if part.tag == "msup" and set(map(ord, second)) <= _RAISED.keys():
            return first + second.translate(_RAISED)
        first = f"({first})" if part.tag == "mfrac" and not first.isalnum() else first
        return first + _SIGNS[part.tag] + (second if second.isalnum() else f"({second})")
    if part.tag == "msqrt":
        return f"√({plain_text(part)})"
    if is_operator(part, _SPACED + ","):
        return ", " if part.text == "," else f" {part.text} "
    if part.tag == "mphantom":
        return ""
    is_gap = part.tag in ("mtd", "mtr") or bool(part.get("width") or (part.text == "\u2061" and part.attrib))
    own = (part.text or "").strip(_UNSEEN) + "".join(map(_plain, part)) + (part.tail or "")
    return f"{own} " if is_gap else own
