"""Turns an arrow between two pegs to point the way that the disk goes.

A browser lays out Latin letters, and an arrow between them, from left to right even in Arabic. So the natural
"{from} ← {to}" would show a move backwards.
"""

import re
import unicodedata

_PEG = r"\{\w+\}|(?<![A-Za-z])[A-H](?![A-Za-z])"
_IN_ENGLISH = re.compile(rf"(?=({_PEG}) → ({_PEG}))")
_SYMBOLS = [
    *range(0x2190, 0x2C00),
    *range(0xFFE8, 0xFFED),
    *range(0x1F446, 0x1F44A),
    *range(0x1F800, 0x1F900),
]


def _list_arrows(way: str, other_way: str) -> str:
    """Arrows, triangles and hands, by their names in Unicode. Brackets point too, but are mirrored."""
    named = re.compile(rf"(?!.*{other_way}).*{way}(WARDS|.POINTING)")
    signs = (each for each in map(chr, _SYMBOLS) if named.match(unicodedata.name(each, "")))
    return "".join(each for each in signs if not unicodedata.mirrored(each))


_RIGHT, _LEFT = _list_arrows("RIGHT", "LEFT"), _list_arrows("LEFT", "RIGHT")
_ARROW = rf"[{_RIGHT}{_LEFT}]\ufe0f?|[-=–—]+[>›]|[<‹][-=–—]+"
_BESIDE = rf"[^{{}}A-Za-z{_RIGHT}{_LEFT}<>,.;،]{{0,20}}?"
_BETWEEN_PEGS = re.compile(rf"({_PEG})({_BESIDE})({_ARROW})(?=({_BESIDE})({_PEG}))")


def correct_arrows(english: str, form: str) -> str:
    moves = _IN_ENGLISH.findall(english) if "→" in english else []

    def correct(found: re.Match[str]) -> str:
        first, before, arrow, after, second = found.groups()
        is_forward = (first, second) in moves
        if is_forward == ((second, first) in moves):
            return found[0]
        # A word of the language between the two makes the line run from the right. Then > is mirrored too.
        is_mirrored = any(unicodedata.bidirectional(each) in ("R", "AL") for each in before + after)
        is_drawn = arrow[0] not in _RIGHT + _LEFT
        points_on = arrow[-1] in ">›" if is_drawn else (arrow[0] in _RIGHT) != is_mirrored
        if points_on == is_forward:
            return found[0]
        return first + before + ("←" if is_forward == is_mirrored else "→")

    return _BETWEEN_PEGS.sub(correct, form) if moves else form
