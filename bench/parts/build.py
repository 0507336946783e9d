"""Cold builds, each a new process and an empty output folder, in interleaved rounds."""

import compileall
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.figure import ROOT, Figure
from bench.hosted import built
from bench.rivals import write_rivals
from generator.owner.starter import write_starter
from tests.hosting import BASE_URL

ROUNDS = 3
# Started from this large process, a child would inherit its peak memory as its own.
TIMER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _run(command: list[str | Path], out: Path) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    shutil.rmtree(out, ignore_errors=True)
    seconds, peak = map(float, subprocess.check_output([sys.executable, "-c", TIMER, *command, out]).split())
    return seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def _without_pictures(source: Path) -> Path:
    write_starter(source)
    dropped = [f"/solutions/{disks}-disks/pictures/" for disks in range(3, 9)]
    with (source / "content/site.toml").open("a") as settings:
        settings.write(f"\ndrop = {dropped}\n")
    return source


def measure() -> Iterator[Figure]:
    # pip compiled MkDocs when it installed it, as it does our wheel. A checkout may have no bytecode.
    for package in ("generator", "hanoi_site"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_rivals(folder, built())
        (folder / "owned/content").mkdir(parents=True)
        (folder / "owned/content/site.toml").write_text("inherit = true\n")
        ours = [sys.executable, "-m", "hanoi_site", "build", "--base-url", BASE_URL, "--source"]
        mkdocs = [sys.executable, "-m", "mkdocs", "build", "-q", "-f"]
        commands: dict[str, list[str | Path]] = {
            "hanoi-site": [*ours, ROOT, "--out"],
            "an owner's site": [*ours, folder / "owned", "--out"],
            "without the picture pages": [*ours, _without_pictures(folder / "plain"), "--out"],
            "lean MkDocs": [*mkdocs, folder / "mkdocs/lean.yml", "-d"],
        }
        if shutil.which("hugo"):
            commands["Hugo"] = ["hugo", "--quiet", "--source", folder / "hugo", "--destination"]
        rounds = [
            {name: _run(command, folder / "out") for name, command in commands.items()} for _ in range(ROUNDS)
        ]
    seconds = {name: statistics.median(runs[name][0] for runs in rounds) for name in commands}
    yield from (Figure(f"Cold build: {name}", value, "s") for name, value in seconds.items())
    whole = seconds["hanoi-site"]
    yield Figure("Cold build against lean MkDocs", whole / seconds["lean MkDocs"], "×", at_most=0.6)
    owned = seconds["an owner's site"] / seconds["lean MkDocs"]
    yield Figure("The same for an owner's site, which checks no bundled catalog", owned, "×", at_most=0.6)
    yield Figure(
        "With the picture pages against without",
        whole / seconds["without the picture pages"],
        "×",
        at_most=1.33,
    )
    yield Figure("Cold build, memory", max(runs["hanoi-site"][1] for runs in rounds), "MB", at_most=500)
