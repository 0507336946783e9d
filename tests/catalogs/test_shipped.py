"""The catalogs in locales/, against the sources and against GNU gettext."""

import re
import shutil
import subprocess

import pytest

from generator.build import Options, build_site
from generator.catalogs.status import catalog_status
from generator.catalogs.update import update_catalogs
from tests.conftest import ROOT
from tests.hosting import BASE_URL

KEPT_UP = ["ja"]
CATALOGS = sorted(ROOT.glob("locales/*.po"))
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed")


def test_the_template_is_current(source):
    assert "locales/messages.pot" not in update_catalogs(source), "run `hanoi-site locale update`"


def test_every_placeholder_has_a_note():
    template = (ROOT / "locales/messages.pot").read_text("utf-8")
    unexplained = set(re.findall(r"\{(\w+)\}: a value that the site fills in", template))
    assert not unexplained, "explain these in locales/placeholders.toml"


def test_the_languages_that_the_project_keeps_up_are_complete():
    """A contributed language may be partial, so these are named."""
    status = catalog_status(ROOT)
    assert {tag: status[tag]["percent"] for tag in KEPT_UP} == dict.fromkeys(KEPT_UP, 100)


@needs_gettext
@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda path: path.name)
def test_msgfmt_accepts_it(catalog, tmp_path):
    result = subprocess.run(
        ["msgfmt", "-c", "-o", tmp_path / "out.mo", catalog], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr


@needs_gettext
def test_msgcat_changes_neither_the_site_nor_what_update_would_write(source, built):
    shutil.copytree(ROOT / "locales", source / "locales", dirs_exist_ok=True)
    update_catalogs(source)
    for catalog in source.glob("locales/*.po"):
        subprocess.run(["msgcat", "--width=60", "-o", catalog, catalog], check=True)
    assert build_site(Options(source, BASE_URL)).files == built
    assert update_catalogs(source) == []
