import re

import pytest

from tests.translating import HOME

CARE = 'msgid "Move the disk to the **goal** peg with care."\nmsgstr '
COUNT = 'msgid "Exactly {count} of them."\nmsgstr '
LINKS = 'msgid "See [the top](/#main) and [the paper](https://example.org/en)."\nmsgstr '
PLURAL = 'msgid "It takes {moves} move."\nmsgid_plural "It takes {moves} moves."\n'


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (COUNT + '"ちょうど。"', "missing placeholder {count}"),
        (COUNT + '"{conut}個"', "unknown placeholder {conut}"),
        (COUNT + '"｛count｝個"', "unknown placeholder ｛count｝"),
        (COUNT + '"{count.__class__}{count}"', "unknown placeholder {count.__class__}"),
        (COUNT + '"{count}個 {count"', "has no partner"),
        (CARE + '"**Goal:**peg"', "in another way"),
        (CARE + '"$x$"', "in another way"),
        (CARE + '"**ゴール*へ"', "unbalanced emphasis"),
        (CARE + '"**ゴールへ"', "unbalanced emphasis"),
        (CARE + '"＊＊ゴール＊＊へ"', "unbalanced emphasis"),
        (CARE + '"<b>ゴール</b>へ"', "HTML is not allowed"),
        (CARE + '"[x](javascript:f())"', "unsafe link"),
        (CARE + '"[x](&#106;avascript:f)"', "unsafe link"),
        (CARE + '"[x](//example.org)"', "unsafe link"),
        (CARE + '"![x](https://example.org/x.png)"', "picture"),
        (CARE + '"ゴ\ufffdル"', "wrong encoding"),
        (LINKS + '"[上](/#ue)"', "changed site links"),
        (LINKS + '"[上]（/#main）"', "changed site links"),
    ],
)
def test_a_faulty_translation_is_named(project, body, cause):
    above = project.write_catalog(body)
    status, printed = project.run("check")
    assert status == 1
    assert any(f"ja.po:{above + 2}: " in line and cause in line for line in printed.split("\n"))


@pytest.mark.parametrize("forms", [["ход"], ["ход", "хода", "ходов", "лишний"]])
def test_plural_forms_must_match_the_header(project, forms):
    above = project.write_catalog(PLURAL + "\n".join(f'msgstr[{i}] "{f}"' for i, f in enumerate(forms)), "ru")
    status, printed = project.run("check")
    assert status == 1
    assert f"ru.po:{above + 3}: " in printed
    assert "header asks for 3" in printed


def test_an_empty_plural_form_is_reported_at_its_line(project):
    above = project.write_catalog(plural_entry("{moves} ход", "{moves} хода", ""), "ru")
    status, printed = project.run("check")
    assert (status, f"ru.po:{above + 5}: this plural form is empty" in printed) == (1, True)


@pytest.mark.parametrize(
    "body",
    [
        PLURAL + 'msgstr[0] "{moves}手"',
        LINKS + '"[論文](https://example.org/ja)と[上](/#main)"',
        CARE + '"50%の確率、1 < 2"',
        "#, fuzzy\n" + COUNT + '"{old}"',
    ],
)
def test_what_a_translator_may_do(project, body):
    project.write_catalog(body)
    assert project.run("check")[0] == 0


def test_a_form_for_one_number_may_spell_it_out(project):
    project.write_catalog(plural_entry("لا حركات", "حركة", "حركتان", *["{moves} حركة"] * 3), "ar")
    assert project.run("check")[0] == 0


def test_problems_are_annotations_on_github_actions(project, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(project.folder))
    above = project.write_catalog(COUNT + '"100%"')
    _, printed = project.run("check")
    assert f"::error file=locales/ja.po,line={above + 2}::missing placeholder {{count}}%0Afix: " in printed


@pytest.mark.parametrize("link", ["/nowhere/", "/#nowhere", "https://[bad"])
def test_a_bad_link_in_a_translation_is_blamed_on_the_catalog_alone(project, link):
    above = project.write_catalog(LINKS + f'"[上](/#main)[論文]({link})"')
    status, printed = project.run("check")
    assert status == 1
    assert set(re.findall(r"(\w+\.\w+:\d+): (?!warning)", printed)) == {f"ja.po:{above + 2}"}


def plural_entry(*forms):
    return PLURAL + "\n".join(f'msgstr[{index}] "{form}"' for index, form in enumerate(forms))


@pytest.mark.parametrize(
    ("tag", "forms", "served"),
    [
        ("ru", ["один ход", "{moves} хода", "{moves} ходов"], "1, 21, 31"),
        ("fr", ["un coup", "{moves} de coups", "{moves} coups"], "0, 1"),
        ("ja", ["たくさん"], "0, 1, 2"),
    ],
)
def test_a_form_for_several_numbers_needs_its_count(project, tag, forms, served):
    above = project.write_catalog(plural_entry(*forms), tag)
    status, printed = project.run("check")
    assert (status, project.run("check", "--strict")[0]) == (0, 1)
    assert f"{above + 3}: warning: missing placeholder {{moves}}: this plural form serves {served}" in printed
    assert "It takes 21 moves." in project.home(tag)


@pytest.mark.parametrize("tag", ["pt-BR", "it"])
def test_an_empty_form_for_millions_takes_the_ordinary_plural(project, tag):
    project.write_home(HOME.replace("moves = 21", "moves = 2000000"))
    project.run("locale", "add", tag)
    assert "whole millions. Left empty, it takes the ordinary plural." in project.catalog(tag).read_text(
        "utf-8"
    )
    project.write_catalog(plural_entry("{moves} mossa", "", "{moves} mosse"), tag)
    assert project.run("check")[0] == 0
    assert "2.000.000 mosse" in project.home(tag)


@pytest.mark.parametrize(
    ("english", "russian", "letter"),
    [
        ("Move it from A to C.", "Перенесите его с А на С.", "А"),
        ("Move it from A to C.", "С A перенесите его на С.", "С"),
        ("The spare peg is B.", "Запасной стержень — Б.", "Б"),
        ("B is the spare peg.", "В остаётся запасным.", "В"),
        ("From CCA it is five.", "Из СCА пять.", "СCА"),
        ("It goes to C. Then wait.", "Он идёт на С. Затем ждите.", "С"),
        ("Move it from A to C.", "С A перенесите его на C. В конце он там.", ""),
        ("A tower is on B.", "А башня стоит на B.", ""),
        ("As A. Sapir and B. M. Stewart showed.", "Как показали А. Сапир и Б. М. Стюарт.", ""),
    ],
)
def test_peg_letters_stay_latin(project, english, russian, letter):
    project.write_home(f"{HOME}\n{english}\n")
    project.write_catalog(f'msgid "{english}"\nmsgstr "{russian}"', "ru")
    status, printed = project.run("check")
    assert (status, re.findall(r"warning: the peg letter (\w+)", printed)) == (0, [letter] if letter else [])


def test_a_scripts_message_is_plain_text(project):
    project.write_home(HOME + "\n::: play\n")
    (project.folder / "content/site.toml").write_text("inherit = true\nlanguages = ['en', 'ja']")
    project.write_catalog('msgid "Solved!"\nmsgstr "**完成**"')
    status, printed = project.run("check")
    assert (status, "this message is plain text" in printed) == (1, True)
