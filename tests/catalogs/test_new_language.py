"""From an empty catalog to a language that the site offers."""

import json
from dataclasses import replace

import pytest

from generator.build import Options, build_site
from generator.catalogs.add import add_catalog
from generator.catalogs.status import catalog_status
from generator.i18n.po import read_po
from generator.i18n.po_writer import format_po
from generator.i18n.pseudo import pseudo_translate
from tests.hosting import BASE_URL
from tests.tiny import attributes


def translate(catalog, is_wanted):
    header, *entries = read_po(catalog.name, catalog.read_bytes())[0]
    done = [
        replace(entry, forms=[pseudo_translate(entry.plural or entry.english)] * len(entry.forms))
        for index, entry in enumerate(entries)
        if is_wanted(index, entry)
    ]
    catalog.write_bytes(format_po([header, *done]))
    return entries


def hindi(source, is_wanted):
    add_catalog(source, "hi")
    entries = translate(source / "locales/hi.po", is_wanted)
    return entries, catalog_status(source)["hi"], build_site(Options(source, BASE_URL, ["hi"])).files


def test_three_messages_make_a_draft_that_is_built_but_not_offered(source):
    _, status, files = hindi(source, lambda index, _: index < 3)
    assert status["draft"]
    assert attributes(files["hi/index.html"], "meta[name=robots]", "content") == ["noindex"]
    assert attributes(files["hi/index.html"], "a[hreflang]", "hreflang") == ["en", "hi"]
    assert not any(b"hi/" in files[name] for name in ("index.html", "404.html", "sitemap.xml"))


def test_the_first_tier_comes_first_and_gives_a_useful_site(source):
    entries, status, files = hindi(source, lambda _, entry: entry.notes[0].startswith("Tier 1"))
    tiers = [entry.notes[0] for entry in entries]
    assert tiers == sorted(tiers)
    assert [tier["percent"] for tier in status["tiers"].values()] == [100, 0, 0] and not status["draft"]
    assert 1000 < status["tiers"]["1"]["words"] < 1500
    assert attributes(files["index.html"], "a[hreflang]", "hreflang") == ["en", "hi"]
    for name in ("hi/index.html", "hi/solutions/index.html"):
        assert not attributes(files[name], ".missing, meta[name=robots]", "class"), name
    # Only the article is left on a solution page, and that keeps it from search engines.
    page = files["hi/solutions/7-disks/index.html"]
    assert not attributes(page, ":is(h1, header, footer, [data-hanoi], .milestones, table) .missing", "class")
    assert attributes(page, "meta[name=robots]", "content") == ["noindex"]
    tally = status["pages"]["/solutions/7-disks/"]
    assert tally["percent"] == 100 * tally["translated_words"] // tally["words"] < 85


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
