import re

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, download, enter, state, widget

THREE = "AC AB CB AC BA BC AC"
RESULTS = ("verdict", "read", "first-illegal", "first-wasted", "total")
PASTE = """(box, [line, times]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", line.repeat(times));
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def arrows(pairs):
    return "".join(f"{source} -> {target}\n" for source, target in pairs.split())


def results(page):
    page.wait_for_selector("[data-verdict][data-status=ready]", timeout=10000)
    return state(page, *RESULTS).replace("None", "-")


def check(page, text):
    page.locator("textarea[name=moves]").fill(text)
    act(page, "check")
    return results(page)


def pick(page, data):
    page.locator("[type=file]").set_input_files({"name": "moves", "mimeType": "text/plain", "buffer": data})


def test_each_verdict_has_its_hooks_and_its_reason(visit):
    page = visit("check/?disks=3")
    assert state(page, "status", "total", "optimal") == "ready 7 proven"
    for text, expected, reason in [
        (arrows(THREE), "optimal 7 - - 7", "No solution is shorter"),
        (arrows("AB BC" + THREE[2:]), "solved 8 - 1 7", "1 move more"),
        (arrows("AC AB"), "unfinished 2 - - 7", "5 moves away"),
        ("My answer\n" + arrows("AC AC CB"), "illegal 3 2 - 7", "Move 2, on line 3"),
        ("<img src=x> nothing here", "unreadable 0 - - 7", "always works"),
    ]:
        assert check(page, text) == expected
        expect(page.locator(".judgement")).to_contain_text(reason, use_inner_text=True)
    expect(page.locator(".paste span")).to_have_text("<img src=x> nothing here")


def test_results_go_when_the_list_or_the_puzzle_changes(visit):
    page = visit("check/?disks=3")
    check(page, arrows(THREE))
    page.locator("textarea").press("x")
    assert state(page, "verdict", "read", "step", "total") == "None None None 7"
    check(page, arrows(THREE))
    enter(page, "disks", "4")
    assert state(page, "verdict", "total") == "None 15"
    expect(page.locator(".review")).to_be_hidden()


def test_the_puzzle_is_inferred_and_a_stray_tower_can_become_the_goal(visit):
    page = visit("check/")
    assert check(page, arrows("AC AB CB")) == "optimal 3 - - 3"
    assert state(page, "sure") == "yes"
    expect(page.locator(".own-ends")).to_contain_text("This list ends on B")
    page.locator("[name=to]").select_option("C")
    act(page, "check")
    assert results(page) == "unfinished 3 - 1 3"
    assert state(page, "sure") == "yes"
    act(page, "retarget")
    assert results(page) == "optimal 3 - - 3"
    expect(page).to_have_url(re.compile("disks=2&from=A&to=B"))


def test_a_bad_address_is_not_checked_as_another_puzzle(visit):
    page = visit("check/?disks=99")
    page.locator("textarea").fill(arrows(THREE))
    act(page, "check")
    assert state(page, "status", "verdict") == "error None"
    enter(page, "disks", "3")
    act(page, "check")
    assert results(page) == "optimal 7 - - 7"


def test_a_broken_line_is_named_and_can_be_skipped(visit):
    page = visit("check/?disks=3")
    assert check(page, arrows(THREE[:8]) + "A -> \n" + arrows(THREE[9:])).startswith("unreadable")
    expect(page.locator(".reasons")).to_contain_text("Line 4")
    act(page, "skip")
    assert results(page) == "optimal 7 - - 7"
    expect(page.locator(".left-out")).to_be_visible()


def test_the_reading_can_be_changed(visit):
    page = visit("check/?disks=3")
    backwards = " ".join(pair[::-1] for pair in THREE.split())
    assert check(page, arrows(backwards)) == "illegal 7 1 - 7"
    page.locator("[name=role]").first.select_option("to")
    assert results(page) == "optimal 7 - - 7"
    enter(page, "pegNames", "A, C, B")
    assert results(page).startswith("unfinished")


def test_a_doubt_about_the_values_leads_to_their_controls(visit):
    page = visit("check/?pos=B&goal=C")
    assert (check(page, "1 2"), state(page, "sure")) == ("illegal 1 1 - 1", "no")
    expect(page.locator(".doubts li")).to_contain_text("Is this what “1 2” means?A → B")
    page.locator(".doubts li button").click()
    expect(page.locator("[name=role]").first).to_be_focused()
    enter(page, "pegNames", "0, 1, 2")
    assert results(page) == "optimal 1 - - 1"


def test_the_review_marks_waste_and_continues_from_any_move(visit):
    page = visit("check/", phone=True)
    act(page, "example")
    assert results(page) == "solved 8 - 3 7"
    assert page.locator(".marked td:first-child").all_text_contents() == ["3"]
    act(page, "wasted")
    assert state(page, "step", "position") == "3 ABA"
    act(page, "continue")
    expect(page.locator(".review .summary")).to_contain_text("takes 5 moves")
    act(page, "last")
    assert state(page, "position", "total") == "CCC 7"
    act(page, "return")
    assert state(page, "step", "position") == "3 ABA"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ("pegs=4&disks=12", "optimal proven"),
        ("pegs=5&disks=6", "optimal proven"),
        ("pegs=5&disks=15", "solved unproven"),
    ],
)
def test_more_pegs_are_optimal_only_where_that_is_proven(visit, query, verdict):
    solver = visit(f"solver/?{query}")
    solver.wait_for_selector("[data-optimal]")
    page = visit(f"check/?{query}")
    pick(page, download(solver, "txt"))
    results(page)
    assert state(page, "verdict", "optimal") == verdict


def test_a_long_paste_stays_out_of_the_box_and_a_huge_one_is_refused(visit):
    page = visit("check/?disks=3")
    box = page.locator("textarea")
    box.evaluate(PASTE, ["A -> B\nB -> A\n", 10000])
    assert results(page) == "unfinished 20000 - 1 7"
    assert box.input_value() == ""
    box.evaluate(PASTE, ["→", 2**25 // 3 + 1])
    expect(widget(page).get_by_role("alert")).to_contain_text("32 MB")
    assert state(page, "status", "verdict") == "error None"


def test_a_dropped_file_is_checked_and_can_be_edited(visit):
    page = visit("check/?disks=3")
    drop = """text => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "moves.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, arrows(THREE))
    assert results(page) == "optimal 7 - - 7"
    assert page.locator("textarea").input_value() == arrows(THREE)


