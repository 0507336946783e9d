"""The build's rules, against the browser's."""

import json
import subprocess
from itertools import product

import pytest

from generator.puzzle import all_positions, path_length, path_position, read_puzzle, rule_kinds
from generator.puzzle.rules import read_rules
from tests.conftest import ROOT

# What is typed, and the rules that it gives or a word of the refusal.
TYPED = {
    " Cyclic ": "cyclic",
    "ab bc ca": "cyclic",
    "A>B, B>C, C>A": "cyclic",
    "A -> B; B -> C; C -> A;": "cyclic",
    "A→B→C→A": "cyclic",
    "a to b, b to c, c to a": "cyclic",
    "A B, B C, C A": "cyclic",
    "A-B B-C C-A": "cyclic",
    "12 23 31": "cyclic",
    "ABBCCA": "cyclic",
    "B<A<-C←B": "cyclic",
    "A<->B, B↔C": "adjacent",
    "CB,BC,BA,AB,AB": "adjacent",
    "AB AC BA BC CA CB": "classic",
    "CB、CA、BC、AB": "AB,BC,CA,CB",
    "AB,BA": "from peg A to peg C",
    "AB,BC,CB": "from peg B to peg A",
    "AB,BD,DA": "A to C",
    "AB,BB": "to itself",
    "A,B,C": "such as",
    "ABC": "such as",
    "circular": "such as",
    "constructor": "such as",
}


def in_node(script):
    imports = f"""const from = (path) => import("{(ROOT / "client").as_uri()}/" + path);"""
    return json.loads(
        subprocess.check_output(["node", "--input-type=module"], input=(imports + script).encode())
    )


def test_both_read_rules_as_people_type_them():
    script = f"""const {{ rulesOf }} = await from("runtime/puzzle-query.js");
        const read = (rules) => {{
          try {{ return rulesOf(new URLSearchParams({{ rules }}), 3); }} catch ({{ text }}) {{ return text; }}
        }};
        console.log(JSON.stringify({json.dumps([*TYPED])}.map(read)));"""
    for (typed, expected), in_browser in zip(TYPED.items(), in_node(script), strict=True):
        if " " in expected:
            assert expected in in_browser, typed
            with pytest.raises(ValueError, match=expected):
                read_rules(typed, 3)
        else:
            assert [in_browser, read_rules(typed, 3)] == [expected] * 2, typed


def test_there_are_five_kinds_and_18_sets():
    assert sorted(map(len, rule_kinds())) == [1, 2, 3, 6, 6]


def test_every_set_shows_the_boards_that_the_browser_shows():
    sets = [rules for kind in rule_kinds() for rules in kind]
    puzzles = [*product(sets, all_positions(3), ["CCC", "ABC", "BBA", "CAB"])]
    script = f"""const {{ solveWithoutSearch }} = await from("puzzle/solvers/without-search.js");
        const {{ fromCode, toCode }} = await from("puzzle/position.js");
        console.log(JSON.stringify({json.dumps(puzzles)}.map(([rules, ...ends]) => {{
          const [start, goal] = ends.map(fromCode);
          const {{ length, positionAt }} = solveWithoutSearch({{ pegs: 3, rules, start, goal }});
          return Array.from({{ length: Number(length) + 1 }}, (_, step) => toCode(positionAt(BigInt(step))));
        }})));"""
    assert in_node(script) == [
        [path_position(*ends, step, rules) for step in range(path_length(*ends, rules) + 1)]
        for rules, *ends in puzzles
    ]


def test_a_widget_past_the_search_is_refused_at_the_build():
    with pytest.raises(ValueError, match="reaches 14 disks on 4 pegs"):
        read_puzzle(3, 15, 4, "", "", "", "", "cyclic", "")
