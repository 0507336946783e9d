"""Every step of a tower as a small board. The shapes are drawn once, and each board only places them."""

from collections.abc import Callable
from functools import cache

from markupsafe import Markup

from generator.figures.board import HEIGHT, WIDTH, disk_centre, disk_shape, empty_board
from generator.puzzle import PEGS, Move, allowed_moves, tower_moves, tower_position

_HEADROOM = 50  # for the arrow


def _arrow(source: str, target: str) -> str:
    start, end = (WIDTH / 3 * (PEGS.index(peg) + 0.5) for peg in (source, target))
    return f"M{start:g} 24C{start:g} -50 {end:g} -56 {end:g} 22m-15 -18l15 20 15-20"


def picture_shapes(disks: int) -> Markup:
    shapes = [f'<g id="p-pegs">{empty_board(3)}</g>']
    shapes += (
        f'<g id="p-{disk}" class="disk">{disk_shape(disk, disks, 3)}</g>' for disk in range(1, disks + 1)
    )
    shapes += (f'<path id="p-{way}" class="way" d="{_arrow(*way)}"/>' for way in allowed_moves(3, "classic"))
    return Markup(f'<svg class="shapes" aria-hidden="true"><defs>{"".join(shapes)}</defs></svg>')


def _board(position: str, move: Move | None) -> str:
    uses = ['<use href="#p-pegs"/>']
    for disk in range(len(position), 0, -1):
        x, y = disk_centre(position, disk, 3)
        mark = ' class="moved"' if move and move.disk == disk else ""
        uses.append(f'<use href="#p-{disk}" x="{x}" y="{y}"{mark}/>')
    if move:
        uses.append(f'<use href="#p-{move.source}{move.target}"/>')
    box = f"0 {-_HEADROOM} {WIDTH} {HEIGHT + _HEADROOM}"
    return f'<li data-position="{position}"><svg viewBox="{box}" aria-hidden="true">{"".join(uses)}</svg>'


@cache
def _boards(disks: int) -> tuple[str, ...]:
    steps = enumerate((None, *tower_moves(disks)))
    return tuple(_board(tower_position(disks, step), move) for step, move in steps)


def tower_pictures(disks: int, caller: Callable[[Move | None], str]) -> Markup:
    """Items of a list. `caller` gives the caption of a move, or of the start."""
    moves = (None, *tower_moves(disks))
    captions = {move: caller(move) for move in set(moves)}
    items = enumerate(zip(_boards(disks), moves, strict=True))
    return Markup(
        "".join(f"{board}<p><b>{step}</b> {captions[move]}</p></li>" for step, (board, move) in items)
    )
