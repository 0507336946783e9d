"""A puzzle for a terminal and for a notebook."""

from hanoi_site.forking import no_fork

_WIDEST = 80
_TALLEST = 12
# The site's stylesheet is not there, and a notebook may be light or dark.
_LOOK = {
    '<svg class="board"': '<svg xmlns="http://www.w3.org/2000/svg" width="360" text-anchor="middle"'
    ' font-family="sans-serif" font-weight="600" fill="#222"',
    'class="wood"': 'fill="#a58d70"',
    'class="peg-name"': 'fill="#888" font-size="26"',
    'class="ways"': 'fill="none" stroke="#888" stroke-width="3"',
}


def _caption(goal: str, rules: str) -> str:
    end = f"all on {goal[0]}" if len(set(goal)) == 1 else goal
    return f"Goal: {end}" if rules == "classic" else f"Goal: {end}; rules: {rules}"


def as_text(start: str, goal: str, pegs: str, rules: str) -> str:
    """In ASCII, which every console has. Where a drawing would not fit, the piles are listed."""
    piles = [[disk for disk in range(len(start), 0, -1) if start[disk - 1] == peg] for peg in pegs]
    width = 2 * len(start) + 3
    if len(start) > _TALLEST or width * len(pegs) > _WIDEST:
        lines = [f"{peg}: {' '.join(map(str, pile))}" for peg, pile in zip(pegs, piles, strict=True)]
    else:
        rows = [
            [
                str(pile[level]).center(2 * pile[level] + 1, "=") if level < len(pile) else "|"
                for pile in piles
            ]
            for level in range(max(map(len, piles)), -1, -1)
        ]
        lines = ["".join(cell.center(width) for cell in row) for row in (*rows, [*pegs])]
    return "\n".join([*map(str.rstrip, lines), _caption(goal, rules)])


def as_svg(start: str, goal: str, pegs: int, rules: str) -> str:
    with no_fork:
        from generator.figures.board import board_svg

    svg = str(board_svg(start, pegs, f"Start: {start}. {_caption(goal, rules)}", rules, rules))
    for name, look in _LOOK.items():
        svg = svg.replace(name, look)
    return svg
