"""From an empty catalog to a language that the site offers."""

import json
import re
from dataclasses import replace
from html import escape

import pytest

from generator.build import Options, build_site
from generator.catalogs.add import add_catalog
from generator.catalogs.status import catalog_status
from generator.catalogs.update import update_catalogs
from generator.i18n.arrows import correct_arrows
from generator.i18n.po import read_po
from generator.i18n.po_writer import format_po
from generator.i18n.pseudo import pseudo_translate
from tests.hosting import BASE_URL
from tests.tiny import attributes, write


def translate(catalog, is_wanted):
    header, *entries = read_po(catalog.name, catalog.read_bytes())[0]
    done = [
        replace(entry, forms=[pseudo_translate(entry.plural or entry.english)] * len(entry.forms))
        for index, entry in enumerate(entries)
        if is_wanted(index, entry)
    ]
    catalog.write_bytes(format_po([header, *done]))
    return entries


def bengali(source, is_wanted):
    add_catalog(source, "bn")
    entries = translate(source / "locales/bn.po", is_wanted)
    return entries, catalog_status(source)["bn"], build_site(Options(source, BASE_URL, ["bn"])).files


def test_three_messages_make_a_draft_that_is_built_but_not_offered(source):
    _, status, files = bengali(source, lambda index, _: index < 3)
    assert status["draft"]
    assert attributes(files["bn/index.html"], "meta[name=robots]", "content") == ["noindex"]
    assert attributes(files["bn/index.html"], "a[hreflang]", "hreflang") == ["en", "bn"]
    assert not any(b"bn/" in files[name] for name in ("index.html", "404.html", "sitemap.xml"))


def test_the_first_tier_comes_first_and_gives_a_useful_site(source):
    entries, status, files = bengali(source, lambda _, entry: entry.notes[0].startswith("Tier 1"))
    tiers = [entry.notes[0] for entry in entries]
    assert tiers == sorted(tiers)
    assert [tier["percent"] for tier in status["tiers"].values()] == [100, 0, 0] and not status["draft"]
    assert attributes(files["index.html"], "a[hreflang]", "hreflang") == ["en", "bn"]
    promised = [
        "",
        "solutions/",
        "solutions/8-disks/pictures/",
        *(f"solutions/{n}-disks/" for n in range(3, 11)),
    ]
    assert_published(files, promised)
    assert "/solver/" in status["hidden"] and b"bn/solver/" not in files["sitemap.xml"]


def assert_published(files, pages):
    for page in pages:
        assert not attributes(files[f"bn/{page}index.html"], ".missing, meta[name=robots]", "class"), page
        assert f"<loc>{BASE_URL}bn/{page}</loc>".encode() in files["sitemap.xml"]


def test_the_second_tier_publishes_the_tools(source):
    _, _, files = bengali(source, lambda _, entry: not entry.notes[0].startswith("Tier 3"))
    assert_published(files, ["solver/", "play/", "check/", "calculator/", "solutions/64-disks/"])


@pytest.mark.parametrize("is_updated", [False, True])
@pytest.mark.parametrize("is_own", [False, True])
def test_an_edit_of_the_home_page_and_the_frame_hides_only_the_home_page(source, is_own, is_updated):
    before = build_site(Options(source, BASE_URL)).files["sitemap.xml"].count(b"<url>")
    home = source / "content/index.md"
    home.write_text(
        "# Our club\n\nWe meet on Fridays." if is_own else home.read_text("utf-8").replace(" the ", " a "),
        "utf-8",
    )
    for name, words in (("header", "All pages"), ("header", "Skip to the content"), ("footer", "no cookies")):
        part = source / f"templates/parts/{name}.html"
        part.write_text(part.read_text("utf-8").replace(words, f"{words} at all"), "utf-8")
    if is_updated:
        update_catalogs(source)
    build = build_site(Options(source, BASE_URL))
    assert build.files["sitemap.xml"].count(b"<url>") == before - 1
    assert attributes(build.files["index.html"], "a[hreflang]", "hreflang") == ["en", "ja"]
    assert re.search(
        r'search engines:\n +/ja/ needs \d+ more words, from ".*\n +fix', "\n".join(map(str, build.warnings))
    )
    assert [*catalog_status(source)["ja"]["hidden"]] == ["/"]


