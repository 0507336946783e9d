"""One device, handed from pupil to pupil."""

import csv
import io
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.hooks import act, download, enter, settle, state, widget
from tests.hosting import hosted

RELEASED = json.loads((Path(__file__).parents[2] / "vectors/saved-games-1.json").read_text())


def play(page, moves):
    for peg in moves.replace(" ", ""):
        page.click(f"[data-peg={peg}]")
    settle(page)


def log(page):
    return [*csv.DictReader(io.StringIO(download(page, "csv").decode("utf-8-sig")))]


def test_a_class_runs_a_list_of_trials(visit):
    page = visit("play/?mode=study&trials=AA-CC,B-C", phone=True)
    for name in ("=Aya", "Ben"):
        expect(page.locator(".game .board").first).to_be_hidden()
        page.fill("[name=participant]", name)
        page.reload()
        act(page, "start")
        assert page.locator(".turns").bounding_box()["y"] < 740 - 48
        play(page, "AB")
        page.reload()
        assert state(page, "position") == "BA"
        play(page, "AC BC")
        assert not page.locator(".review, .report, .editors").locator("visible=true").count()
        assert "Fewest" not in widget(page).inner_text()
        page.reload()
        act(page, "start")
        page.reload()
        assert state(page, "position") == "B"
        play(page, "BA AC")
        expect(page.locator(".class-report tbody tr").last).to_contain_text(name)
        excess = page.locator(".class-report td:nth-of-type(3)").all_inner_texts()
        act(page, "next-participant")
        expect(page.locator(".class-report")).to_be_hidden()
    assert excess == ["0", "1", "0", "1"]
    rows = log(page)
    assert [*rows[0]][-1] == "participant"
    starts = [(row["trial"], row["participant"]) for row in rows if row["event"] == "start"]
    assert starts == [("1", "'=Aya"), ("2", "'=Aya"), ("3", "Ben"), ("4", "Ben")]


def test_the_clock_begins_at_start_and_outlives_a_reload(visit):
    page = visit("play/?mode=study&disks=2")
    page.clock.set_fixed_time(1000)
    page.fill("[name=participant]", "Aya")
    page.keyboard.press("Tab")
    page.keyboard.type("ab")
    page.clock.set_fixed_time(1060)
    act(page, "start")
    page.clock.set_fixed_time(1067)
    page.reload()
    play(page, "AB")
    assert [(row["event"], row["seconds"]) for row in log(page)] == [("start", "0E-3"), ("move", "7000E-3")]


def test_nobody_lands_in_another_persons_trial(visit):
    page = visit("play/?mode=study&disks=1")
    play(page, "AC")
    act(page, "more")
    play(page, "AB")
    act(page, "fewer")
    page.reload()
    assert state(page, "position") == "A"
    act(page, "next-participant")
    enter(page, "disks", "2")
    act(page, "start")
    assert state(page, "position") == "AA"
    expect(page.locator(".unfinished")).to_be_hidden()
    assert "participant" not in log(page)[0]


def test_each_leave_has_its_return(visit, site):
    page = visit("play/?mode=study&disks=2")
    play(page, "AB")
    other = page.context.new_page()
    other.goto(site + "play/?disks=2")
    page.wait_for_function("() => Object.values(localStorage).join().includes('leave')")
    page.wait_for_timeout(200)
    play(page, "AC")
    page.uncheck("[name=study]")
    act(page, "more")
    page.check("[name=study]")
    assert " ".join(row["event"] for row in log(page)) == "start move leave return move leave return"


def test_the_teacher_makes_the_link(visit):
    page = visit("play/?mode=study&disks=2&pegs=4")
    page.click(".class-link summary")
    act(page, "add-trial")
    page.fill("[name=trials]", page.input_value("[name=trials]") + ", bcd → dd")
    expect(page.locator(".class-link [role=status]")).to_contain_text("is not a trial")
    page.locator("[name=trials]").press("End")
    page.keyboard.type("d")
    assert page.inner_text(".class-link a").endswith("/play/?mode=study&pegs=4&trials=AA-DD,BCD-DDD")
    assert state(visit("play/?mode=study&trials=AA-CX"), "status") == "error"


