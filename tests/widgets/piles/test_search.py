"""The search, on the rules that the built pages carry."""

import json
import random
import subprocess
from collections import Counter

import pytest

from tests.conftest import ROOT
from tests.tiny import attributes
from tests.widgets.piles.simulator import distances, read, replay

SOLVE = """
import { readFileSync } from "node:fs";
import { PileSearch } from "./client/puzzle/piles/search.js";
const [family, questions] = JSON.parse(readFileSync(0, "utf8"));
const answers = questions.flatMap(([goal, starts]) => {
  const search = new PileSearch(family, goal);
  return starts.map((start) => search.measure(start, [])?.rest ?? null);
});
console.log(JSON.stringify(answers));
"""


def page_of(files, family):
    return files[f"ja/{family}/index.html"]


def rules_of(files, family):
    return json.loads(attributes(page_of(files, family), "[data-family]", "data-family")[0])


def solve(files, family, starts_by_goal):
    """The length of each solution, once it has been replayed. None where the search found no way."""
    questions = [(read(goal), [*map(read, starts)]) for goal, starts in starts_by_goal.items()]
    asked = json.dumps([rules_of(files, family), questions]).encode()
    output = subprocess.check_output(["node", "--input-type=module", "-e", SOLVE], input=asked, cwd=ROOT)
    pairs = [(start, goal) for goal, starts in starts_by_goal.items() for start in starts]
    lengths = []
    for (start, goal), steps in zip(pairs, json.loads(output), strict=True):
        if steps is not None:
            assert replay(family, start, [("ABC"[one], "ABC"[other]) for one, other in steps]) == goal
        lengths.append(None if steps is None else len(steps))
    return lengths


def assert_in_table(files, family, counts):
    row = "".join(f"<td>{count:,}</td>" for count in counts)
    assert row.encode() in page_of(files, family)


def test_every_london_problem(built_in_japanese):
    positions = [*distances("london", "GR,B,")]
    lengths = Counter(solve(built_in_japanese, "london", dict.fromkeys(positions, positions)))
    published = [108, 168, 216, 174, 168, 186, 174, 66]
    assert lengths == dict(enumerate([36, *published]))
    assert_in_table(built_in_japanese, "london", published)


@pytest.mark.parametrize(
    ("family", "published"),
    [("bicolour", [3, 10, 29, 67, 147]), ("magnetic", [1, 4, 11, 30, 83, 236, 687, 2026, 6023, 17984])],
)
def test_the_usual_puzzles_take_the_published_counts(built_in_japanese, family, published):
    usual = rules_of(built_in_japanese, family)["usual"]
    assert solve(built_in_japanese, family, {goal: [start] for start, goal in usual}) == published
    assert_in_table(built_in_japanese, family, published)


def test_a_magnetic_tower_that_ends_red_side_up(built_in_japanese):
    towers = ["".join(f"{size}r" for size in range(disks, 0, -1)) for disks in range(1, 8)]
    lengths = solve(built_in_japanese, "magnetic", {f",,{tower}": [f"{tower},,"] for tower in towers})
    assert lengths == [2, 6, 16, 44, 122, 350, 1024]


@pytest.mark.parametrize(("family", "code"), [("bicolour", "3r2b1r,3b2r1b,"), ("magnetic", "4r3r2r1r,,")])
def test_any_position_to_any_other(built_in_japanese, family, code):
    chance = random.Random(1)
    positions = [*distances(family, code)]
    for goal in chance.sample(positions, 3):
        starts, expected = chance.sample(positions, 100), distances(family, goal)
        assert solve(built_in_japanese, family, {goal: starts}) == [expected[start] for start in starts]
