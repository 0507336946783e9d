"""What the dialect takes from other generators."""

import pytest

from tests.markup.lessons import PAGE, formulas, main_of, refusal, text_of
from tests.tiny import warnings

PICTURE = {"content/a.png": "a"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("<pre>\ndef f(n):\n    return n\n\nf(1)\n</pre>", "def f(n):\n    return n\n\nf(1)\n"),
        (
            "a\n<PRE><code>*a* &lt; <a href=/><b>{b}</b></a> &copy<!-- c --></code></PRE> d",
            "*a* < {b} &copy\n",
        ),
        ("- <pre>\n  #include <stdio.h>\n\n    %%\n  </pre>", "#include <stdio.h>\n\n  %%\n"),
        ("> <pre>a\n>  b</pre>", "a\n b\n"),
        ("<details><summary>Q</summary><pre>\na\n</pre></details>", "a\n"),
    ],
)
def test_pre_is_a_block_of_code(tmp_path, text, code):
    assert main_of(tmp_path, text).css_first("pre > code").text() == code
    assert warnings(tmp_path) == []


def test_pre_keeps_the_text_after_it_and_shows_nothing_that_was_hidden(tmp_path):
    assert main_of(tmp_path, "<pre>a</pre> b").css_first("pre + p").text() == "b"
    assert "would not be hidden" in refusal(tmp_path, "<pre hidden>15</pre>")
    assert "never closed" in refusal(tmp_path, "<pre><!-- 15</pre>")
    [warning] = warnings(tmp_path, {PAGE: "<pre><span hidden>15</span></pre>"})
    assert warning.cause == "the HTML <span hidden> will show as text"


@pytest.mark.parametrize(
    "text",
    [
        *(f"```{info}\nreturn 1;\n```" for info in ("{.cpp}", " { #a .cpp .numberLines }", "cpp {.a}")),
        *('<pre lang="cpp">return 1;</pre>', '<pre><code class="language-cpp">return 1;</code></pre>'),
    ],
)
def test_the_language_of_code(tmp_path, text):
    assert main_of(tmp_path, text).css_first("code.language-cpp .keyword").text() == "return"


def test_attributes_leave_a_link_and_a_picture_and_a_warning_for_each_that_is_ignored(tmp_path):
    text = "[Rules](https://example.org){target=_blank} ![a](a.png){: .center width=50%}"
    main = main_of(tmp_path, text, PICTURE)
    assert (text_of(main), main.css_first("a").attributes) == ("Rules", {"href": "https://example.org"})
    assert main.css_first("img").attributes["width"] == "50%"
    assert {each.cause for each in warnings(tmp_path)} == {
        "a link takes no target",
        "a picture takes no class",
    }


def test_a_value_after_a_link_is_still_a_value(tmp_path):
    assert text_of(main_of(tmp_path, "[a](/){n=3} [b](/){n}")) == "a3 b3"


def test_a_callout_needs_no_space_after_its_marks(tmp_path):
    text = '!!!_note "Task"\n    * Solve it.\n\n    ???_tip "Hint"\n          * Start small.'
    unspaced, spaced = (main_of(tmp_path, text.replace("_", space)) for space in ("", " "))
    assert unspaced.html == spaced.html
    assert unspaced.css_first(".callout > details li").text() == "Start small."


def test_a_sequence_with_a_space_before_its_dollar_is_a_formula(tmp_path):
    [formula] = formulas(tmp_path, "The counts are $1, 3, 7, ... $")
    assert formula.startswith("1,3,7,")
    assert formulas(tmp_path, "Pay $1, $3, ... $7\n\nPay 1 $, 3, 7 $\n\nPay $ 1, $ 3") == []