def test_two_sites_on_one_host_keep_apart_and_both_open_what_was_saved(visit, built):
    saves = {
        "hanoi-site:game": json.dumps(RELEASED["game"]),
        "hanoi-site:study": json.dumps(RELEASED["study"]),
    }
    with hosted({**built, **{f"other/{path}": built[path] for path in built}}) as site:
        page = visit(site)
        page.evaluate("saves => Object.assign(localStorage, saves)", saves)
        page.goto(site + "play/?mode=study")
        whole = log(page)
        assert len(whole) > len(RELEASED["study"]["trials"])
        page.once("dialog", lambda dialog: dialog.accept())
        act(page, "erase")
        page.goto(site + "ja/play/?mode=study")
        assert log(page) == []
        page.goto(site + "other/play/?mode=study")
        assert log(page) == whole
        page.goto(site + "other/play/")
        play(page, "CA")
        page.goto(site + "play/")
        assert state(page, "position") == "CBA"


def test_another_list_begins_at_its_start_and_a_restart_is_midway_again(visit, site):
    page = visit("play/?mode=study&trials=A-C,B-C&help=none")
    for moves in ("AC", "BC"):
        act(page, "start")
        play(page, moves)
    act(page, "restart")
    expect(page.locator(".desk")).to_contain_text("Trial 2 of 2")
    assert "help=none" in page.url
    page.goto(site + "play/?mode=study&trials=AA-CC,B-C")
    act(page, "start")
    assert state(page, "position") == "AA"


def test_an_unsent_note_stays_with_its_writer_and_goes_with_the_log(visit):
    page = visit("play/?mode=study&disks=2")
    page.fill("[name=participant]", "Ann")
    act(page, "start")
    page.fill("[name=note]", "hers")
    other = page.context.new_page()
    other.goto(page.url)
    act(other, "next-participant")
    expect(page.locator("[name=participant]")).to_have_value("")
    page.fill("[name=participant]", "Bob")
    act(page, "start")
    assert [(row["note"], row["participant"]) for row in log(page) if row["note"]] == [("hers", "Ann")]
    page.fill("[name=note]", "his")
    page.once("dialog", lambda dialog: dialog.accept())
    act(page, "erase")
    assert log(page) == []


def test_one_who_is_stuck_gets_a_log_with_the_date_and_their_name(visit):
    page = visit("play/?mode=study&trials=AA-CC,B-C")
    for name, ending in (("彩 / Aya?", "-彩-Aya"), ("Ben", "")):
        page.fill("[name=participant]", name)
        act(page, "start")
        play(page, "AB")
        expect(page.locator("[data-action=erase]")).to_be_hidden()
        with page.expect_download() as started:
            act(page, "csv")
        assert re.fullmatch(rf"hanoi-study-\d{{4}}-\d\d-\d\d{ending}\.csv", started.value.suggested_filename)
        act(page, "next-participant")


def test_one_who_returns_is_offered_their_next_trial(visit):
    page = visit("play/?mode=study&trials=A-C,BB-CC")

    def arrive(name):
        act(page, "next-participant")
        page.fill("[name=participant]", name)

    page.fill("[name=participant]", "Aya")
    act(page, "start")
    play(page, "AC")
    arrive("aya ")
    expect(page.locator(".desk")).to_contain_text("Welcome back. Next: trial 2 of 2")
    act(page, "start")
    play(page, "BA")
    arrive("Ben")
    expect(page.locator("[data-action=start-over]")).to_be_hidden()
    page.fill("[name=participant]", "Aya")
    page.reload()
    act(page, "start")
    assert state(page, "position") == "AB"
    arrive("Aya")
    act(page, "start-over")
    assert state(page, "position") == "A"
    assert [row["participant"] for row in log(page) if row["event"] == "start"] == ["Aya"] * 3
