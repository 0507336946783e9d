"""Other rules on every page that takes them."""

import pytest
from playwright.sync_api import expect

from generator.figures.arrows import arrow_path
from generator.puzzle import path_length
from tests.browser.hooks import act, download, enter, rows, settle, state, widget
from tests.browser.test_finding_things import NO_FIRST_ANSWER
from tests.widgets.play.test_play import play


def alert(page):
    return widget(settle(page, "error")).locator("[role=alert]").first


@pytest.mark.parametrize("address", ["solver/", "play/", "check/", "map/", "calculator/", "embed/"])
def test_each_page_takes_rules_and_names_what_is_wrong_with_them(visit, site, address):
    page = visit(f"{address}?disks=4&to=B&rules=ａ＞ｂ，b>c c>a")
    expect(widget(page)).to_have_attribute("data-total", "43")
    if address not in ("calculator/", "check/"):
        expect(widget(page).locator(".board:visible .ways").first).to_be_visible()
    page.goto(f"{site}{address}?rules=AB,BA")
    expect(alert(page)).to_contain_text("no way from peg A to peg C")


def test_the_solver_switches_rules_and_single_moves(visit):
    page = settle(visit("solver/?disks=3"))
    assert page.locator(".ways").count() == 0
    page.select_option("[name=rules]", "adjacent")
    assert state(page, "total", "optimal") == "26 proven" and rows(page)[:2] == ["1,1,A,B", "2,1,B,C"]
    page.select_option("[name=rules]", "custom")
    page.get_by_label("B → C").uncheck()
    expect(alert(page)).to_contain_text("no way from peg A to peg C")
    page.click("[data-move=AC]")
    assert state(page, "status", "total") == f"ready {path_length('AAA', 'CCC', 'AB,AC,BA,CB')}"
    page.wait_for_url("**rules=AB%2CAC%2CBA%2CCB*")
    page.select_option("[name=pegs]", "4")
    expect(alert(page)).to_contain_text("to peg D")
    page.click(".undo-change")
    with page.expect_download() as started:
        act(page, "csv")
    assert started.value.suggested_filename == "hanoi-3-disks-AB-AC-BA-CB.csv"
    page.select_option("[name=rules]", "classic")
    assert state(page, "total") == "7" and page.locator(".ways").count() == 0


def test_64_disks_are_exact_at_any_step(visit):
    page = settle(visit("solver/?disks=64&rules=adjacent"))
    enter(page, "step", str((3**64 - 1) // 2))
    assert state(page, "total", "position") == f"{3**64 - 1} {'B' * 64}"


def test_more_pegs_are_searched_or_refused(visit, site):
    page = visit("solver/?pegs=4&disks=7&rules=cyclic", before=NO_FIRST_ANSWER)
    act(page, "cancel")
    expect(alert(page)).to_contain_text("cancelled")
    act(page, "search")
    assert state(settle(page), "total", "optimal") == "233 proven"
    page.goto(site + "solver/?pegs=4&disks=15&rules=cyclic")
    expect(alert(page)).to_contain_text("reaches 14 disks")


def test_a_game_refuses_hints_saves_and_reviews(visit, site):
    page = settle(visit("play/?disks=2&rules=cyclic"))
    play(page, "AC")
    expect(page.locator(".commentary")).to_contain_text("no move from peg A to peg C")
    act(page, "hint")
    expect(page.locator(".commentary")).to_contain_text("Disk 1: A → B")
    play(page, "AB BC")
    act(page, "undo")
    expect(page.locator(".commentary")).to_contain_text("taken back")
    page.goto(site + "play/?disks=2")
    assert state(settle(page), "step") == "0"
    page.locator(".unfinished button", has_text="Cyclic").click()
    play(page, "BC CA AB BC AB CA BC AB BC")
    assert state(page, "verdict", "total", "first-wasted") == "solved 7 3"
    expect(page.locator(".review .ways")).to_be_visible()


def test_the_study_log_has_rules_only_if_they_are_not_classic(visit):
    page = settle(visit("play/?disks=2&mode=study"))
    play(page, "AC")
    assert download(page, "csv").splitlines()[0].endswith(b",note")
    page.select_option("[name=rules]", "adjacent")
    play(page, "AC")
    page.wait_for_url("**adjacent*")
    page.reload()
    lines = download(settle(page), "csv").decode().splitlines()
    assert lines[0].endswith(",note,rules") and lines[-1].endswith("A,C,forbidden,3,AA,CC,,adjacent")


def test_the_checker_infers_the_disks_under_chosen_rules(visit):
    solver = settle(visit("solver/?disks=3&rules=adjacent"))
    moves = download(solver, "txt").decode()
    page = settle(visit("check/"))

    def verdict(text):
        page.fill("[name=moves]", text)
        act(page, "check")
        expect(page.locator(".judgement")).to_be_visible()
        return state(settle(page), "verdict", "total")

    assert verdict(moves) == "solved 7"
    page.select_option("[name=rules]", "adjacent")
    expect(page.locator("[name=infer]")).to_be_checked()
    assert verdict(moves) == "optimal 26"
    page.wait_for_url("**/check/?rules=adjacent")
    page.reload()
    assert verdict("A B\nA C\nB C") == "illegal 8"
    expect(page.locator(".reasons")).to_contain_text("no move from peg A to peg C")


def test_the_calculator_counts_ten_thousand_disks(visit):
    page = settle(visit("calculator/?disks=10000&rules=adjacent"))
    assert page.evaluate("document.querySelector('[data-hanoi]').dataset.total == 3n ** 10000n - 1n")
    page.fill("[name=disks]", "8")
    page.select_option("[name=rules]", "cyclic")
    page.select_option("[name=to]", "B")
    assert state(page, "total") == "2447"
    expect(page.locator(".reach strong")).to_have_text("8 disks")
    page.fill("[name=pegs]", "4")
    expect(alert(page)).to_contain_text("three pegs only")


def test_the_map_keeps_only_the_allowed_moves(visit):
    page = settle(visit("map/?disks=3"))
    edges = page.locator("[data-hanoi=map] .edges")
    assert edges.get_attribute("d").count("M") == 39
    page.select_option("[name=rules]", "adjacent")
    assert edges.get_attribute("d").count("M") == 26 == int(state(page, "total"))


@pytest.mark.parametrize(("pegs", "rules"), [(3, "cyclic"), (7, "adjacent"), (4, "AB,AC,AD,BA,CA,DA")])
def test_the_build_draws_the_arrows_that_the_browser_draws(visit, pegs, rules):
    page = settle(visit(f"solver/?disks=2&pegs={pegs}&rules={rules}"))
    assert page.get_attribute(".player .ways", "d") == arrow_path(pegs, rules, 600)


def test_every_count_on_the_page_of_other_rules_is_the_solvers(visit):
    page = settle(visit("variants/"))
    links = page.locator(".count-table td:last-child a, .rule-kinds a").evaluate_all(
        "all => all.map((link) => [link.href, link.textContent.match(/\\d[\\d,]*/)[0].replaceAll(',', '')])"
    )
    page.check("[name=keep-order]")
    expect(page.locator(".double-disks")).to_have_attribute("data-total", "27")
    assert len(links) == 13
    for address, count in links:
        page.goto(address)
        assert state(settle(page), "total") == count, address
