import json

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, drag_finger, settle, state, widget

DEVICES = """
window.told = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = ["en-GB", "ja-JP", "zh-HK", "zh_CN"].map((lang) => ({ lang, localService: true }));
const speak = ({ lang, text }) => told.push(`${lang} ${text}`);
Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
const request = async () => (told.push("awake"), { release: () => told.push("asleep") });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
BARE = "delete window.speechSynthesis; delete Navigator.prototype.wakeLock;"


def following(page):
    act(settle(page), "follow")
    expect(page.locator(".following")).to_be_visible()
    return page


@pytest.mark.parametrize("address", ["solutions/4-disks/", "ar/solver/?disks=4"])
def test_taps_swipes_and_keys(visit, address):
    page = following(visit(address, phone=True))
    expect(page.locator(".next-move strong")).to_have_text("A → B")
    steps = []
    for do in [
        *[lambda: page.touchscreen.tap(200, 200)] * 3,
        lambda: page.touchscreen.tap(10, 400),
        lambda: drag_finger(page, (100, 400), (180, 405), (260, 410)),
        lambda: drag_finger(page, (260, 400), (180, 405), (100, 410)),
        *[lambda key=key: page.keyboard.press(key) for key in ["ArrowRight", "PageUp", "End", "Home"]],
    ]:
        do()
        steps.append(int(state(page, "step")))
    assert steps == [1, 2, 3, 2, 1, 2, 3, 2, 15, 0]


@pytest.mark.parametrize("way", ["Escape", "Back", "Close"])
def test_leaving_keeps_the_step_and_adds_no_history(visit, site, way):
    page = visit("history/")
    page.goto(site + "solutions/5-disks/?step=2")
    following(page)
    for key in ["Space", "Enter"]:
        page.keyboard.press(key)
    {"Escape": lambda: page.keyboard.press("Escape"), "Back": page.go_back}.get(
        way, page.get_by_role("button", name="Close").click
    )()
    expect(page.locator(".following")).to_have_count(0)
    page.wait_for_function("() => !history.state && location.search === '?step=4'")
    assert state(page, "step") == "4"
    expect(page.locator("[data-action=follow]")).to_be_focused()
    page.go_back()
    assert page.url == site + "history/"


def test_a_double_click_opens_it_once_and_a_reload_comes_back_to_it(visit):
    page = following(visit("solver/?pegs=4&disks=5"))
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state")
    page.dblclick("[data-action=follow]", delay=50)
    assert page.locator(".following").count() == 1 and state(page, "step") == "0"
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**step=1")
    page.reload()
    expect(page.locator(".following .progress")).to_contain_text("Next: move 2 of 13")


def test_hands_free_speaks_keeps_its_pace_and_holds_the_screen(visit):
    page = following(visit("ja/solutions/3-disks/", before=DEVICES))
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.check("[name=speak]")
    page.select_option("[name=pace]", "10")
    page.click(".auto")
    page.clock.run_for(9900)
    assert state(page, "step") == "0"
    page.clock.run_for(200)
    assert state(page, "step") == "1"
    page.clock.run_for(100_000)
    expect(page.locator(".auto")).not_to_have_class("auto primary")
    page.keyboard.press("Escape")
    expect(page.locator(".following")).to_have_count(0)
    told = page.evaluate("told")
    assert told[:2] == ["awake", "ja-JP 円盤1を、AからCへ。"] and told[-1] == "asleep" and len(told) == 10


def test_the_voice_is_of_the_language_and_its_script(visit):
    page = following(visit("zh-hans/solutions/3-disks/", before=DEVICES))
    page.check("[name=speak]")
    assert page.evaluate("told")[-1].startswith(("zh-CN ", "en-GB Disk"))
    page = following(visit("de/solutions/3-disks/", before=DEVICES))
    expect(page.locator(".no-voice")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "tags", "chosen"),
    [
        ("zh-hans/", ["zh_TW_#Hant", "zh_SG_#Hans", "zh_CN_#Hans"], "zh-Hans-CN"),
        ("zh-hant/", ["zh_CN_#Hans", "zh_HK_#Hant", "zh_TW_#Hant"], "zh-Hant-TW"),
        ("zh-hans/", ["zh_TW_#Hant", "zh_HK_#Hans"], "zh-Hans-HK"),
        ("", ["", "#", "deu-DE-f000", "eng-IN-f000", "eng-US-f000"], "en-US"),
        ("de/", ["eng-USA-default", "deu-DEU-default"], "de"),
    ],
)
def test_it_reads_the_tags_of_android(visit, language, tags, chosen):
    voices = f"speechSynthesis.getVoices = () => {json.dumps([{'lang': tag} for tag in tags])};"
    page = following(visit(f"{language}solutions/3-disks/", before=DEVICES + voices))
    expect(page.locator(".no-voice")).to_be_hidden()
    page.check("[name=speak]")
    assert page.evaluate("told")[-1].split()[0] == chosen


def test_it_works_without_a_voice_or_a_lock_and_tells_a_screen_reader(visit):
    page = following(visit("solutions/3-disks/", before=BARE))
    expect(page.locator("[name=speak]")).to_be_hidden()
    page.select_option("[name=pace]", "1")
    page.click(".auto")
    expect(page.locator(".following [aria-live=polite]")).to_have_text("Disk 2, from A to B.")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (740, 320), (1280, 800)])
def test_it_fills_the_screen_with_large_words(visit, width, height):
    page = following(visit("de/solver/?disks=64", viewport={"width": width, "height": height}))
    for part in (".board", ".next-move strong", ".auto", ".leave"):
        expect(page.locator(f".following {part}")).to_be_in_viewport(ratio=1)
    assert page.locator(".next-move strong").bounding_box()["height"] > 70


def test_it_is_fetched_on_demand_and_says_so_if_it_cannot_be(browser, site):
    page = browser.new_page()
    asked = []
    page.route("**/follow.*", lambda route: (asked.append(route.request.url), route.abort()))
    page.goto(site + "solutions/3-disks/")
    assert settle(page) and not asked
    act(page, "follow")
    expect(widget(page).locator("[role=alert]")).to_contain_text("could not be loaded")
    page.close()


def test_the_ordinary_player_has_slow_paces(visit):
    page = settle(visit("solutions/3-disks/"))
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.select_option("[name=speed]", label="10 s")
    act(page, "play")
    page.clock.run_for(25_000)
    assert state(page, "step") == "3"


def test_a_reload_keeps_the_pace_and_the_voice(visit):
    page = following(visit("solutions/3-disks/", before=DEVICES))
    page.select_option("[name=pace]", "7")
    page.check("[name=speak]")
    for _ in range(2):
        page.reload()
        expect(page.locator("[name=pace]")).to_have_value("7")
        expect(page.locator("[name=speak]")).to_be_checked()
        expect(page.locator(".following [aria-live]")).to_have_attribute("aria-live", "off")
        page.keyboard.press("Escape")
        page.wait_for_function("() => !history.state")
        following(page)
