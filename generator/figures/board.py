"""A position as SVG. client/components/board/board.js draws the same picture, and a test compares the two."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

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


def disk_size(disk: int, disks: int, pegs: int) -> tuple[float, float]:
    return WIDTH / pegs * (0.22 + 0.72 * disk / disks), min(38, TALLEST_STACK / disks)


def disk_centre(position: str, disk: int, pegs: int) -> tuple[str, str]:
    peg, (_, height) = position[disk - 1], disk_size(disk, len(position), pegs)
    x, y = WIDTH / pegs * (PEGS.index(peg) + 0.5), FLOOR - height * (position[disk:].count(peg) + 0.5)
    return _round(x), _round(y)


def disk_shape(disk: int, disks: int, pegs: int) -> str:
    """Around its centre."""
    width, height = disk_size(disk, disks, pegs)
    size = min(height * 0.8, 22)
    number = f'<text y="{_round(size * 0.35)}" font-size="{_round(size)}">{disk}</text>'
    return (
        f'<rect x="{_round(-width / 2)}" y="{_round(-height * 0.47)}" width="{_round(width)}"'
        f' height="{_round(height * 0.94)}" rx="{_round(min(height * 0.4, 12))}"'
        f' fill="{disk_colour(disk, disks)}"/>{number if height >= THINNEST_NUMBERED else ""}'
    )


@lru_cache(maxsize=1024)
def disks_on(position: str, peg: str) -> str:
    """From the top, such as "1, 2, 5"."""
    return ", ".join(str(disk) for disk, at in enumerate(position, 1) if at == peg)


def empty_board(pegs: int) -> str:
    shapes = [f'<rect class="wood" y="{FLOOR}" width="{WIDTH}" height="10" rx="5"/>']
    for peg in range(pegs):
        x = WIDTH / pegs * (peg + 0.5)
        shapes.append(
            f'<rect class="wood" x="{_round(x - 4)}" y="{PEG_TOP}" width="8" height="{FLOOR - PEG_TOP + 5}"'
            f' rx="4"/><text class="peg-name" x="{_round(x)}" y="{HEIGHT - 6}">{PEGS[peg]}</text>'
        )
    return "".join(shapes)


@lru_cache(maxsize=1024)
def _shapes(position: str, pegs: int) -> str:
    return empty_board(pegs) + "".join(
        f'<g class="disk" transform="translate({" ".join(disk_centre(position, disk, pegs))})">'
        f"{disk_shape(disk, len(position), pegs)}</g>"
        for disk in range(1, len(position) + 1)
    )


def board_svg(position: str, pegs: int, label: str, rules: str = "classic", rules_label: str = "") -> Markup:
    if not 3 <= pegs <= len(PEGS) or not re.fullmatch(f"[{PEGS[:pegs]}]{{1,64}}", position):
        raise ValueError(f"{position!r} is not a position of 1 to 64 disks on {pegs} pegs")
    arrows = ""
    if rules != "classic":
        path = f'<path class="ways" data-rules="{escape(rules)}" d="{arrow_path(pegs, rules, WIDTH)}"/>'
        arrows = f"<desc>{escape(rules_label)}</desc>{path}"
    opening = f'<svg class="board" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(label)}">'
    return Markup(f"{opening}{arrows}{_shapes(position, pegs)}</svg>")
