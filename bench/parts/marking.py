"""`grade` on marked and bare answers to a given puzzle, against 1.2, and how soon the library starts."""

import io
import json
import os
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.figure import ROOT, Figure
from hanoi_site import Puzzle, solve

RELEASE_1_2 = "457fcba"
STARTS = {
    "import hanoi_site": ["-c", "import hanoi_site"],
    "solve --disks 3": ["-m", "hanoi_site", "solve", "--disks", "3"],
}
TIMED = """import json, sys, time
from hanoi_site import Puzzle, grade
rows = json.load(sys.stdin)
grade("A C", Puzzle.tower(1))
started = time.perf_counter()
for row in rows:
    grade(row["text"], Puzzle(row["start"], row["goal"]))
print((time.perf_counter() - started) * 1000 / len(rows))"""


def _made_up_answers() -> Iterator[dict[str, str]]:
    """Of 3 to 7 disks. Half are marked, and two in three have lost a move."""
    chance = random.Random(1)
    for number in range(200):
        disks = chance.randint(3, 7)
        start, goal = (peg * disks for peg in chance.sample("ABC", 2))
        lines = [
            f"Move disk {disk} from Peg {' ABC'.index(source)} to Peg {' ABC'.index(target)}"
            for disk, source, target in solve(Puzzle(start, goal))
        ]
        if number % 3:
            del lines[chance.randrange(len(lines))]
        text = "\n".join(lines)
        if number % 2:
            text = f"Let me plan this.\n{text}\n<answer>\n{text}\n</answer>"
        yield {"text": text, "start": start, "goal": goal}


def _answers() -> list[dict[str, str]]:
    """ANSWERS may name a file of JSON Lines with `text`, `start`, `goal` and `pegs`."""
    if "ANSWERS" not in os.environ:
        return [*_made_up_answers()]
    rows = map(json.loads, Path(os.environ["ANSWERS"]).read_text("utf-8").splitlines())
    return [row for row in rows if row["pegs"] == 3]


def _milliseconds(checkout: Path, answers: str) -> float:
    return float(
        subprocess.check_output([sys.executable, "-c", TIMED], input=answers, cwd=checkout, text=True)
    )


def _seconds_to_run(checkout: Path, *words: str) -> float:
    started = time.perf_counter()
    subprocess.check_output([sys.executable, *words], cwd=checkout)
    return time.perf_counter() - started


def measure() -> Iterator[Figure]:
    answers = json.dumps(_answers())
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE_1_2], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as release:
            release.extractall(folder)
        rounds = [(_milliseconds(ROOT, answers), _milliseconds(Path(folder), answers)) for _ in range(3)]
        for name, words in STARTS.items():
            ratios = (
                _seconds_to_run(ROOT, *words) / _seconds_to_run(Path(folder), *words) for _ in range(41)
            )
            yield Figure(f"`{name}`, against release 1.2", statistics.median(ratios), "×", at_most=1.05)
    yield Figure("`grade` on a marked or bare answer", statistics.median(now for now, _ in rounds), "ms")
    ratio = statistics.median(now / then for now, then in rounds)
    yield Figure("The same, against release 1.2", ratio, "×", at_most=0.1)
