import csv
import io
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, download, enter, settle, state, widget

RELEASED = json.loads((Path(__file__).parents[2] / "vectors/saved-games-1.json").read_text())
THREE_DISKS = "AC AB CB AC BA BC AC"


def play(page, moves):
    for peg in moves.replace(" ", ""):
        page.click(f"[data-peg={peg}]")
    settle(page)


def centre(page, peg):
    box = page.locator(f"[data-peg={peg}]").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] * 0.7}


def stored(name, text):
    return f"localStorage['hanoi-site:{name}'] ??= {json.dumps(text)}"


@pytest.mark.parametrize("way", ["tap", "touch drag", "mouse drag", "letters", "digits", "tab"])
def test_a_game_is_finished_by_one_means_alone(visit, way):
    page = visit("play/?disks=3", phone=way in {"tap", "touch drag"})
    browser = page.context.new_cdp_session(page)
    for move in THREE_DISKS.split():
        source, target = (centre(page, peg) for peg in move)
        if way == "touch drag":
            for kind, points in [("Start", [source]), ("Move", [target]), ("End", [])]:
                browser.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        elif way == "mouse drag":
            page.mouse.move(**source)
            page.mouse.down()
            page.mouse.move(**target)
            page.mouse.up()
        for peg in move:
            if way == "tap":
                page.tap(f"[data-peg={peg}]")
            elif way in {"letters", "digits"}:
                page.keyboard.press(peg.lower() if way == "letters" else str("ABC".index(peg) + 1))
            elif way == "tab":
                for _ in range(30):
                    focused = page.evaluate("document.activeElement.dataset.peg ?? ''")
                    if focused != peg:
                        page.keyboard.press("Tab" if focused < peg else "Shift+Tab")
                    else:
                        page.keyboard.press("Enter")
                        break
    assert state(page, "verdict", "step", "total", "optimal", "first-wasted") == "optimal 7 7 proven None"
    expect(page.locator(".review")).to_be_visible()


@pytest.mark.parametrize("language", ["", "ja/"])
def test_a_refusal_and_a_hint_explain_themselves_and_move_nothing(visit, language):
    page = visit(f"{language}play/?disks=3", phone=True)
    controls = page.locator(".turns").bounding_box()
    assert controls["y"] + controls["height"] <= 740
    said = set()
    for step in [lambda: play(page, "AC AC"), lambda: act(page, "hint"), lambda: play(page, "B")]:
        step()
        said.add(page.inner_text(".commentary small"))
        assert state(page, "position", "status") == "CAA ready"
        assert page.locator(".turns").bounding_box() == controls
    assert len(said) == 3
    assert language or "Disk 2 cannot go on top of the smaller disk 1." in said


def test_a_screen_reader_gets_the_move_and_the_pegs(visit):
    page = visit("play/?disks=3")
    for name in ["Peg A, from the top: 1, 2, 3.", "Peg B is empty."]:
        page.get_by_role("button", name=name).dispatch_event("click")
    expect(page.locator(".game").get_by_role("status")).to_contain_text("Disk 1: A → B")
    expect(page.locator("[data-peg=B]")).to_have_accessible_name("Peg B, from the top: 1.")


def test_more_pegs_are_measured_and_hinted(visit):
    page = visit("play/?disks=3&pegs=4")
    play(page, "AD")
    assert state(page, "total", "first-wasted", "verdict") == "5 1 unfinished"
    for _ in range(5):
        act(page, "hint")
        play(page, "".join(page.get_attribute(f".pegs .{end}", "data-peg") for end in ["source", "target"]))
    assert state(page, "verdict", "step") == "solved 6"


@pytest.mark.parametrize(("query", "limit"), [("disks=13", 12), ("disks=10&pegs=5", 9)])
def test_a_puzzle_that_is_too_large_is_sent_to_the_solver(visit, query, limit):
    page = visit(f"play/?{query}")
    assert state(page, "status", "total") == "error None"
    expect(page.get_by_role("alert")).to_contain_text(f"at most {limit} disks")
    assert f"solver/?{query}" in page.get_attribute(".too-large a", "href")
    enter(page, "disks", "1")
    settle(page)
    assert state(page, "total") == "1"


