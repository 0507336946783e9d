"""Every file in a source folder is used, or named in a warning."""

import os
import unicodedata

import pytest

from generator.build import Options, build_site
from tests.tiny import SETTINGS, attributes, build, needs_links, posix_only, problems, tiny, warnings, write


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("content/NOTES.MD", "notes/index.html"),
        ("content/b.markdown", "b/index.html"),
        ("content/Static/a.pdf", "a.pdf"),
        ("content/static/.well-known/security.txt", ".well-known/security.txt"),
        ("content/static/.htaccess", ".htaccess"),
        ("content/static/files/.htaccess", "files/.htaccess"),
    ],
)
def test_it_is_used(tmp_path, name, published):
    assert b"Mine" in build(tmp_path, {name: "# Mine"})[published]
    assert warnings(tmp_path) == []


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("locales/es.po.txt", "nothing after .po"),
        ("locales/es/LC_MESSAGES/messages.po", "like locales/es.po"),
        ("content/notes.md.txt", "end a page's name with .md"),
        ("content/notes.html", "content/static/"),
        ("content/.notes.md", "rename"),
        ("content/#1.md", "rename"),
        ("content/static/.env", "rename"),
    ],
)
def test_it_is_named_in_a_warning(tmp_path, name, fix):
    [warning] = warnings(tmp_path, {name: "# Mine"})
    assert warning.path == name
    assert fix in warning.fix
    assert not any(b"Mine" in data for data in build(tmp_path).values())


def test_litter_and_drafts_pass_in_silence(tmp_path):
    names = [
        ".DS_Store",
        "._a.md",
        "a.md~",
        "#a.md#",
        ".a.md.swp",
        "static/.gitkeep",
        "static/Thumbs.db",
        "_a/b.png",
    ]
    files = {f"content/{name}": "x" for name in names} | {"locales/ja.mo": "x"}
    assert warnings(tmp_path / "littered", files) == []
    assert build(tmp_path / "littered") == build(tmp_path / "clean")


@needs_links
def test_linked_folders_are_followed_but_not_in_a_circle(tmp_path):
    source = tiny(tmp_path / "source")
    (source / "content/class").symlink_to(write(tmp_path / "lessons", {"one.md": "# One"}))
    (source / "content/static").symlink_to(write(tmp_path / "pictures", {"a.png": "a"}))
    write(source, {SETTINGS: 'disks = []\nlinked = [".."]'})
    (tmp_path / "lessons/up").symlink_to(tmp_path)
    built = build_site(Options(source))
    assert {"class/one/index.html", "a.png"} <= built.files.keys()
    assert [warning.path for warning in built.warnings] == ["content/class/up"]


@posix_only
def test_a_pipe_is_named_and_never_read(tmp_path):
    os.mkfifo(tiny(tmp_path) / "content/a.md")
    assert [problem.path for problem in problems(tmp_path)] == ["content/a.md"]


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("in_link", ["NFC", "NFD"])
def test_composed_and_decomposed_names_are_one_name(tmp_path, on_disk, in_link):
    saved, typed = (unicodedata.normalize(form, "パズル") for form in (on_disk, in_link))
    files = build(
        tmp_path,
        {
            SETTINGS: f'disks = []\nimage = "/{typed}.png"\nheader = ["/{typed}/"]',
            "content/index.md": f"# Home\n\n[a](/{typed}.png) [b]({typed}.md)\n\n::: listing file={typed}.py",
            f"content/{saved}.md": "# B",
            f"content/static/{saved}.png": "a",
            f"content/listings/{saved}.py": "pass",
        },
    )
    quoted = "%E3%83%91%E3%82%BA%E3%83%AB"
    assert attributes(files["index.html"], "main > p a", "href") == [f"{quoted}.png", f"{quoted}/"]


@pytest.mark.parametrize("name", ["content/static/a", "content/static/robots.txt/b"])
def test_a_static_file_may_not_take_the_place_of_a_folder(tmp_path, name):
    assert [problem.path for problem in problems(tmp_path, {"content/a.md": "# A", name: ""})] == [name]


def test_a_hidden_file_is_named_with_the_character_that_hides_it(tmp_path):
    [warning] = warnings(tmp_path, {"content/.notes.md": "# Mine"})
    assert "content/.notes.md: warning: left out: its name begins with .\n" in str(warning)
