"""Piles as SVG. client/components/board/pile-look.js draws the same picture, and a test compares the two."""

from markupsafe import Markup, escape

from generator.figures.board import (
    FLOOR,
    HEIGHT,
    PEG_HEIGHT,
    WIDTH,
    disk_size,
    draw_disk,
    draw_label,
    draw_pegs,
    label_disk,
    write_number,
)
from generator.puzzle.piles import Family, Piles

_BALL = 120
_COLOURS = {
    "r": "oklch(70% 0.16 25)",
    "g": "oklch(77% 0.15 148)",
    "b": "oklch(84% 0.08 245)",
    "y": "oklch(91% 0.13 98)",
}


def _draw_underside(width: float, height: float, colour: str) -> str:
    half, drop, corner = width / 2, height * 0.47, min(height * 0.4, 12)
    arc = f"A{write_number(corner)} {write_number(corner)} 0 0 0"
    left = f"V{write_number(drop - corner)}{arc} {write_number(corner - half)} {write_number(drop)}"
    right = f"H{write_number(half - corner)}{arc} {write_number(half)} {write_number(drop - corner)}V0z"
    return f'<path d="M{write_number(-half)} 0{left}{right}" fill="{colour}"/>'


def _draw_piece(family: Family, code: str, sizes: int, height: float) -> str:
    piece = family.pieces[code]
    if not piece.size:
        return f'<circle r="{_BALL // 2 - 1}" fill="{_COLOURS[piece.colour]}"/>{draw_label(code, 72)}'
    width, _ = disk_size(piece.size, sizes, 3)
    body = draw_disk(width, height, _COLOURS[piece.colour])
    if piece.moved != code:
        body += _draw_underside(width, height, _COLOURS[family.pieces[piece.moved].colour])
    return f'<g data-face="{code}">{body}</g>{label_disk(code, height)}'


def piles_svg(family: Family, piles: Piles, label: str) -> Markup:
    places = {code: (peg, level) for peg, pile in enumerate(piles) for level, code in enumerate(pile)}
    height = disk_size(1, len(places), 3)[1] if any(each.size for each in family.pieces.values()) else _BALL
    pegs: list[float] = [room * height + 12 for room in family.room] or [PEG_HEIGHT] * 3
    shapes = draw_pegs(pegs)
    for code in filter(places.__contains__, family.pieces):
        peg, level = places[code]
        x, y = write_number(WIDTH / 3 * (peg + 0.5)), write_number(FLOOR - height * (level + 0.5))
        piece = _draw_piece(family, code, family.count_sizes(piles), height)
        shapes += f'<g class="disk" transform="translate({x} {y})">{piece}</g>'
    above = max(0, max(pegs) - PEG_HEIGHT)  # taller pegs make a taller picture
    frame = f"0 {0 - above:g} {WIDTH} {HEIGHT + above:g}"
    return Markup(
        f'<svg class="board" viewBox="{frame}" role="img" aria-label="{escape(label)}">{shapes}</svg>'
    )
