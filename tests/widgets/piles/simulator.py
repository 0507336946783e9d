"""The three puzzles, from their published rules. It shares nothing with the site."""

import re
from itertools import permutations


def read(code):
    return tuple(tuple(re.findall(r"\d*\D", pile)) for pile in code.split(","))


def write(piles):
    return ",".join(map("".join, piles))


def move(family, piles, source, target):
    """None if the move is illegal."""
    if not piles[source]:
        return None
    piece, onto = piles[source][-1], piles[target]
    if family == "london":
        if len(onto) == 3 - target:
            return None
    elif onto and int(piece[:-1]) > int(onto[-1][:-1]):
        return None
    if family == "magnetic":
        # The face that was up is now down.
        if onto and onto[-1][-1] == piece[-1]:
            return None
        piece = piece[:-1] + ("r" if piece[-1] == "b" else "b")
    after = list(piles)
    after[source], after[target] = piles[source][:-1], (*onto, piece)
    return tuple(after)


def replay(family, code, moves):
    piles = read(code)
    for source, target in moves:
        piles = move(family, piles, "ABC".index(source), "ABC".index(target))
        assert piles
    return write(piles)


def distances(family, code):
    found = {read(code): 0}
    waiting = [*found]
    for piles in waiting:
        for pegs in permutations(range(3), 2):
            if (after := move(family, piles, *pegs)) and after not in found:
                found[after] = found[piles] + 1
                waiting.append(after)
    return {write(piles): distance for piles, distance in found.items()}


def first_shortest_way(family, start, goal):
    """Of all shortest ways, the first in alphabetical order."""
    left, piles, moves = distances(family, goal), read(start), []
    while left[write(piles)]:
        for pegs in permutations(range(3), 2):
            if (after := move(family, piles, *pegs)) and left[write(after)] < left[write(piles)]:
                break
        piles = after
        moves.append(["ABC"[peg] for peg in pegs])
    return moves
