import pytest

from generator.build import Options, build_site
from generator.sources import accent
from generator.sources.site import load_sources
from hanoi_site.cli import main
from tests.conftest import ROOT
from tests.hosting import BASE_URL
from tests.tiny import (
    SETTINGS,
    attributes,
    build,
    flawless,
    own_warnings,
    problems,
    untranslated,
    warnings,
    write,
)

LESSON = "---\nlanguage: ja\ntitle: 授業\n---\n円盤を\n動かす。[解く](/solver/)"
ADDRESSES = [page.address for page in load_sources(ROOT).pages if page.address != "/"]


def inheriting(folder, settings, files=None, **options):
    write(folder, {SETTINGS: f"inherit = true\n{settings}", **(files or {})})
    return flawless(Options(folder, BASE_URL, **options)).files


def test_japanese_is_the_root_and_a_lesson_stays_in_it(tmp_path):
    settings = 'languages = ["ja", "en"]\ntitle = "数学部 <b>"\nfooter = "**三年二組**の[授業](/lesson/)"'
    write(tmp_path, {SETTINGS: f"inherit = true\n{settings}", "content/lesson.md": LESSON})
    built = build_site(Options(tmp_path, BASE_URL))
    assert [warning.cause for warning in own_warnings(built)] == ["the HTML <b> will show as text"]
    files = built.files
    home, english, lesson = (files[f"{name}index.html"] for name in ("", "en/", "lesson/"))
    assert [attributes(page, "html", "lang") for page in (home, english, files["404.html"])] == [
        ["ja"],
        ["en"],
        ["ja"],
    ]
    assert attributes(english, "[rel=alternate]", "href") == [BASE_URL, f"{BASE_URL}en/", BASE_URL]
    assert attributes(files["404.html"], "li:first-child a", "href") == ["/hanoi/", "/hanoi/en/"]
    assert not [name for name in files if name.startswith(("ja/", "de/", "en/lesson"))]
    assert "円盤を動かす。" in lesson.decode()
    assert attributes(lesson, "a[hreflang]", "href") == ["./", "../en/"]
    assert attributes(lesson, "[rel=alternate]", "hreflang") == ["ja", "x-default"]
    assert files["sitemap.xml"].count(b"lesson") == 1
    assert (
        attributes(home, ".menu a", "href").count("lesson/"),
        b"lesson/" in english.partition(b"colophon")[0],
    ) == (1, False)
    assert '<bdi lang="ja">数学部 &lt;b&gt;</bdi>' in english.decode()
    assert "../lesson/" in attributes(english, ".colophon a", "href")
    whole = [english, *([home, lesson] * (not untranslated("ja")))]
    assert not any(attributes(page, "main > .notice, .missing", "class") for page in whole)


def test_a_page_in_one_language_leaves_ours_to_the_others(tmp_path):
    files = inheriting(tmp_path, 'languages = ["ja", "de"]', {"content/index.md": LESSON})
    assert "<h1>授業</h1>" in files["index.html"].decode()
    assert b'data-hanoi="replay"' in files["de/index.html"]
    assert "en/index.html" not in files


def test_a_japanese_page_without_its_language_is_named(tmp_path):
    found = warnings(tmp_path, {SETTINGS: 'disks = []\nlanguages = ["ja"]', "content/index.md": "# 授業"})
    assert "put language: ja in its front matter" in [warning.fix for warning in found]


def test_an_inheriting_catalog_holds_only_what_ours_lacks(tmp_path):
    write(tmp_path, {SETTINGS: "inherit = true", "content/mine.md": "# My lesson"})
    for words in (["add", "ja"], ["update"]):
        assert main(["locale", *words, "--source", str(tmp_path)]) == 0
    assert (tmp_path / "locales/ja.po").read_text("utf-8").count("msgid ") == 2 + untranslated("ja")
    assert sorted(path.name for path in (tmp_path / "locales").iterdir()) == ["ja.po", "messages.pot"]


@pytest.mark.parametrize("dropped", [["/solver/"], ADDRESSES[::2], ADDRESSES[1::2], ADDRESSES], ids=len)
def test_any_page_can_be_dropped(tmp_path, dropped):
    patterns = [f"{address}*" if address == "/solutions/" else address for address in dropped]
    files = inheriting(tmp_path, f'languages = ["en"]\ndrop = {patterns}')
    assert not [address for address in dropped if f"{address[1:]}index.html" in files]
    assert not [name for name in files if name.endswith(".html") and b'href=""' in files[name]]
    assert (b"the solver starts from" in files["index.html"]) == ("/solver/" in dropped)


def test_the_pages_for_one_and_two_disks_read_properly(tmp_path):
    files = inheriting(tmp_path, 'languages = ["en", "ja"]\ndisks = [1, 2]')
    text = (files["solutions/1-disks/index.html"] + files["solutions/2-disks/index.html"]).decode()
    assert not any(words in text for words in ("0 moves", "1 moves", "1 disks", "After move 0"))


@pytest.mark.parametrize("typed", ["#1f5f8b", "navy", "rgb(0 90 60)", "＃８００", "663399", "black"])
def test_an_accent_is_readable_in_both_schemes(tmp_path, typed):
    files = build(tmp_path, {SETTINGS: f'disks = []\naccent = "{typed}"'})
    sheet = files[attributes(files["index.html"], "[rel=stylesheet]", "href")[0]].decode()
    light, dark = (piece[:7] for piece in sheet.split("--accent:")[-2:])
    assert light == accent.read_accent(typed)
    assert accent.contrast(dark, accent.DARK_PAPER) > 7
    assert all(f"--paper:{paper}" in sheet for paper in (accent.PAPER, accent.DARK_PAPER))
    assert f"--accent:{light}".encode() in files["404.html"]


