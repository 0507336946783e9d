import shutil

import pytest
from playwright.sync_api import expect

from generator.build import Options, build_site
from tests.browser.hooks import act, state, widget
from tests.hosting import hosted
from tests.release_1 import assert_has_the_edits, edited_site


@pytest.mark.parametrize("whole", [True, False], ids=["whole", "without our scripts"])
def test_an_edited_folder_of_release_1_builds_as_it_is(visit, tmp_path, whole):
    source = edited_site(tmp_path)
    if not whole:
        shutil.rmtree(source / "client/ui")
    files = build_site(Options(source, locales=["ja"])).files
    assert_has_the_edits(files)
    with hosted(files) as site:
        page = visit(site + "ja/club/")
        act(page, "last")
        assert state(page, "step", "position") == "3 CC"
        page = visit(site + "solver/?pegs=4&pos=ABCA")
        expect(widget(page)).to_have_attribute("data-optimal", "proven")
