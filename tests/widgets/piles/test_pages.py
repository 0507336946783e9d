"""The three sister puzzles in a browser."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, drag_finger, enter, rows, settle, state, widget
from tests.conftest import ROOT
from tests.hosting import hosted
from tests.tiny import build, problems
from tests.widgets.piles.simulator import distances, first_shortest_way, replay

SHAPES = """(board) => [board.ariaLabel, ...[...board.querySelectorAll("*")].map((shape) =>
  [shape.tagName, shape.children.length || shape.textContent,
   ...[...shape.attributes].map(({ name, value }) => `${name}=${value}`).sort()].join(" "))]"""


def tap(page, pegs):
    for peg in pegs.replace(" ", ""):
        page.click(f"[data-peg={peg}]")
    return settle(page)


def moves_in_table(page):
    return [row.split(",")[2:] for row in rows(page)]


@pytest.mark.parametrize(
    ("family", "start", "goal"),
    [
        ("london", "GR,B,", "RGB,,"),
        ("bicolour", "3r2b1r,3b2r1b,", "3b2b1b,3r2r1r,"),
        ("magnetic", "3r2r1r,,", ",,3b2b1b"),
    ],
)
def test_a_page_replays_its_solution_and_links_to_any_step(visit, family, start, goal):
    page = settle(visit(f"{family}/"))
    moves = moves_in_table(page)
    assert replay(family, start, moves) == goal
    assert moves == first_shortest_way(family, start, goal)  # so that a link to a step lasts
    assert state(page, "total", "optimal", "position") == f"{distances(family, start)[goal]} proven {start}"
    enter(page, "step", "4")
    page.wait_for_url("**step=4")
    page.reload()
    assert state(settle(page), "step", "position") == f"4 {replay(family, start, moves[:4])}"


@pytest.mark.parametrize("family", ["london", "bicolour", "magnetic"])
def test_with_scripts_off_a_page_has_the_same_picture_and_count(visit, family):
    still, live = visit(f"{family}/", java_script_enabled=False), settle(visit(f"{family}/"))
    assert still.inner_text(".answer") == live.inner_text(".answer")
    for board in (".player .stage .board", ".player .wanted .board"):
        expect(still.locator(board)).to_be_visible()
        assert still.locator(board).evaluate(SHAPES) == live.locator(board).evaluate(SHAPES)


def test_a_game_is_judged_kept_and_finished_from_where_it_stands(visit):
    page = tap(settle(visit("magnetic/?disks=2&mode=play")), "AB AC BC")
    expect(page.locator(".commentary")).to_contain_text("Faces of one colour may not touch.")
    assert state(page, "step", "position", "verdict") == "2 ,1b,2b unfinished"
    page.reload()
    act(settle(page), "hint")
    expect(page.locator(".commentary")).to_contain_text("Disk 1: B → A")
    page.click(".from-here")
    page.wait_for_url("**pos=*")
    assert state(settle(page), "total", "position") == "2 ,1b,2b"
    page.go_back()
    page.wait_for_url("**moves=*")
    assert state(tap(settle(page), "BA AC"), "step", "verdict") == "4 optimal"
    act(page, "restart")
    act(page, "undo")
    act(page, "undo")
    assert state(tap(page, "AB BA AC"), "step", "verdict", "first-wasted") == "6 solved 4"


def test_keys_and_drags_move_balls_and_a_full_peg_refuses(visit):
    page = settle(visit("london/?mode=play", has_touch=True))
    page.keyboard.type("acac")
    expect(page.locator(".commentary")).to_contain_text("Peg C has no more room.")
    boxes = [page.locator(f"[data-peg={peg}]").bounding_box() for peg in "AB"]
    drag_finger(page, *[(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.7) for box in boxes])
    expect(widget(page)).to_have_attribute("data-position", ",BG,R")
    page.keyboard.press("Control+z")
    page.locator("[name=goal]").press_sequentially("ab")
    assert state(page, "position") == "G,B,R"


def test_a_magnetic_disk_is_seen_to_turn(visit):
    page = settle(visit("magnetic/", reduced_motion="no-preference"))
    turning = page.evaluate(
        """() => {
      document.querySelector("[data-action=next]").click();
      return document.getAnimations().flatMap(({ effect }) => effect.target.dataset.face ?? []);
    }"""
    )
    assert turning == ["1b"]


def test_a_random_problem_has_the_chosen_length(visit):
    page = settle(visit("london/"))
    for length in range(1, 9):
        page.select_option("[name=length]", str(length))
        act(page, "random")
        start, goal = (page.input_value(f"[name={name}]") for name in ("pos", "goal"))
        assert distances("london", start)[goal] == length == int(state(settle(page), "total"))
    assert f"pos={start}" in unquote(page.url)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("london/?pos=RGB", "three piles"),
        ("london/?pos=R,,GB", "“pos” breaks a rule on peg C. Peg C has no more room."),
        ("london/?goal=RR,B,", "“goal” needs the piece R exactly once"),
        ("london/?pos=R,G,<b>", "“<”, which is not a piece"),
        ("london/?step=6", "from 0 to 5"),
        ("london/?mode=play&moves=ACAC", "Move 2 in the address"),
        ("london/?mode=study", "must be one of"),
        ("bicolour/?pos=1r2b,2r1b,", "may not lie on a smaller one"),
        ("bicolour/?disks=6", "from 1 to 5"),
        ("bicolour/?disks=3&pos=1r,1b,", "disagree"),
        ("magnetic/?pos=2r1b,,", "Faces of one colour"),
        ("magnetic/?pos=3r,2r,1r", "“pos” is a position in which nothing can move"),
        ("magnetic/?pos=3r1r,,", "the piece 2 exactly once"),
        ("magnetic/?pos=11r,,", "not a piece"),
    ],
)
def test_a_fault_names_its_cause(visit, address, cause):
    expect(settle(visit(address), "error").locator("[role=alert]").first).to_contain_text(cause)


def test_a_typo_and_its_correction_lose_no_game(visit):
    page = tap(settle(visit("london/?mode=play")), "AC")
    enter(page, "goal", "RG,,")
    settle(page, "error").reload()
    assert settle(page, "error").input_value("[name=goal]") == "RG,,"
    enter(page, "goal", "ｒｇｂ、 、")
    assert state(settle(page), "step", "position") == "1 G,B,R"
    enter(page, "goal", "BGR,,")
    assert state(settle(page), "step", "position") == "0 GR,B,"


def test_editing_a_field_keeps_the_size_and_the_game(visit):
    page = settle(visit("magnetic/?mode=play&disks=4&moves=ACAB"))
    enter(page, "goal", "")
    assert state(settle(page), "step", "total") == "2 30"
    page.fill("[name=pos]", "3r2r1r,,")
    assert state(settle(page), "step", "total") == "0 11"
    page.fill("[name=pos]", "4r3r2r1r,,")
    assert state(settle(page), "step", "total") == "2 30"
    act(page, "restart")
    act(page, "watch")
    act(page, "try")
    act(page, "undo")
    assert state(settle(page), "step") == "2"


def test_every_faulty_address_has_a_way_out(visit, site):
    page = settle(visit("london/?mode=play&moves=ACA"), "error")
    assert state(tap(page, "AB"), "step", "position") == "2 ,BG,R"
    page.goto(f"{site}magnetic/?disks=11")
    assert settle(page, "error").input_value("[name=disks]") == ""
    page.select_option("[name=disks]", "3")
    assert state(settle(page), "total") == "11"
    page.goto(f"{site}london/?mode=foo")
    act(settle(page, "error"), "watch")
    enter(settle(page), "pos", "GR,X,")
    page.click("h1")
    page.keyboard.press("ArrowRight")
    assert state(page, "status") == "error"


def test_the_boards_on_the_page_of_variants_download_under_their_own_names(visit):
    page, names = settle(visit("variants/")), []
    for button in page.locator("[data-action=picture]").all():
        with page.expect_download() as started:
            button.click()
        names.append(started.value.suggested_filename)
    assert len(set(names)) == len(names) > 3


def test_a_fourth_family_costs_the_file_and_the_page_that_the_manual_shows(visit, tmp_path):
    manual = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Adding a family")[2]
    family = re.search(r"```jinja\n(.*?)```", manual, re.DOTALL)[1]
    lesson = '# Lesson\n\n::: piles family=london pos="R,G,B" step=1\n\n::: piles family=cramped mode=play'
    files = {
        "widgets/piles/families/cramped.html": family,
        "content/cramped.md": "::: piles family=cramped",
        "widgets/piles/families/narrow.html": family.replace("[3, 2, 3]", "[3, 1, 3]"),
        "content/narrow.md": "::: piles family=narrow",
        "content/index.md": lesson,
        "content/london.md": "# London",
    }
    with hosted(build(tmp_path, files)) as site:
        page = visit(f"{site}cramped/")
        assert len(rows(settle(page))) == 7
        page.goto(f"{site}cramped/?goal=,3y2y1y,")
        expect(page.locator("[role=alert]")).to_contain_text("Peg B has no more room.")
        page.goto(f"{site}narrow/")
        expect(page.locator("[role=alert]")).to_contain_text("No moves lead from this start to this goal.")
        page.goto(site)
        tap(settle(page), "")
        second = page.locator("[data-hanoi]").nth(1)
        for peg in "AC":
            second.locator(f"[data-peg={peg}]").click()
        expect(second).to_have_attribute("data-position", "3y2y,,1y")
        assert page.url == site and state(page, "step") == "1"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("family=londn", "londn.html is missing"),
        ("family=london pos=RG,,", "each piece once"),
        ("family=magnetic goal=,,2r1b", "goal breaks a rule on peg C"),
        ("family=bicolour disks=6", "from 1 to 5"),
    ],
)
def test_a_faulty_puzzle_in_a_lesson_stops_the_build(tmp_path, arguments, cause):
    assert cause in str(problems(tmp_path, {"content/index.md": f"::: piles {arguments}"}))


def test_it_prints_as_a_sheet_with_every_move(visit):
    page = settle(visit("magnetic/?disks=4"))
    page.emulate_media(media="print")
    box, last = (page.locator(each).last.bounding_box() for each in (".move-rows", "[data-moves] tr"))
    assert box["y"] < last["y"] < box["y"] + box["height"] < 1000
    assert page.eval_on_selector(".move-rows", "box => getComputedStyle(box).contain") == "none"
    expect(page.locator(".modes")).to_be_hidden()
    expect(page.locator("#rules")).to_be_visible()
