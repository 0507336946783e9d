"""Copying a real toy into the solver, on a phone."""

import pytest
from playwright.sync_api import expect

from generator.puzzle.three_pegs import path_length
from tests.browser.hooks import act, drag_finger, enter, settle, state


def button(page, disk, peg):
    return page.locator("[data-editor=start]").get_by_label(f"Disk {disk}", exact=True).get_by_label(peg)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_seven_disks_are_solved_from_a_muddle(visit):
    page = visit("", phone=True, reduced_motion="reduce")
    for part in (".counts a >> nth=-1", ".setup-link a", ".transport"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Set up my puzzle").tap()
    for _ in range(2):
        settle(page).tap("[data-action=more]")
    toy = list("BCABCAC")
    for disk, peg in enumerate(toy, 1):
        button(page, disk, peg).tap()
        expect(page.locator(".verdict [data-count]")).to_be_in_viewport(ratio=1)
    total = path_length("".join(toy), "C" * 7)
    expect(page.locator(".verdict [data-count]")).to_have_text(f"{total} moves")
    page.get_by_role("link", name="Show the solution").tap()
    assert "#" not in page.url
    page.tap("[data-action=follow]")
    for _ in range(total):
        source, target = page.inner_text(".next-move strong").split(" → ")
        disk = toy.index(source)
        assert page.inner_text(".next-move span") == f"Disk {disk + 1}" and target not in toy[:disk]
        toy[disk] = target
        page.touchscreen.tap(200, 400)
    assert toy == ["C"] * 7
    expect(page.locator(".next-move span")).to_have_text("Solved!")


@pytest.mark.parametrize("opener", ["[data-action=setup]", ".player .board"])
def test_the_editor_opens_in_the_first_screen(visit, opener):
    page = settle(visit("solver/?disks=4", phone=True))
    expect(page.locator(opener)).to_be_in_viewport(ratio=1)
    page.tap(opener)
    expect(button(page, 4, "C")).to_be_in_viewport(ratio=1)
    assert state(page, "position") == "AAAA"


@pytest.mark.parametrize("width", [320, 360])
def test_targets_are_44_pixels(visit, site, width):
    page = visit("", phone=True, viewport={"width": width, "height": 740})
    for pegs in range(3, 9):
        page.goto(f"{site}solver/?disks=12&pegs={pegs}#setup")
        sides = (
            settle(page)
            .locator("[data-editor=start] .disk-rows input")
            .evaluate_all("all => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight))")
        )
        assert len(sides) == 12 * pegs and min(sides) >= 44, pegs


def test_a_disk_slides_along_its_row_and_follows_the_keys(visit):
    page = settle(visit("solver/?disks=3#setup", phone=True))
    drag_finger(page, *(centre(button(page, 2, peg)) for peg in "ABC"))
    expect(page.locator("[name=pos]")).to_have_value("ACA")
    button(page, 1, "A").press("ArrowRight")
    assert state(page, "position", "step") == "BCA 0"


def test_every_change_can_be_undone_even_a_typo(visit):
    page = settle(visit("solver/?disks=3#setup"))
    undo = page.locator(".undo-change")
    expect(undo).to_have_attribute("aria-disabled", "true")
    button(page, 1, "B").click()
    act(page, "more")
    page.select_option("[name=to]", "B")
    enter(page, "pos", "AXA")
    assert state(page, "status") == "error"
    for start, goal in [("BAAA", "BBBB"), ("BAAA", "CCCC"), ("BAA", "CCC"), ("AAA", "CCC")]:
        undo.click()
        assert page.input_value("[name=goal]") == goal
        assert state(page, "status", "position", "total") == f"ready {start} {path_length(start, goal)}"
    expect(undo).to_have_attribute("aria-disabled", "true")


def test_a_solution_page_leads_to_other_pegs(visit):
    page = settle(visit("ja/solutions/4-disks/", phone=True))
    page.tap(".other-pegs summary")
    page.select_option("[name=from]", "B")
    page.select_option("[name=to]", "A")
    page.tap(".other-pegs button")
    page.wait_for_url("**/ja/solver/?disks=4&from=B&to=A")
    assert state(settle(page), "position", "total") == "BBBB 15"


def test_a_double_click_opens_the_editor_once(visit):
    page = settle(visit("solver/?disks=4"))
    page.dblclick("[data-action=setup]")
    expect(page.locator("[data-action=setup]")).to_have_attribute("aria-expanded", "true")
