"""Marks that the dialect does not know stop the build, and ordinary prose never does."""

import pytest

from generator.markup.document import read_document
from generator.sources.pages import read_page
from tests.markup.lessons import PAGE, main_of, refusal, text_of


def faults(text):
    return read_document(read_page(PAGE, f"# T\n\n{text}")[0]).problems


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ('=== "Question"\n    How many?\n=== "Answer"\n    Three.', "==="),
        ("%%\nThe answer is 15.\n\nDo not show.\n%%", "%%"),
        ("{::comment}\nThe answer is 15.\n{:/comment}", "{::"),
        ('--8<-- "hanoi.py"', "--"),
    ],
)
def test_foreign_syntax_stops_the_build_and_the_fix_says_what_to_write(tmp_path, text, marks):
    said = refusal(tmp_path, text)
    assert said.startswith(f"3: the marks {marks} mean nothing here")
    assert all(way in said for way in ("backticks", "<!--", "??? note"))


@pytest.mark.parametrize(
    "text",
    [
        *(
            "/// details | Answer\n15\n///",
            "// 15",
            ";; 15",
            "////\n\n15\n\n////",
            ".. note 15",
            "#+BEGIN_COMMENT",
        ),
        *("- a\n- ?? 15", "> @@@ 15", '??? "Answer"\n\n    15', "<!-- a --> /* 15 */", "？？？ 答え\n　15"),
        *(
            "a %% 15 %% b",
            "a %%15\n\nb%%",
            "a {# 「15」 #} b",
            "{#\n\n15\n\n#}",
            "a {%- comment %}",
            "a {{< hide >}}",
            "a {{% x %}}",
        ),
        *(
            "a ||15|| b",
            "a >!it is 15!< b",
            "a {>> 15 <<}",
            "a [15]{.spoiler}",
            "a <%# 15 %>",
            "a <-- 15 --> b",
        ),
        *("答えは＜！-- 15", "It`s <!-- 15 --> it`s", "a\n[comment]: <> (15)"),
        *("## A %% 15 %%", "|a|\n|-|\n|{# 15 #}|", '!!! note "a %% 15 %%"\n    b', "<div>%% 15</div>"),
    ],
)
def test_the_rule_needs_no_knowledge_of_the_tool(text):
    assert any("mean nothing here" in each.cause and not each.warning for each in faults(text))


@pytest.mark.parametrize(
    "text",
    [
        *(
            "... and so on",
            '("Why?") he asked',
            '"...so"',
            "-- Lucas",
            "--help lists them",
            "-> next",
            "=> 7",
        ),
        *(
            "(-1) is odd",
            "{-1, 1} is a set",
            "(*) See below",
            "____ moves",
            "$$$ is dear",
            "../a is above",
            ":-) Hi",
        ),
        *(
            "1. Move\n2. ???\n3. Done",
            "a\n\n=====",
            "- ++ adds one\n- ^: the start",
            "[1]: Lucas, 1883, p. 5",
        ),
        *(
            "a == b and c == d",
            "a || b || c",
            "++i or i++",
            "A --> B --> C",
            "C++ and C#/F#",
            "50%-60%",
            "||v|| is 1",
        ),
        *(
            "## === in JavaScript",
            "|a|b|\n|-|-|\n|===|?<!|",
            "`%%` and $a_{\\#}$",
            "```\n%%\n```",
            "    === a",
        ),
        *(
            "……そうか。",
            "「？？？」と思った。",
            "？？？",
            "＊＊＊\n　次の日。",
            "※注意",
            "＜＜重要＞＞",
            "～～まとめ～～",
        ),
        *("！？\n　驚いた。", "(^_^) できた", "^^ どうぞ ^^", "――そして", "＜！注意！＞"),
    ],
)
def test_ordinary_prose_passes(text):
    assert faults(text) == ()


def test_the_marks_can_be_printed_as_the_fix_says(tmp_path):
    assert text_of(main_of(tmp_path, "\\=\\=\\= a \\%\\% b\n`{::c}`")) == "=== a %% b {::c}"


def test_the_line_is_that_of_the_marks():
    assert [each.line for each in faults("a `b\nc`\nd\n=== e")] == [6]


def test_a_label_that_defines_no_link_is_not_shown_in_silence():
    assert [each.cause for each in faults("[comment]: it is 15")] == ["[comment]: will show as text"]
