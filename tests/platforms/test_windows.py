"""The README's Windows route, with Windows' own Python under Wine."""

import os
import re
import shutil
import subprocess
from urllib.request import urlopen

import pytest

from hanoi_site.cli import main
from tests.conftest import ROOT
from tests.hosting import BASE_URL
from tests.tiny import contents
from tools.install import WINDOWS_PYTHON

pytestmark = pytest.mark.platforms
# Wine needs a UTF-8 locale to see Japanese file names.
WINE = {
    "env": {**os.environ, "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"},
    "stdin": subprocess.DEVNULL,
    "stdout": subprocess.PIPE,
    "stderr": subprocess.STDOUT,  # Windows' Python does not start with a file here
}


def wine(*words, cwd, status=0):
    run = subprocess.run(["wine", *words], cwd=cwd, **WINE)
    assert run.returncode == status, run.stdout
    return run.stdout.decode("cp1252")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the project in which the README's commands have run."""
    folder = tmp_path_factory.mktemp("windows") / "塔 é"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "node_modules", "site"))
    route = re.search(r"```bat\n(.*?)\n```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    for program, *words in map(str.split, route.split("\n")):
        wine(WINDOWS_PYTHON if program == "py" else f"{program}.exe", *words, cwd=folder)
    return folder


@pytest.fixture
def program(checkout):
    return checkout / ".venv/Scripts/hanoi-site.exe"


def test_a_rebuild_has_the_bytes_of_linux_and_keeps_the_owners_files(checkout, program, built):
    (checkout / "site/.git").mkdir()
    (checkout / "site/.git/object").write_bytes(b"mine")
    (checkout / "site/.git/object").chmod(0o444)
    wine(program, "build", "--base-url", BASE_URL, cwd=checkout / "locales")
    files = contents(checkout / "site")
    assert files.keys() - built.keys() == {".hanoi-site", ".git/object"}
    assert [name for name in built if files[name] != built[name] and "card.png" not in name] == []
    assert not [path for path in checkout.glob(".site.*") if path.is_dir()]


def test_init_and_the_locale_commands_write_the_bytes_of_linux(program, tmp_path):
    windows, linux = tmp_path / "windows", tmp_path / "linux"
    wine(program, "init", "windows", cwd=tmp_path)
    assert main(["init", str(linux)]) == 0
    for folder in (windows, linux):
        (folder / "content/円盤.md").write_bytes("# 円盤\r\n\r\nNew text.".encode("utf-8-sig"))
    for words in (["add", "nl"], ["update"], ["status"]):
        wine(program, "locale", *words, cwd=windows)
        assert main(["locale", *words, "--source", str(linux)]) == 0
    # These files name the folder that each copy of the generator was installed from, and its libraries.
    for folder in (windows, linux):
        (folder / "requirements.txt").unlink()
        (folder / "library-versions.txt").unlink()
    assert contents(windows) == contents(linux)


def test_the_preview_serves_follows_a_save_and_keeps_its_port(program, source):
    with subprocess.Popen(["wine", program, "serve", "--port", "0"], cwd=source, **WINE) as server:
        try:
            address, port = re.search(r"(http://.*:(\d+)/)", server.stdout.readline().decode()).groups()
            page = urlopen(address + "ja/solver/").read().decode()
            script = re.search(r'src="../../(assets/[^"]+\.js)"', page)[1]
            assert urlopen(address + script).headers.get_content_type() == "text/javascript"
            (source / "content/new.md").write_text("# Saved")
            urlopen(address + "-/preview/changed?" + re.search(r"reload.js\?(\d+)", page)[1])
            assert b"<h1>Saved</h1>" in urlopen(address + "new/").read()
            assert "choose another" in wine(program, "serve", "--port", port, cwd=source, status=1)
        finally:
            server.kill()


def test_solve_writes_the_sites_bytes(program, built):
    """V8 cannot reserve its memory under Wine 8, so `grade` is not tried here."""
    run = subprocess.run(["wine", program, "solve", "--disks", "5"], **WINE)
    assert run.stdout.endswith(built["solutions/5-disks/moves.txt"])
