import os
import subprocess
import sys

from tests.conftest import ROOT
from tests.hosting import BASE_URL
from tests.tiny import contents


def test_an_installed_wheel_builds_the_same_site_in_an_empty_folder(tmp_path, built_in_japanese):
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    empty.mkdir()
    subprocess.run([sys.executable, "-m", "pip", "install", "--no-deps", "-t", installed, ROOT], check=True)

    def python(*arguments):
        env = {**os.environ, "PYTHONPATH": str(installed)}
        return subprocess.check_output([sys.executable, *arguments], cwd=empty, env=env, text=True)

    assert str(installed) in python("-c", "import generator; print(generator.__file__)")
    assert (installed / "hanoi_site/py.typed").exists()
    assert python("-c", "import hanoi_site; print(hanoi_site.grade('A B, A C, B C').verdict)") == "optimal\n"
    assert contents(installed / "generator/bundled/locales") == contents(ROOT / "locales")
    assert python("-m", "hanoi_site", "build", "--base-url", BASE_URL, "--locale", "ja").count("\n") == 1
    files = contents(empty / "site")
    assert [name for name, data in built_in_japanese.items() if files.get(name) != data] == []