def test_a_pale_accent_is_a_warning_whose_fix_works(tmp_path):
    [warning] = warnings(tmp_path, {SETTINGS: 'disks = []\naccent = "gold"'})
    assert (warning.line, "contrast" in warning.cause) == (2, True)
    assert warnings(tmp_path, {SETTINGS: f"disks = []\naccent = {warning.fix.split()[-1]}"}) == []


def test_outside_scripts_widen_the_policy_and_end_the_promise(tmp_path):
    assert (
        b"no trackers"
        in build(tmp_path, {SETTINGS: 'disks = []\nscripts = ["a.js"]', "content/static/a.js": ""})[
            "index.html"
        ]
    )
    page = build(
        tmp_path, {SETTINGS: 'disks = []\nscripts = ["https://a.example/c.js?x=1&y"]\nallow = ["b.example"]'}
    )["index.html"]
    assert (
        "script-src 'self' https://a.example https://b.example 'sha"
        in attributes(page, "[http-equiv]", "content")[0]
    )
    assert attributes(page, "script[defer]", "src") == ["https://a.example/c.js?x=1&y"]
    assert b"no trackers" not in page


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("content/a.md", "# A\n![a](https://a.example/a.png)"),
        ("templates/parts/footer.html", '\n<script src="https://a.example/a.js"></script>'),
        ("templates/parts/footer.html", '\n<iframe src="//a.example/film"></iframe>'),
        ("templates/styles/print.css", "\na { background: url(https://a.example/a.png); }"),
        ("client/runtime/site.js", '\nimport "https://a.example/a.js";'),
    ],
)
def test_what_the_policy_would_block_is_named_with_a_fix_that_works(tmp_path, path, text):
    [warning] = warnings(tmp_path, {path: text})
    assert (warning.path, warning.line) == (path, 2)
    assert 'allow = ["https://a.example"]' in warning.fix
    assert warnings(tmp_path, {SETTINGS: 'disks = []\nallow = ["https://a.example"]'}) == []


def test_an_inline_script_is_named(tmp_path):
    [warning] = warnings(tmp_path, {"templates/parts/footer.html": "\n<script>count()</script>"})
    assert (warning.path, warning.line, "inline script" in warning.cause) == (
        "templates/parts/footer.html",
        2,
        True,
    )


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ('inherit = "yes"', "not true or false"),
        ('languages = ["jp"]', "did you mean ja"),
        ('languages = ["sv"]', "no catalog for sv"),
        ("languages = []", "names no language"),
        ('drop = ["/"]', "needs its home page"),
        ('drop = ["/nothing/"]', "no page /nothing/"),
        ('accent = "red;}body{display:none"', "not a colour"),
        ('accent = "#0008"', "transparent"),
        ('logo = "a.png"', "no file /a.png"),
        ('footer = "[a](javascript:f())"', "unsafe link"),
        ('footer = "[a](/nothing/)"', "dead link"),
        ('styles = ["../site.toml"]', "outside content/static/"),
        ('scripts = ["http://a.example/a.js"]', "https://"),
        ('scripts = ["javascript:f()"]', "not a full address"),
        ('allow = ["https://a.example; script-src *"]', "not a full address"),
        ('allow = ["*"]', "does not name one site"),
        ('repository = "javascript:f()"', "not a full address"),
    ],
)
def test_a_bad_setting_has_its_line_and_cause(tmp_path, setting, cause):
    [problem] = problems(tmp_path, {SETTINGS: f"disks = []\n{setting}"})
    assert (problem.path, problem.line) == (SETTINGS, 2)
    assert cause in problem.cause


def test_one_slip_in_the_settings_is_one_problem(tmp_path):
    write(
        tmp_path, {SETTINGS: 'inherit = true\ntitle = "Club\nlanguages = ["ja"]', "content/lesson.md": LESSON}
    )
    sources = load_sources(tmp_path)
    assert [(problem.path, problem.line) for problem in sources.problems] == [(SETTINGS, 2)]
    assert {"/", "/lesson/"} <= {page.address for page in sources.pages}


@pytest.mark.parametrize(("grey", "count"), [("#707070", 0), ("#777777", 1)])
def test_an_accent_needs_the_contrast_that_wcag_asks_of_text(tmp_path, grey, count):
    """On our paper, they have 4.6 and 4.2."""
    assert len(warnings(tmp_path, {SETTINGS: f'disks = []\naccent = "{grey}"'})) == count


def test_an_svg_for_shared_links_is_only_a_warning(tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    [warning] = warnings(tmp_path, {SETTINGS: 'disks = []\nimage = "a.svg"', "content/static/a.svg": drawing})
    assert (warning.line, warning.fix) == (2, "save it as PNG or JPEG")


def test_a_site_that_names_no_disks_has_3_to_10(tmp_path):
    write(tmp_path, {SETTINGS: "", "content/solutions/_any-count.md": "# Solution"})
    assert {page.disks for page in load_sources(tmp_path).pages} == {3, 4, 5, 6, 7, 8, 9, 10}


def test_the_first_setting_that_strays_under_sections_is_named(tmp_path):
    [problem] = problems(tmp_path, {SETTINGS: 'disks = []\n[sections]\ntitle = "A"\nfooter = "B"'})
    assert problem.cause == "sections: title counts as one of them, so move it above [sections]"
