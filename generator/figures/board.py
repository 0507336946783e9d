"""A position as SVG. client/components/board/board.js draws the same picture, and a test compares the two."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from generator.figures.arrows import arrow_path
from generator.puzzle import PEGS

WIDTH, HEIGHT, FLOOR, PEG_HEIGHT, TALLEST_STACK = 600, 310, 264, 228, 216
THINNEST_NUMBERED = 13


def write_number(number: float) -> str:
    """As JavaScript's Math.round does it."""
    return f"{int(abs(number) * 100 + 0.5) / 100 * (-1 if number < 0 else 1):g}"


def disk_colour(disk: int, disks: int) -> str:
    """Gold for the smallest through rose to blue, all light enough for dark numerals."""
    share = (disk - 1) / max(disks - 1, 1)
    return f"oklch({write_number(87 - 18 * share)}% 0.115 {write_number(448 - 185 * share)})"


def disk_size(disk: int, disks: int, pegs: int) -> tuple[float, float]:
    return WIDTH / pegs * (0.22 + 0.72 * disk / disks), min(38, TALLEST_STACK / disks)


def disk_centre(position: str, disk: int, pegs: int) -> tuple[str, str]:
    peg, (_, height) = position[disk - 1], disk_size(disk, len(position), pegs)
    x, y = WIDTH / pegs * (PEGS.index(peg) + 0.5), FLOOR - height * (position[disk:].count(peg) + 0.5)
    return write_number(x), write_number(y)


def draw_disk(width: float, height: float, colour: str) -> str:
    """Around its centre."""
    x, y, corner = map(write_number, (-width / 2, -height * 0.47, min(height * 0.4, 12)))
    size = f'width="{write_number(width)}" height="{write_number(height * 0.94)}"'
    return f'<rect x="{x}" y="{y}" {size} rx="{corner}" fill="{colour}"/>'


def draw_label(label: int | str, size: float) -> str:
    return f'<text y="{write_number(size * 0.35)}" font-size="{write_number(size)}">{label}</text>'


def label_disk(label: int | str, height: float) -> str:
    return draw_label(label, min(height * 0.8, 22)) if height >= THINNEST_NUMBERED else ""


def disk_shape(disk: int, disks: int, pegs: int) -> str:
    width, height = disk_size(disk, disks, pegs)
    return draw_disk(width, height, disk_colour(disk, disks)) + label_disk(disk, height)


@lru_cache(maxsize=1024)
def disks_on(position: str, peg: str) -> str:
    """From the top, such as "1, 2, 5"."""
    return ", ".join(str(disk) for disk, at in enumerate(position, 1) if at == peg)


def draw_pegs(heights: list[float]) -> str:
    shapes = [f'<rect class="wood" y="{FLOOR}" width="{WIDTH}" height="10" rx="5"/>']
    for peg, height in enumerate(heights):
        x = WIDTH / len(heights) * (peg + 0.5)
        shapes.append(
            f'<rect class="wood" x="{write_number(x - 4)}" y="{FLOOR - height:g}" width="8"'
            f' height="{height + 5:g}" rx="4"/>'
            f'<text class="peg-name" x="{write_number(x)}" y="{HEIGHT - 6}">{PEGS[peg]}</text>'
        )
    return "".join(shapes)


def empty_board(pegs: int) -> str:
    return draw_pegs([PEG_HEIGHT] * pegs)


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
