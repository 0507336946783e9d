"""The checker in Chromium, from picking a file to the verdict."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from bench.figure import Figure
from bench.hosted import browsing
from generator.puzzle import tower_length, tower_moves
from tests.widgets.check.classes import link

# A timer that is due every few milliseconds is late by as long as the page's thread is held.
WATCH_STALLS = """() => {
  let last = performance.now();
  window.longest = 0;
  setInterval(() => {
    window.longest = Math.max(window.longest, performance.now() - last);
    last = performance.now();
  }, 4);
}"""


def check(browser: Browser, site: str, disks: int) -> tuple[float, float]:
    """The median seconds to the verdict, and the longest stall in milliseconds."""
    lines = (
        f"{step}. Disk {disk}: {source} → {target}\n"
        for step, (disk, source, target) in enumerate(tower_moves(disks), 1)
    )
    times, stalls = [], []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "moves.txt")
        file.write_text("".join(lines), encoding="utf-8")
        for _ in range(3):
            page = browser.new_page()
            page.goto(f"{site}check/?disks={disks}")
            page.evaluate(WATCH_STALLS)
            started = time.perf_counter()
            page.set_input_files("[type=file]", file)
            page.wait_for_selector(f'[data-verdict=optimal][data-read="{tower_length(disks)}"]')
            times.append(time.perf_counter() - started)
            page.wait_for_timeout(100)
            stalls.append(page.evaluate("window.longest"))
            page.close()
    return statistics.median(times), max(stalls)


def mark_links(browser: Browser, site: str) -> float:
    """The median seconds to a table of 1,000 games of 255 moves."""
    pairs = " ".join(source + target for _, source, target in tower_moves(8))
    links = "\n".join(link(f"Pupil {number}", pairs, 8) for number in range(1000))
    times = []
    for _ in range(3):
        page = browser.new_page()
        page.goto(f"{site}check/")
        started = time.perf_counter()
        page.set_input_files(
            "[type=file]", {"name": "links.txt", "mimeType": "text/plain", "buffer": links.encode()}
        )
        page.wait_for_selector('[data-answer="999"][data-verdict=optimal]', state="attached")
        times.append(time.perf_counter() - started)
        page.close()
    return statistics.median(times)


def measure() -> Iterator[Figure]:
    with browsing() as (browser, site):
        quarter, _ = check(browser, site, 18)
        seconds, stall = check(browser, site, 20)
        links = mark_links(browser, site)
    yield Figure("Check, the 1,048,575 moves of 20 disks", seconds, "s", at_most=3)
    yield Figure("Check, longest task on the page's thread", stall, "ms", at_most=200)
    yield Figure("Check, time for four times the moves", seconds / quarter, "times", at_most=5)
    yield Figure("Check, 1,000 handed-in links of 255 moves", links, "s", at_most=2)
