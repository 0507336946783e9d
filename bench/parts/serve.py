"""From saving a file to the new text in Chromium, with every language loaded."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.figure import Figure
from generator.owner.starter import write_starter
from tests.hosting import chromium

SAVES = 5
EDITS = {
    "a PO file": ("locales/ja.po", "ja/solver/", 'msgstr "しくみ', "しくみ"),
    "a Markdown file": ("content/solver.md", "solver/", "## How it works", "How it works"),
}


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        write_starter(Path(name))
        command = [sys.executable, "-m", "generator", "serve", "--port", "0", "--source", name]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                site, page = server.stdout.readline().split()[1], browser.new_page()
                server.stdout.readline()
                for what, (path, address, before, shown) in EDITS.items():
                    page.goto(site + address)
                    file, times = Path(name, path), []
                    text = file.read_text("utf-8")
                    for save in range(SAVES):
                        started = time.perf_counter()
                        file.write_text(text.replace(before, f"{before}{save}", 1), "utf-8")
                        page.wait_for_function(
                            "text => document.body?.textContent.includes(text)", arg=f"{shown}{save}"
                        )
                        times.append(time.perf_counter() - started)
                        server.stdout.readline()  # the check of the whole site has finished
                    yield Figure(
                        f"Preview, from saving {what}", 1000 * statistics.median(times), "ms", at_most=200
                    )
            finally:
                server.terminate()
