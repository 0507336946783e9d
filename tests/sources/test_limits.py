import pytest

from generator.sources.files import read_files
from tests.tiny import SETTINGS, build, problems, write

PAGE, CATALOG = "content/a.md", "locales/ja.po"
PAST = {
    "quotes": (PAGE, "# A\n\n" + ">" * 400 + " a", 3, "32 levels"),
    "lists": (PAGE, "# A\n\n" + "".join("  " * level + "- a\n" for level in range(300)), 35, "32 levels"),
    "brackets": (PAGE, "# A\n\n" + "[" * 5000, 3, "32 levels"),
    "backticks": (PAGE, "# A\n\na " + "`" * 5000, 3, "32 in a row"),
    "paragraph": (PAGE, "# A\n\n" + "word " * 3000, 3, "10,000 characters"),
    "title": (PAGE, "---\ntitle: " + "a" * 20_000 + "\n---\n# A", 2, "10,000 characters"),
    "page": (PAGE, "# Title\n\n\n" * 60_000, 150_001, "500,000 bytes"),
    "lines": (PAGE, "a\n" * 200_000, 20_001, "20,000 lines"),
    "catalog": (CATALOG, "# comment\n" * 600_000, 500_001, "5,000,000 bytes"),
    "translation": (CATALOG, f'msgid "Home"\nmsgstr "{"[" * 5000}"', 2, "32 levels"),
    "setting": (SETTINGS, "\ndisks = " + "[" * 5000 + "]" * 5000, 2, "nested too deeply"),
    "digits": (SETTINGS, f"\ndisks = [{'1' * 5000}]", 2, "too long"),
    "argument": (PAGE, "# A\n\n::: count disks=" + "1" * 5000, 3, "1 to 64"),
}


@pytest.mark.parametrize(("path", "text", "line", "limit"), PAST.values(), ids=PAST)
def test_past_a_limit_the_file_line_and_limit_are_named(tmp_path, path, text, line, limit):
    [problem] = [found for found in problems(tmp_path, {path: text}) if limit in found.cause]
    assert (problem.path, problem.line) == (path, line)


def test_a_page_at_the_limits_builds(tmp_path):
    page = build(tmp_path, {PAGE: "# A\n\n" + ">" * 32 + " " + "a" * 10_000})["a/index.html"]
    assert page.count(b"<blockquote>") == 32


def test_a_page_of_exactly_the_largest_size_is_read(tmp_path):
    assert len(read_files(write(tmp_path, {PAGE: "a" * 500_000}), []).text[PAGE]) == 500_000


@pytest.mark.parametrize(("depth", "is_read"), [(32, True), (33, False)])
def test_folders_may_be_nested_32_deep(tmp_path, depth, is_read):
    path, found = "content/" + "a/" * (depth - 1) + "a.md", []
    files = read_files(write(tmp_path, {path: "# A"}), found)
    assert (path in files.text, len(found)) == (is_read, 0 if is_read else 1)
