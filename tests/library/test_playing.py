import copy
import csv
import io
import itertools
import json
import pickle
import random
from collections import deque

import pytest

from generator.puzzle.rules import allowed_moves, rule_kinds
from hanoi_site import Game, Move, Puzzle, grade, solve
from hanoi_site.cli import main

SETUPS = [(3, rules) for kind in rule_kinds() for rules in kind] + [
    (4, "classic"),
    (4, "cyclic"),
    (4, "adjacent"),
    (5, "classic"),
]


def neighbours(position, pegs, rules):
    for source, target in allowed_moves(pegs, rules):
        disk = position.find(source)
        if disk >= 0 and target not in position[:disk]:
            yield Move(disk + 1, source, target), position[:disk] + target + position[disk + 1 :]


def distances_from(start, pegs, rules):
    seen, queue = {start: 0}, deque([start])
    while queue:
        position = queue.popleft()
        for _, after in neighbours(position, pegs, rules):
            if after not in seen:
                seen[after] = seen[position] + 1
                queue.append(after)
    return seen


@pytest.mark.parametrize(("pegs", "rules"), SETUPS)
def test_a_game_agrees_with_a_search(pegs, rules):
    chance = random.Random(rules)
    game = Game(puzzle := Puzzle.random(4, rules, pegs=pegs, rules=rules))
    positions = [puzzle.start]
    for _ in range(30):
        following = dict(neighbours(positions[-1], pegs, rules))
        assert game.legal_moves == sorted(following, key=lambda move: move[1:])
        assert game.distance == distances_from(positions[-1], pegs, rules)[puzzle.goal]
        assert game.is_solved == (game.distance == 0)
        source, target = chance.choices("ABCDE"[:pegs], k=2)
        if move := next((move for move in following if move[1:] == (source, target)), None):
            assert game.push(*chance.choice([[source, target], [move], [(source, target)]])) == move
            positions.append(following[move])
        else:
            with pytest.raises(ValueError, match=r"peg|smaller"):
                game.push(source, target)
        assert game.position == positions[-1]
    while game.moves:
        assert game.moves[-1] == game.pop()
        assert game.position == positions[len(game.moves)]
    with pytest.raises(IndexError):
        game.pop()


@pytest.mark.parametrize(
    "move", [["A"], ["AC"], [1, 3], [Move(2, "A", "C")], [Move(0, "A", "C")], ["A", "Z"], [None]]
)
def test_what_is_no_legal_move_changes_nothing(move):
    game = Game(Puzzle.tower(3))
    with pytest.raises(ValueError, match=r"a move is like|top disk|no peg Z"):
        game.push(*move)
    assert (game.position, game.moves) == ("AAA", [])


