"""The owner's one colour, and the colours that follow from it."""

import re
import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coloraide import Color

# As in templates/styles/theme.css; a test compares them.
PAPER, DARK_PAPER = "#faf6ee", "#1b1815"
LEAST_CONTRAST = 4.5  # WCAG's figure for text
_DARK_CONTRAST = 8


def _colour(text: str) -> "Color":
    from coloraide import Color  # slow to import, and most sites set no accent

    return Color(text)


def _hex(colour: "Color") -> str:
    return colour.convert("srgb").fit().to_string(hex=True)


def read_accent(typed: str) -> str:
    """Any CSS colour as #rrggbb. Raises ValueError."""
    text = unicodedata.normalize("NFKC", typed)
    try:
        colour = text and _colour(f"#{text}" if re.fullmatch(r"[0-9a-fA-F]{6}", text) else text)
    except ValueError:
        raise ValueError(f"{typed!r} is not a colour") from None
    if isinstance(colour, str):
        return ""
    if colour.alpha() < 1:
        raise ValueError(f"{typed!r} is partly transparent")
    return _hex(colour)


def contrast(colour: str, paper: str = PAPER) -> float:
    return _colour(colour).contrast(paper)


def make_readable(colour: str, paper: str = PAPER, least: float = LEAST_CONTRAST) -> str:
    """The nearest colour of the same hue that stands out from the paper."""
    shade, step = _colour(colour).convert("oklch"), -0.01 if paper == PAPER else 0.01
    while contrast(_hex(shade), paper) < least:
        shade["l"] += step
    return _hex(shade)


def accent_styles(accent: str) -> str:
    if not accent:
        return ""
    shade = _colour(accent).convert("oklch")

    def tint(lightness: float, chroma: float) -> str:
        return _hex(shade.clone().set({"l": lightness, "c": min(shade["c"], chroma)}))

    dark = make_readable(tint(shade["l"], 0.12), DARK_PAPER, _DARK_CONTRAST)
    return (
        f":root{{--accent:{accent};--tint:{tint(0.94, 0.028)}}}"
        f"@media screen and (prefers-color-scheme:dark){{:root{{--accent:{dark};--tint:{tint(0.31, 0.04)}}}}}"
    )
