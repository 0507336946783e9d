"""The exact search, in its worker in Chromium, from opening the address to the answer."""

import csv
import statistics
import time
from collections.abc import Iterator

from bench.figure import ROOT, Figure
from bench.hosted import browsing
from bench.memory import measure_peak

LARGE = 2**24  # smaller searches take a few hundredths of a second
# Each puzzle has a process to itself, as it has a worker in the browser.
SEARCH = """
import { fromCode } from "./client/puzzle/position.js";
import { searchShortest } from "./client/puzzle/solvers/search.js";
const [pegs, start, goal, rules = "classic"] = process.argv.slice(1);
searchShortest({ pegs: Number(pegs), rules, start: fromCode(start), goal: fromCode(goal) });
"""


def measure() -> Iterator[Figure]:
    with (ROOT / "tests/vectors/distances.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if int(row["pegs"]) ** len(row["start"]) >= LARGE]
    times = []
    with browsing() as (browser, site):
        page = browser.new_page()
        for row in rows:
            started = time.perf_counter()
            page.goto(site + "solver/?pegs={pegs}&pos={start}&goal={goal}".format(**row))
            page.wait_for_selector(f'[data-optimal=proven][data-total="{row["moves"]}"]')
            times.append(time.perf_counter() - started)
        started = time.perf_counter()
        page.goto(site + "play/?disks=11&pegs=4")
        page.wait_for_selector('[data-total="65"]')
        ready_to_play = time.perf_counter() - started
    largest = [
        seconds
        for row, seconds in zip(rows, times, strict=True)
        if row["pegs"] == "4" and len(row["start"]) == 14
    ]
    yield Figure("Search, 14 disks on 4 pegs, median", statistics.median(largest), "s", at_most=2)
    yield Figure("Search, slowest of the test vectors", max(times), "s", at_most=5)
    searched = [[row["pegs"], row["start"], row["goal"]] for row in rows if row["pegs"] != "3"]
    peak = max(measure_peak(SEARCH, *puzzle) for puzzle in searched)
    yield Figure("Search, peak memory of a Node process on the test vectors", peak / 1e6, "MB", at_most=256)
    yield Figure("Play, 11 disks on 4 pegs, until hints are ready", ready_to_play, "s", at_most=1.5)
    started = time.perf_counter()
    peak = measure_peak(SEARCH, "4", "A" * 14, "D" * 14, "cyclic")
    yield Figure("Search, a cyclic tower of 14 disks on 4 pegs, in Node", time.perf_counter() - started, "s")
    yield Figure("Search, its peak memory", peak / 1e6, "MB", at_most=256)
