from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from generator.puzzle.tower import tower_moves, tower_position
from tests.browser.hooks import act, download, rows, settle, state
from tests.hosting import hosted
from tests.tiny import build

SHAPES = """board => [...board.querySelectorAll('*')].map(shape => [shape.tagName, shape.textContent.trim(),
    Object.fromEntries([...shape.attributes].map(({name, value}) => [name, value]))])"""
STEP_THROUGH = """root => Array.from({length: root.dataset.total}, () => {
    root.querySelector('[data-action=next]').click();
    return root.dataset.position;
})"""


@pytest.mark.parametrize("disks", [3, 4, 7])
def test_packed_moves_replay_as_python_solves_them(visit, disks):
    page = visit(f"solutions/{disks}-disks/")
    assert len(state(page, "packed")) <= 2**disks / 2
    expected = [tower_position(disks, step) for step in range(1, 2**disks)]
    assert page.locator("[data-packed]").evaluate(STEP_THROUGH) == expected


def test_page_is_complete_without_scripts_and_the_client_agrees(visit):
    plain = visit("solutions/10-disks/", java_script_enabled=False)
    moves = [f"{n},{m.disk},{m.source},{m.target}" for n, m in enumerate(tower_moves(10), 1)]
    assert rows(plain) == moves
    expect(plain.locator(".answer")).to_contain_text("1,023 moves")
    expect(plain.locator(".milestones .board:visible")).to_have_count(3)
    expect(plain.locator("[data-action=csv]")).to_be_visible()
    expect(plain.locator("[data-action=play]").first).to_be_hidden()
    page = visit("solutions/10-disks/?step=1023")
    assert state(page, "status", "optimal", "position") == "ready proven CCCCCCCCCC"
    act(page, "first")
    drawn, built = (each.locator(".player .board").first.evaluate(SHAPES) for each in (page, plain))
    assert drawn == built


def test_solve_from_here_takes_the_board_to_the_solver(visit):
    page = visit("ja/solutions/4-disks/?step=5")
    page.locator(".from-here").first.click()
    page.wait_for_url("**/ja/solver/?*")
    assert state(page, "total", "position") == f"10 {tower_position(4, 5)}"


def test_64_disks_jump_to_any_move_and_the_priests_keep_time(visit):
    step = 2**63 + 12345
    page = visit(f"solutions/64-disks/?step={step}", timezone_id="UTC")
    assert state(page, "step", "position") == f"{step} {tower_position(64, step)}"
    page.clock.set_fixed_time(datetime(2000, 1, 2, tzinfo=UTC))
    priests = page.locator("[data-hanoi=priests]")
    priests.locator("[name=date]").fill("2000-01-01")
    expect(priests).to_have_attribute("data-position", tower_position(64, 86400))
    expect(priests).to_contain_text("Disk 18 and all below")
    page.clock.set_fixed_time(datetime(2000, 1, 2, 0, 0, 7, tzinfo=UTC))
    expect(priests).to_have_attribute("data-step", "86407")
    priests.locator("[name=date]").fill("2000-01-03")
    expect(priests.get_by_role("alert")).to_be_visible()


def test_printing_keeps_the_board_and_sets_the_moves_in_columns(visit):
    page = visit("solutions/5-disks/")
    page.emulate_media(media="print")
    expect(page.locator(".player .board").first).to_be_visible()
    expect(page.locator(".controls").first).to_be_hidden()
    table = page.locator("[data-moves] tbody tr")
    assert table.last.bounding_box()["x"] > table.first.bounding_box()["x"]
    assert len({board.bounding_box()["y"] for board in page.locator(".milestones .board").all()}) == 1


@pytest.mark.parametrize("address", ["", "solutions/64-disks/", "solver/"])
def test_other_boards_are_ready_on_load_and_drawn_as_python_drew_them(visit, address):
    page, plain = visit(address), visit(address, java_script_enabled=False)
    assert state(page, "status", "step", "optimal") == "ready 0 proven"
    drawn, built = (each.locator(".player .board").first.evaluate(SHAPES) for each in (page, plain))
    assert drawn == built


def test_a_bad_step_is_named_and_the_moves_can_still_be_taken_away(visit, built):
    page = visit("solutions/3-disks/?step=8", permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_role("alert")).to_contain_text("“step”")
    assert page.url.endswith("?step=8")
    act(page, "copy")
    assert page.evaluate("navigator.clipboard.readText()") == built["solutions/3-disks/moves.txt"].decode()
    assert download(page, "csv") == built["solutions/3-disks/moves.csv"]


def test_a_second_tally_of_the_priests_keeps_its_step(tmp_path, visit):
    with hosted(build(tmp_path, {"content/index.md": "::: priests\n\n::: priests"})) as url:
        page = visit(url)
        page.locator("[name=live]").last.uncheck()
        page.locator("[name=date]").last.fill("2001-02-03")
        assert page.locator("[data-hanoi=priests][data-step]").count() == 2


@pytest.mark.parametrize("width", [320, 700, 1280])
@pytest.mark.parametrize("address", ["solutions/5-disks/", "de/solutions/5-disks/", "solver/"])
def test_the_exports_stand_in_pairs_and_tab_reaches_each(visit, address, width):
    page = settle(visit(address, viewport={"width": width, "height": 800}))
    page.focus("[data-action=copy]")
    tops = []
    for action in ["copy", "link", "txt", "csv", "print", "embed"]:
        button = page.locator(f".export-buttons [data-action={action}]")
        expect(button).to_be_focused()
        tops.append(button.evaluate("button => button.offsetTop"))
        page.keyboard.press("Tab")
    assert tops[::2] == tops[1::2]


def test_two_buttons_stand_apart_and_the_files_need_no_scripts(visit):
    page = visit("solutions/5-disks/", permissions=["clipboard-read", "clipboard-write"])
    kept = page.locator(".actions:not(.export-buttons) > *")
    expect(kept).to_have_text(["Solve from here", "Every step as a picture"])
    act(settle(page), "embed")
    expect(page.locator(".export-buttons [role=status]")).to_contain_text("Copied.")
    plain = visit("solutions/5-disks/", java_script_enabled=False)
    offered = plain.locator(".actions :is(a, button):visible")
    expect(offered).to_have_text(["Every step as a picture", "Download TXT", "Download CSV"])
    assert download(plain, "txt").count(b"\n") == 31
