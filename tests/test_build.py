import os
import subprocess
import sys

from generator.sources.folder import bundled_source
from generator.sources.page_list import ANY_COUNT
from tests.hosting import BASE_URL
from tests.tiny import SETTINGS, attributes, build, contents, tiny

JAPANESE = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "Rules"
msgstr "規則"
"""
RULES = {"content/rules.md": "---\ntitle: Rules\n---\n## Rules\n", "locales/ja.po": JAPANESE}


def test_disk_counts_add_and_remove_pages(tmp_path):
    text = (bundled_source() / ANY_COUNT).read_bytes()
    files = build(
        tmp_path,
        {
            SETTINGS: "disks = [11, 12]",
            ANY_COUNT: text,
            "content/solutions/3-disks.md": text,
            "content/solver.md": "# Solver",
        },
    )
    assert attributes(files["solutions/11-disks/index.html"], "[data-packed]", "data-total") == ["2047"]
    assert files["solutions/12-disks/moves.csv"].endswith(b"\r\n4095,1,B,C\r\n")
    assert "solutions/3-disks/index.html" not in files


def test_metadata_is_absolute_and_links_are_relative(tmp_path):
    files = build(tmp_path, RULES, BASE_URL)
    page, english, japanese = files["ja/rules/index.html"], f"{BASE_URL}rules/", f"{BASE_URL}ja/rules/"
    assert attributes(page, "[rel=canonical]", "href") == [japanese]
    assert attributes(page, "[rel=alternate]", "hreflang") == ["en", "ja", "x-default"]
    assert attributes(page, "[rel=alternate]", "href") == [english, japanese, english]
    assert attributes(page, "a[hreflang]", "href") == ["../../rules/", "./"]
    assert attributes(page, "main h2", "id") == ["rules"]
    assert japanese.encode() in files["sitemap.xml"]
    assert f"{BASE_URL}sitemap.xml".encode() in files["robots.txt"]
    assert attributes(files["404.html"], "a", "href") == ["/hanoi/", "/hanoi/ja/"]
    assert b"<style>" in files["404.html"]


def test_without_a_base_url_only_what_needs_one_is_left_out(tmp_path):
    files = build(tmp_path, RULES)
    assert set(build(tmp_path, RULES, BASE_URL)) - set(files) == {"sitemap.xml"}
    assert not attributes(files["rules/index.html"], "[rel=canonical], [rel=alternate]", "href")
    assert [name for name in files if name.startswith((".", "_"))] == [".nojekyll"]


def test_the_bytes_depend_on_no_editor_path_locale_or_hash_seed(tmp_path):
    pages = {**RULES, "content/円盤.md": "# 円盤\n\n::: count\n"}
    windows = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in pages.items()}
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for name, files, env in (("plain", pages, {}), ("塔 é", windows, ascii_only)):
        subprocess.run(
            [sys.executable, "-m", "hanoi_site", "build", "--base-url", BASE_URL[: -1 if env else None]],
            cwd=tiny(tmp_path / name, files),
            env={**os.environ, **env, "PYTHONHASHSEED": str(len(name))},
            check=True,
        )
    assert "円盤/index.html" in contents(tmp_path / "plain/site")
    assert contents(tmp_path / "plain/site") == contents(tmp_path / "塔 é/site")


def test_workers_change_neither_the_site_nor_its_problems(source):
    """Run in a new process, because this one may have threads and so must not fork."""
    code = """
import sys
from pathlib import Path
from generator.build import Options, build_site
from generator.problems import Stopped
def outcome(workers):
    try:
        return list(build_site(Options(Path(sys.argv[1]), workers=workers)).files.items())
    except Stopped as stopped:
        print(stopped)
        return stopped.problems
assert outcome(3) == outcome(1)
"""
    with (source / "locales/ja.po").open("a") as catalog:
        catalog.write("\n# Edited, it lies over the bundled catalog.\n")
    assert subprocess.check_output([sys.executable, "-c", code, source]) == b""
    (source / "content/notes.md").write_text("# Notes\n\n[a](/nowhere/)\n\n{nothing}\n")
    printed = subprocess.check_output([sys.executable, "-c", code, source], text=True)
    assert "notes.md:3: dead link" in printed
    assert "notes.md:5: cannot compute" in printed


def test_long_menus_are_cut_and_lead_to_a_page_of_all_pages(tmp_path):
    files = build(tmp_path, {f"content/{number:02}.md": f"# Page {number}" for number in range(30)})
    assert attributes(files["29/index.html"], "footer nav a", "href") == [
        *(f"../{number:02}/" for number in range(20)),
        "../all-pages/",
    ]
    assert len(attributes(files["all-pages/index.html"], "main .guide a", "href")) == 30
    assert "all-pages/index.html" not in build(tmp_path / "small", {"content/one.md": "# One"})
