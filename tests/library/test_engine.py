"""The engine is never the caller's problem. Each case needs a process of its own."""

import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

from tests.conftest import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, signals and /proc")

PRELUDE = """
import asyncio, atexit, multiprocessing, os, resource, signal, threading, time
from pathlib import Path
from hanoi_site import EngineError, Puzzle, grade, solve
RIGHT, SLOW = "A B, A C, B C", Puzzle.tower(14, 4, "cyclic")
def engine():
    return int(Path(f"/proc/self/task/{os.getpid()}/children").read_text())
"""


def run(script):
    words = [sys.executable, "-W", "error::ResourceWarning", "-c", PRELUDE + textwrap.dedent(script)]
    done = subprocess.run(words, cwd=ROOT, text=True, capture_output=True, timeout=120)
    assert not done.stderr
    return done.stdout.split()


def test_a_pool_after_a_call_and_a_fork_while_it_starts():
    script = """
        starting = threading.Thread(target=grade, args=[RIGHT])
        starting.start()
        time.sleep(0.05)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            print(*{each.verdict for each in pool.map(grade, [RIGHT] * 8)})
        starting.join()
        print(grade("A B, A B").verdict)
    """
    assert run(script) == ["optimal", "illegal"]


def test_a_fork_during_the_first_import_of_the_engine():
    script = """
        threading.Thread(target=grade, args=[RIGHT]).start()
        if not os.fork():
            signal.alarm(60)
            print(grade(RIGHT).verdict, flush=True)
            os._exit(0)
        os.wait()
    """
    assert run(script) == ["optimal"]


def test_the_callers_files_hide_nothing_from_the_engine(tmp_path):
    (tmp_path / "queue.py").write_text("raise SystemExit(1)")
    assert run(f"os.chdir({str(tmp_path)!r})\nprint(grade(RIGHT).verdict)") == ["optimal"]


def test_a_first_call_at_exit_and_one_in_a_notebook():
    assert run("atexit.register(lambda: print(grade(RIGHT).verdict))") == ["optimal"]
    assert run("async def cell(): print(grade(RIGHT).verdict)\nasyncio.run(cell())") == ["optimal"]


def test_ctrl_c_stops_a_search_and_a_killed_engine_is_replaced():
    script = """
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it
        grade(RIGHT)
        for process, number in [(os.getpid, signal.SIGINT), (engine, signal.SIGKILL)]:
            threading.Timer(0.3, os.kill, (process(), number)).start()
            try:
                solve(SLOW)
            except (KeyboardInterrupt, EngineError) as error:
                print(type(error).__name__, grade(RIGHT).verdict)
    """
    assert run(script) == ["KeyboardInterrupt", "optimal", "EngineError", "optimal"]


def test_a_limit_on_address_space_is_an_error_that_the_caller_outlives():
    script = """
        resource.setrlimit(resource.RLIMIT_AS, (2**31, resource.RLIM_INFINITY))
        try:
            grade(RIGHT)
        except EngineError as error:
            print("ulimit" in str(error))
        resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
        print(grade(RIGHT).verdict)
    """
    assert run(script) == ["True", "optimal"]


def test_the_engine_ends_with_a_parent_that_is_killed_during_a_search():
    script = """
        grade(RIGHT)
        print(engine(), flush=True)
        if not (fork := os.fork()):  # it outlives the parent, and must not keep the engine alive
            os.closerange(1, 3)
            time.sleep(60)
        print(fork, flush=True)
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGKILL)).start()
        solve(SLOW)
    """
    engine, fork = run(script)

    def is_running():
        try:
            return "State:\tZ" not in Path(f"/proc/{engine}/status").read_text()
        except OSError:
            return False

    for _ in range(100):
        if is_running():
            time.sleep(0.1)
    was_left = is_running()
    os.kill(int(fork), 9)
    assert not was_left
