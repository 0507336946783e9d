import shutil

import pytest

from generator.build import Options, build_site
from generator.sources import layers
from generator.sources.copies import Record, read_record, write_record
from generator.sources.files import digest
from hanoi_site.cli import main
from tests.conftest import ROOT
from tests.releases import assert_has_the_edits, edit, site_of_1_0, site_of_1_1, site_of_1_2, upgrade
from tests.tiny import SETTINGS, build, contents, needs_links, tiny, write

FOOTER, HEADER = "templates/parts/footer.html", "templates/parts/header.html"
EDITED = {
    FOOTER,
    "templates/styles/theme.css",
    *(f"widgets/club/club.{each}" for each in ("html", "css", "js")),
}


def code_of(source):
    return {name for name in contents(source) if name.startswith(("client", "templates", "widgets"))}


def test_a_folder_of_1_0_keeps_only_its_edits(tmp_path, capsys):
    before = contents(source := site_of_1_0(tmp_path))
    assert upgrade(source, "--dry-run") == 0
    assert "Would move templates/styles/paper.css to templates/styles/theme.css" in capsys.readouterr().out
    assert contents(source) == before
    assert upgrade(source) == 0
    assert f"The original of your {FOOTER} has changed" in capsys.readouterr().out
    assert code_of(source) == EDITED
    after = contents(source)
    kept = [name for name in before if name.startswith(("content", "locales"))]
    assert all(after[name].replace(b"number(2 ** 10)", b"2 ** 10") == before[name] for name in kept)
    assert_has_the_edits(build_site(Options(source)).files)
    assert (upgrade(source), contents(source)) == (0, after)


def test_a_folder_of_1_1_keeps_only_its_edits(tmp_path):
    assert upgrade(source := site_of_1_1(tmp_path)) == 0
    assert code_of(source) == EDITED


def test_a_folder_of_1_2_keeps_what_still_fits_and_sets_aside_the_rest(tmp_path):
    before = contents(source := site_of_1_2(tmp_path))
    assert upgrade(source) == 0
    assert code_of(source) == {*EDITED, "client/components/player/player.html"}
    assert contents(source)["set-aside/widgets/check/check.html"] == before["widgets/check/check.html"]


def test_a_template_that_asks_what_a_page_is_still_gets_its_answer(tmp_path):
    footer = """<footer>{{ not page.is_precomputed }} {{ page.is_pictures }}
{{- pages|selectattr("is_precomputed")|map(attribute="disks")|list }}</footer>"""
    source = tiny(tmp_path, {SETTINGS: "inherit = true\nlanguages = ['en']\ndisks = [3, 4]", FOOTER: footer})
    assert upgrade(source) == 0
    files = build_site(Options(source)).files
    assert b"<footer>False False[3, 4]" in files["solutions/3-disks/index.html"]
    assert b"<footer>True True[3, 4]" in files["solutions/3-disks/pictures/index.html"]


def test_an_upgrade_is_asked_for_only_once_the_original_of_a_copy_has_changed(tmp_path, source, monkeypatch):
    monkeypatch.setattr(layers, "bundled_source", lambda: source)
    own = tiny(tmp_path / "own", {HEADER: "written by hand"})
    check = ["check", "--source", str(own)]
    main(["eject", FOOTER, "--source", str(own)])
    edit(own, FOOTER, "</footer>", "<p>Room 4</p></footer>")
    edit(source, "templates/robots.txt", "Allow", "Disallow")
    assert main(check) == 0
    for release in ("one", "another"):
        edit(source, FOOTER, "</footer>", f"<p>{release}</p></footer>")
        assert (main(check), upgrade(own), main(check)) == (1, 0, 0)
    assert code_of(own) == {FOOTER, HEADER}


def without_its_scripts(folder):
    shutil.rmtree(site_of_1_0(folder) / "client")
    return folder


def with_an_edited_messages_script(folder):
    edit(site_of_1_1(folder), "client/runtime/messages.js", '"latn"', '"arab"')
    return folder


def with_a_script_that_looks_for_itself(folder):
    script = 'import { find, widgets as all } from "../../client/runtime/widget.js";\nall("club").map(find);'
    shutil.rmtree(site_of_1_1(folder) / "client")
    return write(folder, {"widgets/club/club.js": script})


@pytest.mark.parametrize(
    "written",
    [
        site_of_1_0,
        site_of_1_1,
        site_of_1_2,
        without_its_scripts,
        with_an_edited_messages_script,
        with_a_script_that_looks_for_itself,
    ],
)
def test_a_folder_that_is_too_old_gets_one_line(tmp_path, capsys, written):
    check = ["check", "--source", str(written(tmp_path))]
    assert main(check) == 1
    printed = capsys.readouterr().err
    assert ("run `hanoi-site upgrade`" in printed, "Stopped by 1 problem." in printed) == (True, True)
    assert (upgrade(tmp_path), main(check)) == (0, 0)


