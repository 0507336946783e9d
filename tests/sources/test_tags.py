import pytest

from generator.sources.tags import canonical_tag, open_graph_locale, preferred_tag


@pytest.mark.parametrize(
    ("typed", "tag", "open_graph"),
    [
        ("sr", "sr", "sr_RS"),
        ("sr@latin", "sr-Latn", "sr_RS"),
        ("sr_BA.UTF-8@Latin", "sr-Latn-BA", "sr_BA"),
        ("uz@cyrillic", "uz-Cyrl", "uz_UZ"),
        ("ca_ES@valencia", "ca-ES-valencia", "ca_ES"),
        ("zh-Hans", "zh-Hans", "zh_CN"),
        ("zh_hant", "zh-Hant", "zh_TW"),
        ("zh-Hant-HK", "zh-Hant-HK", "zh_HK"),
        ("pt_br", "pt-BR", "pt_BR"),
    ],
)
def test_a_tag_keeps_its_script_and_region(typed, tag, open_graph):
    assert (canonical_tag(typed), open_graph_locale(tag)) == (tag, open_graph)


@pytest.mark.parametrize(("tag", "preferred"), [("iw", "he"), ("sh", "sr-Latn"), ("no", "no")])
def test_a_retired_code_gives_way_to_todays(tag, preferred):
    assert preferred_tag(tag) == preferred


def test_serbian_in_latin_letters_stands_beside_serbian(project):
    for name in ("sr", "sr@latin"):
        project.catalog(name).write_text("")
    assert '<html lang="sr-Latn"' in project.home("sr-Latn")
    assert ">Srpski" in project.home("sr-Latn")


def test_a_modifier_that_is_dropped_is_named(project):
    project.catalog("de@formal").write_text("")
    assert "@formal has no place in a language tag, so this is published as de" in project.run("check")[1]
