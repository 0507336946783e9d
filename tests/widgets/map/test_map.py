import re

import pytest

from generator.figures.map import map_line, map_shapes, map_spot
from generator.puzzle import map_route
from tests.browser.hooks import act, enter, state, widget


def on_screen(page, position):
    box = page.locator(".sheet .map").bounding_box()
    x, y = map_spot(position)
    return box["x"] + x * box["width"] / 600, box["y"] + y * box["width"] / 600


def ends(page):
    return [page.input_value("#pos"), page.input_value("#goal")]


def test_the_browser_draws_the_same_map_as_the_build(visit):
    page = visit("map/")
    for disks in range(1, 7):
        page.select_option("#disks", str(disks))
        drawn = page.locator(".sheet .land").inner_html()
        assert re.findall('"[^"]*"', drawn) == re.findall('"[^"]*"', map_shapes(disks))
        assert state(page, "total") == str(2**disks - 1)


def test_the_map_and_the_board_replay_together(visit):
    page = visit("map/?pos=CCA&goal=AAC&step=1")
    assert state(page, "status", "total", "optimal", "position") == "ready 5 proven CCB"
    route = map_route("CCA", "AAC")
    assert page.get_attribute(".sheet .route", "d") == map_line(route)
    act(page, "next")
    assert state(page, "position") == page.inner_text(".here code") == "BCB"
    assert page.get_attribute(".travelled", "d") == map_line(route[:3])
    assert page.get_attribute(".map .traveller", "transform") == f"translate({map_line(['BCB'])[1:]})"
    page.wait_for_url("**/?disks=3&pos=CCA&goal=AAC&step=2")


def test_two_taps_choose_among_729_positions(visit):
    page = visit("map/?disks=6", phone=True)
    for position in ["ABCABC", "CABBAB"]:
        page.touchscreen.tap(*on_screen(page, position))
    assert ends(page) == ["ABCABC", "CABBAB"]
    assert state(page, "total") == str(len(map_route("ABCABC", "CABBAB")) - 1)
    x, y = on_screen(page, "BBBBBB")
    page.touchscreen.tap(x, y - 15)
    assert ends(page) == ["BBBBBB", "CABBAB"]


def test_a_finger_drags_an_end_without_scrolling(visit):
    page = visit("map/?disks=4", phone=True)
    touch = page.context.new_cdp_session(page)
    for kind, position in [("touchStart", "CCCC"), ("touchMove", "AAAC"), ("touchMove", "ACAB")]:
        x, y = on_screen(page, position)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_url("**/?disks=4&from=A&goal=ACAB")
    assert page.evaluate("scrollY") == 0


def test_typed_codes_set_the_number_of_disks(visit):
    page = visit("map/")
    enter(page, "pos", "c,c,a")
    enter(page, "goal", "AAC")
    assert (page.input_value("#disks"), state(page, "total")) == ("3", "5")
    enter(page, "goal", "AAD")
    assert "“Goal” has “D”" in page.inner_text("[role=alert]")
    enter(page, "goal", "CCA")
    assert state(page, "status", "total") == "ready 0"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("disks=7", "“disks” must be a whole number from 1 to 6"),
        ("pegs=4", "“pegs” must be 3"),
        ("goal=AAAAAAA", "“goal” needs one letter a disk, from 1 to 6"),
    ],
)
def test_what_the_map_cannot_draw_is_refused_by_name(visit, query, cause):
    page = visit(f"map/?{query}")
    assert cause in page.inner_text("[role=alert]")
    assert state(page, "status", "total") == "error None"
    assert not page.is_visible(".sheet .route")
    page.keyboard.press("ArrowRight")
    assert page.url.endswith(query)
    page.select_option("#disks", "2")
    for name, code in [("pos", "AA"), ("goal", "CC")]:
        page.fill(f"[name={name}]", code)
    assert state(page, "status", "total") == "ready 3"


def test_the_map_is_drawn_without_scripts(visit):
    page = visit("map/", java_script_enabled=False)
    assert widget(page).locator(".dots").get_attribute("d").count("M") == 243
    assert page.locator(".map-twice strong").all_inner_texts() == ["5 moves", "7 moves"]
