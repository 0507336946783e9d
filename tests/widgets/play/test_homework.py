"""Homework is a game of its own, and is handed in as a link."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, settle, state, widget
from tests.hosting import hosted
from tests.tiny import build
from tests.widgets.play.test_play import RELEASED, play

HOMEWORK = "play/?disks=2&help=none"
SHARING = """navigator.canShare = () => true;
navigator.share = async ({ url }) => { window.shared = url; };
if (isSecureContext) navigator.clipboard.writeText = async (text) => { window.copied = text; };"""


def hand_in(page, name):
    act(page, "hand-in")
    page.fill("[name=participant]", name)
    return page.input_value("[name=handin]")


def name_in(link):
    return base64.urlsafe_b64decode(link.split("#")[1].split(".")[0] + "==").decode()


def test_it_keeps_apart_from_the_ordinary_game_and_is_the_same_in_every_language(visit, site):
    page = visit("play/?disks=2")
    play(page, "AB AC BC")
    page.goto(site + HOMEWORK)
    assert state(settle(page), "step") == "0"
    play(page, "AC")
    page.goto(site + "play/?disks=3&help=none")
    play(page, "AB")
    page.goto(site + "play/")
    assert state(settle(page), "position") == "CC"
    expect(page.locator(".unfinished")).to_be_hidden()
    page.goto(site + "ja/" + HOMEWORK)
    assert state(settle(page), "position") == "CA"
    page.goto(site + "play/?help=none")
    assert state(settle(page), "position") == "AAAAA"


def test_an_earlier_releases_save_is_the_ordinary_game(visit, site):
    page = visit("")
    page.evaluate("game => localStorage['hanoi-site@/hanoi/:game'] = JSON.stringify(game)", RELEASED["game"])
    page.goto(site + "play/")
    assert state(settle(page), "position") == "CBA"
    page.goto(page.url + "&help=none")
    assert state(settle(page), "step") == "0"


@pytest.mark.parametrize(
    "query", ["disks=1&help=none", "help=nope", "help=none&disks=20", "help=none&mode=x"]
)
def test_it_offers_no_other_puzzle_and_no_solver_even_when_won_or_mistyped(visit, query):
    page = visit(f"play/?{query}")
    if "disks=1" in query:
        play(page, "AC")
        expect(page.locator(".review")).to_be_visible()
    else:
        settle(page, "error")
    others = "[name=disks], [name=pegs], [name=rules], [name=pos], [name=study], [data-action=hint]"
    assert page.locator(f"{others}, main a[href*=solver]").count() == 0


def test_each_homework_of_a_course_has_its_own_game(visit, tmp_path):
    one = "::: play disks=2 help=none\n\n"
    files = build(tmp_path, {"content/a.md": one * 2 + "::: play disks=3 help=none", "content/b.md": one})
    with hosted(files) as site:
        page = visit(site + "a/?disks=4&mode=study")
        games = page.locator("[data-hanoi=play]").all()
        for game, pegs in zip(games, ("AB", "AC", "AB"), strict=True):
            for peg in pegs:
                game.locator(f"[data-peg={peg}]").click()
        page.reload()
        assert [game.get_attribute("data-position") for game in games] == ["BA", "CA", "BAA"]
        for game in games:
            game.locator("[data-action=hand-in]").click()
        games[1].locator("[name=participant]").fill("Aya")
        links = {game.locator("[name=handin]").input_value() for game in games}
        assert len(links) == 3
        # This site has no /check/.
        assert all(link.startswith(f"{site}a/?handin=1&") and name_in(link) == "Aya" for link in links)
        page.goto(site + "b/")
        assert state(settle(page), "step") == "0"


def test_the_link_needs_a_name_and_follows_the_game(visit, site):
    page = settle(visit(HOMEWORK, before=SHARING, phone=True))
    assert hand_in(page, "  ") == ""
    act(page, "copy-hand-in")
    act(page, "share-hand-in")
    expect(page.locator(".hand-in [role=status]")).to_have_text("Type your name first.")
    assert page.evaluate("window.copied ?? window.shared") is None
    page.fill("[name=participant]", "")
    page.keyboard.type("Abc <b>彩")
    page.keyboard.press("Enter")
    unplayed = page.evaluate("copied")
    assert unplayed.startswith(f"{site}check/?handin=1&disks=2")
    assert (name_in(unplayed), state(page, "step")) == ("Abc <b>彩", "0")
    play(page, "AB")
    act(page, "share-hand-in")
    assert page.evaluate("shared") == page.input_value("[name=handin]") != unplayed
    act(page, "undo")
    page.reload()
    act(page, "hand-in")
    expect(page.locator("[name=handin]")).to_have_value(unplayed)


def test_a_second_tab_follows(visit):
    page = settle(visit(HOMEWORK))
    act(page, "hand-in")
    other = page.context.new_page()
    other.goto(page.url)
    play(other, "AB AC BC")
    link = hand_in(other, "Ben")
    expect(page.locator("[name=handin]")).to_have_value(link)
    expect(widget(page)).to_have_attribute("data-verdict", "optimal")


def test_from_a_folder(visit, portable):
    page = visit(f"{portable}play/index.html?disks=2&help=none")
    play(page, "AB")
    page.goto(f"{portable}ja/play/index.html?disks=2&help=none")
    assert state(settle(page), "position") == "BA"
    assert hand_in(page, "彩").startswith(f"{portable}ja/check/index.html?handin=1&")
