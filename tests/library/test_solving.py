import csv
import doctest
import json
import random
import subprocess
import sys
from collections import deque
from itertools import islice, permutations
from xml.etree.ElementTree import fromstring

import pytest

from hanoi_site import Puzzle, solve
from tests.conftest import ROOT


def steps(position, pegs, rules):
    for source, target in permutations(range(pegs), 2):
        pair = "ABCDEFGH"[source] + "ABCDEFGH"[target]
        named = {
            "classic": True,
            "adjacent": abs(source - target) == 1,
            "cyclic": (source + 1) % pegs == target,
        }
        disk, under = (position.find(peg) for peg in pair)
        if named.get(rules, pair in rules) and disk >= 0 and not 0 <= under < disk:
            yield (disk + 1, *pair), position[:disk] + pair[1] + position[disk + 1 :]


def searched(puzzle):
    distance, waiting = {puzzle.start: 0}, deque([puzzle.start])
    while puzzle.goal not in distance:
        position = waiting.popleft()
        for _, other in steps(position, puzzle.pegs, puzzle.rules):
            if other not in distance:
                distance[other] = distance[position] + 1
                waiting.append(other)
    return distance[puzzle.goal]


def puzzles(count, most_positions):
    chance = random.Random(1)
    for _ in range(count):
        pegs = chance.choice([3, 3, 3, 4, 5, 8])
        disks = chance.choice([each for each in range(1, 20) if pegs**each <= most_positions])
        peg = lambda: chance.choice("ABCDEFGH"[:pegs])  # noqa: B023, E731
        ends = [
            peg() * disks if chance.random() < 0.4 else "".join(peg() for _ in range(disks)) for _ in "ab"
        ]
        rules = ["classic", "classic", "adjacent", "cyclic", *["AB,BA,BC,CA"] * (pegs == 3)]
        yield Puzzle(*ends, pegs, chance.choice(rules))


def test_solutions_are_legal_and_as_short_as_a_breadth_first_search():
    for puzzle in puzzles(200, 2500):
        solution, position = solve(puzzle), puzzle.start
        for step, move in enumerate(solution, 1):
            position = dict(steps(position, puzzle.pegs, puzzle.rules))[move]
            if step % 7 == 1:
                assert (solution.move(step), solution.position(step)) == (move, position)
        assert position == puzzle.goal
        assert solution.length == len([*solution]) == searched(puzzle), puzzle


@pytest.mark.parametrize("name", ["distances", "rules"])
def test_distances_match_the_vectors(name):
    for row in csv.DictReader((ROOT / f"tests/vectors/{name}.csv").read_text().splitlines()):
        puzzle = Puzzle(row["start"], row["goal"], int(row["pegs"]), row.get("rules", "classic"))
        assert solve(puzzle).length == int(row["moves"]), row


def test_the_moves_and_the_query_are_those_of_the_site():
    cases = [*puzzles(150, 20_000), *(Puzzle.tower(disks, pegs) for disks in (9, 64) for pegs in range(3, 9))]
    cases += [Puzzle("CAB" * 20, "BBAC" * 15, rules=rules) for rules in ("classic", "cyclic")]
    script = """
        import { bestSolution } from "./client/puzzle/solvers/best-solution.js";
        import { readPuzzle } from "./client/runtime/puzzle-query.js";
        console.log(JSON.stringify(JSON.parse(process.argv[1]).map((query) => {
            const best = bestSolution(readPuzzle(new URLSearchParams(query))), moves = [];
            for (const { disk, from, to } of best.movesFrom(0n))
                if (moves.push([disk, "ABCDEFGH"[from], "ABCDEFGH"[to]]) === 9000) break;
            const position = best.positionAt(best.length / 3n);
            return [best.proven, moves, position.map((peg) => "ABCDEFGH"[peg]).join("")];
        })));"""
    queries = json.dumps([puzzle.query for puzzle in cases])
    printed = subprocess.check_output(["node", "--input-type=module", "-e", script, queries], cwd=ROOT)
    for puzzle, expected in zip(cases, json.loads(printed), strict=True):
        solution = solve(puzzle)
        moves = [*map(list, islice(solution, 9000))]
        assert [solution.proven, moves, solution.position(solution.length // 3)] == expected, puzzle
        assert Puzzle.from_address(puzzle.query) == puzzle


@pytest.mark.parametrize(
    ("address", "puzzle"),
    [
        ("https://example.org/hanoi/ja/solver/?pos=c%2Cb%2Cb&to=3&step=2#setup", Puzzle("CBB")),
        ("?disks=３&pegs=4&utm=x", Puzzle.tower(3, 4)),
        ("example.org/solutions/7-disks/?step=3", Puzzle.tower(7)),
        ("https://example.org/solver/", Puzzle.tower(5)),
        ("disks=2&rules=AB/BC/CA", Puzzle.tower(2, rules="cyclic")),
    ],
)
def test_an_address_is_read_as_its_page_reads_it(address, puzzle):
    assert Puzzle.from_address(address) == puzzle


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: Puzzle("ABD"), "from A to C"),
        (lambda: Puzzle("AA", "CCC"), "2 and 3"),
        (lambda: Puzzle(""), "one letter a disk"),
        (lambda: Puzzle(3), "Puzzle.tower"),
        (lambda: Puzzle.tower(65), "1 to 64"),
        (lambda: Puzzle.tower(2.5), "whole number"),
        (lambda: Puzzle.tower(3, pegs=2), "3 to 8"),
        (lambda: Puzzle.tower(3, rules="AB,BC"), "no way from peg"),
        (lambda: Puzzle.tower(30, 4, "cyclic"), "reaches 14 disks"),
        (lambda: Puzzle.from_address("disks=2³"), "whole number"),
        (lambda: Puzzle.from_address("disks=3&disks=4"), "more than once"),
        (lambda: Puzzle.from_address("disk=3"), "names no puzzle"),
        (lambda: Puzzle.from_address("https://example.org/algorithm/"), "names no puzzle"),
        (lambda: solve(Puzzle.tower(3)).move(0), "1 to 7"),
        (lambda: solve(Puzzle.tower(3, 4)).position(-1), "0 to 5"),
        (lambda: solve(Puzzle.tower(3)).position(1.0), "whole number"),
    ],
)
def test_a_fault_names_its_cause(call, said):
    with pytest.raises(ValueError, match=said):
        call()


def test_a_puzzle_is_drawn():
    assert str(Puzzle.tower(64)).splitlines()[0].startswith("A: 64 63 ")
    svg = fromstring(Puzzle("CBBAA", rules="cyclic")._repr_svg_())
    assert len(svg.findall("{http://www.w3.org/2000/svg}g")) == 5


def test_only_what_needs_the_engine_misses_it():
    script = """if True:
        import sys
        sys.modules["py_mini_racer"] = None
        import generator.build
        from hanoi_site import Game, Puzzle, cli, solve, verify
        puzzle = Puzzle.random(9, 1, 99, rules="cyclic")
        assert verify(puzzle, solve(puzzle)).read == Game(puzzle).distance == 99
        print(solve(Puzzle.tower(20, 4)).length, solve(Puzzle("CBBAA", rules="cyclic")).proven)
        sys.exit(cli.main(["solve", "--pos", "AB", "--pegs", "4"]))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "289 True\n", 1)
    assert "pip install mini-racer" in done.stderr


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_the_examples_of_the_manual_run(name):
    text = (ROOT / name).read_text("utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted and not result.failed
