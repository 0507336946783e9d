"""The largest search of each family of piles: its time in Chromium, and its memory in Node."""

import time
from collections.abc import Iterator

from bench.figure import Figure
from bench.hosted import browsing
from bench.memory import measure_peak

LARGEST = {"london": "", "bicolour": "?disks=5", "magnetic": "?disks=10"}
SEARCH = r"""
import { PileSearch } from "./client/puzzle/piles/search.js";
const family = JSON.parse(process.argv[1]);
new PileSearch(family, family.usual.at(-1)[1].split(",").map((pile) => pile.match(/\d*\D/g) ?? []));
"""


def measure() -> Iterator[Figure]:
    with browsing() as (browser, site):
        page = browser.new_page()
        for family, query in LARGEST.items():
            started = time.perf_counter()
            page.goto(f"{site}{family}/{query}")
            page.wait_for_selector("[data-status=ready]")
            yield Figure(
                f"Piles, the largest search of {family}", time.perf_counter() - started, "s", at_most=2
            )
            rules = page.get_attribute("[data-family]", "data-family") or ""
            peak = measure_peak(SEARCH, rules)
            yield Figure("Piles, its peak memory in Node", peak / 1e6, "MB", at_most=256)
