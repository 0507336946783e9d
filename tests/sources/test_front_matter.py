import pytest

from generator.sources.pages import read_page
from tests.releases import upgrade
from tests.tiny import tiny


def read(head):
    page, problems = read_page("content/a.md", f"---\n{head}\n---\n")
    return page, [problem for problem in problems if not problem.warning]


@pytest.mark.parametrize(
    ("written", "title"),
    [
        *(
            (text, text)
            for text in ("Unit 1: Towers", "Lesson #1", "{disks} disks", "*Big* [one](/)", "1.10", "no")
        ),
        (r"$\frac{1}{2}$", r"$\frac{1}{2}$"),
        ('"A" and "B"', '"A" and "B"'),
        ("'It''s' # a note", "It's"),
        (r'"a \"b\" \\ \u5854"', 'a "b" \\ 塔'),
        (">-\n  one\n  two", "one two"),
        ("one\n  two", "one two"),
    ],
)
def test_a_title_is_what_was_typed(written, title):
    page, problems = read(f"title: {written}\nlanguage: no # Norwegian")
    assert (page.title.value, page.language, problems) == (title, "no", [])


def test_other_fields_are_yaml():
    page, _ = read("author:\n  name: A\n  rooms: [1, 2]\nsame: &x b\nagain: *x")
    assert (dict(page.fields["author"]), page.fields["again"]) == ({"name": "A", "rooms": ("1", "2")}, "b")


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ("a: !!python/object/apply:os.getcwd []", "YAML tag"),
        ("a: &a [*a]", "too"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "10,000 values",
        ),
        ("a: " + "[" * 5000, "too deeply"),
        ("a: \x07", "control character"),
        ("order: 1\norder: 2", "twice"),
        ("section: [a]", "one value"),
    ],
    ids=lambda value: value[:20],
)
def test_it_is_refused(head, cause):
    assert cause in read(head)[1][0].cause


@pytest.mark.parametrize(
    ("head", "field", "value"),
    [
        (r'title: "$\frac{1}{2}$"', "title", r"$\frac{1}{2}$"),
        ("title: Lesson # 1", "title", "Lesson # 1"),
        ("title: One: a\n  and b", "title", "One: a and b"),
        ("section：learn", "section", "learn"),
        ("title: A\n  order: 3", "order", 3),
        ("colour: #fff", "colour", "#fff"),
        ("by: @ann: one", "by", "@ann: one"),
        ("tags:\n- *a\n- b", "tags", ("*a", "b")),
    ],
)
def test_what_1_1_read_otherwise_is_refused_until_upgrade_mends_it(tmp_path, head, field, value):
    assert read(f"# why\n{head}\nlabel: L")[1]
    assert upgrade(tiny(tmp_path, {"content/a.md": f"---\n# why\n{head}\nlabel: L\n---\nText\n"})) == 0
    text = (tmp_path / "content/a.md").read_text("utf-8")
    page, problems = read_page("content/a.md", text)
    found = getattr(page, field, None) or page.fields[field]
    assert (getattr(found, "value", found), problems) == (value, ())
    assert (text.startswith("---\n# why\n"), text.endswith("label: L\n---\nText\n")) == (True, True)


def test_upgrade_never_hides_a_misplaced_draft_in_a_value(tmp_path):
    text = "---\nauthor: A: b\n  draft: true\n---\n"
    upgrade(tiny(tmp_path, {"content/a.md": text}))
    assert (tmp_path / "content/a.md").read_text() == text


def test_null_is_absent():
    page, problems = read_page("content/a.md", "---\naliases: null\ndescription: ~\ntitle: Null\n---")
    assert (page.aliases, page.description, page.title.value, problems) == ((), None, "Null", ())


def test_a_draft_of_null_is_still_refused():
    assert [each.cause for each in read_page("content/a.md", "---\ndraft: ~\n---")[1]] == ["draft is empty"]


def test_three_dots_end_it():
    page, problems = read_page("content/a.md", "---\ntitle: A\n...\nText\n\n---\n")
    assert (page.title.value, page.body, problems) == ("A", "\n\n\nText\n\n---\n", ())


def test_toml_is_read_as_the_same_yaml_would_be():
    toml = 'title = "A: b"\norder = 3\ndraft = true\naliases = ["/old/"]\ndate = 2026-01-02\n[by]\nname = "C"'
    yaml = "title: A: b\norder: 3\ndraft: true\naliases: [/old/]\ndate: 2026-01-02\nby:\n  name: C"
    page, problems = read_page("content/a.md", f"+++\n{toml}\n+++\nText")
    same, _ = read_page("content/a.md", f"---\n{yaml}\n---\nText")
    assert (page, dict(page.fields), page.draft, problems) == (same, dict(same.fields), True, ())


@pytest.mark.parametrize(
    ("toml", "line", "cause"),
    [
        ("a = 1\ntitle: A", 3, "not valid TOML"),
        ('title = "$\\theta$"', 2, "TOML changes \\t"),
        ("title = [1]", 2, "must be one value"),
        ("[extra]\ndraft = true", 3, "does not make this page a draft"),
        ('tags = ["draft"]', 2, "does not make this page a draft"),
    ],
)
def test_toml_is_refused(toml, line, cause):
    [problem] = read_page("content/a.md", f"+++\n{toml}\n+++")[1]
    assert (problem.line, cause in problem.cause) == (line, True)


def test_a_toc_that_is_neither_yes_nor_no_is_only_a_warning():
    page, [problem] = read_page("content/a.md", "---\ntoc: left\n---")
    assert (page.has_toc, problem.warning, problem.line) == (False, True, 2)


def test_a_field_that_is_nearly_spelt_as_draft_is_refused():
    _, found = read_page("content/a.md", "---\ndrf: true\n---")
    assert [each.cause for each in found if not each.warning] == ["drf: true does not make this page a draft"]
