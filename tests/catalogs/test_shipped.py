"""The catalogs in locales/, against the sources and against GNU gettext."""

import re
import shutil
import subprocess
import warnings

import pytest

from generator.build import Options, build_site, plan_site, publish
from generator.catalogs.status import catalog_status
from generator.catalogs.update import update_catalogs
from generator.i18n.checks import check_locale
from generator.i18n.loading import load_locales
from generator.problems import Stopped
from generator.sources import layers
from generator.sources.site import load_sources
from tests.conftest import ROOT
from tests.hosting import BASE_URL
from tests.releases import edit
from tests.tiny import SETTINGS, tiny

CATALOGS = sorted(ROOT.glob("locales/*.po"))
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed")


def test_an_edit_of_the_english_is_a_warning_and_no_more(source):
    """It must not wait for every translator. A tier that is nearly whole is reported here too."""
    gaps = {
        f"{tag}, tier {tier}": each["percent"]
        for tag, status in catalog_status(ROOT).items()
        for tier, each in status["tiers"].items()
        if 50 < each["percent"] < 100
    }
    if "locales/messages.pot" in update_catalogs(source) or gaps:
        warnings.warn(f"run `hanoi-site locale update`, and translate: {gaps}", stacklevel=1)
    home = source / "content/index.md"
    home.write_text(home.read_text("utf-8").replace("Count your disks", "Count the disks"), "utf-8")
    build = build_site(Options(source, BASE_URL))
    assert [warning.path for warning in build.warnings if "stay in English" in warning.cause] == [
        "locales/ja.po"
    ]
    assert b"noindex" not in build.files["ja/index.html"]


def test_every_translation_passes_the_checks():
    """An owner's build takes this on trust."""
    plan = plan_site(Options(ROOT))
    assert sorted(ROOT / each.path for each in plan.locales_to_check) == CATALOGS
    assert [problem for each in plan.locales_to_check for problem in check_locale(each, plan.uses)] == []


def test_a_catalog_is_checked_only_where_it_can_be_mended(source, tmp_path, monkeypatch):
    monkeypatch.setattr(layers, "bundled_source", lambda: source)
    edit(source, "locales/ja.po", 'msgstr "しくみ', 'msgstr "{nothing}しくみ')
    with pytest.raises(Stopped, match="unknown placeholder"):
        publish(Options(source), tmp_path / "site")

    owner = tiny(tmp_path / "owner", {SETTINGS: "inherit = true"})
    assert "ja/index.html" in build_site(Options(owner)).files
    shutil.copytree(source / "locales", owner / "locales")
    assert plan_site(Options(owner)).locales_to_check == ()
    edit(owner, "locales/ja.po", "{nothing}", "{another}")
    with pytest.raises(Stopped, match="unknown placeholder"):
        publish(Options(owner), tmp_path / "site")


def test_every_placeholder_has_a_note():
    template = (ROOT / "locales/messages.pot").read_text("utf-8")
    unexplained = set(re.findall(r"\{(\w+)\}: a value that the site fills in", template))
    assert not unexplained, "explain these in locales/placeholders.toml"


@needs_gettext
@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda path: path.name)
def test_msgfmt_accepts_it(catalog, tmp_path):
    result = subprocess.run(
        ["msgfmt", "-c", "-o", tmp_path / "out.mo", catalog], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr


@needs_gettext
def test_msgcat_changes_neither_a_translation_nor_what_update_would_write(source):
    shutil.copytree(ROOT / "locales", source / "locales", dirs_exist_ok=True)
    update_catalogs(source)
    before = load_locales(load_sources(source))[0]
    for catalog in source.glob("locales/*.po"):
        subprocess.run(["msgcat", "--width=60", "-o", catalog, catalog], check=True)
    for one, other in zip(before, load_locales(load_sources(source))[0], strict=True):
        assert one.headers == other.headers
        assert [entry.forms for entry in one.entries.values()] == [
            entry.forms for entry in other.entries.values()
        ]
    assert update_catalogs(source) == []
