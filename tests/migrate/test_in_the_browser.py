"""Sites of earlier releases, as their readers get them."""

import pytest
from playwright.sync_api import expect

from generator.build import Options, build_site
from tests.browser.hooks import act, state, widget
from tests.hosting import hosted
from tests.releases import assert_has_the_edits, site_of_1_0, site_of_1_1, site_of_1_2, upgrade
from tests.tiny import tiny


@pytest.mark.parametrize("written", [site_of_1_0, site_of_1_1, site_of_1_2])
def test_an_edited_folder_works(visit, tmp_path, written):
    source = written(tmp_path)
    assert upgrade(source) == 0
    files = build_site(Options(source, locales=["ja"])).files
    assert_has_the_edits(files)
    with hosted(files) as site:
        page = visit(site + "ja/club/")
        act(page, "last")
        assert state(page, "step", "position") == "3 CC"
        expect(page.locator(".caption strong")).to_contain_text("円盤")
        page = visit(site + "solver/?pegs=4&pos=ABCA")
        expect(widget(page)).to_have_attribute("data-optimal", "proven")
        page = visit(site + "check/")
        act(page, "example")
        expect(widget(page)).to_have_attribute("data-verdict", "solved")
        page = visit(site + "play/?disks=1")
        for peg in "AC":
            page.click(f"[data-peg={peg}]")
        expect(widget(page)).to_have_attribute("data-position", "C")


def test_a_script_with_no_element_still_runs(visit, tmp_path):
    files = {
        "content/index.md": "# Home\n\n::: mine",
        "templates/widgets/mine.html": "{% macro widget() %}<p id=mine></p>{% endmacro %}",
        "client/pages/mine.js": 'document.getElementById("mine").textContent += "ran";',
    }
    assert upgrade(tiny(tmp_path, files)) == 0
    with hosted(build_site(Options(tmp_path)).files) as site:
        expect(visit(site).locator("#mine")).to_have_text("ran")
