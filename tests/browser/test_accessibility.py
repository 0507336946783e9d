"""WCAG 2.2 AA on every kind of page, as far as a machine can tell."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import BROKEN_WORDS, KINDS, OVERFLOWING, SCENES, STATES, ready, stage
from tests.conftest import ROOT

every_language = pytest.mark.platforms
TRANSLATIONS = [f"{catalog.stem.lower()}/" for catalog in sorted(ROOT.glob("locales/*.po"))]
LANGUAGES = ["", *(pytest.param(prefix, marks=every_language) for prefix in TRANSLATIONS)]
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
# The frame is audited on the home page, and a page's prose and lesser figures as the page opens.
FRAME = "body > :is(header, footer)"
PROSE = "main > [data-hanoi] ~ :not([data-hanoi], h2, h3)"
AUDIT = """async ([tags, exclude]) => {
  // A thousand rows of one shape take axe a minute, and tell it nothing that twelve do not.
  const repeats = "[data-moves] tbody tr:nth-child(n+13):not([aria-current])";
  for (const row of document.querySelectorAll(repeats)) row.remove();
  const options = { preload: false, runOnly: tags, resultTypes: ["violations"] };
  const { violations } = await axe.run({ exclude }, options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 100)}`));
}"""
FOCUS = """() => {
  const element = document.activeElement;
  if (element === document.body) return null;
  const { outlineStyle, outlineOffset } = getComputedStyle(element);
  const { width, top, bottom, left, right } = element.getBoundingClientRect();
  const offer = document.querySelector(".offer");
  const cover = (offer ?? document.head).getBoundingClientRect();
  const within = top >= cover.top && top < cover.bottom && left >= cover.left && right <= cover.right;
  const covered = within && !offer.contains(element);
  // The current item has a ring of its own, on its inside.
  const ringed = outlineStyle !== "none" && !(element.ariaCurrent && parseFloat(outlineOffset) < 0);
  const seen = ringed && width > 1 && bottom > 0 && top < innerHeight && !covered;
  return { seen: seen || element.type === "date", html: element.outerHTML.slice(0, 100) };
}"""
# The spacing of success criterion 1.4.12. The policy forbids a style element, but not this.
SPACE_OUT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    * { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
    p { margin-bottom: 2em !important }`);
  document.adoptedStyleSheets = [sheet];
}"""
LISTEN = """() => {
  window.heard = new Set();
  const hear = ({ target }) => {
    const region = target.closest("[aria-live], [role=status], [role=alert]");
    if (region && region.ariaLive !== "off") heard.add(region);
  };
  new MutationObserver((all) => all.forEach(hear)).observe(document.body, { childList: true, subtree: true });
}"""
HEARD = "() => [...heard].map((region) => region.textContent)"


def assert_no_violations(page, audited_elsewhere):
    page.evaluate(AXE)
    assert page.evaluate(AUDIT, [TAGS, audited_elsewhere]) == []
    # The dark scheme changes only colours, so the other rules would find what they just found.
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(AUDIT, [["color-contrast", "link-in-text-block"], audited_elsewhere]) == []


both_directions = pytest.mark.parametrize(
    ("language", "phone"),
    [
        pytest.param("", False, id="en-desktop"),
        pytest.param("ar/", True, id="ar-phone", marks=every_language),
    ],
)


@pytest.mark.parametrize("address", [*KINDS, *STATES, "no-such-page/"])
@both_directions
def test_axe_finds_nothing_in_light_or_dark(visit, language, phone, address):
    page = ready(visit(language + address, phone=phone, reduced_motion="reduce"))
    assert_no_violations(page, [FRAME, PROSE] if address in STATES else [FRAME] * bool(address))


@pytest.mark.parametrize("scene", SCENES)
@both_directions
def test_axe_finds_nothing_after_something_is_done(visit, language, phone, scene):
    page = visit(language + SCENES[scene][0], phone=phone, reduced_motion="reduce")
    assert_no_violations(stage(page, scene), [PROSE] + [FRAME] * ("menu" not in scene))


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_spills_at_320_pixels(visit, site, language):
    page = visit(language, viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    spills = {}
    for name in [*KINDS, *STATES, *SCENES, "no-such-page/"]:
        page.goto(site + language + (SCENES[name][0] if name in SCENES else name))
        spills[name] = (stage(page, name) if name in SCENES else ready(page)).evaluate(OVERFLOWING)
        spills[f"{name}, words"] = page.evaluate(BROKEN_WORDS)
        if not language:
            page.evaluate(SPACE_OUT)
            spills[f"{name}, spaced out"] = page.evaluate(OVERFLOWING)
    assert {name: found for name, found in spills.items() if found} == {}


@pytest.mark.parametrize("address", KINDS)
def test_tab_goes_through_the_page_with_a_visible_focus(visit, address):
    """640 by 400 is a desktop window at 200% zoom. A German browser brings up the offer of German."""
    page = ready(visit(address, viewport={"width": 640, "height": 400}, forced_colors="active", locale="de"))
    assert page.evaluate(OVERFLOWING) == []
    page.evaluate("document.querySelectorAll('tbody tr:nth-child(n+4)').forEach(row => row.remove())")
    stops = []
    while len(stops) < 200 and (page.keyboard.press("Tab") or (stop := page.evaluate(FOCUS))):
        stops.append(stop)
    assert 5 < len(stops) < 200
    assert [stop["html"] for stop in stops if not stop["seen"]] == []


def test_forced_colours_mark_only_the_current_beat(visit):
    page = ready(visit("how-to-solve/", forced_colors="active"))
    page.click("[data-action=next]")
    rings = page.locator(".beats li").evaluate_all("all => all.map(li => getComputedStyle(li).outlineStyle)")
    assert sorted(rings) == ["none", "solid"]


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 1), ("reduce", 0)])
def test_a_disk_jumps_when_motion_is_reduced(visit, motion, flights):
    page = ready(visit("solutions/5-disks/", reduced_motion=motion))
    step = "() => (document.querySelector('[data-action=next]').click(), document.getAnimations().length)"
    assert page.evaluate(step) == flights


@pytest.mark.parametrize(
    ("address", "control", "news"),
    [
        ("algorithm/", "[data-action=next-line]", "There is a disk to move"),
        ("solver/?disks=14", "[data-action=later]", "Moves 21 to 40"),
        ("calculator/", "[name=time]", "36,000 moves"),
    ],
)
def test_a_screen_reader_hears_what_changed_and_nothing_else(visit, address, control, news):
    page = ready(visit(address))
    page.evaluate(LISTEN)
    for key in ["End", "0"] if control == "[name=time]" else ["Enter"]:
        page.press(control, key)
    page.wait_for_function("() => heard.size")
    [speech] = page.evaluate(HEARD)
    assert news in speech


def test_a_fast_replay_speaks_only_when_it_pauses(visit):
    page = ready(visit("solutions/10-disks/"))
    page.select_option("[name=speed]", "50")
    page.click("[data-action=play]")
    page.evaluate(LISTEN)
    page.wait_for_function("() => document.querySelector('[data-hanoi]').dataset.step > 20")
    assert page.evaluate(HEARD) == []
    page.click("[data-action=play]")
    assert page.evaluate(HEARD) == [page.text_content(".player .caption")]


def test_declining_a_language_leaves_the_focus_on_the_language_menu(visit):
    page = visit("history/", locale="de")
    page.press(".offer button", "Enter")
    expect(page.locator(".languages summary")).to_be_focused()


def test_cancelling_returns_the_focus_to_where_the_work_began(visit):
    page = ready(visit("check/", before="window.Worker = class { postMessage() {} terminate() {} }"))
    page.press("[data-action=example]", "Enter")
    page.press("[data-action=cancel]", "Enter")
    expect(page.locator("[data-action=example]")).to_be_focused()


def test_letters_play_only_while_the_focus_is_not_elsewhere(visit):
    page = ready(visit("play/?disks=3"))
    for focus, position in [(".brand", "AAA"), ("[data-action=undo]", "CAA")]:
        page.locator(focus).press_sequentially("ac")
        assert page.get_attribute("[data-hanoi=play]", "data-position") == position
