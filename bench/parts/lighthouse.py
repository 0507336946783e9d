"""Lighthouse with its default mobile settings."""

import json
import os
import subprocess
from collections.abc import Iterator

from bench.figure import ROOT, Figure
from bench.hosted import built
from tests.hosting import hosted
from tools.install import find_chromium

ADDRESSES = ("", "ja/solutions/10-disks/", "solver/", "play/", "worksheet/")
CATEGORIES = "performance,accessibility,best-practices,seo"
QUIET = "--headless --disable-background-networking --disable-component-update --disable-sync --disable-quic"


def _report(url: str) -> dict:
    flags = QUIET + " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [ROOT / "bench/node_modules/.bin/lighthouse", url, "--quiet", "--output=json"]
    command += [f"--only-categories={CATEGORIES}", f"--chrome-flags={flags}", "--no-enable-error-reporting"]
    return json.loads(
        subprocess.check_output(command, env={**os.environ, "CHROME_PATH": find_chromium() or ""})
    )


def measure() -> Iterator[Figure]:
    with hosted(built()) as site:
        for address in ADDRESSES:
            report = _report(site + address)
            scores = {name: round(100 * category["score"]) for name, category in report["categories"].items()}
            short = "".join(f" ({name} {score})" for name, score in scores.items() if score < 100)
            yield Figure(
                f"Lighthouse, /{address}: lowest of four{short}", min(scores.values()), "", at_least=100
            )
            shift = report["audits"]["cumulative-layout-shift"]["numericValue"]
            yield Figure(f"Lighthouse, /{address}: layout shift", shift, "", at_most=0)