def test_a_game_prints_copies_and_travels():
    game = Game(Puzzle.tower(3))
    game.push("A", "C")
    assert (str(game), game._repr_svg_()) == (str(Puzzle("CAA")), Puzzle("CAA")._repr_svg_())
    for other in (game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        other.push("A", "B")
        assert (other.position, len(other.moves), len(other.legal_moves), game.position) == (
            "CBA",
            2,
            3,
            "CAA",
        )
    assert Game(Puzzle.tower(64)).distance == 2**64 - 1


@pytest.mark.parametrize(("pegs", "rules"), SETUPS)
def test_every_length_that_can_be_is_drawn_and_no_other(pegs, rules):
    table = {
        "".join(start): distances_from("".join(start), pegs, rules)
        for start in itertools.product("ABCDE"[:pegs], repeat=3)
    }
    longest = max(max(row.values()) for row in table.values())
    for length in range(longest + 1):
        puzzle = Puzzle.random(3, length, length, pegs, rules)
        assert table[puzzle.start][puzzle.goal] == length
    with pytest.raises(ValueError, match=f"from 0 to {longest},"):
        Puzzle.random(3, 1, longest + 1, pegs, rules)


@pytest.mark.parametrize(
    ("rules", "length"), [("classic", 2**64 - 1), ("classic", 10**19), ("cyclic", 7), ("adjacent", 3**64 - 9)]
)
def test_64_disks(rules, length):
    assert solve(Puzzle.random(64, 1, length, rules=rules)).length == length


def test_a_seed_gives_the_same_puzzle_for_ever():
    drawn = [
        Puzzle.random(6, seed=1),
        Puzzle.random(6, seed=1, length=20),
        Puzzle.random(6, seed="a", length=400, rules="cyclic"),
        Puzzle.random(6, seed=2, length=12, pegs=4),
        Puzzle.random(4, seed=3, length=38, pegs=4, rules="cyclic"),
    ]
    assert [f"{puzzle.start} {puzzle.goal}" for puzzle in drawn] == [
        "BCAABB BCCAAA",
        "BACBAA ACCCCA",
        "ACABAA CCACCC",
        "ABBCAB BBBBCD",
        "DBBB AAAA",
    ]
    assert len({Puzzle.random(6, seed, 20) for seed in range(50)}) > 45
    assert Puzzle.random(40) != Puzzle.random(40)


def test_a_search_that_would_be_slow_is_refused():
    with pytest.raises(ValueError, match="at most 11 disks"):
        Puzzle.random(12, pegs=4)


def answer_to(puzzle):
    moves = "".join(f"Move disk {disk} from {source} to {target}\n" for disk, source, target in solve(puzzle))
    return f"Let me think: A to B first?\n<answer>\n{moves}</answer>"


def test_the_prompt_states_the_task_and_is_no_answer_to_it():
    puzzle = Puzzle("CAA", "BBC", rules="cyclic")
    prompt = puzzle.prompt()
    for part in ["Peg A: 3, 2\nPeg B: empty\nPeg C: 1", "Peg B: 2, 1\nPeg C: 3", "A to B, B to C, C to A"]:
        assert part in prompt
    assert grade(prompt, puzzle).score == 0
    verdict = grade(f"{prompt}\n{answer_to(puzzle)}", puzzle)
    assert (verdict.verdict, verdict.sure) == ("optimal", True)


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_set_with_answers_added_is_marked_with_no_other_flag(capsysbinary, tmp_path, kind):
    main(["puzzles", "--count", "5", "--disks", "2-4", "--rules", "AB,BA,BC,CA", "--format", kind])
    text = capsysbinary.readouterr().out.decode("utf-8-sig")
    rows = [*(csv.DictReader(io.StringIO(text)) if kind == "csv" else map(json.loads, text.splitlines()))]
    assert [*rows[0]] == ["id", "disks", "pegs", "pos", "goal", "rules", "total", "prompt"]
    assert [int(row["disks"]) for row in rows] == [2, 3, 4, 2, 3]
    for row in rows:
        row["reply"] = answer_to(Puzzle(row["pos"], row["goal"], rules=row["rules"]))
    with (tmp_path / f"set.{kind}").open("w", encoding="utf-8", newline="") as file:
        if kind == "csv":
            csv.writer(file).writerows([[*rows[0]], *(row.values() for row in rows)])
        else:
            file.writelines(json.dumps(row) + "\n" for row in rows)
    assert main(["grade", file.name, "--field", "reply", "--format", "json"]) == 0
    marks = [*map(json.loads, capsysbinary.readouterr().out.splitlines())]
    assert [(each["score"], each["total"]) for each in marks] == [(1, int(row["total"])) for row in rows]


@pytest.mark.parametrize(
    "words", ["--disks 8-3", "--disks 2-5 --length 4", "--pegs 9", "--count 0", "--length -1"]
)
def test_a_set_that_cannot_be_is_refused_before_any_of_it(capsys, words):
    with pytest.raises(SystemExit) as stop:
        main(["puzzles", "--count", "9", *words.split()])
    assert (stop.value.code, capsys.readouterr().out) == (2, "")
