import csv
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from hanoi_site import Puzzle, grade, solve, verify
from tests.conftest import ROOT

THREE = Puzzle.tower(3)
SAMPLES = ROOT / "tests/widgets/check/samples"


def hooks(verdict):
    return verdict.verdict, verdict.read, verdict.total, verdict.first_illegal, verdict.first_wasted


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (solve(THREE), ("optimal", 7, 7, None, None)),
        ([("A", "B"), ["B", "A"], *solve(THREE)], ("solved", 9, 7, None, 1)),
        ([], ("unfinished", 0, 7, None, None)),
        ([("A", "C"), (3, "A", "B"), ("A", "B")], ("illegal", 3, 7, 2, None)),
        ([("A", "D")], ("illegal", 1, 7, 1, None)),
        (solve(Puzzle("AAA", "BBB")), ("unfinished", 7, 7, None, 1)),
    ],
)
def test_moves_as_data(moves, expected):
    assert hooks(verify(THREE, moves)) == expected


@pytest.mark.parametrize(
    "moves", ["A C", ["AC"], [(1, 3)], [(0, "A", "C")], [("A", "C", 1)], [("AB", "")], [None]]
)
def test_moves_as_data_are_never_guessed_at(moves):
    with pytest.raises(ValueError, match=r"must be like|use grade"):
        verify(THREE, moves)


def test_optimal_is_said_only_where_it_is_proven():
    found = [verify(puzzle, solve(puzzle)).verdict for puzzle in (Puzzle.tower(20, 4), Puzzle.tower(20, 5))]
    assert found == ["optimal", "solved"]
    assert grade("A C", Puzzle.tower(64)).total == 2**64 - 1


def test_too_much_is_refused():
    with pytest.raises(ValueError, match="too many moves"):
        verify(Puzzle.tower(64), solve(Puzzle.tower(64)))
    with pytest.raises(ValueError, match="32 MB"):
        grade("→" * 12_000_000)


def test_threads_get_the_verdicts_of_the_samples():
    rows = [*csv.DictReader((SAMPLES / "misread/expected.csv").read_text("utf-8").splitlines())]

    def graded(row):
        puzzle = Puzzle.from_address(row["query"]) if row.get("query") else None
        return grade((SAMPLES / "misread" / row["file"]).read_text("utf-8"), puzzle).verdict

    with ThreadPoolExecutor(6) as pool:
        assert [*pool.map(graded, rows * 3)] == [row["verdict"] for row in rows * 3]


def test_a_guess_and_many_answers_are_not_sure():
    guess = grade("A B\nA C")
    assert not guess.sure
    assert guess.reason.endswith("Not sure: Is this the puzzle? (2 disks from A to C)")
    many = grade('{"answer": "A B, A C, B C"}\n' * 3)
    assert (many.verdict, many.sure, many.puzzle) == ("unreadable", False, None)


def test_a_text_is_data():
    for text in ['"); JSON = null; ("', "`${JSON = null}`", "\0\ud800\u2028\\"]:
        assert grade(text).verdict == "unreadable"
    assert verify(THREE, solve(THREE)).verdict == "optimal"


@pytest.mark.skipif(os.name == "nt", reason="needs signals and fork")
def test_the_engine_in_a_notebook_after_ctrl_c_and_after_a_fork():
    script = """if True:
        import asyncio, multiprocessing, os, signal, threading
        from hanoi_site import Puzzle, grade, solve
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it
        async def cell():
            print(grade("A B, A C, B C").verdict)
        asyncio.run(cell())
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            solve(Puzzle.tower(14, 4, "cyclic"))
        except KeyboardInterrupt:
            print("stopped", grade("A B, A B").verdict)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            try:
                pool.apply(grade, ["A C"])
            except RuntimeError as error:
                print("spawn" in str(error))"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True, timeout=120)
    assert printed.split() == ["optimal", "stopped", "illegal", "True"]
