"""What `new` and `upgrade` record, so that a site still deploys a year later."""

import subprocess
import sys
from importlib.metadata import version

import pytest

from generator.owner import libraries, requirements_file
from generator.owner.requirement import is_lasting
from generator.owner.requirements_file import LIMITS, REQUIREMENTS, record_versions
from hanoi_site.cli import main
from tests.conftest import ROOT
from tests.releases import site_of_1_0, site_of_1_1, site_of_1_2, upgrade
from tests.tiny import contents, needs_links, tiny, write

NEW, OLD = (f"hanoi-site @ git+https://github.com/a/b@{commit}" for commit in ("new", "old"))
LIMITED = f"-c {LIMITS}"


@pytest.fixture
def from_git(monkeypatch):
    record = {"url": "https://github.com/a/b", "vcs_info": {"vcs": "git", "commit_id": "new"}}
    monkeypatch.setattr(requirements_file, "installed_from", lambda: record)


@pytest.fixture
def from_a_checkout(monkeypatch):
    record = {"url": "file:///C:/Users/me/hanoi", "dir_info": {"editable": True}}
    monkeypatch.setattr(requirements_file, "installed_from", lambda: record)


def lines_of(data):
    return [line for line in data.decode().splitlines() if not line.startswith("#")]


def test_new_limits_each_library_to_what_pip_says_is_installed(tmp_path, from_git):
    main(["new", str(tmp_path)])
    files = contents(tmp_path)
    assert lines_of(files[REQUIREMENTS]) == [NEW, LIMITED]
    frozen = subprocess.check_output([sys.executable, "-m", "pip", "list", "--format=freeze"], text=True)
    limits = dict(line.split("<=") for line in lines_of(files[LIMITS]))
    assert {f"{name}=={number}" for name, number in limits.items()} <= {
        *frozen.lower().replace("_", "-").split()
    }
    assert {"math-core", "markupsafe", "idna"} <= limits.keys()  # ours, one of Jinja's, and one further down
    assert not {"pytest", "colorama", "hanoi-site"} & limits.keys()


def test_the_libraries_are_those_of_the_workflows_system_and_python(tmp_path, monkeypatch):
    workflow = (ROOT / "generator/owner/files/pages.yml").read_text()
    assert f'python-version: "{libraries.WORKFLOW_PYTHON}"' in workflow
    installed = {"on_windows": "1", "on_linux": "2+own.build", "on_3_11": "3", "stale": "4"}
    for name, number in installed.items():
        write(tmp_path, {f"{name}-{number}.dist-info/METADATA": f"Name: {name}\nVersion: {number}\n"})
    monkeypatch.syspath_prepend(tmp_path)
    wanted = [
        "on_windows; sys_platform == 'win32'",
        "on_linux; sys_platform == 'linux'",
        "on_3_11; python_version < '3.12'",
        "stale>=5",
        "not-installed-here",
    ]
    monkeypatch.setattr(libraries, "_own_requirements", lambda: wanted)
    assert lines_of(record_versions().files[LIMITS]) == ["on-linux<=2"]


@pytest.mark.parametrize(
    ("path", "lasts"),
    [
        ("archive/refs/heads/main.zip", False),
        ("archive/refs/heads/1.3.zip", False),
        ("archive/main.tar.gz", False),
        ("archive/HEAD.zip", False),
        ("tarball/develop", False),
        ("-/archive/main/b-main.zip", False),
        ("releases/latest/download/hanoi_site-1.3.0-py3-none-any.whl", False),
        ("releases/download/v1.3/hanoi_site-1.3.0-py3-none-any.whl", True),
        ("releases/download/v1.3/hanoi_site-1.3.0.tar.gz", True),
        ("archive/refs/tags/spring.zip", True),
        ("archive/v1.3.0.zip", True),
        (f"archive/{'3f' * 20}.tar.gz", True),
    ],
)
def test_an_archive_lasts_only_if_its_address_says_what_it_holds(path, lasts):
    assert is_lasting(f"https://github.com/a/b/{path}#sha256=1") == lasts


@pytest.mark.parametrize("written", [site_of_1_0, site_of_1_1, site_of_1_2])
def test_a_folder_of_an_earlier_release_gets_the_versions_once(tmp_path, capsys, from_git, written):
    assert upgrade(written(tmp_path)) == 0
    assert "Recorded the versions in use" in capsys.readouterr().out
    after = contents(tmp_path)
    assert lines_of(after[REQUIREMENTS]) == [NEW, LIMITED]
    assert f"pillow<={version('pillow')}" in lines_of(after[LIMITS])
    assert (upgrade(tmp_path), contents(tmp_path)) == (0, after)
    assert "Recorded" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("encoding", "mark"), [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("cp932", "")]
)
def test_the_owners_lines_stay_byte_for_byte(from_git, encoding, mark):
    text = mark + "# 数学部\r\n{}\r\n\r\nrich>=13  # mine\r\n-r more.txt\r\n"
    files, advice = record_versions(text.format(OLD).encode(encoding))
    assert (files[REQUIREMENTS], advice) == (f"{text.format(NEW)}{LIMITED}\r\n".encode(encoding), [])
    assert record_versions(files[REQUIREMENTS]).files == files


def test_no_limit_defeats_a_version_that_the_owner_asks_for(from_git):
    files, advice = record_versions(f"{OLD}\nPillow==99.0\nbabel>=2".encode())
    assert (b"pillow" in files[LIMITS], b"babel" in files[LIMITS]) == (False, True)
    assert ["`Pillow==99.0`" in each for each in advice] == [True]


@pytest.mark.parametrize(
    "line",
    [
        OLD,
        "hanoi-site @ git+ssh://git@github.com/a/b@old",
        "./hanoi_site-1.2.0-py3-none-any.whl",
        "git+https://github.com/a/b@old",
    ],
)
def test_a_source_that_may_work_is_not_replaced_by_a_checkout(from_a_checkout, line):
    files, advice = record_versions(line.encode())
    assert lines_of(files[REQUIREMENTS]) == [line, LIMITED]
    assert "see that requirements.txt installs hanoi-site" in advice[0]


@pytest.mark.parametrize(
    "line", ["# hanoi-site 1.1.0", "hanoi-site @ https://github.com/a/b/archive/main.zip#sha256=1"]
)
def test_a_source_that_cannot_work_is_reported(from_a_checkout, line):
    files, advice = record_versions(line.encode())
    assert lines_of(files[REQUIREMENTS]) == ["hanoi-site @ file:///C:/Users/me/hanoi", LIMITED]
    assert "GitHub cannot reach" in advice[0]
    assert record_versions(files[REQUIREMENTS]).files == files


@needs_links
def test_requirements_that_other_sites_share_are_left_alone(tmp_path, from_git):
    write(tmp_path, {"shared.txt": OLD})
    source = tiny(tmp_path / "own", {})
    (source / REQUIREMENTS).symlink_to(tmp_path / "shared.txt")
    assert upgrade(source) == 0
    assert (tmp_path / "shared.txt").read_text() == OLD
    assert lines_of((source / REQUIREMENTS).read_bytes()) == [NEW, LIMITED]