def test_languages_that_lack_the_same_messages_share_their_warnings(tmp_path):
    files = {
        "content/site.toml": 'inherit = true\ndisks = []\nlanguages = ["en", "de", "fr", "ja"]',
        "content/quiz.md": "# Our quiz\n\nHow long do five disks take?",
        "locales/fr.po": 'msgid "Our quiz"\nmsgstr "Notre quiz"\n',
    }
    warnings = build_site(Options(write(tmp_path, files))).warnings
    assert [each.path for each in warnings] == ["locales/de.po"] * 2 + ["locales/fr.po"] * 2
    assert warnings[0].cause.endswith("the same for ja")
    named = [re.findall(r"/(\w+)/quiz/", each.cause) for each in warnings]
    assert named == [[], ["de", "ja"], [], ["fr"]]


@pytest.mark.parametrize(("typed", "right"), [("ji", "yi"), ("iw", "he"), ("en-UK", "en-GB"), ("in", "id")])
def test_a_second_code_for_a_language_names_the_right_tag(project, typed, right):
    status, printed = project.run("locale", "add", typed)
    assert (status, f"locale add {right}`" in printed, project.catalog(typed).exists()) == (1, True, False)


def test_a_translator_sees_only_their_own_language(project):
    project.write_catalog('msgid "Towers"\nmsgstr "broken', "de")
    project.write_catalog("")
    for command in (["check"], ["locale", "status"]):
        status, printed = project.run(*command, "--locale", "ja")
        assert (status, "de.po" in printed, "German" in printed) == (0, False, False)
        assert project.run(*command, "--locale", "fr")[0] == 1


@pytest.mark.parametrize(
    "form",
    [
        "{from} ← {to}",
        "{from} → {to}",
        "{to} → {from}",
        "{from} → עמוד {to}",
        "{from} \u200f← {to}",
        "{from} <- {to}",
        *(f"{{from}} {arrow} {{to}}" for arrow in ("‹—", "🡐", "◁", "👈", "⬅️")),
    ],
)
def test_a_move_reads_the_right_way_whichever_arrow_is_picked(visit, form):
    text = correct_arrows("Disk: {from} → {to}", f"דיסקית: {form}").format(**{"from": "A", "to": "C"})
    page = visit("")
    page.set_content(
        '<p dir="rtl">' + "".join(f'<span id="{escape(each)}">{escape(each)}</span>' for each in text)
    )
    source, target = (page.locator(f"#{peg}").bounding_box()["x"] for peg in "AC")
    assert ("→" in text) == (source < target) != ("←" in text)


@pytest.mark.parametrize("tag", ["tlh", "qaa-Arab"])
def test_a_language_outside_cldr_is_described_by_its_header(project, tag):
    assert "--name" in project.run("locale", "add", tag)[1]
    assert project.run("locale", "add", tag, "--name", "tlhIngan Hol")[0] == 0
    catalog = project.catalog(tag)
    translate(catalog, lambda *_: True)
    catalog.write_text(catalog.read_text("utf-8").replace("X-Formats: en", "X-Formats: de"), "utf-8")
    page = project.home(tag)
    assert f'<html lang="{tag}" dir="{"rtl" if "Arab" in tag else "ltr"}">' in page
    assert "1.023" in page and '"formats":"de"' in page and "TlhIngan Hol" not in page
    assert json.loads(project.run("locale", "status", "--json")[1])[tag]["name"] == "tlhIngan Hol"
    catalog.write_text(catalog.read_text("utf-8").replace("X-Language-Name", "X-Name"), "utf-8")
    status, printed = project.run("check")
    assert status == 1 and "X-Language-Name" in printed


@pytest.mark.parametrize(
    ("units", "shown"),
    [("г д ч м с", "21м3с"), ("_г _д _ч _минута/_минуты/_минут _с", "21\xa0минута 3\xa0с")],
)
def test_a_catalog_gives_its_own_units_of_time(project, units, shown):
    project.write_home("# Towers\n\nTime: {time = duration(1263)}")
    project.write_catalog("", "ru")
    text = project.catalog("ru").read_text("utf-8")
    project.catalog("ru").write_text(text.replace('"MIME', f'"X-Time-Units: {units}\\n"\n"MIME'), "utf-8")
    assert shown in project.home("ru")
    project.catalog("ru").write_text(text.replace('"MIME', '"X-Time-Units: г д\\n"\n"MIME'), "utf-8")
    assert "X-Time-Units cannot be read" in project.run("check")[1]


@pytest.mark.parametrize(("tag", "said"), [("iw", "its tag is he"), ("en", "en is the original")])
def test_the_status_of_a_tag_without_a_catalog_says_why(project, tag, said):
    project.write_catalog("", "he")
    status, printed = project.run("locale", "status", "--locale", tag)
    assert (status, said in printed) == (1, True)