def test_the_exports_of_every_language_read_back(visit, built):
    exports = [path for path in built if re.search(r"solutions/4-disks/moves\.(txt|csv)$", path)]
    assert len(exports) == 2 * sum(path.endswith("check/index.html") for path in built) >= 4
    page = visit("check/?disks=4")
    for path in exports:
        pick(page, built[path])
        assert (results(page), state(page, "sure")) == ("optimal 15 - - 15", "yes"), path


def test_a_fault_is_told_in_the_lists_own_names_and_its_line_can_be_left_out(visit):
    page = visit("check/", phone=True)
    moves = ["0: 0 -> 1", "1: 0 -> 1", "1: 0 -> 2", "0: 1 -> 2"]
    assert check(
        page, "Draft: [[0, 1], [0, 2]]\nFinal answer:\n" + "".join(f"disk {m}\n" for m in moves)
    ).startswith("illegal 4 2")
    expect(page.locator(".reasons")).to_contain_text("Disk 1 cannot go on top of the smaller disk 0.")
    expect(page.locator(".foul .peg-name")).to_have_text(["0", "1", "2"])
    act(page, "locate")
    expect(page.locator(".paste mark")).to_be_in_viewport()
    page.get_by_role("button", name="Leave out line 4").click()
    assert results(page) == "optimal 3 - - 3"
    expect(page.get_by_role("button", name="Put line 4 back")).to_be_focused()
    page.locator(".candidates button").first.click()
    assert results(page).startswith("unfinished 2")


def test_a_guess_that_is_confirmed_becomes_sure(visit):
    page = visit("check/", phone=True)
    chat = f"Happy to help. Park the small one first.\n{arrows(THREE)}Shall I explain why?"
    assert (check(page, chat), state(page, "sure")) == ("optimal 7 - - 7", "no")
    expect(page.locator(".doubts b")).to_have_text(["Lines 2 to 8 · 7 moves", "3 disks from A to C"])
    expect(page.locator("[data-action=confirm]")).to_be_in_viewport()
    act(page, "confirm")
    assert (results(page), state(page, "sure")) == ("optimal 7 - - 7", "yes")
    expect(page.locator(".doubts")).to_be_hidden()
    page.get_by_role("button", name="Leave out line 8").click()
    assert (results(page).split()[1], state(page, "sure")) == ("6", "no")
    page.locator("textarea").fill("")
    assert state(page, "sure") == "None"


JAPANESE = "".join(f"{pair[0]}から{pair[1]}へ\r\n" for pair in THREE.split())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_unicode_file_is_read_at_once(visit, encoding):
    page = visit("check/")
    pick(page, (("\ufeff" if "16" in encoding else "") + JAPANESE).encode(encoding))
    expect(page.locator(".judgement h2")).to_have_text("Optimal")
    expect(page.locator("[name=encoding]")).to_be_hidden()


def test_another_file_asks_for_its_encoding_and_can_be_asked_again(visit):
    page = visit("ja/check/")
    pick(page, JAPANESE.encode("shift_jis"))
    menu = page.locator("[name=encoding]")
    expect(menu).to_be_visible()
    assert state(page, "status", "verdict") == "error None"
    assert menu.locator("option").first.get_attribute("value") == "shift_jis"
    menu.select_option("windows-1251")
    expect(page.locator("textarea")).not_to_have_value("")
    menu.select_option("shift_jis")
    expect(page.locator("textarea")).to_have_value(JAPANESE.replace("\r", ""))
    assert results(page) == "optimal 7 - - 7"
    page.locator("textarea").fill("A C")
    expect(menu).to_be_hidden()
