import csv
import json
import subprocess
import sys

import pytest

from hanoi_site.cli import main
from tests.conftest import ROOT

RIGHT = "AからBへ\nAからCへ\nBからCへ\n"
COMMAND = [sys.executable, "-m", "hanoi_site"]


@pytest.fixture
def run(capsysbinary, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return status, *(each.decode() for each in capsysbinary.readouterr())

    return run


@pytest.mark.parametrize("kind", ["txt", "csv"])
def test_solve_prints_the_sites_downloads(run, built, kind):
    assert run("solve", "--disks", "10", "--format", kind) == (
        0,
        built[f"solutions/10-disks/moves.{kind}"].decode(),
        "",
    )


def test_solve_as_json_and_as_a_count(run):
    puzzle = {"pos": "BA", "goal": "CC", "pegs": 3, "rules": "classic"}
    moves = {"total": 2, "proven": True, "moves": [[2, "A", "C"], [1, "B", "C"]]}
    assert json.loads(run("solve", "--pos", "ba", "--format", "json")[1]) == puzzle | moves
    assert json.loads(run("solve", "--pos", "C", "--format", "json")[1])["moves"] == []
    assert run("solve", "--disks", "64", "--count") == (0, "18446744073709551615\n", "")
    assert run("solve", "--disks", "20", "--pegs", "5", "--count") == (
        0,
        "111\n",
        "This solution is not proven shortest.\n",
    )


def test_solve_ends_quietly_when_the_pipe_closes():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "solve", "--disks", "64"], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline().decode() == "1. Disk 1: A → B\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["solve", "--disks", "99"], "1 to 64"),
        (["solve", "--disks", ""], "--disks is empty"),
        (["grade", "a", "--pegs", "4"], "--disks"),
        (["grade", "a", "--encoding", "rot13"], "is not known"),
        (["grade", "a", "--encoding", "utf-32"], "is not known"),
    ],
)
def test_wrong_usage(run, words, said):
    status, out, error = run(*words)
    assert (status, out, said in error) == (2, "", True)


def test_each_file_has_its_row_whatever_is_wrong_with_another(run, tmp_path):
    files = {"a": RIGHT.encode("utf-16"), "b": RIGHT.encode("shift_jis"), "c": b"A C\nA C", "d": b""}
    for name, data in files.items():
        (tmp_path / f"{name}.txt").write_bytes(data)
    status, out, _ = run("grade", "*.txt", "none.txt", ".", "--disks", "2")
    lines = out.splitlines()
    for line, said in zip(
        lines[1:7],
        ["optimal", "--encoding", "Move 2, on line 2", "No moves", "no such file", "folder"],
        strict=True,
    ):
        assert said in line
    assert (status, lines[-1]) == (1, "6 answers: 1 optimal, 1 illegal, 1 unreadable, 3 unsure")
    assert run("grade", "a.txt", "b.txt", "--encoding", "cp932")[0] == 0


def test_an_unsure_verdict_fails_and_is_marked_in_every_format(run, tmp_path):
    (tmp_path / "=1+1").write_text("Like so:\n<answer>A C\nA B\nC B</answer>")
    status, out, _ = run("grade", "=1+1")
    assert (status, "unsure (optimal)" in out) == (1, True)
    assert json.loads(run("grade", "=1+1", "--format", "json")[1])["sure"] is False
    [row] = csv.DictReader(run("grade", "=1+1", "--format", "csv")[1].removeprefix("\ufeff").splitlines())
    assert (row["file"], row["sure"], row["puzzle"]) == ("'=1+1", "no", "disks=2&from=A&to=B")
    assert run("grade", "=1+1", "--disks", "2", "--to", "B")[0] == 0


def test_json_lines(run, tmp_path):
    lines = [
        json.dumps({"a": RIGHT + "\u2028"}, ensure_ascii=False),
        "{broken",
        "",
        '{"b": 1}',
        '{"a": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]}',
    ]
    (tmp_path / "r.jsonl").write_bytes("\r\n".join(lines).encode("utf-8-sig") + b'\n{"a": "\xff"}')
    rows = map(json.loads, run("grade", "r.jsonl", "--field", "a", "--format", "json")[1].splitlines())
    assert [(row["file"][-1], row["verdict"]) for row in rows] == [
        *zip("12456", ["optimal", "unreadable", "unreadable", "optimal", "unreadable"], strict=True)
    ]


def test_standard_input_with_many_answers_and_rules_alone():
    text = "==> a <==\nA B\nB C\nA B\nC B\nB A\nB C\nA B\nB C\n==> b <==\nA B\nA C\nB C\n"
    words = [*COMMAND, "grade", "-", "--rules", "adjacent", "--format", "json"]
    rows = subprocess.run(words, input=text, text=True, capture_output=True, cwd=ROOT).stdout.splitlines()
    assert [(row["file"], row["verdict"]) for row in map(json.loads, rows)] == [
        ("-:a", "optimal"),
        ("-:b", "illegal"),
    ]
