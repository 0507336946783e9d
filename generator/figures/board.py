"""A position as SVG. client/components/board/board.js draws the same picture, and a test compares the two."""

import re
from functools import lru_cache

from markupsafe import Markup

from generator.figures.arrows import arrow_path
from generator.puzzle import PEGS

WIDTH, HEIGHT, FLOOR, PEG_TOP, TALLEST_STACK = 600, 310, 264, 36, 216
THINNEST_NUMBERED = 13


def _round(number: float) -> str:
    """As JavaScript's Math.round does it."""
    return f"{int(abs(number) * 100 + 0.5) / 100 * (-1 if number < 0 else 1):g}"


def disk_colour(disk: int, disks: int) -> str:
    """Gold for the smallest through rose to blue, all light enough for dark numerals."""
    share = (disk - 1) / max(disks - 1, 1)
    return f"oklch({_round(87 - 18 * share)}% 0.115 {_round(448 - 185 * share)})"


@lru_cache(maxsize=1024)
def _shapes(position: str, pegs: int) -> str:
    disks, slot = len(position), WIDTH / pegs
    height = min(38, TALLEST_STACK / disks)
    shapes = [f'<rect class="wood" y="{FLOOR}" width="{WIDTH}" height="10" rx="5"/>']
    for peg in range(pegs):
        x = slot * (peg + 0.5)
        shapes.append(
            f'<rect class="wood" x="{_round(x - 4)}" y="{PEG_TOP}" width="8" height="{FLOOR - PEG_TOP + 5}"'
            f' rx="4"/><text class="peg-name" x="{_round(x)}" y="{HEIGHT - 6}">{PEGS[peg]}</text>'
        )
    for disk, letter in enumerate(position, 1):
        width = slot * (0.22 + 0.72 * disk / disks)
        x, y = slot * (PEGS.index(letter) + 0.5), FLOOR - height * (position[disk:].count(letter) + 0.5)
        size = min(height * 0.8, 22)
        number = f'<text y="{_round(size * 0.35)}" font-size="{_round(size)}">{disk}</text>'
        shapes.append(
            f'<g class="disk" transform="translate({_round(x)} {_round(y)})"><rect x="{_round(-width / 2)}"'
            f' y="{_round(-height * 0.47)}" width="{_round(width)}" height="{_round(height * 0.94)}"'
            f' rx="{_round(min(height * 0.4, 12))}" fill="{disk_colour(disk, disks)}"/>'
            f"{number if height >= THINNEST_NUMBERED else ''}</g>"
        )
    return "".join(shapes)


def board_svg(position: str, pegs: int, label: str, rules: str = "classic", rules_label: str = "") -> Markup:
    if not 3 <= pegs <= len(PEGS) or not re.fullmatch(f"[{PEGS[:pegs]}]{{1,64}}", position):
        raise ValueError(f"{position!r} is not a position of 1 to 64 disks on {pegs} pegs")
    arrows = Markup("")
    if rules != "classic":
        arrows = Markup('<desc>{}</desc><path class="ways" data-rules="{}" d="{}"/>').format(
            rules_label, rules, arrow_path(pegs, rules, WIDTH)
        )
    return Markup('<svg class="board" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>').format(
        WIDTH, HEIGHT, label, arrows + Markup(_shapes(position, pegs))
    )
