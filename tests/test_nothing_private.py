"""What an author holds back is left out or refused, never published."""

import base64
import io
import re

import pytest
from PIL import Image, PngImagePlugin

from generator.problems import Stopped
from tests.markup.lessons import PAGE, main_of, refusal
from tests.tiny import SETTINGS, build, needs_links, problems, tiny, warnings, write


def published(folder, files):
    """All the bytes of the site, or none if the build stops."""
    try:
        return b"".join(name.encode() + data for name, data in build(folder, files).items())
    except Stopped:
        return b""


@pytest.mark.parametrize("head", ["draft: true", "Draft: Yes # later", "published: false", "published: 'no'"])
def test_a_draft_is_left_out(tmp_path, head):
    site = published(tmp_path, {PAGE: f"---\n{head}\n---\nsecret"})
    assert (bool(site), b"secret" in site) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"---\n{head}\n---"
            for head in (
                *("drafts: true", "darft: true", "isDraft: true", "draft:", "draft: ture", "draft:true"),
                *("publish: false", "status: draft", "private: true", "draft：true", "draft = true"),
                *("title: A\n  draft: true", "author: B\n  draft: true", "author:\n  name: B\n  draft: true"),
                *("tags:\n  - a\n  draft: true", "description: >\n  a\n  draft: true", "meta: {draft: true}"),
                *("tags: [maths, Draft]", "tags: maths draft", "tags:\n  - '#wip'", "categories: [下書き]"),
                *("status:\n  - draft", "tags: [status/draft]"),
                "draft: true\ndraft: false",
            )
        ),
        "draft: true\n\n# A",
        "---\ntitle: A\n---\ndraft: true",
        "title: A\ndraft: true\n---",
        "<!-- a -->\n---\ndraft: true\n---",
        "----\ndraft: true\n----",
    ],
)
def test_a_page_that_tries_to_be_a_draft_is_never_published(tmp_path, text):
    assert b"secret" not in published(tmp_path, {PAGE: f"{text}\n\nsecret"})


def test_a_tag_that_says_draft_is_named_with_its_line(tmp_path):
    (problem,) = problems(tmp_path, {PAGE: "---\ntitle: A\ntags:\n  - a\n  - draft\n---\nsecret"})
    assert (problem.line, problem.cause) == (3, "tags: draft does not make this page a draft")


@pytest.mark.parametrize(
    "head",
    [
        *("draft: false", "# draft: true", "published: 2026-01-02", "title: Draft: a plan"),
        *("tags: [draughts, private key]", "tags: private key, hidden state", "tags: [{a: b}]"),
    ],
)
def test_other_pages_are(tmp_path, head):
    assert b"words" in published(tmp_path, {PAGE: f"---\n{head}\n---\nwords"})


@pytest.mark.parametrize(
    "text",
    [
        "a <!-- secret --> b",
        "## A <!-- secret -->",
        "## A {#b} <!-- secret -->",
        "    <!-- secret -->",
        "- a <!-- secret\n  secret -->",
        "|a|\n|-|\n|b <!-- secret -->|",
        "[a <!-- secret -->](/) ![b <!-- secret -->](/)",
        "It costs $5 <!-- secret 7$ -->",
        "<!-- a --> b <!-- secret -->",
        "<!--\n\n# secret\n\n$$\n-->",
        "<details><summary>Q <!-- secret <p> --></summary>a</details>",
        '!!! note "A <!-- secret -->"\n    b',
        "::: count <!-- secret -->",
    ],
)
def test_a_comment_is_gone(tmp_path, text):
    site = published(tmp_path, {PAGE: f"---\nlabel: L <!-- secret -->\n---\n{text}"})
    assert (bool(site), b"secret" in site) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "a <!-- b\n\nsecret -->",
        "a <!-- b\n- secret\n-->",
        "> <!-- b\n\nsecret -->",
        "## A <!-- b\nsecret -->",
    ],
)
def test_a_comment_that_leaves_its_block_is_refused(tmp_path, text):
    assert refusal(tmp_path, text).startswith("3: this comment is never closed")


