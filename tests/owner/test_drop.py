"""Leaving out a page with all that is under it, and leaving out every answer."""

import re

import pytest

from tests.browser.hooks import act, settle, state
from tests.conftest import ROOT
from tests.hosting import hosted
from tests.owner.test_settings import inheriting
from tests.tiny import SETTINGS, attributes, build, problems, warnings

UNIT = {"content/unit/index.md": "# Unit", "content/unit/a.md": "[key](key.txt)", "content/unit/key.txt": "7"}


def test_a_star_takes_the_generated_pages_and_their_files(tmp_path):
    files = inheriting(tmp_path, 'languages = ["en", "ja"]\ndrop = ["/solutions/*"]')
    assert [name for name in files if "solutions" in name] == []
    assert b"/solutions/" not in files["sitemap.xml"]


@pytest.mark.parametrize("pattern", ["/unit/*", "Unit/*", "/unit/*/"])
def test_a_star_takes_attachments_and_spares_a_longer_name(tmp_path, pattern):
    settings = f'disks = []\ndrop = ["{pattern}"]'
    files = build(tmp_path, {**UNIT, "content/unit-2.md": "# Two", SETTINGS: settings})
    assert [name for name in files if name.startswith("unit")] == ["unit-2/index.html"]


def test_pages_left_under_a_dropped_one_are_a_warning(tmp_path):
    [warning] = warnings(tmp_path, {**UNIT, SETTINGS: 'disks = []\ndrop = ["/unit/"]'})
    assert (warning.line, "/unit/a/" in warning.cause, '"/unit/*"' in warning.fix) == (2, True, True)


@pytest.mark.parametrize(
    ("pattern", "said"), [("/*", "home page"), ("/unti/*", "mean /unit/*"), ("/unit*", "mean /unit/*")]
)
def test_a_mistyped_pattern_is_refused(tmp_path, pattern, said):
    [problem] = problems(tmp_path, {**UNIT, SETTINGS: f'disks = []\ndrop = ["{pattern}"]'})
    assert said in str(problem)


def test_the_manuals_line_leaves_homework_and_the_checker_but_no_answer(tmp_path, visit):
    [line] = re.findall(r"^drop = .*", (ROOT / "docs/your-own-site.md").read_text("utf-8"), re.MULTILINE)
    lesson = {"content/index.md": "# Home\n\n::: play disks=1 help=none"}
    files = inheriting(tmp_path, f'languages = ["en"]\n{line}', lesson)
    pages = {name for name in files if name.endswith("index.html")}
    assert pages == {"index.html", "check/index.html", "history/index.html"}
    assert attributes(files["history/index.html"], "[data-hanoi] .player", "class") == []
    with hosted(files) as site:
        page = settle(visit(site))
        act(page, "hand-in")
        page.fill("[name=participant]", "Aya")
        assert page.input_value("[name=handin]").startswith(f"{site}check/?handin=")
        page.goto(f"{site}check/?disks=1")
        page.fill("textarea", "A -> C")
        act(page, "check")
        page.wait_for_selector("[data-verdict]")
        assert state(page, "verdict") == "optimal"
