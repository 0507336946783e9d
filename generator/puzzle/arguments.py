"""A puzzle from a widget's arguments, which are those of an address (docs/addresses.md)."""

import math
import re
import unicodedata
from dataclasses import dataclass

from generator.puzzle.frame_stewart import best_split
from generator.puzzle.rules import read_rules
from generator.puzzle.three_pegs import path_length, path_position
from generator.puzzle.tower import PEGS

_ASCII = {wide: wide - 0xFEE0 for wide in range(ord("！"), ord("～") + 1)} | {
    ord(zero) + digit: ord("0") + digit for zero in "٠۰" for digit in range(10)
}
MOST_DISKS = 64
MOST_SEARCHED = 2**28  # positions, as in client/puzzle/solvers/method.js


@dataclass(frozen=True)
class Puzzle:
    pegs: int
    start: str
    goal: str
    step: int
    rules: str = "classic"

    @property
    def query(self) -> str:
        rules = "" if self.rules == "classic" else f"&rules={self.rules}"
        return f"pegs={self.pegs}&pos={self.start}&goal={self.goal}{rules}"

    @property
    def total(self) -> int | None:
        """None where only the browser's search can tell."""
        if self.pegs == 3:
            return path_length(self.start, self.goal, self.rules)
        if self.start == self.goal:
            return 0
        is_towers = len({*self.start}) == len({*self.goal}) == 1
        return best_split(len(self.start), self.pegs).moves if is_towers and self.rules == "classic" else None

    @property
    def position(self) -> str | None:
        """After `step` moves. None where only the browser knows the moves."""
        if not self.step:
            return self.start
        return path_position(self.start, self.goal, self.step, self.rules) if self.pegs == 3 else None


def to_ascii(typed: str) -> str:
    """As `toAscii` in client/runtime/typed-input.js. NFKC would turn 2³ into 23."""
    return "".join(each for each in typed.translate(_ASCII) if unicodedata.category(each) != "Cf").strip()


def read_whole(name: str, typed: str, least: int, most: int) -> int:
    if (
        re.fullmatch(r"\d{1,30}|\d{1,3}(,\d{3}){1,9}", typed)
        and least <= (number := int(typed.replace(",", ""))) <= most
    ):
        return number
    raise ValueError(f"{name} must be a whole number from {least} to {most}")


def _position(name: str, typed: str, pegs: int, most: int) -> str:
    code = re.sub(r"[\s,;、،]", "", typed).translate(str.maketrans("12345678АВСΑΒ", PEGS + "ABCAB"))
    if typed and not re.fullmatch(f"[{PEGS[:pegs]}]{{1,{most}}}", code):
        wanted = "one peg" if most == 1 else f"one letter for each of 1 to {most} disks"
        raise ValueError(f"{name} must be {wanted}, from A to {PEGS[pegs - 1]}")
    return code


def read_puzzle(default_disks: int, *arguments: str | int) -> Puzzle:
    """Takes disks, pegs, from, to, pos, goal, rules and step; "" is absent. Raises ValueError."""
    disks, pegs, source, target, pos, goal, rules, step = (to_ascii(str(each)).upper() for each in arguments)
    peg_count = read_whole("pegs", pegs or "3", 3, len(PEGS))
    pos, goal = _position("pos", pos, peg_count, MOST_DISKS), _position("goal", goal, peg_count, MOST_DISKS)
    source, target = _position("from", source, peg_count, 1), _position("to", target, peg_count, 1)
    counts = {read_whole("disks", disks, 1, MOST_DISKS) if disks else 0, len(pos), len(goal)} - {0}
    if len(counts) > 1:
        raise ValueError(
            f"disks, pos and goal disagree on the number of disks: {min(counts)} and {max(counts)}"
        )
    count = max(counts, default=default_disks)
    ends = pos or (source or "A") * count, goal or (target or PEGS[peg_count - 1]) * count
    rules = read_rules(rules, peg_count)
    to_move = max((disk + 1 for disk in range(count) if ends[0][disk] != ends[1][disk]), default=0)
    if rules != "classic" and peg_count > 3 and peg_count**to_move > MOST_SEARCHED:
        most = int(math.log2(MOST_SEARCHED) / math.log2(peg_count))
        raise ValueError(f"these rules need an exact search, which reaches {most} disks on {peg_count} pegs")
    total = Puzzle(peg_count, *ends, 0, rules).total
    return Puzzle(
        peg_count,
        *ends,
        read_whole("step", step or "0", 0, peg_count**count if total is None else total),
        rules,
    )
