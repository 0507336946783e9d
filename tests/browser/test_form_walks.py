"""Typing, taps, menus, Undo, reload, Back and other languages, at random on each page with the form."""

import os
import random
import re
from collections import deque

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, enter, state, widget
from tests.widgets.play.test_play import play
from tests.widgets.walks import WAYS_TO_LEAVE, leave

SEEDS = range(int(os.environ.get("WALKS", 1)))
SCREEN = """root => {
  const value = (name) => root.querySelector(`[name=${name}]`)?.value;
  const names = ["disks", "pegs", "from", "to", "pos", "goal", "rules"];
  const counts = [...root.querySelectorAll(".solver [data-count], .sheet .answer strong, .fewest")];
  const editors = [...root.querySelectorAll("[data-editor]")];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const letterOf = (row) => row.querySelector(":checked")?.value ?? "?";
  return {
    fields: Object.fromEntries(names.map((name) => [name, value(name)])),
    rows: editors.map((editor) => [...editor.querySelectorAll("[role=radiogroup]")].map(letterOf).join("")),
    boards: editors.map((editor) => editor.querySelectorAll(".disk:not(.nowhere)").length),
    total: root.dataset.total,
    counts: counts.filter(isShown).map((each) => each.textContent.replace(/\\D/g, "")),
  };
}"""


def distance(start, goal, pegs, rules):
    """By breadth-first search."""
    allowed = {
        "classic": lambda a, b: a != b,
        "cyclic": lambda a, b: (a + 1) % len(pegs) == b,
        "adjacent": lambda a, b: abs(a - b) == 1,
    }[rules]
    moves = [(one, other) for a, one in enumerate(pegs) for b, other in enumerate(pegs) if allowed(a, b)]
    seen, queue = {start: 0}, deque([start])
    while goal not in seen:
        position = queue.popleft()
        for source, target in moves:
            disk = position.find(source)
            after = position[:disk] + target + position[disk + 1 :]
            if disk >= 0 and target not in position[:disk] and after not in seen:
                seen[after] = seen[position] + 1
                queue.append(after)
    return seen[goal]


def screen(page):
    page.wait_for_selector("[data-hanoi]:is([data-status=ready], [data-status=error])")
    page.evaluate("document.querySelectorAll('.positions, .own-position').forEach(each => each.open = true)")
    page.evaluate("document.querySelector('.folded [data-action=editors]')?.click()")
    return widget(page).evaluate(SCREEN)


def assert_agrees(shown, most_disks):
    fields = shown["fields"]
    pegs = "ABCD"[: int(fields["pegs"] or 3)]
    codes = []
    for index, (name, menu, usual) in enumerate([("pos", "from", "A"), ("goal", "to", pegs[-1])]):
        code = re.sub(f"[^{pegs}]", "?", fields[name].upper())
        if shown["rows"]:
            code = code or usual * len(shown["rows"][index])
            assert (shown["rows"][index], shown["boards"][index]) == (code, len(code.replace("?", "")))
            assert fields[menu] == (code[0] if len(set(code)) == 1 and "?" not in code else "")
        codes.append(code or usual * int(fields["disks"] or 0))
    start, goal = codes
    is_sound = "?" not in start + goal and len(start) == len(goal) <= most_disks
    if is_sound and fields["disks"] in ("", str(len(start))):
        fewest = str(distance(start, goal, pegs, fields["rules"]))
        assert {shown["total"], *shown["counts"]} == {fewest}
    else:
        assert (shown["total"], shown["counts"]) == (None, [])


