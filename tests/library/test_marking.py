import csv
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from hanoi_site import Game, Puzzle, grade, solve, verify
from hanoi_site.engine import ask
from hanoi_site.verdict import read_verdict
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


def test_the_score_is_the_fewest_moves_over_those_used():
    lists = [solve(THREE), [("A", "B"), ("B", "A"), *solve(THREE)], [("A", "C")], [("B", "C")]]
    assert [verify(THREE, moves).score for moves in lists] == [1, 7 / 9, 0, 0]
    assert grade("<answer></answer>", Puzzle("CC")).score == verify(Puzzle("CC"), []).score == 1


def test_verify_on_three_pegs_says_what_the_engine_says():
    chance = random.Random(1)
    for seed in range(300):
        puzzle = Puzzle.random(
            chance.randint(1, 4), seed, rules=chance.choice(["classic", "cyclic", "AB,BA,BC,CA"])
        )
        game = Game(puzzle)
        for _ in range(chance.choice([0, 0, 2])):
            game.push(chance.choice(game.legal_moves))
        moves = [*game.moves, *solve(Puzzle(game.position, puzzle.goal, rules=puzzle.rules))]
        at = chance.randrange(len(moves))
        moves[at:] = chance.choice([moves[at:], [], [(chance.randint(1, 2), *chance.choices("ABCD", k=2))]])
        packed = "".join(f"{disk}{source}{target}" for disk, source, target in moves)
        assert verify(puzzle, moves) == read_verdict(ask("verify", puzzle, packed)), (puzzle, moves)
