"""Solving, exporting and replaying in Chromium."""

import random
import statistics
import time
from collections.abc import Iterator

from playwright.sync_api import Page

from bench.figure import Figure
from bench.hosted import browsing

# Each task ends with a forced layout, so its time holds all the work before painting.
SOLVE_AND_DRAW = """async (pairs) => {
  const root = document.querySelector("[data-hanoi]");
  const set = (name, value) => {
    root.querySelector(`[name=${name}]`).value = value;
    root.querySelector(`[name=${name}]`).dispatchEvent(new Event("input", { bubbles: true }));
  };
  const times = [];
  for (const [start, goal] of pairs) {
    set("goal", goal);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
    const started = performance.now();
    set("pos", start);
    if (root.dataset.position !== start) throw new Error("the start was not solved");
    root.querySelector("[name=step]").value = BigInt(root.dataset.total) / 3n;
    root.querySelector(".go-to").requestSubmit();
    root.offsetHeight;
    times.push(performance.now() - started);
    if (root.dataset.step === "0") throw new Error("no step was drawn");
  }
  return times;
}"""
WATCH_TASKS = """() => {
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
}"""
SCRUB = """async () => {
  const scrubber = document.querySelector("[name=scrubber]");
  for (let turn = 0; turn < 120; turn++) {
    scrubber.value = Math.round(((turn * 0.618) % 1) * scrubber.max);
    scrubber.dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
}"""
REPLAYS = {"10 disks": "ja/solutions/10-disks/", "64 disks": "ja/solver/?disks=64"}
PLAY_MS = 5000


def _solve(page: Page, rules: str) -> Figure:
    draw = random.Random(64)
    pairs = [["".join(draw.choices("ABC", k=64)) for _ in range(2)] for _ in range(30)]
    median = statistics.median(page.evaluate(SOLVE_AND_DRAW, pairs))
    return Figure(f"Solve a 64-disk pair and draw a step, {rules}, median", median, "ms", at_most=16)


def _export(page: Page) -> Figure:
    times = []
    for _ in range(5):
        started = time.perf_counter()
        with page.expect_download() as download:
            page.locator("[data-action=csv]").dispatch_event("click")
        path = download.value.path()
        times.append(time.perf_counter() - started)
        assert path.read_bytes().count(b"\n") == 2**20
    return Figure("CSV of 20 disks, from click to saved file", statistics.median(times), "s", at_most=0.4)


def _replay(page: Page, what: str) -> Iterator[Figure]:
    devtools = page.context.new_cdp_session(page)

    def heap_after_playing() -> float:
        page.locator("[data-action=play]").first.dispatch_event("click")
        page.wait_for_timeout(PLAY_MS)
        page.locator("[data-action=first]").first.dispatch_event("click")
        tasks.extend(page.evaluate("longTasks"))
        devtools.send("HeapProfiler.collectGarbage")  # a long task of our own making, so not counted
        page.wait_for_timeout(200)
        page.evaluate("longTasks.length = 0")
        return float(devtools.send("Runtime.getHeapUsage")["usedSize"]) / 1000

    tasks: list[float] = []
    page.select_option("[name=speed]", "50")
    page.wait_for_timeout(500)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(WATCH_TASKS)
    page.evaluate(SCRUB)
    heaps = [heap_after_playing() for _ in range(4)]
    yield Figure(
        f"Replay and scrubbing of {what}, CPU slowed 4×: tasks over 50 ms", len(tasks), "", at_most=0
    )
    # The first runs compile code, which stays on the heap.
    yield Figure(
        f"Replay of {what}: heap growth over the last 10 s", heaps[-1] - heaps[-3], "kB", at_most=100
    )


def measure() -> Iterator[Figure]:
    with browsing() as (browser, site):

        def opened(address: str) -> Page:
            for context in browser.contexts:
                context.close()
            page = browser.new_page(viewport={"width": 360, "height": 740}, locale="ja")
            page.goto(site + address)
            page.wait_for_selector("[data-status=ready]")
            return page

        for rules in ("classic", "cyclic"):
            yield _solve(opened(f"ja/solver/?disks=64&rules={rules}"), rules)
        yield _export(opened("ja/solver/?disks=20"))
        for what, address in REPLAYS.items():
            yield from _replay(opened(address), what)