def take_step(page, chance, shown):
    name = chance.choice(["pos", "goal"])
    code = widget(page).locator(f"[name={name}]")
    menus = {"rules": ["classic", "cyclic", "adjacent"]}
    steps = ["key", "key", "erase", "paste", "enter", "menu"]
    if shown["rows"]:
        steps += ["tap", "tap", "undo", "disks"]
        menus |= {"pegs": "34", "from": "ABC", "to": "ABC"}
    else:
        menus["disks"] = "136"
    match step := chance.choice(steps):
        case "key" if len(shown["fields"][name]) < 7:
            code.press(chance.choice("AABBCCbDX"))
        case "key" | "erase":
            code.press("End")
            code.press("Backspace")
        case "paste":
            code.fill(chance.choice(["", "ABC", "cba", "BBBBB", "ABCAB", "AXA"]))
        case "enter":
            code.press("Enter")
        case "menu":
            menu = chance.choice(sorted(menus))
            page.select_option(f"[name={menu}]", chance.choice(menus[menu]))
        case "tap":
            cells = page.locator(f"[data-editor]:has([name={name}]) .disk-rows input")
            cells.nth(chance.randrange(cells.count())).click()
        case "undo":
            page.locator(".undo-change").click(force=True)
        case "disks":
            page.fill("[name=disks]", chance.choice(["", "3", "5", "x"]))
    return step


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["solver", "play", "check", "map"])
def test_what_is_shown_is_what_is_solved_and_is_never_lost(visit, site, name, seed):
    chance = random.Random(f"{name} {seed}")
    page = visit(f"{name}/?disks=4")
    shown = screen(page)
    for _ in range(4):
        for _ in range(5):
            print(take_step(page, chance, shown), shown["fields"])
            shown = screen(page)
            assert_agrees(shown, 6 if name == "map" else 12)
        way = chance.choice(WAYS_TO_LEAVE)
        leave(page, site, way, lambda: "en" if "/ja/" in page.url else "ja")
        assert screen(page) == shown, way


def tap(page, side, disk, peg):
    page.locator(f"[data-editor={side}]").get_by_label(f"Disk {disk}", exact=True).get_by_label(peg).click()


def test_typing_and_tapping_mix(visit):
    page = visit("solver/#setup")
    code = page.locator("[name=pos]")
    enter(page, "pos", "ABCAB")
    for key in ["Backspace", "X"]:
        code.press(key)
    tap(page, "start", 5, "C")
    for key in ["End", "Backspace", "B", "Enter"]:
        code.press(key)
    assert state(page, "position", "total") == "ABCAB 21"
    code.fill("")
    code.press_sequentially("ABCCABB")
    assert (state(page, "total"), page.input_value("[name=disks]")) == ("125", "7")


def test_undo_takes_back_one_key_of_a_faulty_draft_whose_fault_covers_nothing(visit):
    page = visit("solver/#setup", phone=True)
    enter(page, "pos", "ABXCAB")
    page.locator("[name=pos]").press("Q")
    tap(page, "goal", 1, "A")
    fault = page.locator("[data-editor=start] .fault")
    expect(fault).to_contain_text("“X”")
    expect(page.locator("[data-editor=goal] .fault")).to_be_hidden()
    board = page.locator("[data-editor=start] .stage").bounding_box()
    assert fault.bounding_box()["y"] >= board["y"] + board["height"]
    for _ in range(2):
        act(page, "undo-change")
        page.wait_for_timeout(350)
    expect(page.locator("[name=pos]")).to_have_value("ABXCAB")


def test_halfway_through_a_code_or_a_letter_there_is_no_count_and_no_scolding(visit):
    page = visit("solver/?pos=ABCAB#setup")
    goal = page.locator("[name=goal]")
    goal.fill("BC")
    assert state(page, "status", "total") == "ready None"
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "あ", "selectionStart": 1, "selectionEnd": 1})
    assert (state(page, "status"), goal.input_value()) == ("ready", "BCあ")
    keyboard.send("Input.insertText", {"text": "ＡＡ"})
    goal.press("Enter")
    assert (state(page, "status"), goal.input_value()) == ("error", "BCAA")


@pytest.mark.parametrize("mode", ["", "&mode=study"])
def test_typing_never_throws_away_a_game(visit, mode):
    page = visit(f"play/?disks=3{mode}")
    play(page, "AC AB")
    screen(page)
    for key in ["End", "Backspace", "X", "Backspace", "B", "Backspace", "A", "Enter"]:
        page.locator("[name=pos]").press(key)
    assert state(page, "step", "position") == "2 CBA"
