"""The main paths in Firefox. The other browser tests cover the details, in Chromium."""

import pytest
from marionette_driver.keys import Keys

from tests.browser.firefox import firefox
from tests.browser.pages import KINDS
from tests.listings.compilers import installed
from tools.install import find_firefox

pytestmark = pytest.mark.platforms

THREE_DISKS = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]


@pytest.fixture(scope="module")
def running(site, tmp_path_factory):
    program = installed(find_firefox() or "firefox-esr")
    with firefox(program, site, tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture
def tab(running):
    """The test fails if a page logs an error or a policy violation."""
    yield running
    assert running.take_errors() == []


def reaches(tab, **state):
    return tab.find("[data-hanoi]" + "".join(f"[data-{name}='{value}']" for name, value in state.items()))


def test_every_kind_of_page_starts_with_a_silent_console(tab):
    for address in [*KINDS, "ar/solver/", "no-such-page/"]:
        tab.visit(address)
        assert tab.driver.title, address


def test_the_solver_answers_on_three_pegs_and_searches_on_four(tab):
    tab.visit("solver/?pos=CCA&goal=AAC")
    assert tab.find("[data-moves] tbody").text.split() == list("13AB" + "21CB" + "32CA" + "41BA" + "53BC")
    tab.visit("solver/?pegs=4&pos=DBDBACAB")
    assert reaches(tab, total=23, optimal="proven")
    assert "exhaustive search" in tab.find(".answer").text


def test_the_player_follows_the_keys(tab):
    tab.visit("solutions/3-disks/")
    for key, position in [
        (Keys.END, "CCC"),
        (Keys.ARROW_LEFT, "ACC"),
        (Keys.HOME, "AAA"),
        (Keys.ARROW_RIGHT, "CAA"),
    ]:
        tab.find("[data-hanoi] .stage").send_keys(key)
        assert reaches(tab, position=position)
    tab.find("[name=speed] [value='50']").click()
    tab.find("[data-hanoi] .stage").send_keys(Keys.SPACE)
    assert reaches(tab, step=7, position="CCC")


def test_a_position_is_edited_by_key_and_by_mouse(tab):
    tab.visit("solver/?disks=3")
    tab.find("[data-editor=start] .stage").send_keys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_RIGHT)
    assert reaches(tab, position="ABA")
    tab.drag("[data-editor=start] .disk", "[data-editor=start] .board")
    assert reaches(tab, position="BBA")


def test_a_game_is_finished_by_drag_click_and_key(tab):
    tab.visit("play/?disks=3")
    for source, target in THREE_DISKS[:2]:
        tab.drag(f"[data-peg={source}]", f"[data-peg={target}]")
    for peg in "".join(THREE_DISKS[2:4]):
        tab.find(f"[data-peg={peg}]").click()
    tab.find("[data-peg=A]").send_keys("".join(THREE_DISKS[4:]).lower())
    assert reaches(tab, verdict="optimal", step=7)
    assert tab.find(".review").is_displayed()


def test_a_london_problem_is_solved_by_dragging(tab):
    tab.visit("london/?mode=play")
    for source, target in ("AC", "AB", "CA", "BA", "BA"):
        tab.drag(f"[data-peg={source}]", f"[data-peg={target}]")
    assert reaches(tab, verdict="optimal", step=5)


@pytest.mark.parametrize(("moves", "verdict"), [(THREE_DISKS, "optimal"), (["AC", "AC"], "illegal")])
def test_the_checker_judges_a_typed_list(tab, moves, verdict):
    tab.visit("check/?disks=3")
    tab.find("textarea[name=moves]").send_keys("\n".join(" -> ".join(move) for move in moves))
    tab.find("[data-action=check]").click()
    assert reaches(tab, verdict=verdict, read=len(moves))


@pytest.mark.parametrize("language", ["", "ja/"])
def test_downloads_equal_the_precomputed_files(tab, built, language):
    tab.visit(f"{language}solver/?disks=8")
    for kind in ["txt", "csv"]:
        assert tab.download(f"[data-action={kind}]") == built[f"{language}solutions/8-disks/moves.{kind}"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("document.body.setAttribute('style', 'color: red')", "Content-Security-Policy"),
        ("console.error('logged on purpose')", "logged on purpose"),
        ("setTimeout(() => { throw new Error('thrown on purpose'); })", "thrown on purpose"),
    ],
)
def test_a_fault_would_be_heard(running, fault, words):
    running.visit("")
    running.driver.execute_script(fault, sandbox=None)
    assert running.until(lambda: any(words in error for error in running.take_errors()), words)


def test_a_portable_site_works_from_a_folder(tab, portable, monkeypatch):
    monkeypatch.setattr(tab, "site", portable)
    tab.visit("solver/index.html?pegs=4&pos=BAAAAAAA")
    reaches(tab, optimal="proven")
    tab.find("[data-action=next]").click()
    tab.until(lambda: "step=1" in tab.driver.get_url(), "the step in the address")
    assert tab.download("[data-action=txt]").startswith(b"1. Disk")
    tab.visit("check/index.html")
    tab.find("[data-action=example]").click()
    reaches(tab, verdict="solved")
    tab.visit("play/index.html?pegs=4&disks=3")
    reaches(tab, total=5)
    tab.visit("solutions/3-disks/index.html")
    assert tab.download("[data-action=csv]").count(b"\n") == 8
