"""The board inside a page from another origin."""

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, settle, state, widget
from tests.hosting import hosted

CLIPBOARD = "if (isSecureContext) navigator.clipboard.writeText = async (text) => { window.copied = text; };"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });"""
OUTSIDE = """() => [...document.querySelectorAll("button, input, select, .board, .caption, [role=alert]")]
  .filter((each) => each.checkVisibility())
  .filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
  })
  .map((each) => each.outerHTML.slice(0, 60))
  .concat(document.documentElement.scrollHeight > innerHeight ? "the page" : [])"""


@pytest.fixture
def host(visit):
    """Opens a teacher's page that holds some HTML below its first screen."""
    files = {"404.html": b"", "favicon.ico": b""}
    with hosted(files, "/") as address:

        def host(html, **options):
            files["index.html"] = f'<meta charset="utf-8"><div style="height:2000px"></div>{html}'.encode()
            page = visit(address, **options)
            return page, page.frames[1]

        yield host


def snippet(visit, address):
    page = settle(visit(address, before=CLIPBOARD))
    act(page, "embed")
    return page.evaluate("copied")


@pytest.mark.parametrize(
    ("address", "title", "expected"),
    [
        ("solutions/4-disks/", "Tower of Hanoi with 4 disks", "AAAA 15"),
        ("ja/solver/?pos=CBA&to=B", "円盤3枚のハノイの塔", "CBA 7"),
        ("solver/?pegs=4&disks=6", "Tower of Hanoi with 6 disks", "AAAAAA 17"),
    ],
)
def test_the_copied_frame_replays_the_present_puzzle(visit, host, address, title, expected):
    page, frame = host(snippet(visit, address), locale="de")
    assert page.get_attribute("iframe", "title") == title
    assert state(settle(frame), "position", "total") == expected
    assert page.evaluate("[scrollY, document.activeElement.localName]") == [0, "body"]
    entries = page.evaluate("history.length")
    for action in ("next", "last"):
        act(frame, action)
    assert state(frame, "step") == expected.split()[1]
    assert page.evaluate("history.length") == entries
    assert frame.locator("a, header, .offer").count() == 0
    assert frame.get_attribute("meta[name=robots]", "content") == "noindex"


def test_a_game_is_played_with_storage_blocked_and_gives_nothing_away(visit, host):
    _, frame = host(snippet(visit, "play/?disks=2"), before=NO_STORAGE)
    assert settle(frame).locator("[data-action=hint], [data-action=next], [data-moves]").count() == 0
    for peg in "ACAC":
        frame.click(f"[data-peg={peg}]")
    expect(frame.locator(".caption")).to_contain_text("cannot go on top")
    act(frame, "undo")
    frame.locator("[data-peg=A]").press_sequentially("abacbc")
    assert state(frame, "verdict", "step") == "optimal 3"
    act(frame, "restart")
    act(frame, "undo")
    assert state(frame, "position") == "CC"


@pytest.mark.parametrize(
    "language", ["", *(pytest.param(each, marks=pytest.mark.platforms) for each in ("de/", "ja/", "ru/"))]
)
def test_it_fills_any_frame_without_scrolling(visit, site, language):
    page = visit(f"{language}embed/")
    for query in [
        "disks=7&step=100",
        "disks=64&step=9223372036854775808",
        "mode=play",
        "mode=play&goal=ABCA",
    ]:
        page.goto(f"{site}{language}embed/?{query}")
        for width, height in [(320, 240), (320, 420), (320, 700), (640, 480), (1400, 250), (1400, 900)]:
            page.set_viewport_size({"width": width, "height": height})
            assert settle(page).evaluate(OUTSIDE) == [], (query, width, height)
            assert page.locator(".stage .board").bounding_box()["height"] > 80, (query, width, height)


@pytest.mark.parametrize(
    ("query", "cause"),
    [("mode=study", "“mode”"), ("disks=99", "“disks”"), ("step=99", "“step”"), ("mode=play&disks=20", "12")],
)
def test_a_bad_parameter_is_named_and_does_not_scroll_the_host(host, site, query, cause):
    page, frame = host(f'<iframe src="{site}embed/?{query}"></iframe>')
    expect(widget(settle(frame, "error")).locator("[role=alert]")).to_contain_text(cause)
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("before", [None, NO_STORAGE], ids=["saved", "blocked"])
@pytest.mark.parametrize("address", ["embed/?disks=2&help=none", "ja/embed/?pos=AA&goal=BC&help=none"])
def test_homework_is_handed_in_from_the_smallest_frame(host, site, address, before):
    _, frame = host(f'<iframe src="{site}{address}" width="320" height="240"></iframe>', before=before)
    for peg in "AB":
        settle(frame).click(f"[data-peg={peg}]")
    assert frame.locator(".unsaved").is_visible() == bool(before)
    if not before:
        frame.goto(frame.url)
    assert state(settle(frame), "position", "total") == "BA None"
    assert frame.evaluate(OUTSIDE) == []
    frame.dblclick("[data-action=hand-in]")
    expect(frame.locator("[name=participant]")).to_be_focused()
    frame.locator("[name=participant]").press_sequentially("Bac")
    assert "check/?handin=1&" in frame.input_value("[name=handin]")
    assert (frame.evaluate(OUTSIDE), state(frame, "position")) == ([], "BA")
    act(frame, "close-hand-in")
    expect(frame.locator(".stage")).to_be_visible()
