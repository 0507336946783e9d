"""`serve --translate`."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from generator.i18n.messages import message_id

FIELD = "textarea[name=translation]"


@contextmanager
def translating(folder, tag):
    command = [sys.executable, "-m", "hanoi_site", "serve", "--port", "0", "--translate", tag]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[1]
        finally:
            server.terminate()


@pytest.fixture
def page(browser):
    """A refused save is an error in the console, so this is not `visit`."""
    with browser.new_context() as context:
        yield context.new_page()


def opened(page, selector):
    expect(page.locator(".translator-bar")).to_be_visible()
    page.locator(selector).first.click()
    return page.locator(FIELD)


def test_a_save_changes_one_entry_and_a_fault_keeps_what_was_typed(page, project):
    project.write_catalog(
        '# mine\n#, fuzzy\n#| msgid "Old"\nmsgid "Towers"\nmsgstr ""\n"古"\n\nmsgid   "Other"\nmsgstr "他"'
    )
    before = b"\xef\xbb\xbf" + project.catalog().read_bytes().replace(b"\n", b"\r\n")
    project.catalog().write_bytes(before)
    with translating(project.folder, "ja") as address:
        page.goto(address)
        field = opened(page, "h1 [data-message]")
        expect(field).to_have_value("古")
        field.fill("<b>塔 {x}")
        field.press("Enter")
        expect(page.locator(".translation [role=alert]")).to_contain_text("unknown placeholder {x}")
        page.reload()
        expect(field).to_have_value("<b>塔 {x}")
        field.fill('"塔" & 1 < 2')
        field.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
        page.wait_for_timeout(200)
        assert project.catalog().read_bytes() == before
        page.click("[data-action=save]")
        expect(page.locator("h1")).to_have_text('"塔" & 1 < 2')
    old = '#, fuzzy\r\n#| msgid "Old"\r\nmsgid "Towers"\r\nmsgstr ""\r\n"古"'
    assert project.catalog().read_bytes() == before.replace(
        old.encode(), 'msgid "Towers"\r\nmsgstr "\\"塔\\" & 1 < 2"'.encode()
    )
    assert b"data-message" not in b"".join(project.files("ja").values())


def test_plural_forms_by_keyboard_in_a_right_to_left_language(page, project):
    project.write_catalog("", "he")
    with translating(project.folder, "he") as address:
        page.goto(address)
        expect(page.locator(".translator-bar")).to_be_visible()
        page.locator("[data-message]", has_text="It takes").press("Enter")
        expect(page.locator(".translation")).to_contain_text("{moves} here is 21")
        expect(page.locator(".translation label").first).to_have_text("For 1")
        for field in page.locator(FIELD).all():
            assert field.get_attribute("dir") == "rtl"
            field.fill("{moves} מהלכים")
        page.keyboard.press("Control+Enter")
        expect(page.locator("main")).to_contain_text("21 מהלכים")
        expect(page.locator(".translation .english")).to_contain_text("See [the top]")


def test_neither_of_two_edits_is_lost(page, project):
    project.write_catalog("")
    with translating(project.folder, "ja") as address:
        page.goto(address)
        opened(page, "h1 [data-message]").fill("私の")
        project.write_catalog('msgid "Towers"\nmsgstr "他の"\n\nmsgid "About towers."\nmsgstr "説明"')
        page.click("[data-action=save]")
        expect(page.locator(".translation [role=alert]")).to_contain_text("他の")
        page.click("[data-action=save]")
        expect(page.locator("h1")).to_have_text("私の")
    entries = project.entries()
    assert (entries["Towers"].comments, entries["About towers."].forms) == (
        ("Earlier translation: '他の'",),
        ("説明",),
    )


def test_messages_of_scripts_and_of_other_pages(page, source):
    with (source / "content/strategies.md").open("a") as article:
        article.write("\nOne more line.\n")
    with translating(source, "ja") as address:
        page.goto(address + "play/?disks=2")
        page.get_by_label("Use the page").check()
        for peg in "AB":
            page.click(f"[data-peg={peg}]")
        page.keyboard.press("F2")
        opened(page, ".commentary strong")
        expect(page.locator(".translation")).to_contain_text("{to} here is B")
        page.keyboard.press("Escape")
        page.get_by_text("Not on the screen").click()
        page.get_by_role("button", name="There is no disk on peg {peg}.").click()
        expect(page.locator(FIELD)).not_to_have_value("")
        page.get_by_role("button", name="Next of 1 to do").click()
        page.wait_for_url("**/ja/strategies/")
        expect(page.locator(".translation .english")).to_have_text("One more line.")


def test_only_the_previews_own_pages_may_save(project):
    project.write_catalog("")
    before = project.catalog().read_bytes()
    good = {"id": message_id((None, "Towers")), "forms": ["塔"], "seen": [], "keepEarlier": False}
    with translating(project.folder, "ja") as address:
        host = urlsplit(address).netloc

        def post(body, **headers):
            with closing(HTTPConnection(host)) as connection:
                connection.request(
                    "POST", "/-/preview/save", json.dumps(body), {"Origin": f"http://{host}"} | headers
                )
                return connection.getresponse().status

        assert post(good, Origin="https://example.org") == post(good, Origin="null") == 403
        assert post(good, Host="example.org", Origin="http://example.org") == 403
        assert post(good, **{"Content-Length": "999999"}) == 413
        assert post([]) == post(good | {"forms": [1]}) == post(good | {"forms": ["\ud800"]}) == 400
        assert post(good | {"id": "../x"}) == post(good | {"forms": ["a\0"]}) == 422
        assert project.catalog().read_bytes() == before
        assert post(good) == 200
    assert project.entries()["Towers"].forms == ("塔",)


def test_the_editor_leaves_its_message_in_sight(page, source):
    page.set_viewport_size({"width": 1280, "height": 600})
    with translating(source, "ja") as address:
        page.goto(address + "history/")
        message = page.locator("main p [data-message]").nth(2)
        message.evaluate("message => message.scrollIntoView({block: 'center', behavior: 'instant'})")
        message.press("Enter")
        expect(page.locator(FIELD).first).to_be_visible()
        text, editor = message.bounding_box(), page.locator(".translation").bounding_box()
        assert editor["y"] >= text["y"] + text["height"] or editor["y"] + editor["height"] <= text["y"]


def hold_saves(page):
    """Returns the saves that wait, each until its `continue_`."""
    held = []
    page.route("**/preview/save", lambda route: held.append(route))
    return held


def test_the_page_follows_a_save_but_reloads_only_once_the_editor_closes(page, project):
    project.write_catalog("")
    with translating(project.folder, "ja") as address:
        page.goto(address)
        opened(page, "h1 [data-message]").fill("塔")
        page.evaluate("window.isSamePage = true")
        to_do = page.locator(".translator-bar .primary")
        before = to_do.text_content()
        page.keyboard.press("Control+Enter")
        expect(page.locator("h1")).to_have_text("塔")
        expect(to_do).not_to_have_text(before)
        assert page.evaluate("window.isSamePage") and not page.locator("h1 .missing").count()
        expect(page.locator(FIELD).first).to_be_focused()
        with page.expect_navigation():
            page.keyboard.press("Escape")


def test_keys_that_come_before_a_save_ends_go_to_the_next_messages_on_any_page(page, project):
    for name in "abc":
        (project.folder / f"content/{name}.md").write_text(f"# Page\n\nText {name}\n")
    project.write_catalog("")
    with translating(project.folder, "ja") as address:
        page.goto(address + "a/")
        field, held = opened(page, "main p [data-message]:has-text('Text a')"), hold_saves(page)
        for keys in ("one", "two", "thr"):
            page.keyboard.type(keys)
            if keys != "thr":
                page.keyboard.press("Control+Enter")
        held[0].continue_()
        page.unroute("**/preview/save")
        page.keyboard.type("ee", delay=50)
        expect(field).to_have_value("three")
        expect(page.locator(".translation a")).to_have_attribute("href", "/ja/c/")
        assert page.url == address + "a/"
    assert [project.entries()[f"Text {name}"].forms for name in "ab"] == [("one",), ("two",)]


def test_a_word_that_is_composed_during_a_save_is_kept(page, project):
    project.write_catalog("")
    with translating(project.folder, "ja") as address:
        page.goto(address)
        field, held = opened(page, "h1 [data-message]"), hold_saves(page)
        page.keyboard.type("A")
        page.keyboard.press("Enter")
        keyboard = page.context.new_cdp_session(page)
        keyboard.send("Input.imeSetComposition", {"text": "とう", "selectionStart": 2, "selectionEnd": 2})
        held[0].continue_()
        page.unroute("**/preview/save")
        expect(page.locator("h1")).to_have_text("A")
        keyboard.send("Input.insertText", {"text": "塔"})
        expect(field).to_have_value("A塔")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("A塔")


def test_opening_the_editor_calls_off_a_reload_that_has_begun(page, project):
    project.write_catalog("")
    with translating(project.folder, "ja") as address:
        page.goto(address)
        expect(page.locator(".translator-bar")).to_be_visible()
        page.evaluate("""window.isSamePage = true;
          const open = () => document.querySelector("h1 [data-message]").click();
          addEventListener("beforeunload", () => setTimeout(open, 50), { once: true })""")
        page.route(address, lambda route: None, times=1)
        with page.expect_event("requestfailed", lambda request: request.url == address, timeout=5000):
            project.write_catalog('msgid "About towers."\nmsgstr "説明"')
        page.keyboard.type("abc")
        expect(page.locator(FIELD)).to_have_value("abc")
        assert page.evaluate("window.isSamePage")
        with page.expect_navigation():
            page.keyboard.press("Escape")


def test_each_text_of_a_card_is_marked_and_opens_its_own_message(page, project):
    (project.folder / "content/site.toml").write_text('disks = []\nsections = { one = "First unit" }')
    project.write_home("# Home\n\n::: guide")
    for name in "ab":
        (project.folder / f"content/{name}.md").write_text(
            f"---\ntitle: Page {name}\nsection: one\n---\nAbout [{name}](/)."
        )
    project.write_catalog("")
    english = page.locator(".translation .english")
    with translating(project.folder, "ja") as address:
        for path, card in (("", ".guide li:last-child"), ("a/", ".next-page a")):
            page.goto(address + path)
            expect(page.locator(".translator-bar")).to_be_visible()
            for shown, written in (("About b.", "About [b](/)."), ("Page b", "Page b")):
                text = page.locator(f"{card} .missing", has_text=shown)
                text.scroll_into_view_if_needed()
                box = text.bounding_box()
                page.mouse.click(box["x"] + 5, box["y"] + 5)  # on whatever lies on top
                expect(english).to_have_text(written)
                page.keyboard.press("Escape")
        page.locator(".next-page [data-message]", has_text="About b.").press("Enter")
        expect(english).to_have_text("About [b](/).")
        page.keyboard.press("Escape")
        page.click(".unit-name [data-message]")
        expect(english).to_have_text("First unit")


def test_a_fault_names_its_box_as_the_editor_labels_it(page, project):
    project.write_catalog("", "ru")
    with translating(project.folder, "ru") as address:
        page.goto(address)
        fields = opened(page, "main [data-message]:has-text('It takes')")
        fields.nth(1).fill("{moves} {x}")
        fields.nth(2).fill("{moves} ходов")
        page.click("[data-action=save]")
        fault = page.locator(".translation [role=alert]")
        one, few, _ = page.locator(".translation label").all_text_contents()
        expect(fault).to_contain_text(f"{one}: this plural form is empty")
        expect(fault).to_contain_text(f"{few}: unknown placeholder {{x}}")
        expect(fault).not_to_contain_text("msgstr")