@pytest.mark.parametrize(
    "text",
    [
        '??? example "Answer"\n    31',
        '??? example "Answer"\n\n    a\n\n    $$\n    31\n    $$',
        "- Why?\n\n    ??? success\n        31",
        '<details markdown="1" class="a">\n<summary>Answer</summary>\n\n31\n</details>',
    ],
)
def test_a_folded_answer_is_folded(tmp_path, text):
    assert "31" in main_of(tmp_path, text).css_first("details:not([open]) > :last-child").text()


@pytest.mark.parametrize(
    "text",
    [
        '??? example "Answer"\n31',
        '??? example "Answer"\n  31',
        '??? example "Answer"\n    a\n\n\n    31',
        "[!NOTE]- Answer\n31",
        "> [!NOTE]- Answer\n\n31",
        "|a|\n|-|\n|b <details>31</details>|",
        "<div hidden>31</div>",
        '<details open="false">31</details>',
        "<details open={false}>31</details>",
    ],
)
def test_an_answer_that_would_lie_open_is_refused(tmp_path, text):
    assert "fold" in refusal(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "folds"),
    [
        ("??? example\n    a[^x]\n\n    [^x]: 31", [1]),
        ("- > [!note]-\n  > a[^x] b[^x]\n\n[^x]: 31", [1]),
        ("??? example\n    a[^x]\n\n[^x]: b[^y]\n[^y]: 31", [1, 1]),
        ("??? example\n    a[^x]\n\n    ??? tip\n        b[^x] c[^y]\n\n[^x]: 31\n[^y]: 31", [1, 2]),
        ("a[^x]\n\n??? example\n    b[^x] c[^y]\n\nd[^z]\n\n[^x]: 1\n[^y]: 31\n[^z]: 3", [0, 1, 0]),
        ("<details><summary>Q[^x]</summary>a</details>\n\n[^x]: 1", [0]),
        ("a[^x]\n\n[^x]: b[^y]\n[^y]: c[^x]", [0, 0]),
    ],
)
def test_a_footnote_is_as_folded_as_the_text_that_refers_to_it(tmp_path, text, folds):
    main = main_of(tmp_path, text)
    for number, depth in enumerate(folds, 1):
        (note,) = main.css(f"{'details ' * depth}#note-{number}")
        assert note.attributes["value"] == str(number)
        assert not main.css(f"{'details ' * (depth + 1)}#note-{number}")


def test_static_names_that_begin_with_an_underscore(tmp_path):
    held = ["content/static/_drafts/key.md", "content/static/_key.pdf", "content/static/a/_key.pdf"]
    files = dict.fromkeys(held, "secret") | {
        f"content/static/{name}": "" for name in ("_headers", "_redirects")
    }
    assert b"secret" not in published(tmp_path, files)
    assert {"_headers", "_redirects"} <= build(tmp_path).keys()
    assert [each.path for each in warnings(tmp_path)] == ["content/static/_drafts", *held[1:]]


@needs_links
@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("content/static/a.txt", "source/.env"),
        ("content/static/a.txt", "source/notes.txt"),
        ("content/static/a.txt", "source/content/_drafts/key.txt"),
        ("content/static/a", "outside"),
        ("content/a.md", "outside/key.txt"),
        ("content/listings/a.py", "outside/key.txt"),
        ("widgets/a/a.png", "outside/key.txt"),
    ],
)
def test_a_link_out_of_the_content_is_refused(tmp_path, link, target):
    names = ["source/.env", "source/notes.txt", "source/content/_drafts/key.txt", "outside/key.txt"]
    source = write(tmp_path, dict.fromkeys(names, "secret")) / "source"
    (source / link).parent.mkdir(parents=True, exist_ok=True)
    (source / link).symlink_to(tmp_path / target)
    assert [problem.path for problem in problems(source)] == [link]


@needs_links
def test_linked_names_a_folder_and_nothing_beyond_it(tmp_path):
    source = tiny(
        write(tmp_path, {"shared/a.txt": "a", "key.txt": "secret"}) / "source", {"content/static/b": "b"}
    )
    (source / "content/static/shared").symlink_to(tmp_path / "shared")
    (source / "content/static/c").symlink_to("b")
    settings = {SETTINGS: 'disks = []\nlinked = ["../shared"]'}
    assert [build(source, settings)[name] for name in ("shared/a.txt", "c")] == [b"a", b"b"]
    (tmp_path / "shared/key.txt").symlink_to(tmp_path / "key.txt")
    assert [problem.path for problem in problems(source, settings)] == ["content/static/shared/key.txt"]


