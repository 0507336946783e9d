import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, download, enter, rows, settle, state, widget

# Stands in for a search that takes longer than any test waits.
ENDLESS = "window.Worker = class { postMessage() {} terminate() { window.ended = true; } };"
MIXED = "solver/?pegs=4&pos=DBDBACAB"


@pytest.mark.parametrize(
    ("query", "answer", "words"),
    [
        ("disks=64&pegs=4", "18433 proven", "Bousch"),
        ("disks=64&pegs=5", "1535 unproven", "Best known"),
        ("pegs=4&pos=DBDBACAB", "23 proven", "exhaustive search"),
        ("pegs=8&pos=DCHBEH" + "H" * 58, "6 proven", "exhaustive search"),
        ("pegs=6&pos=ABC&goal=ABC", "0 proven", "Proven shortest"),
    ],
)
def test_every_answer_says_how_good_it_is(visit, query, answer, words):
    page = settle(visit(f"solver/?{query}"))
    assert state(page, "total", "optimal") == answer
    expect(page.locator(".answer")).to_contain_text(words)


def test_past_the_limit_a_solution_comes_with_no_claim(visit):
    page = settle(visit("solver/?pegs=4&pos=" + "ABCD" * 5 + "&to=A"))
    assert state(page, "optimal") == "unproven"
    expect(page.locator(".answer")).to_contain_text("reaches 14 disks")
    act(page, "last")
    assert state(page, "position") == "A" * 20


def test_a_link_to_a_searched_step_table_and_download_agree(visit):
    page = settle(visit(MIXED + "&step=23"))
    assert state(page, "step", "position") == "23 DDDDDDDD"
    assert download(page, "csv").decode("utf-8-sig").split()[1:] == rows(page)


def test_the_split_follows_the_replay(visit):
    page = settle(visit("solver/?disks=6&pegs=4&step=9"))
    expect(page.locator(".split li")).to_have_text(
        ["Disks 4 to 6 go from A to D, using pegs A, C, and D.", "Disks 1 to 3 are parked on B."]
    )


def test_three_pegs_load_no_search(visit):
    page = settle(visit("solver/"))
    loaded = "performance.getEntriesByType('resource').filter(entry => entry.name.endsWith('.js')).length"
    assert page.evaluate(loaded) == 1
    page.select_option("[name=pegs]", "4")
    expect(widget(page)).to_have_attribute("data-total", "13")
    assert page.evaluate(loaded) == 2
    assert page.url.endswith("?disks=5&pegs=4&from=A&to=D")


def test_cancelling_gives_a_solution_with_no_claim(visit):
    page = settle(visit(MIXED, before=ENDLESS), "working")
    assert state(page, "total") == "None"
    act(page, "cancel")
    expect(page.locator(".answer")).to_contain_text("cancelled")
    act(page, "last")
    assert state(page, "status", "optimal", "position") == "ready unproven DDDDDDDD"
    assert page.evaluate("window.ended")
    assert "step" not in page.url


def test_changing_the_puzzle_ends_the_search(visit):
    page = visit(MIXED, before=ENDLESS)
    expect(page.locator(".task-panel")).to_be_visible()
    enter(page, "pos", "AAAAAAAA")
    page.wait_for_function("() => window.ended")
    assert state(settle(page), "total", "optimal") == "33 proven"


def test_a_search_without_memory_falls_back(visit, site):
    page = visit("solver/")
    starve = "Int32Array = class { constructor() { throw new RangeError('no memory'); } };"
    page.context.route(
        "**/assets/search-worker.*.js",
        lambda route: route.fulfill(response=(response := route.fetch()), body=starve + response.text()),
    )
    page.goto(site + MIXED)
    expect(page.locator(".answer")).to_contain_text("out of memory")
    assert state(page, "status", "optimal") == "ready unproven"


@pytest.mark.parametrize(
    ("query", "words"), [("pegs=2", "from 3 to 8"), ("pegs=9", "from 3 to 8"), ("pegs=4&pos=ABE", "A to D")]
)
def test_a_limit_is_named(visit, query, words):
    page = settle(visit(f"solver/?{query}"), "error")
    expect(page.get_by_role("alert")).to_contain_text(words)
