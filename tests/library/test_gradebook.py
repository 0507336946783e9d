import csv
import json

import pytest

from hanoi_site import Puzzle, grade
from hanoi_site.cli import main
from tests.widgets.check.classes import DETOUR, ILLEGAL, KEYED, LOG, PAGE, RIGHT, SHEET, link


@pytest.fixture
def run(capsysbinary, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(name, text, *words, format="json"):
        (tmp_path / name).write_text(text, "utf-8")
        try:
            main(["grade", name, "--format", format, *words])
        except SystemExit:
            return capsysbinary.readouterr().err.decode()
        out = capsysbinary.readouterr().out.decode("utf-8-sig")
        return [*map(json.loads, out.splitlines())] if format == "json" else out

    return run


def marks(rows):
    return [(row["name"], row["verdict"] + ("" if row["sure"] else "?")) for row in rows]


def test_links_in_a_column_keep_their_rows(run):
    rows = run("class.csv", SHEET)
    assert marks(rows) == [
        ("Ann", "optimal"),
        ("007", "solved"),
        (None, "unreadable"),
        ("=Di", "unreadable?"),
        ("花子", "optimal"),
        ("Ed", "unfinished"),
    ]
    assert [row["score"] for row in rows] == [1, 0.75, 0, 0, 1, 0]
    assert (rows[1]["file"], rows[1]["row"]) == (
        "class.csv:3",
        {"Timestamp": "2026/01/05 9:01", "Name": "Smith, Bo"},
    )
    assert "empty" in rows[2]["reason"] and "cut off" in rows[3]["reason"]


def test_a_game_of_another_puzzle_is_no_pass(run):
    other = run("class.csv", SHEET, "--disks", "2")[4]
    assert (other["verdict"], other["score"], other["puzzle"]["pos"]) == ("unreadable", 0, "AAA")
    assert "not of the puzzle that was set" in other["reason"]
    assert marks(run("log.csv", LOG, "--disks", "2", "--rules", "cyclic"))[0] == ("=Ann", "unreadable")


def test_names_stay_text_in_a_spreadsheet(run):
    rows = [*csv.DictReader(run("class.csv", SHEET.replace("Timestamp", "total"), format="csv").splitlines())]
    assert [(row["name"], row["Name"]) for row in rows[1:4]] == [
        ("'007", "Smith, Bo"),
        ("", "Cy"),
        ("'=Di", "'=Di"),
    ]
    assert (rows[1]["score"], rows[1]["total"], rows[1]["row.total"]) == ("0.7500", "3", "2026/01/05 9:01")


def test_links_a_line_each_and_a_link_in_a_message(run):
    lines = f"9:00 {link('Ann', 'AB AC BC')}\nBo: I forgot\n\n{link('Ann', 'AB')}\n"
    rows = run("links.txt", lines)
    assert marks(rows) == [("Ann", "optimal"), (None, "unreadable"), ("Ann", "unfinished")]
    assert [row["row"] for row in rows] == [{"text": "9:00"}, {"text": "Bo: I forgot"}, {}]
    assert marks(run("a.txt", f"Link\n{link('Ann', 'AB')}\n{link('Bo', 'AB')}")) == [
        ("Ann", "unfinished"),
        ("Bo", "unfinished"),
    ]
    verdict = grade(f"Hello,\nhere it is: {link('Ann', 'AB AC BC')}.\nAnn")
    assert (verdict.verdict, verdict.sure) == ("optimal", True)


def test_a_study_log_has_a_row_for_each_trial(run):
    rows = run("log.csv", LOG + LOG)
    assert marks(rows) == [("=Ann", "optimal"), ("Bo", "unfinished")] * 2
    assert (rows[0]["read"], rows[0]["row"]["undos"], rows[0]["row"]["refused"]) == (3, 1, 1)
    resaved = LOG.replace(",3,", ",3.0,").replace("trial,", "Trial,").replace(",", ";")
    assert marks(run("log.csv", resaved)) == [("=Ann", "optimal"), ("Bo", "unfinished")]
    cut = "".join(line for line in LOG.splitlines(keepends=True) if "4000E-3" not in line)
    assert marks(run("log.csv", cut)) == [("=Ann", "unreadable?"), ("Bo", "unfinished")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", KEYED),
        ("a.json", f"[{KEYED.replace(chr(10), ',')}]"),
        ("a.csv", f'id,output,answer\n0,I cannot,"{RIGHT}"\n1,"{ILLEGAL}","{RIGHT}"'),
        ("a.txt", f"Class 7\n\nid\toutput\tanswer\n0\tI cannot\t{RIGHT}\n1\t{ILLEGAL}\t{RIGHT}"),
    ],
)
def test_no_column_is_guessed(run, name, text):
    assert "--field: output, answer" in run(name, text)
    rows = run(name, text, "--field", "output", "--disks", "2")
    assert marks(rows) == [(None, "unreadable"), (None, "illegal")]
    assert rows[0]["row"]["answer"] == RIGHT
    assert not grade(text, Puzzle.tower(2)).sure


