"""`new`, `init` and `eject`."""

import os
import re
import subprocess
import sys

import pytest

from generator import __version__
from generator.build import Options, build_site
from generator.owner.requirement import requirement
from generator.sources.folder import SETTINGS
from hanoi_site.cli import main
from tests.conftest import ROOT
from tests.hosting import BASE_URL
from tests.tiny import contents, flawless, posix_only, write


def test_a_new_site_is_small_whole_and_free_of_warnings(tmp_path, built):
    assert main(["new", str(tmp_path)]) == 0
    assert len(before := contents(tmp_path)) <= 10
    files = flawless(Options(tmp_path, BASE_URL)).files
    assert {name for name in built if not name.startswith("assets/")} | {
        "ja/lesson/index.html"
    } <= files.keys()
    assert main(["new", str(tmp_path)]) == 1
    assert contents(tmp_path) == before


def test_every_setting_that_the_new_site_suggests_works(tmp_path):
    main(["new", str(tmp_path)])
    settings = re.sub(r"(?m)^# (?=\w+ = )", "", (tmp_path / SETTINGS).read_text("utf-8"))
    write(
        tmp_path,
        {SETTINGS: settings} | {f"content/static/{name}": "" for name in ("logo.png", "mine.css", "mine.js")},
    )
    assert flawless(Options(tmp_path, locales=["ja"])).site.sources.settings.repository


def test_init_keeps_a_gitignore_and_builds_the_same_site(tmp_path, built_in_japanese, capsys):
    assert main(["init", str(write(tmp_path, {".gitignore": "mine"}))]) == 0
    assert "Kept your .gitignore" in capsys.readouterr().out
    assert (tmp_path / ".gitignore").read_text() == "mine"
    assert contents(tmp_path / "locales") == contents(ROOT / "locales")
    assert build_site(Options(tmp_path, BASE_URL, ["ja"])).files == built_in_japanese


COMMIT = {"vcs_info": {"vcs": "git", "commit_id": "abc", "requested_revision": "main"}}


@pytest.mark.parametrize(
    ("record", "line", "is_public"),
    [
        ({"url": "https://github.com/a/b", **COMMIT}, "hanoi-site @ git+https://github.com/a/b@abc", True),
        (
            {"url": "https://me:pw@github.com/a/b", **COMMIT},
            "hanoi-site @ git+https://github.com/a/b@abc",
            False,
        ),
        (
            {"url": "ssh://git@github.com/a/b", **COMMIT},
            "hanoi-site @ git+ssh://git@github.com/a/b@abc",
            False,
        ),
        ({"url": "http://192.168.0.2/b", **COMMIT}, "hanoi-site @ git+http://192.168.0.2/b@abc", False),
        (
            {"url": "https://a.org/b.whl", "archive_info": {"hashes": {"sha256": "1"}}},
            "hanoi-site @ https://a.org/b.whl#sha256=1",
            True,
        ),
        (
            {"url": "https://a.org/b/archive/main.zip", "archive_info": {"hashes": {"sha256": "1"}}},
            "hanoi-site @ https://a.org/b/archive/main.zip#sha256=1",
            False,
        ),
        ({"url": "file:///home/a", "dir_info": {}}, "hanoi-site @ file:///home/a", False),
        ({}, f"# hanoi-site {__version__}", False),
    ],
)
def test_the_requirement_is_pinned_to_where_this_copy_came_from(record, line, is_public):
    assert requirement(record) == (line, is_public)


@posix_only
def test_the_workflows_own_commands_build_the_site_from_a_wheel(tmp_path):
    def run(*words, **options):
        return subprocess.check_output(words, text=True, **{"cwd": tmp_path, **options})

    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT)
    run(sys.executable, "-m", "pip", "install", "-q", "--no-deps", "-t", "first", *tmp_path.glob("*.whl"))
    printed = run(
        sys.executable, "-m", "hanoi_site", "new", "mine", env={**os.environ, "PYTHONPATH": "first"}
    )
    assert "GitHub cannot reach" in printed
    with (tmp_path / "mine" / SETTINGS).open("a") as settings:
        settings.write('\nlanguages = ["en", "ja"]\n')
    # As if the owner had started a year ago, and had a version of one library that GitHub cannot install.
    limits = tmp_path / "mine/library-versions.txt"
    older = re.sub(
        r"(?m)^jinja2<=.*", "jinja2<=99", re.sub(r"(?m)^tqdm<=.*", "tqdm<=4.66.4", limits.read_text())
    )
    limits.write_text(older)
    run(sys.executable, "-m", "venv", "runner")
    env = {
        **os.environ,
        "PATH": f"{tmp_path}/runner/bin:{os.environ['PATH']}",
        "BASE_URL": BASE_URL[:-1],
        "PYTHONPATH": "",
        "PIP_COMPILE": "no",  # most of what is installed never runs
    }
    commands = re.findall(r"- run: (.*)", (tmp_path / "mine/.github/workflows/pages.yml").read_text())
    run("bash", "-ec", "\n".join(commands), cwd=tmp_path / "mine", env=env)
    assert f"{BASE_URL}ja/lesson/" in (tmp_path / "mine/site/sitemap.xml").read_text()
    assert run("hanoi-site", "--version", env=env) == f"hanoi-site {__version__}\n"
    assert "tqdm==4.66.4" in run("pip", "freeze", env=env).split()


def test_eject_lists_copies_and_never_overwrites(tmp_path, monkeypatch, capsys):
    main(["new", str(tmp_path)])
    monkeypatch.chdir(tmp_path)
    assert main(["eject"]) == 0
    assert "\nwidgets/map/map.css\n" in capsys.readouterr().out
    write(tmp_path, {"widgets/map/map.css": "mine"})
    assert [main(["eject", path]) for path in ("widgets\\map\\", "widgets/map/map.css")] == [0, 1]
    assert contents(tmp_path / "widgets/map") == contents(ROOT / "widgets/map") | {"map.css": b"mine"}
    assert [main(["eject", path]) for path in ("../README.md", "footer.html")] == [1, 1]
    assert "did you mean templates/parts/footer.html" in capsys.readouterr().err
