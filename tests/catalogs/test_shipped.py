"""The catalogs in locales/, against the sources and against GNU gettext."""

import re
import shutil
import subprocess
import warnings

import pytest

from generator.build import Options, build_site
from generator.catalogs.status import catalog_status
from generator.catalogs.update import update_catalogs
from generator.i18n.loading import load_locales
from generator.project import read_project
from tests.conftest import ROOT
from tests.hosting import BASE_URL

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
    before = load_locales(read_project(source), [], [])
    for catalog in source.glob("locales/*.po"):
        subprocess.run(["msgcat", "--width=60", "-o", catalog, catalog], check=True)
    for one, other in zip(before, load_locales(read_project(source), [], []), strict=True):
        assert one.headers == other.headers
        assert [entry.forms for entry in one.entries.values()] == [
            entry.forms for entry in other.entries.values()
        ]
    assert update_catalogs(source) == []
