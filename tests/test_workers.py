"""Builds and workers that are killed."""

import os
import select
import signal
import subprocess
import sys

import pytest

from tests.tiny import tiny

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")

# Each worker prints its process id, and then takes for ever over a template.
SLOW_BUILD = """
import os, sys, time
from hanoi_site.cli import main
from jinja2 import Template
def slow(*_):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)
Template.render, os.cpu_count = slow, lambda: 2
sys.exit(main(["build"]))
"""


@pytest.fixture
def build(tmp_path):
    tiny(tmp_path, {"content/a.md": "# A", "content/b.md": "# B"})
    with subprocess.Popen([sys.executable, "-c", SLOW_BUILD], cwd=tmp_path, stdout=-1, stderr=-1) as build:
        yield build, [int(build.stdout.readline()) for _ in range(2)]
        build.kill()


def test_workers_end_with_a_killed_build(build):
    process, _ = build
    process.kill()
    # The pipe closes when the last process that holds it has gone.
    assert select.select([process.stdout], [], [], 60)[0]
    assert process.stdout.read() == b""


def test_a_killed_worker_is_a_problem_with_a_fix(build):
    process, workers = build
    os.kill(workers[0], signal.SIGKILL)
    printed = process.communicate(timeout=60)[1].decode()
    assert process.returncode == 1
    assert "a worker of this build was stopped" in printed
    assert "Traceback" not in printed


def test_so_is_a_killed_reader_of_catalogs(tmp_path):
    code = SLOW_BUILD.replace(
        "sys.exit(",
        "import generator.build\ngenerator.build.load_locales = lambda *_: os._exit(9)\nsys.exit(",
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=tiny(tmp_path), capture_output=True, timeout=60)
    assert done.returncode == 1
    assert b"a worker of this build was stopped" in done.stderr
