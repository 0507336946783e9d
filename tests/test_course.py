"""A teacher's course: units, earlier addresses, contents, pictures and homework."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from generator.build import Options, build_site
from tests.browser.hooks import settle, state, widget
from tests.hosting import hosted
from tests.tiny import SETTINGS, attributes, build, problems, tiny, write

UNITS = 'disks = []\nsections = { second = "Unit B", first = "Unit A" }'


def lesson(front="", body=""):
    return f"---\n{front}\n---\n{body}\n"


def texts(page, selector):
    return [node.text() for node in LexborHTMLParser(page.decode()).css(selector)]


def test_units_keep_their_order_in_menus_and_from_page_to_page(tmp_path):
    files = build(
        tmp_path,
        {
            SETTINGS: UNITS,
            "content/index.md": "::: guide",
            "content/a.md": lesson("section: first\norder: 1"),
            "content/b10.md": lesson("section: second"),
            "content/b2.md": lesson("section: second"),
            "content/other.md": lesson("order: 0"),
            "locales/ja.po": 'msgid "Unit A"\nmsgstr "単元"',
        },
    )
    assert (
        texts(files["index.html"], "main h2")
        == texts(files["index.html"], "footer strong")
        == ["Unit B", "Unit A", "More"]
    )
    assert texts(files["ja/index.html"], "main h2")[:2] == ["Unit B", "単元"]
    ways = [attributes(files[f"{name}/index.html"], ".next-page a", "href") for name in ("b2", "b10", "a")]
    assert ways == [["../b10/"], ["../b2/", "../a/"], ["../b10/", "../other/"]]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({SETTINGS: UNITS, "content/a.md": lesson("section: frist")}, "did you mean first?"),
        ({SETTINGS: '[sections]\na = "A"\nlogo = "x.png"'}, "move it above [sections]"),
        ({"content/a.md": lesson("aliases: [/B/]"), "content/b.md": ""}, "a.md:2: the alias /B/"),
        (
            {"content/a.md": lesson("title: On aliases\naliases: [/b/]"), "content/b.md": ""},
            "a.md:3: the alias /b/",
        ),
        ({"content/a.md": lesson("aliases: x"), "content/b.md": lesson("aliases: x")}, "the alias /x/"),
        ({"content/a.md": lesson("redirect_from: /404.html")}, "the alias /404.html"),
    ],
)
def test_what_is_refused(tmp_path, files, said):
    assert said in "".join(map(str, problems(tmp_path, files)))


def test_a_readme_is_its_folders_page_and_keeps_its_address_and_links(tmp_path):
    files = build(
        tmp_path,
        {
            "content/unit/README.md": "# Unit\n\n[new](one/) [old](../one/) [file](one.md)",
            "content/unit/one.md": "[back](README.md#unit)",
            "content/both/README.md": "# Readme",
            "content/both/index.md": "# Index",
        },
    )
    assert attributes(files["unit/index.html"], "main p a", "href") == ["one/"] * 3
    assert attributes(files["unit/one/index.html"], "main p a", "href") == ["../#unit"]
    assert attributes(files["unit/readme/index.html"], "a", "href") == ["../"]
    assert texts(files["both/readme/index.html"], "h1") == ["Readme"]


def test_an_alias_keeps_the_query_and_the_anchor(visit, tmp_path):
    page = lesson("aliases: [/old]\nredirect_from:\n  - /2020/x.html", "## Part")
    files = build(tmp_path, {"content/new.md": page, "locales/ja.po": ""}, "https://example.org/hanoi/")
    assert b"old" not in files["sitemap.xml"]
    with hosted(files) as site:
        for old, new in (("ja/old/", "ja/new/"), ("2020/x.html", "new/")):
            expect(visit(f"{site}{old}?step=3#part")).to_have_url(f"{site}{new}?step=3#part")


@pytest.mark.parametrize(("front", "mark"), [("toc: true", ""), ("", "[TOC]"), ("toc: true", "[TOC]")])
def test_contents_list_the_headings_but_no_folded_one(tmp_path, front, mark):
    body = f'{mark}\n\n## [One](/)[^1]\n\n### Two\n\n??? note "Answer"\n    ## Seven\n\n[^1]: Note'
    page = build(tmp_path, {"content/a.md": lesson(front, body)})["a/index.html"]
    assert texts(page, ".contents a") == ["One", "Two"]
    assert attributes(page, ".contents a", "href") == [
        f"#{each}" for each in attributes(page, "main > :is(h2, h3)", "id")
    ]


def test_only_the_preview_shows_a_draft(tmp_path):
    source = tiny(tmp_path, {"content/a.md": lesson("draft: true\ntitle: Key")})
    assert "a/index.html" not in build_site(Options(source)).files
    assert texts(build_site(Options(source, drafts=True)).files["a/index.html"], "h1") == ["Draft Key"]


def picture(size, kind="JPEG", orientation=1, mode="RGB"):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, "Maker"
    Image.new(mode, size).save(file := io.BytesIO(), kind, exif=exif)
    return file.getvalue()


def test_pictures_have_their_sizes_and_photos_are_made_smaller(tmp_path):
    sources = {
        "content/a.md": "![a](phone.jpg)\n\n![b](small.png?raw=true){width=200} ![c](/c.svg){height=10}\n\n"
        "[![d](poster.jpg)](poster.jpg)",
        "content/phone.jpg": picture((4000, 3000), orientation=6),
        "content/small.png": picture((400, 100), "PNG"),
        "content/static/c.svg": '<svg viewBox="0 0 30 10"/>',
        "content/poster.jpg": picture((2880, 1000)),
    }
    files = build(tmp_path, sources)
    tags = [node.attributes for node in LexborHTMLParser(files["a/index.html"].decode()).css("main img")]
    assert [(tag["width"], tag["height"], tag.get("loading")) for tag in tags] == [
        ("1440", "1920", None),
        ("200", "50", "lazy"),
        ("30", "10", "lazy"),
        ("1440", "500", "lazy"),
    ]
    for href, width in map(str.split, tags[0]["srcset"].split(", ")):
        copy = Image.open(io.BytesIO(files[href.removeprefix("../")]))
        assert (f"{copy.width}w", copy.height * 3, dict(copy.getexif())) == (width, copy.width * 4, {})
    assert [Image.open(io.BytesIO(files[name])).width for name in ("phone.jpg", "poster.jpg")] == [1440, 2880]
    assert (tmp_path / "content/phone.jpg").read_bytes() == sources["content/phone.jpg"]


@pytest.mark.parametrize("size", [(40_000, 2), (12_000, 12_000)])
def test_an_absurd_picture_is_refused(tmp_path, size):
    [problem] = problems(
        tmp_path, {"content/a.md": "![a](a.png)", "content/a.png": picture(size, "PNG", mode="1")}
    )
    assert (problem.path, "too large" in problem.cause) == ("content/a.png", True)


def test_homework_gives_nothing_away_until_it_is_won(visit, tmp_path):
    files = build(tmp_path, {"content/index.md": "::: play disks=2 help=none"})
    assert b"Fewest possible: 3" not in files["index.html"]
    with hosted(files) as site:
        for page in (visit(site), visit("play/?disks=2&help=none")):
            for peg in "AB":
                page.click(f"[data-peg={peg}]")
            page.reload()
            assert state(settle(page), "step", "total") == "1 None"
            assert not any(
                word in widget(page).inner_text() for word in ("Hint", "Fewest", "solution", "Solve ")
            )
            for peg in "ACBC":
                page.click(f"[data-peg={peg}]")
            expect(page.locator(".fewest")).to_have_text("Fewest possible: 3")


COURSE = {
    SETTINGS: f'inherit = true\nlanguages = ["en", "ja"]\ntitle = "Room 4"\n{UNITS}',
    "content/a.md": lesson("title: Rules\nsection: first"),
    "content/b.md": lesson("title: Recursion\nsection: second"),
    "locales/ja.po": 'msgid "Unit A"\nmsgstr "単元"',
}


def test_a_course_opens_on_its_title_and_units_and_a_lesson_names_its_unit(visit, tmp_path, built):
    files = build_site(Options(write(tmp_path, COURSE))).files
    ours = texts(built["index.html"], "main :is(h1, h2)")
    assert texts(files["index.html"], "main :is(h1, h2)") == ["Room 4", "Unit B", "Unit A", *ours]
    assert texts(files["index.html"], "title") == ["Room 4"]
    named = [texts(files[f"{name}/index.html"], ".unit-name") for name in ("a", "ja/a", "b", "history")]
    assert named == [["Unit A"], ["単元"], ["Unit B"], []]
    with hosted(files) as site:
        page = visit(site)
        page.set_viewport_size({"width": 360, "height": 740})
        for selector in ("h1", "main a:text('Recursion')", "main a:text-is('Rules')"):
            expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def test_a_site_without_units_opens_on_the_puzzle(tmp_path):
    files = build(
        tmp_path,
        {SETTINGS: 'title = "Room 4"\ndisks = []', "content/index.md": "# Tower of Hanoi\n\n::: course"},
    )
    assert texts(files["index.html"], "main > *") == ["Tower of Hanoi"]


def test_a_home_page_of_the_owners_stays_as_it_is_written(tmp_path):
    files = build(tmp_path, COURSE | {"content/index.md": "# Welcome\n\nRead this first."})
    assert texts(files["index.html"], "main > *") == ["Welcome", "Read this first."]