@pytest.mark.parametrize(
    ("name", "old", "new", "why"),
    [
        ("client/ui/board.js", "264", "265", "this script is edited"),
        (
            "client/pages/club.js",
            "import { widgets }",
            'import { narrow } from "../ui/typed.js";\nimport { widgets }',
            "narrow has changed",
        ),
        ("templates/parts/player.html", 'name="speed"', 'name="tempo"', "scripts need speed"),
        ("templates/parts/footer.html", "Room 4", "{{ nothing }}", "undefined"),
        ("templates/widgets/club.html", "{{ alert() }}", "{{ nothing }}", "undefined"),
    ],
)
def test_an_edit_that_cannot_be_carried_over_is_set_aside(tmp_path, capsys, name, old, new, why):
    edit(source := site_of_1_0(tmp_path), name, old, new)
    before = contents(write(source, {"set-aside/client/ui/board.js": "from an earlier upgrade"}))
    assert upgrade(source) == 0
    [line] = [line for line in capsys.readouterr().out.split("\n") if f"aside {name} as " in line]
    assert why in line
    after = contents(source)
    assert after[line.split(" as ")[1].partition(":")[0]] == before[name]
    assert after["set-aside/client/ui/board.js"] == b"from an earlier upgrade"
    assert "ja/club/index.html" in build_site(Options(source)).files


def test_a_copy_that_breaks_one_of_ours_is_found(tmp_path):
    tiny(tmp_path, {"client/runtime/language-offer.js": "export const other = 1;", FOOTER: "Mine"})
    assert upgrade(tmp_path) == 0
    assert code_of(tmp_path) == {FOOTER}
    assert (tmp_path / "set-aside/client/runtime/language-offer.js").exists()


def test_a_mistake_in_a_page_stops_nothing_and_costs_no_edit(tmp_path, capsys):
    assert upgrade(write(site_of_1_0(tmp_path), {"content/a.md": "# A\n\n[a](/nowhere/)"})) == 0
    assert code_of(tmp_path) == EDITED
    assert "a.md:3: dead link" in capsys.readouterr().err


@needs_links
@pytest.mark.parametrize(
    "linked", ["templates", "client/ui", "templates/parts/footer.html", "client/pages/club.js"]
)
def test_nothing_changes_behind_a_symbolic_link(tmp_path, linked):
    source, shared = site_of_1_0(tmp_path / "source"), tmp_path / "shared"
    shared.mkdir()
    (source / linked).symlink_to((source / linked).rename(shared / "files"))
    write(source, {SETTINGS: 'linked = ["../shared"]\n' + (source / SETTINGS).read_text("utf-8")})
    before = contents(shared)
    assert upgrade(source) == 0
    assert contents(shared) == before
    assert code_of(source) == EDITED
    assert_has_the_edits(build_site(Options(source)).files)


@pytest.mark.parametrize(
    ("label", "saved_as"), [("ISO-8859-1", "utf-8"), ("ASCII", "utf-8"), ("CP932", "cp932")]
)
def test_a_catalog_that_1_1_read_despite_its_label(tmp_path, label, saved_as):
    catalog = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={label}\\n"\nmsgid "Home"\nmsgstr "表紙"'
    assert main(["check", "--source", str(tiny(tmp_path, {"locales/ja.po": catalog.encode(saved_as)}))]) == 1
    assert upgrade(tmp_path) == 0
    assert "<h1>表紙</h1>" in build(tmp_path)["ja/index.html"].decode()


def test_copies_from_an_earlier_version_are_told_from_edits(tmp_path, capsys):
    source = tiny(tmp_path)
    for name in (FOOTER, "templates/robots.txt"):
        main(["eject", name, "--source", str(source)])
    edit(source, "templates/robots.txt", "Allow", "Disallow")
    write(source, {FOOTER: "edited", HEADER: "as it was shipped"})
    older = {FOOTER: digest("older"), HEADER: digest("as it was shipped")}
    write_record(source, Record(read_record(source).originals | older, {}))
    capsys.readouterr()
    assert upgrade(source) == 0
    assert code_of(source) == {FOOTER, "templates/robots.txt"}
    printed = capsys.readouterr().out
    assert (FOOTER in printed, "robots" in printed) == (True, False)


def test_the_generators_own_checkout_is_refused():
    assert upgrade(ROOT, "--dry-run") == 1
