"""What a reader has entered stays as it is, through slips, reloads and other tabs."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, download, enter, settle, state, widget
from tests.widgets.play.test_play import play

MIXED = "ABCDABCDABCD"


def code(page, name):
    return widget(page).locator(f"[name={name}]").input_value()


def open_editors(page):
    settle(page)
    page.evaluate("document.querySelectorAll('main details').forEach(details => details.open = true)")
    return page


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    settle(tab)
    return tab


def test_a_goal_one_letter_short_leaves_the_start_alone(visit):
    page = open_editors(visit("solver/?pegs=4"))
    enter(page, "pos", MIXED)
    enter(page, "goal", "D" * 11)
    assert (state(page, "status"), code(page, "pos")) == ("error", MIXED)
    enter(page, "goal", "D" * 12)
    settle(page)
    assert state(page, "position", "optimal") == f"{MIXED} proven"


@pytest.mark.parametrize("address", ["solver/", "play/", "check/"])
def test_fewer_disks_or_pegs_and_back_restores_a_position(visit, address):
    page = open_editors(visit(f"{address}?pegs=4&pos=ABCDAD"))
    act(page, "fewer")
    act(page, "more")
    assert code(page, "pos") == "ABCDAD"
    page.select_option("[name=pegs]", "3")
    assert (state(page, "status"), code(page, "pos")) == ("error", "ABCDAD")
    page.select_option("[name=pegs]", "4")
    settle(page)
    assert code(page, "pos") == "ABCDAD"


def test_a_code_with_a_fourth_peg_is_taken_once_there_are_four(visit):
    page = open_editors(visit("solver/"))
    enter(page, "pos", "ABD")
    page.select_option("[name=pegs]", "4")
    settle(page)
    assert state(page, "position") == "ABD"


def test_on_the_map_a_good_goal_keeps_a_faulty_start_and_its_message(visit):
    page = open_editors(visit("map/"))
    enter(page, "pos", "AXA")
    enter(page, "goal", "BBB")
    assert (state(page, "status"), code(page, "pos")) == ("error", "AXA")


def test_the_date_of_the_priests_is_in_the_address_and_a_refused_one_shows_no_count(visit):
    page = visit("solutions/64-disks/")
    page.fill("[name=date]", "2001-02-03")
    enter(page, "step", "5")
    page.wait_for_url(lambda url: "step=5" in url and "since=2001-02-03" in url)
    page.reload()
    expect(page.locator("[name=date]")).to_have_value("2001-02-03")
    page.fill("[name=date]", "9000-01-01")
    expect(page.locator(".priests .caption")).to_be_hidden()


def test_after_back_the_speed_shown_is_the_speed_played(visit, site):
    page = visit("solutions/5-disks/")
    page.select_option("[name=speed]", "10")
    page.goto(f"{site}history/")
    page.go_back()
    settle(page)
    act(page, "play")
    # The caption falls silent at any speed above 1.
    is_fast = widget(page).locator(".caption").get_attribute("aria-live") == "off"
    assert code(page, "speed") == ("10" if is_fast else "1")


def test_each_puzzle_keeps_its_game_and_a_restart_can_be_undone(visit):
    page = visit("play/?disks=4")
    play(page, "AB AC BC AB CA")
    act(page, "more")
    play(page, "AC")
    assert page.locator(".unfinished button").count() == 1
    act(page, "fewer")
    assert state(page, "step", "position") == "5 ACBA"
    act(page, "restart")
    page.wait_for_url(lambda url: "disks=4" in url)
    page.reload()
    settle(page)
    act(page, "undo")
    assert state(page, "step", "position") == "5 ACBA"


@pytest.mark.parametrize("mode", ["", "&mode=study"])
def test_two_tabs_play_one_game(visit, mode):
    page = visit(f"play/?disks=3{mode}")
    play(page, "AC")
    tab = second_tab(page)
    play(page, "AB CB")
    expect(widget(tab)).to_have_attribute("data-position", "BBA")
    play(tab, "AC")
    expect(widget(page)).to_have_attribute("data-step", "4")


def test_the_log_tells_of_leaving_study_mode_and_dates_a_note_from_its_first_letter(visit):
    page = visit("play/?disks=3&mode=study")
    page.locator("[name=note]").press_sequentially("small first")
    play(page, "AC")
    page.locator("[name=note]").press("Enter")
    page.uncheck("[name=study]")
    page.check("[name=study]")
    page.wait_for_url("**mode=study**")
    page.reload()
    settle(page)
    rows = csv.DictReader(io.StringIO(download(page, "csv").decode("utf-8-sig")))
    assert [row["event"] for row in rows] == ["start", "note", "move", "leave", "return"]


def test_a_review_says_how_undone_moves_count(visit):
    page = visit("play/?disks=1&mode=study")
    play(page, "AB")
    act(page, "undo")
    play(page, "AC")
    expect(page.locator(".review .summary")).to_have_text("No move that was kept was wasted.")
    expect(page.locator(".review .undone")).to_contain_text("2 more moves")


def test_a_game_with_nothing_to_do_is_not_called_solved(visit):
    page = visit("play/?disks=3&from=A&to=A")
    settle(page)
    assert "The start is already the goal." in widget(page).inner_text()
    assert "Solved!" not in widget(page).inner_text()


def test_the_drill_survives_a_double_tap_and_a_reload(visit):
    page = visit("how-to-solve/", phone=True)
    drill = page.locator("[data-hanoi=drill]")
    expect(drill).to_have_attribute("data-status", "ready")
    drill.locator(".choices button").first.click()
    drill.locator("[data-action=continue]").dblclick()
    position = drill.get_attribute("data-position")
    page.reload()
    expect(drill.locator(".tally")).to_have_text("Question 2 of 7")
    assert drill.get_attribute("data-position") == position