def test_a_mistyped_field_is_named(run):
    assert "no field outptu" in run("a.csv", f'id,output\nAnn,"{RIGHT}"', "--field", "outptu")


def test_a_nested_field_and_the_records_own_puzzle(run):
    records = [
        {"disks": 2, "total": 2**64 - 1, "reply": {"text": RIGHT, "model": "m"}},
        {"pos": "BA", "goal": "CC", "reply": {"text": RIGHT}},
        {"start": "BB", "goal": "CC", "reply": {"text": "B to A, B to C, A to C"}},
        {"disks": 2, "rules": "adjacent", "reply": {"text": RIGHT}},
        {"to": "B", "reply": {"text": RIGHT}},
        {"disks": 99, "reply": {"text": RIGHT}},
        {"disks": 2, "reply": {"text": None}},
    ]
    text = "\n".join(map(json.dumps, records))
    rows = run("a.jsonl", text, "--field", "reply.text")
    verdicts = ["optimal", "illegal", "optimal", "illegal", "optimal?", "unreadable?", "unreadable"]
    assert [verdict for _, verdict in marks(rows)] == verdicts
    assert rows[0]["row"] == {"disks": 2, "total": 2**64 - 1, "reply": {"model": "m"}}
    assert marks(run("a.jsonl", text, "--field", "reply.text", "--disks", "2"))[5] == (None, "optimal")


def test_many_lines_keep_their_numbers(run):
    rows = run("a.jsonl", (json.dumps({"a": RIGHT}) + "\n") * 450, "--field", "a")
    assert [row["file"] for row in rows] == [f"a.jsonl:{line}" for line in range(1, 451)]


def test_a_row_that_lost_its_quotes_is_not_marked_by_its_first_move(run):
    rows = run("a.csv", f'Name,Answer\nAnn,"{RIGHT}"\nBo,{RIGHT}', "--field", "answer", "--disks", "2")
    assert (marks(rows)[1], rows[1]["row"]) == ((None, "unreadable?"), {"Name": "Bo"})


@pytest.mark.parametrize("separator", ["==> {} <==", "--- {}.txt ---", "Student {}:", "Name: {}"])
def test_every_part_has_its_row(run, separator):
    answers = ["no idea", "", RIGHT, f"<answer>{DETOUR}</answer>", "<think>A to"]
    text = "\n".join(f"{separator.format(number)}\n{answer}" for number, answer in enumerate(answers))
    rows = run("a.txt", text, "--disks", "2")
    assert [verdict for _, verdict in marks(rows)] == [
        "unreadable",
        "unreadable",
        "optimal",
        "solved",
        "unreadable",
    ]
    assert all(str(number) in row["name"] for number, row in enumerate(rows))


@pytest.mark.parametrize("form", ["{}:\n{}\n", "{}: {}", "{}\t{}", "{}\n{}", "{}:\n<answer>{}</answer>"])
def test_no_split_is_guessed(run, form):
    answers = {"Ann": RIGHT, "Bo": ILLEGAL, "Cy": RIGHT, "Di": DETOUR, "Ed": RIGHT}
    [row] = run("a.txt", "\n".join(form.format(*pair) for pair in answers.items()), "--disks", "2")
    assert (row["sure"], "If these are 5 answers" in row["reason"]) == (False, True)


def test_a_list_of_moves_as_a_table_is_one_answer(run):
    moves = [
        {"disk": 1, "from": "A", "to": "B"},
        {"disk": 2, "from": "A", "to": "C"},
        {"disk": 1, "from": "B", "to": "C"},
    ]
    for name, text in [
        ("a.json", json.dumps(moves)),
        ("a.jsonl", "\n".join(map(json.dumps, moves))),
        ("b.json", json.dumps(RIGHT.split(", "))),
        ("c.json", json.dumps({"moves": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]})),
        ("a.csv", "Step,Action\n1,A to B\n2,A to C\n3,B to C"),
        ("a.tsv", "1\tA\tB\n2\tA\tC\n3\tB\tC"),
    ]:
        assert [row["verdict"] for row in run(name, text, "--disks", "2")] == ["optimal"], name


def test_html_is_read_as_its_text(run):
    assert marks(run("a.html", PAGE, "--disks", "2")) == [(None, "optimal")]
    assert marks(run("a.html", PAGE.replace("A to C", "<del>A to C</del>"), "--disks", "2"))[0][1].endswith(
        "?"
    )
    anchor = f'<p><a href="{link("Ann", "AB").replace("&", "&amp;")}">https://example.org/ha…</a>'
    assert marks(run("a.html", anchor)) == [("Ann", "unfinished")]
