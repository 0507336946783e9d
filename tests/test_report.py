"""The last line of a command that stops."""

import pytest

from hanoi_site.cli import main
from tests.tiny import tiny

WARNINGS = {"content/a.md": "# A\n\n![](https://a.example.org/a.png)\n\n![](https://b.example.org/b.png)"}
ERROR = {"content/b.md": "# B\n\n[dead](/nowhere/)"}


@pytest.mark.parametrize(
    ("pages", "options", "line"),
    [
        (ERROR, [], "Stopped by 1 problem."),
        (ERROR | WARNINGS, [], "Stopped by 1 problem. The 2 warnings can wait."),
        (ERROR | WARNINGS, ["--strict"], "Stopped by 1 problem and 2 warnings."),
        (WARNINGS, ["--strict"], "Stopped by 2 warnings."),
    ],
)
def test_warnings_are_counted_apart(tmp_path, capsys, pages, options, line):
    assert main(["build", "--source", str(tiny(tmp_path, pages)), *options]) == 1
    assert capsys.readouterr().err.splitlines()[-1] == line