def test_the_game_outlives_a_reload_a_restart_and_a_look_at_another_puzzle(visit, site):
    page = visit("play/", before=stored("game", json.dumps(RELEASED["game"])))
    assert state(page, "position") == "CBA"
    page.goto(f"{site}play/?disks=4")
    assert state(page, "position") == "AAAA"
    page.goto(f"{site}play/?disks=3")
    act(page, "restart")
    page.reload()
    assert state(page, "step") == "0"
    for _ in range(3):
        act(page, "redo")
    assert state(page, "position") == "BBA"


@pytest.mark.parametrize(
    ("before", "warns", "survivor"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})", True, None),
        ("Storage.prototype.setItem = () => { throw new Error('full') }", True, None),
        (stored("game", '{"version":2}'), True, ("game", '{"version":2}')),
        (stored("game", '{"version":1,"pe'), False, ("game:damaged", '{"version":1,"pe')),
    ],
    ids=["blocked", "full", "newer", "damaged"],
)
def test_bad_storage_does_no_harm(visit, before, warns, survivor):
    page = visit("play/?disks=1", before=before)
    play(page, "AC")
    assert state(page, "verdict") == "optimal"
    assert page.is_visible(".unsaved") == warns
    if survivor:
        assert page.evaluate(f"localStorage['hanoi-site@/hanoi/:{survivor[0]}']") == survivor[1]


def test_study_mode_gives_nothing_away_and_loses_nothing(visit):
    page = visit("play/?disks=2&mode=study")
    page.locator("[name=note]").press_sequentially("=a+c <b>\n")
    play(page, "AC AC")
    assert state(page, "position") == "CA"
    expect(page.locator("[data-action=hint]")).to_have_attribute("aria-disabled", "true")
    assert page.locator(".fewest, [data-measure=excess]").all_inner_texts() == ["Study mode", "–"]
    page.fill("[name=note]", "unsent")
    page.reload()
    play(page, "CB AC BC")
    assert page.locator("[data-measure]").all_inner_texts()[:3] == ["4", "1", "1"]
    assert page.locator(".notes bdi").all_inner_texts() == ["=a+c <b>", "unsent"]
    act(page, "restart")
    play(page, "AB")
    page.uncheck("[name=study]")
    act(page, "more")
    page.check("[name=study]")
    play(page, "AC")
    rows = list(csv.DictReader(io.StringIO(download(page, "csv").decode("utf-8-sig"))))
    assert "".join(row["trial"] for row in rows) == "11111111222233"
    assert [row["note"] for row in rows if row["note"]] == ["'=a+c <b>", "unsent"]
    page.once("dialog", lambda dialog: dialog.accept())
    act(page, "erase")
    page.reload()
    assert download(page, "csv").count(b"\n") == 1


def test_two_tabs_share_one_study_log(visit):
    page = visit("play/?disks=2&mode=study")
    other = page.context.new_page()
    other.goto(page.url)
    play(page, "AB")
    expect(widget(other)).to_have_attribute("data-position", "BA")
    play(other, "AC")
    expect(widget(page)).to_have_attribute("data-position", "BC")


def test_bare_letters_work_only_with_the_focus_in_the_game(visit):
    page = visit("play/?disks=3")
    page.keyboard.type("ac")
    assert state(page, "position") == "CAA"
    page.locator("h1").click()
    page.keyboard.type("ab")
    assert state(page, "position") == "CAA"


def test_the_editors_are_folded_until_they_are_asked_for(visit, site):
    page = settle(visit("play/?disks=3"))
    button, editors = page.get_by_role("button", name="Set any position"), page.locator(".editor:visible")
    for key, count in [("Enter", 2), ("Space", 0), ("Space", 2)]:
        expect(editors).to_have_count(2 - count)
        button.press(key)
        expect(editors).to_have_count(count)
        expect(button).to_have_attribute("aria-expanded", "true" if count else "false")
    enter(page, "pos", "BCA")
    assert state(page, "position") == "BCA"
    page.click("[data-peg=B]")
    page.click("[data-peg=A]")
    page.goto(site + "play/")
    assert state(settle(page), "position") == "ACA"
    expect(editors).to_have_count(2)


@pytest.mark.parametrize(
    ("query", "count"),
    [("", 0), ("from=B&to=A&pos=", 0), ("pos=BCA", 2), ("pos=AAA", 2), ("goal=ABC", 2), ("pos=AXA", 2)],
)
def test_an_address_with_a_position_opens_the_editors(visit, query, count):
    page = settle(visit(f"play/?{query}"), "error" if "X" in query else "ready")
    expect(page.locator(".editor:visible")).to_have_count(count)
