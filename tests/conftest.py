import gc
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from generator.build import Options, build_site
from generator.sources import layers
from generator.sources.folder import FOLDERS
from tests.hosting import BASE_URL
from tests.translating import Project

pytest_plugins = ["tests.browser.fixtures"]

ROOT = Path(__file__).resolve().parents[1]

gc.set_threshold(100_000)  # as the command does


@pytest.fixture(scope="session")
def built():
    """The shipped site, as a mapping of path to bytes."""
    return build_site(Options(ROOT, BASE_URL)).files


@pytest.fixture(scope="session")
def built_in_japanese():
    """What `--locale ja` builds of it, to compare another build with."""
    return build_site(Options(ROOT, BASE_URL, ["ja"])).files


@pytest.fixture
def source(tmp_path):
    """A copy of the shipped sources to edit, with Japanese as its only translation."""
    folder = tmp_path / "source"
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name)
    for catalog in folder.glob("locales/*.po"):
        if catalog.stem != "ja":
            catalog.unlink()
    return folder


@pytest.fixture
def no_bundled_catalogs(monkeypatch):
    """What a catalog lacks is then in English, as in a language that we do not ship."""
    files = replace(layers.bundled_files(), catalogs={})
    monkeypatch.setattr("generator.sources.site.bundled_files", lambda: files)


@pytest.fixture
def project(tmp_path, capsys, no_bundled_catalogs):
    """A one-page site to translate."""
    return Project(tmp_path, capsys)


@pytest.fixture(autouse=True)
def outside_github_actions(monkeypatch):
    """There, every problem that a test provokes would be printed again as an annotation."""
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
