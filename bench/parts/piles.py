"""The largest search of each family of piles: its time in Chromium, and its memory in Node."""

import subprocess
import time
from collections.abc import Iterator

from bench.figure import ROOT, Figure
from bench.hosted import browsing

LARGEST = {"london": "", "bicolour": "?disks=5", "magnetic": "?disks=10"}
PEAK_MEMORY = r"""
import { PileSearch } from "./client/puzzle/piles/search.js";
const family = JSON.parse(process.argv[1]);
new PileSearch(family, family.usual.at(-1)[1].split(",").map((pile) => pile.match(/\d*\D/g) ?? []));
console.log(process.resourceUsage().maxRSS * 1024);
"""
# Started from this large process, Node would inherit its peak memory as its own.
NODE = ["sh", "-c", 'node --input-type=module -e "$0" "$@"; exit $?', PEAK_MEMORY]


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
            peak = int(subprocess.check_output([*NODE, rules], cwd=ROOT))
            yield Figure("Piles, its peak memory in Node", peak / 1e6, "MB", at_most=256)
