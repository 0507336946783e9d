import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, settle


@pytest.mark.parametrize("address", ["play/", "check/", "algorithm/", "strategies/", "more-pegs/"])
def test_a_printed_page_keeps_its_prose_and_drops_its_buttons(visit, address):
    page = visit(address)
    page.emulate_media(media="print")
    expect(page.locator("main > h2").last).to_be_visible()
    expect(page.locator("button:not([data-peg]):visible")).to_have_count(0)


def test_a_printed_calculation_shows_what_was_asked(visit):
    page = visit("calculator/?disks=12")
    page.emulate_media(media="print")
    expect(page.locator("[name=disks]")).to_be_visible()


@pytest.mark.parametrize("address", ["solutions/3-disks/", "solver/"])
def test_the_print_button_prints(visit, address):
    page = settle(visit(address, before="window.print = () => { window.printed = true; }"))
    act(page, "print")
    assert page.evaluate("window.printed")


@pytest.mark.parametrize("language", ["", "ar/"])
def test_the_mark_of_a_wasted_move_is_printed_in_its_own_row(visit, language):
    page = visit(f"{language}check/?disks=4", viewport={"width": 720, "height": 1000})
    page.fill("textarea", "AB BA " * 500)
    act(page, "check")
    expect(page.locator(".marked").first).to_be_visible()
    page.emulate_media(media="print")
    strays = page.locator("[data-moves] .marked").evaluate_all("""(rows) => rows.filter((row) => {
      const mark = getComputedStyle(row.lastElementChild, "::after");
      return !mark.content.includes("✕") || mark.position !== "static" || row.scrollWidth > row.clientWidth;
    }).length""")
    assert strays == 0