def photo(kind, orientation=6, **options):
    """Held on its side: red is at the left in the file, and at the top when it is seen."""
    image, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    image.paste("red", (0, 0, 32, 32))
    exif[0x0112], exif[0x010F] = orientation, "secret camera"
    exif.get_ifd(0x8825).update({1: "N", 2: (35.0, 41.0, 0.0), 18: "secret place"})
    image.save(data := io.BytesIO(), kind, exif=exif.tobytes(), **options)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("a.JPG", "JPEG"),
        ("a.png", "PNG"),
        ("a.png", "JPEG"),
        ("a.webp", "WEBP"),
        ("a.avif", "AVIF"),
        ("a.tif", "TIFF"),
    ],
)
@pytest.mark.parametrize("folder", ["content", "content/static"])
def test_a_photo_loses_its_place_and_stands_upright(tmp_path, folder, name, kind):
    files = {f"{folder}/{name}": (taken := photo(kind)), PAGE: f"![a](/{name})"}
    data = build(tmp_path, files)[name]
    seen = Image.open(io.BytesIO(data))
    assert (b"secret" in taken, b"secret" in data, seen.size) == (True, False, (32, 64))
    assert seen.convert("RGB").getpixel((16, 8))[0] > 200
    assert (tmp_path / folder / name).read_bytes() == taken


def test_wherever_a_photo_says_it_and_however_it_is_used(tmp_path):
    notes, plain = PngImagePlugin.PngInfo(), Image.new("RGB", (8, 8))
    notes.add_itxt("XML:com.adobe.xmp", "secret")
    saved = {name: io.BytesIO() for name in ("xmp.png", "comment.jpg", "clean.jpg")}
    plain.save(saved["xmp.png"], "PNG", pnginfo=notes)
    camera = Image.open(io.BytesIO(photo("JPEG"))).getexif()
    plain.save(saved["comment.jpg"], "JPEG", comment="secret", exif=camera)
    plain.save(saved["clean.jpg"], "JPEG")
    files = {f"content/static/{name}": data.getvalue() for name, data in saved.items()} | {
        "content/static/film.jpg": saved["clean.jpg"].getvalue() + b"secret",
        "content/static/two.jpg": photo("MPO", save_all=True, append_images=[plain]),
        "content/static/logo.jpg": photo("JPEG", 1),
        SETTINGS: "disks = []\nlogo = 'logo.jpg'",
        "templates/styles/print.css": "a { background: url(wall.jpg) }",
        "templates/styles/wall.jpg": photo("JPEG"),
    }
    built = build(tmp_path, files)
    assert [name for name in built if b"secret" in built[name]] == []
    assert base64.b64encode(built["logo.jpg"]) in built["404.html"]
    assert built["clean.jpg"] == saved["clean.jpg"].getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.heic", b"\0\0\0\x18ftypmif1"), ("a.jpg", b"\0\0\0\x18ftypheic"), ("a.jpg", photo("JPEG")[:-60])],
    ids=range(3),
)
def test_a_photo_that_cannot_be_cleaned_is_refused(tmp_path, name, data):
    [problem] = problems(tmp_path, {f"content/static/{name}": data})
    assert (problem.path, problem.fix) == (f"content/static/{name}", "export it as JPEG or PNG")


@pytest.mark.parametrize(
    "text",
    [
        *(f"{mark}\n    KEY" for mark in ('??? "Answer"', "?? example", "???? example", "？？？ example")),
        '??? example "A"\n    a\n\n  KEY',
        *("‹!— KEY —>", "<!- KEY -->", "<! -- KEY -->", "<-- KEY -->", "<!-- a <!-- b --> KEY -->"),
        *("%% KEY %%", "{# KEY #}", "{% comment %}KEY{% endcomment %}", "{/* KEY */}", "Text\n[//]: # (KEY)"),
        "It`s <!-- KEY it`s -->",
    ],
)
def test_a_near_miss_at_hiding_something_stops_the_build(tmp_path, text):
    assert re.search("mean nothing here|falls out", str(refusal(tmp_path, text)))
