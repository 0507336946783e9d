"""Which moves are allowed. client/runtime/typed-rules.js reads rules alike, and a test compares the two."""

import re
from collections.abc import Callable
from functools import cache
from itertools import combinations, permutations

from generator.puzzle.tower import PEGS

_NAMED: dict[str, Callable[[int, int, int], bool]] = {
    "classic": lambda source, target, pegs: True,
    "adjacent": lambda source, target, pegs: abs(source - target) == 1,
    "cyclic": lambda source, target, pegs: (source + 1) % pegs == target,
}
_SIGNS = {
    r"\s*(<-*>|<=+>|[↔⇄⇆⇔])\s*": "=",
    r"\s*(-*>|=>|[→⇒]|\bto\b)\s*": ">",
    r"\s*(<-*|←)\s*": "<",
    r"\s*[-–]\s*|(?<=\b\w)\s+(?=\w\s*(?:[,;、،]|$))": ">",
}


@cache
def allowed_moves(pegs: int, rules: str) -> tuple[str, ...]:
    """In the order AB, AC, BA."""
    return tuple(
        PEGS[source] + PEGS[target]
        for source, target in permutations(range(pegs), 2)
        if (_NAMED[rules](source, target, pegs) if rules in _NAMED else PEGS[source] + PEGS[target] in rules)
    )


def _plain(pegs: int, rules: str) -> str:
    moves = allowed_moves(pegs, rules)
    return next((name for name in _NAMED if allowed_moves(pegs, name) == moves), ",".join(moves))


def _missing_way(pegs: int, rules: str) -> tuple[str, str] | None:
    moves = allowed_moves(pegs, rules)
    for start in PEGS[:pegs]:
        reached = [start]
        for peg in reached:
            reached += [
                target for source, target in map(tuple, moves) if source == peg and target not in reached
            ]
        for peg in PEGS[:pegs]:
            if peg not in reached:
                return start, peg
    return None


def read_rules(typed: str, pegs: int) -> str:
    """A name if the set has one, else its moves in order. Raises ValueError."""
    text = typed.strip().lower() or "classic"
    if text in _NAMED:
        return text
    for pattern, sign in _SIGNS.items():
        text = re.sub(pattern, sign, text)
    moves = []
    for item in re.findall(r"[^\s,;、،/|]+", text.upper().translate(str.maketrans("12345678", PEGS))):
        if re.fullmatch(r"\w([<=>]\w)+", item):
            steps = [item[at : at + 3] for at in range(0, len(item) - 1, 2)]
        elif re.fullmatch(r"\w\w|([A-H]{2})+", item):
            steps = [">".join(item[at : at + 2]) for at in range(0, len(item), 2)]
        else:
            raise ValueError("rules must be classic, adjacent, cyclic or moves such as AB,BC,CA")
        for one, sign, other in map(tuple, steps):
            if stray := next((peg for peg in (one, other) if peg not in PEGS[:pegs]), ""):
                raise ValueError(f"rules has {stray}, but the pegs are A to {PEGS[pegs - 1]}")
            if one == other:
                raise ValueError(f"rules has a move from {one} to itself")
            if sign != "<":
                moves.append(one + other)
            if sign != ">":
                moves.append(other + one)
    if missing := _missing_way(pegs, ",".join(moves)):
        raise ValueError("these rules leave no way from peg {} to peg {}".format(*missing))
    return _plain(pegs, ",".join(moves))


@cache
def rule_kinds() -> list[list[str]]:
    """Solvable rules on three pegs, fewest moves first. Those of a kind differ only in the pegs' names."""
    kinds: dict[str, list[str]] = {}
    renamings = [str.maketrans("ABC", "".join(order)) for order in permutations("ABC")]
    for size in range(1, 7):
        for rules in map(",".join, combinations(allowed_moves(3, "classic"), size)):
            if not _missing_way(3, rules):
                kind = min(_plain(3, rules.translate(renaming)) for renaming in renamings)
                kinds.setdefault(kind, []).append(_plain(3, rules))
    return [sorted(members, key=lambda rules: rules not in _NAMED) for members in kinds.values()]
