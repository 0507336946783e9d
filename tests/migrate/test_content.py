"""An owner's pages and translations from 1.1."""

import pytest

from tests.releases import upgrade
from tests.tiny import build, contents, tiny


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


# The ids are those that 3bbec71 wrote for these pages.
@pytest.mark.parametrize(
    ("page", "old_id", "translation", "shown"),
    [
        (
            r"Take \(n\) or \(2^n\).",
            r"Take \(n\) or {formula}.",
            r"{formula}か\(n\)です",
            "</msup></math></bdi>か<bdi",
        ),
        ("Take $ x + 1 $ now.", "Take $ x + 1 $ now.", "今$ x + 1 $です", "<mn>1</mn></math></bdi>です"),
        (
            "Drink H<sub>2</sub>O<br>now",
            "Drink H<sub>2</sub>O<br>now",
            "H<sub>2</sub>Oを<br>今",
            "H<sub>2</sub>Oを<br>今",
        ),
        ('See [it][r].\n\n[r]: / "Top"', "See [it](/).", "[それ](/)", '<a href="./">それ</a>'),
        ("See [it](/ 'Top').", "See [it](/ 'Top').", "[それ](/)", '<a href="./">それ</a>'),
    ],
)
def test_a_translation_follows_its_message(tmp_path, page, old_id, translation, shown):
    catalog = f"# Checked.\nmsgid {quoted(old_id)}\nmsgstr {quoted(translation)}\n"
    assert upgrade(tiny(tmp_path, {"content/index.md": f"# 1\n\n{page}", "locales/ja.po": catalog})) == 0
    after = contents(tmp_path)
    assert b"# Checked." in after["locales/ja.po"]
    assert (upgrade(tmp_path), contents(tmp_path)) == (0, after)
    assert shown in build(tmp_path, {"content/index.md": after["content/index.md"]})["ja/index.html"].decode()


def test_a_power_of_bare_numbers_is_still_computed(tmp_path):
    assert upgrade(tiny(tmp_path, {"content/a.md": "# A\n\n$2^10 = {2 ** 10}$ `{2 ** 10}`"})) == 0
    page = build(tmp_path)["a/index.html"].decode()
    assert ("<mn>1,024</mn>" in page, ">{2 ** 10}</code>" in page) == (True, True)


def test_the_same_formula_in_code_stays_as_it_is(tmp_path):
    text = "# A\n\n`${2 ** 10}$` gives $%s$.\n\n```\n${2 ** 10}$\n```\n"
    assert upgrade(tiny(tmp_path, {"content/a.md": text % "{2 ** 10}"})) == 0
    assert (tmp_path / "content/a.md").read_text(encoding="utf-8") == text % "{number(2 ** 10)}"
