"""The allowed moves, drawn over the pegs. client/components/board/arrows.js draws and explains the same."""

from generator.puzzle import PEGS, allowed_moves


def arrow_path(pegs: int, rules: str, width: int) -> str:
    moves, parts = allowed_moves(pegs, rules), []
    for move in moves:
        source, target = map(PEGS.index, move)
        way, is_near = (1 if target > source else -1), abs(target - source) == 1
        far_rise = 14 + 20 * (abs(target - source) - 1) // (pegs - 2)
        inset, y, rise, pull = (14, 40, 8, 24) if is_near else (2, 26, far_rise, 14)
        x1 = int(width / pegs * (source + 0.5) + inset * way + 0.5)
        x2 = int(width / pegs * (target + 0.5) - inset * way + 0.5)
        if source < target or move[::-1] not in moves:
            parts.append(f"M{x1} {y}C{x1 + pull * way} {y - rise} {x2 - pull * way} {y - rise} {x2} {y}")
        if is_near:
            parts.append(f"M{x2 - 11 * way} 28L{x2} 40L{x2 - 16 * way} 44")
        else:
            parts.append(f"M{x2 - 2 * way} 11L{x2} 26L{x2 - 15 * way} 21")
    return "".join(parts)
