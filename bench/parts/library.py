"""The Python library and its commands."""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.figure import ROOT, Figure
from hanoi_site import Game, Puzzle, grade, solve

COMMAND = str(Path(sys.executable).with_name("hanoi-site"))
IN_NODE = """import { readFileSync } from "node:fs";
import { checkText } from "./widgets/check/check-text.js";
for (const line of readFileSync(process.argv[1], "utf8").split("\\n"))
    console.log(checkText(JSON.parse(line).text).verdict.kind);"""


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _ratio(ours: Callable[[], object], theirs: Callable[[], object], rounds: int) -> float:
    return statistics.median(_seconds(ours) / _seconds(theirs) for _ in range(rounds))


def _process(*words: str) -> Callable[[], object]:
    def run() -> None:
        if not subprocess.run(words, capture_output=True, cwd=ROOT).stdout and "pass" not in words:
            raise RuntimeError(f"{words[0]} printed nothing")

    return run


def _iterate() -> None:
    for _ in solve(Puzzle.tower(20)):
        pass


def _recurse(disks: int, source: str, target: str, spare: str, moves: list[tuple[int, str, str]]) -> None:
    if disks:
        _recurse(disks - 1, source, spare, target, moves)
        moves.append((disks, source, target))
        _recurse(disks - 1, spare, target, source, moves)


def _megabytes_after(calls: int) -> float:
    for number in range(calls):
        grade(f"Try {number}\nA B\nA C\nB C")
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    statuses = "".join(Path(f"/proc/{process}/status").read_text() for process in ["self", *children])
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) / 1000


def _play(picks: list[int]) -> None:
    game = Game(Puzzle.tower(8))
    for pick in picks:
        moves = game.legal_moves
        game.push(moves[pick % len(moves)])


def _simulate(picks: list[int]) -> None:
    piles = [[*range(8, 0, -1)], [], []]
    pairs = [(source, target) for source in range(3) for target in range(3) if source != target]
    for pick in picks:
        moves = [(a, b) for a, b in pairs if piles[a] and (not piles[b] or piles[a][-1] < piles[b][-1])]
        source, target = moves[pick % len(moves)]
        piles[target].append(piles[source].pop())


def _measure_game() -> Iterator[Figure]:
    picks = random.Random(1).choices(range(6), k=100_000)
    ratio = _ratio(lambda: _play(picks), lambda: _simulate(picks), 5)
    yield Figure("`push` with `legal_moves` at 8 disks, against a bare simulator", ratio, "×", at_most=3)
    games = [Game(Puzzle.random(64, seed)) for seed in range(1000)]
    yield Figure(
        "`distance` at 64 disks", _seconds(lambda: [game.distance for game in games]), "ms", at_most=0.2
    )


def measure() -> Iterator[Figure]:
    yield from _measure_game()
    settled = _megabytes_after(3000)
    yield Figure(
        "Growth of peak memory over 10,000 calls of `grade`", _megabytes_after(10_000) - settled, "MB", 20
    )
    ratio = _ratio(_iterate, lambda: _recurse(20, "A", "C", "B", []), 5)
    yield Figure("Iterate over 20 disks, against a recursion that fills a list", ratio, "×", at_most=0.3)
    ratio = _ratio(_process(COMMAND, "solve", "--disks", "3"), _process(sys.executable, "-c", "pass"), 21)
    yield Figure("`solve --disks 3`, against `python -c pass`", ratio, "×", at_most=6)
    texts = [
        path.read_text("utf-8") for path in sorted(ROOT.glob("tests/widgets/check/samples/misread/*.txt"))
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "answers.jsonl")
        path.write_text("\n".join(json.dumps({"text": texts[index % len(texts)]}) for index in range(1000)))
        ours = _process(COMMAND, "grade", str(path), "--field", "text")
        ratio = _ratio(ours, _process("node", "--input-type=module", "-e", IN_NODE, str(path)), 3)
    yield Figure("`grade` on 1,000 answers, against Node", ratio, "×", at_most=2)
