"""An owner's files lie over the bundled ones."""

import shutil

import pytest

from generator.catalogs.update import update_catalogs
from generator.sources.site import load_sources
from tests.tiny import SETTINGS, attributes, build, problems, warnings, write

INHERITING = 'inherit = true\nlanguages = ["en"]\ndisks = []'


def styles(files):
    return b"".join(files[name] for name in attributes(files["index.html"], "[rel=stylesheet]", "href"))


def test_one_footer_replaces_only_the_footer(tmp_path):
    plain = build(tmp_path / "plain")
    files = build(tmp_path / "own", {"templates/parts/footer.html": "<footer>Room 4</footer>"})
    assert b"<footer>Room 4</footer>" in files["index.html"]
    assert [name for name in plain if files[name] != plain[name]] == ["index.html"]


def test_one_script_replaces_only_that_script(tmp_path):
    files = build(
        tmp_path,
        {
            "content/index.md": "# Home\n\n::: replay",
            "client/runtime/language-offer.js": 'export const offerLanguage = () => "mine";',
        },
    )
    script = files[attributes(files["index.html"], "script[src]", "src")[0]]
    assert b'"mine"' in script
    assert b"Starting position" in script


def test_a_draft_leaves_the_bundled_page_at_its_address(tmp_path):
    draft = "---\ndraft: true\n---\n# Half written"
    files = build(tmp_path, {SETTINGS: INHERITING, "content/solver.md": draft})
    assert "solver" in attributes(files["solver/index.html"], "[data-hanoi]", "data-hanoi")
    assert not any(b"Half written" in data for data in files.values())


def test_an_override_can_extend_the_original(tmp_path):
    files = build(
        tmp_path,
        {
            "templates/layouts/page.html": '{% extends "layouts/page.bundled.html" %}'
            "{% block content %}<p>Homework</p>{{ super() }}{% endblock %}",
            "templates/styles/theme.css": '@import "theme.bundled.css";\n:root { --accent: teal; }',
            "content/index.md": "# Home\n\nText",
        },
    )
    assert b"<h1>Home</h1>\n<p>Homework</p><p>Text</p>" in files["index.html"]
    assert 0 < styles(files).index(b"--paper:") < styles(files).index(b"--accent:teal")


@pytest.mark.parametrize("path", ["templates/parts/foter.html", "templates/footer.html"])
def test_an_override_with_a_slip_in_its_path_is_named(tmp_path, path):
    [warning] = warnings(tmp_path, {path: ""})
    assert (warning.path, warning.fix) == (path, "did you mean templates/parts/footer.html?")


def test_a_widget_is_one_folder_and_may_take_the_name_of_one_of_ours(tmp_path):
    widget = {
        "widgets/mine/count.html": "{% macro widget() %}Mine{% endmacro %}",
        "widgets/mine/count.css": "mine{top:0}",
    }
    files = build(tmp_path, {"content/index.md": "# Home\n\n::: count", **widget})
    assert b"</h1>\nMine" in files["index.html"]
    assert b"mine{top:0}" in styles(files)
    [problem] = problems(tmp_path, {"widgets/other/count.html": widget["widgets/mine/count.html"]})
    assert "a widget of this name too" in problem.cause


def test_a_catalog_falls_back_message_by_message(tmp_path):
    catalog = """msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n==1;\\n"

msgid "All pages"
msgstr "Inhalt"
"""
    files = build(tmp_path, {"locales/de.po": catalog, "content/index.md": "# 1\n\n::: count disks=3"})
    page = files["de/index.html"].decode()
    assert ("Inhalt" in page, "7 Züge" in page, 'class="missing"' in page) == (True, True, False)
    assert "ja/index.html" not in files


def test_moving_a_file_changes_no_catalog(source):
    update_catalogs(source)
    for path in source.glob("widgets/play/*.js"):
        write(source, {path.relative_to(source): path.read_text("utf-8").replace("./hint.js", "./a.js")})
    shutil.move(source / "widgets/play/hint.js", source / "widgets/play/a.js")
    assert update_catalogs(source) == []


def test_an_owners_page_takes_the_place_of_ours_under_any_spelling(tmp_path):
    files = build(tmp_path, {SETTINGS: INHERITING, "content/History/index.md": "# Our history"})
    assert b"<h1>Our history</h1>" in files["history/index.html"]


def test_the_page_of_all_pages_can_have_the_owners_text(tmp_path):
    pages = {f"content/{number}.md": f"# Page {number}" for number in range(21)}
    files = build(tmp_path, pages | {"content/_all-pages.md": "# Every lesson"})
    assert b"<h1>Every lesson</h1>" in files["all-pages/index.html"]


@pytest.mark.parametrize(("draft", "pictured"), [("false", ["8-disks"]), ("true", [])])
def test_small_counts_have_pictures_unless_their_text_is_a_draft(tmp_path, draft, pictured):
    text = {"content/solutions/_pictures.md": f"---\ndraft: {draft}\n---\n# Pictures"}
    write(tmp_path, text | {SETTINGS: "inherit = true\ndisks = [8, 9]"})
    addresses = [page.address for page in load_sources(tmp_path).pages]
    assert [each.split("/")[2] for each in addresses if each.endswith("/pictures/")] == pictured
