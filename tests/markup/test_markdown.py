import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.markup.lessons import refusal
from tests.tiny import build, problems, warnings

FILES = dict.fromkeys(["content/static/a.png", "content/beside.png", "content/files/my sheet.pdf"], "a")
CASES = {
    "- a\n  - b\n    - c\n- d": "<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>",
    "- a\n\t- b": "<ul><li>a<ul><li>b</li></ul></li></ul>",
    "3) a\n   - b\n4) c": '<ol start="3"><li>a<ul><li>b</li></ul></li><li>c</li></ol>',
    "Text:\n- a\nb": "<p>Text:</p><ul><li>a b</li></ul>",
    "Sold in\n1883. Then": "<p>Sold in 1883. Then</p>",
    "1. a\n   ```sh\n   {x}\n   ```\n2. b": '<ol><li>a<pre><code class="language-sh">{x}</code></pre></li><li>b</li></ol>',
    "> q\n> ```\n> x\n> ```": "<blockquote><p>q</p><pre><code>x</code></pre></blockquote>",
    "```\n::: a\n- <b>\n````": "<pre><code>::: a- &lt;b&gt;</code></pre>",
    "Text:\n\n  - a\n  - b": "<ul><li>a</li><li>b</li></ul>",
    "- a\n    - b\n    - c": "<ul><li>a<ul><li>b</li><li>c</li></ul></li></ul>",
    "- a\n\t- b\n\t- c": "<ul><li>a<ul><li>b</li><li>c</li></ul></li></ul>",
    "Text\n|a|\n|-|\n|b|\n## c": '</tbody></table></div><h2 id="c">c</h2>',
    "[r]\n\n```\n[r]: /\n```": "<p>[r]</p>",
    "##Rules\n\n#1 is small": '<h2 id="rules">Rules</h2><p>#1 is small</p>',
    "|a|\n|-|\n|`x\\|y` {n = 2\\|peg\\|pegs}|": "<td><code>x|y</code> 2 pegs</td>",
    "~~a~~ ~b~": "<del>a</del> ~b~",
    "a  \nb\\\nc\nd": "a<br>b<br>c d",
    "- [ ] a\n- [x] b": '<input type="checkbox">a</label></li><li class="task"><label><input type="checkbox" checked',
    "(https://a.org/a_b_(c)). www.a.org,": '(<a href="https://a.org/a_b_(c)">https://a.org/a_b_(c)</a>). <a href="https://www.a.org">',
    "https://a.org/x?a=1&b=2を見る": '<a href="https://a.org/x?a=1&amp;b=2">https://a.org/x?a=1&amp;b=2</a>を見る',
    "[a](mailto:a@b.org) <c@d.org> e@f.org.": '"mailto:a@b.org">a</a> <a href="mailto:c@d.org">c@d.org</a> <a href="mailto:e@f.org">',
    "[https://a.org](https://b.org)": '<p><a href="https://b.org">https://a.org</a></p>',
    "[x](https://example.org/$a/$b) https://a.org/$a/$b": '"https://example.org/$a/$b">x</a> <a href="https://a.org/$a/$b">',
    "```python\nif 1: '<'\n```": '<span class="keyword">if</span>',
    "```nothing\n<\n```": ">&lt;</code>",
    "<details><summary>*Q*</summary>A</details>": "<details><summary><em>Q</em></summary><p>A</p></details>",
    "<details open>\n<summary>\nQ\n</summary>\n\n- a\n</details>": '<details open=""><summary>Q</summary><ul><li>a</li></ul></details>',
    "a[^x] b[^X]\n\n[^x]: c\n    d": '<a href="#note-1">[1]</a></sup></p><ol class="footnotes"><li id="note-1" value="1">c d<a',
    "![a](beside.png) [b](<files/my sheet.pdf>)": 'src="../beside.png"> <a href="../files/my%20sheet.pdf">',
    "$ \\frac{1}{2} $ \\(a_1\\)": "<mfrac><mn>1</mn><mn>2</mn></mfrac></math></bdi> <bdi",
    "```math\na^2\n```": '<math display="block"><msup>',
    "a\n\n* * *": "<p>a</p><hr>",
    "|a|\n|-:|\n|b|": '<th class="align-right">a</th></tr></thead><tbody><tr><td class="align-right">b',
    "![a](/a.png)": 'src="../a.png"',
    "![a](static/a.png)": 'src="../a.png"',
    "[a][r] `b[r]`\n\n[r]: index.md": '<p><a href="../">a</a> <code>b[r]</code></p>',
    "$5 and $10, {1, 2} \\{b\\}": "<p>$5 and $10, {1, 2} {b}</p>",
    "$2^10$ {n = tower_length(10)|move|moves}": "<msup><mn>2</mn><mn>10</mn></msup></math></bdi> 1,023 moves",
    "<font>x</font><!-- note -->": "<p>&lt;font&gt;x&lt;/font&gt;</p>",
    "- a\n\n  more\n- b": "<ul><li><p>a</p><p>more</p></li><li><p>b</p></li></ul>",
    "[m](https://example.org/?id=1&section=2&region=jp)": 'href="https://example.org/?id=1&amp;section=2&amp;region=jp"',
    "詳しくはhttps://ja.wikipedia.org/wiki/ハノイの塔。": '<a href="https://ja.wikipedia.org/wiki/ハノイの塔">https://ja.wikipedia.org/wiki/ハノイの塔</a>。',
    "（https://fr.wikipedia.org/wiki/Tours_de_Hanoï）": "Tours_de_Hanoï</a>）",
    "**https://a.org/x_y** a_b@c.org": '<strong><a href="https://a.org/x_y">https://a.org/x_y</a></strong> <a href="mailto:a_b@c.org">',
    "50\\% \\& \\< `` a``` b ``": "<p>50% &amp; &lt; <code>a``` b</code></p>",
    "[![a](/a.png)][ref]\n\n[ref]: https://a.org": '<a href="https://a.org"><img alt="a" src="../a.png"></a>',
    "[b](files/my sheet.pdf) [c](/?n={n = 1 + 1})": '<a href="../files/my%20sheet.pdf">b</a> <a href="../?n=2">',
    "これは**「塔」**と**$n$**です": "これは<strong>「塔」</strong>と<strong><bdi",
    "**탑(A)**은 \\{n\\} {n = 1}": "<strong>탑(A)</strong>은 {n} 1",
    "## Pegs & disks\n## Größe\n[a](#pegs--disks) [b](#größe) [c](#pegs-disks) [d](#t)": '<h2 id="pegs-disks"><span id="pegs--disks"></span>Pegs',
    "## A\n## A\n[a](#a-1) [b](#a-2)": '<h2 id="a-2"><span id="a-1"></span>A',
    "H<sub>2</sub>O<br><kbd onclick=f()>*K*</kbd><mark>m</mark>": "H<sub>2</sub>O<br><kbd><em>K</em></kbd><mark>m</mark>",
    '<img src="/a.png" width="200" onerror="f()"> ![b](/a.png){width=50}': '<img alt="" src="../a.png" width="200"> <img alt="b" src="../a.png" width="50" loading="lazy">',
    "<ruby>塔<rt>とう</rt></ruby> *a<b>c* d</b>": "<ruby>塔<rt>とう</rt></ruby> <em>a&lt;b&gt;c</em> d&lt;/b&gt;",
    '<p align="center"><a href="/">x</a></p>': '<div class="align-center"><p><a href="../">x</a></p></div>',
    '<p>\n    <a href="/">\n        x</a>\n</p>': '<div><p><a href="../"> x</a></p></div>',
    "{$a..$b} $dir/$file": "<p>{$a..$b} $dir/$file</p>",
    "> [!TIP]\n> a": '<div class="callout" data-kind="tip"><p class="title">Tip</p><p>a</p></div>',
    "> [!theorem] *A*\n> b\n> > c": 'data-kind="theorem"><p class="title"><em>A</em></p><p>b</p><blockquote><p>c</p></blockquote></div>',
    ">[!Question]\n>\n> - a": '<p class="title">Question</p><ul><li>a</li></ul></div>',
    "> [!NOTE]- Answer\n> 31": '<details class="callout" data-kind="note"><summary>Answer</summary><p>31</p></details>',
    "> [!a](/)": '<blockquote><p><a href="../">!a</a>',
    "<div>$$\na_1\n$$</div>\nb": "</msub></math></span></p></div><p>b</p>",
    "- <div>$$\\begin{align}\n  a&=b\n  \\end{align}$$</div>\n- c": "</math></span></p></div></li><li>c</li>",
    "So \\$$x_1$$ is, \\$$5$ and": "So <bdi",
    "$\\\\{z\\\\}$": 'aria-label="{z}"',
    '!!! note "*B*"\n    a\n\nb': '<p class="title"><em>B</em></p><p>a</p></div><p>b</p>',
    "!!! Wow !!!": "<p>!!! Wow !!!</p>",
    "<!--\n- a\n-->\nb": "</h1><p>b</p>",
}


@pytest.mark.parametrize(("markdown", "html"), CASES.items())
def test_markdown_as_owners_write_it(tmp_path, markdown, html):
    files = build(tmp_path, {"content/new.md": f"# T\n\n{markdown}\n", **FILES})
    assert html in re.sub(r'\n| dir="ltr"| tabindex="0"', "", files["new/index.html"].decode())


def test_a_cell_that_a_table_would_drop_is_refused(tmp_path):
    assert refusal(tmp_path, "| a | b |\n|-|-|\n| 1 | 2 |\n| `x|y` | 2 |").startswith("6: this row has more")


@pytest.mark.parametrize(
    ("name", "text", "headings"),
    [
        ("a.md", "---\ntitle: One\n---\n# Two", ["One", "Two"]),
        ("a.md", "---\ntitle: One\n---\n# One", ["One"]),
        ("first-steps_1.md", "Text", ["First steps 1"]),
        ("Unit {a}/index.md", "## B", ["Unit {a}", "B"]),
    ],
)
def test_the_title(tmp_path, name, text, headings):
    [page] = [data for path, data in build(tmp_path, {f"content/{name}": text}).items() if "/index" in path]
    assert [node.text() for node in LexborHTMLParser(page.decode()).css("main > :is(h1, h2)")] == headings


@pytest.mark.parametrize("folder", ["content", "content/static"])
def test_a_file_in_other_capitals_is_named(tmp_path, folder):
    assert "did you mean /tower.PNG" in refusal(tmp_path, "![a](Tower.png)", {f"{folder}/tower.PNG": "a"})


def test_a_translation_keeps_the_authors_tags_and_sizes_and_adds_none(tmp_path):
    files = {"content/index.md": "# 1\n\nA <sub>b</sub> ![c](/a.png){width=9}", "content/static/a.png": "a"}
    entry = 'msgid "A {start_sub}b{end_sub} ![c](/a.png)"\nmsgstr "%s![え](/a.png)"'
    page = build(tmp_path, {**files, "locales/ja.po": entry % "{start_sub}い{end_sub}あ"})["ja/index.html"]
    assert '<sub>い</sub>あ<img alt="え" src="../a.png" width="9">' in page.decode()
    for form, cause in (("{end_sub}{start_sub}", "do not pair"), ("{start_sub}{end_sub}<br>", "HTML is not")):
        assert any(
            cause in each.cause for each in problems(tmp_path, {**files, "locales/ja.po": entry % form})
        )


def test_front_matter_as_other_generators_take_it(tmp_path):
    head = 'title: "A" and "B"\ndescription: "A \\"b\\": c"\ndate: 2026-04-01\nauthor:\n  title: Dr\ntags:\n- x\n- "y, z"\nkinds: [a, "b, c"]'
    footer = "<footer>{{ page.fields.date }} {{ page.fields.tags|join('/') }} {{ page.fields.kinds|join('/') }}</footer>"
    files = {"content/index.md": f"---\n{head}\n---", "templates/parts/footer.html": footer}
    files["content/later.md"] = "---\ndraft: true # not yet\n---\n![a](answers.png)"
    files["content/answers.png"] = "secret"
    built = build(tmp_path, files)
    assert b'<h1>"A" and "B"</h1>' in built["index.html"]
    assert b'content="A &#34;b&#34;: c"' in built["index.html"]
    assert b"<footer>2026-04-01 x/y, z a/b, c</footer>" in built["index.html"]
    assert not {"later/index.html", "answers.png"} & built.keys()
    assert warnings(tmp_path) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a[^1]", "no footnote"),
        ("[^1]: a", "nothing refers"),
        ("<font>a", "show as text"),
        ("`[[code]]` [[3, 2], []] [[energy|it]]", "[[energy|it]] will show"),
        ("![[a.png]]", "![[a.png]] will show"),
        ("{{ site.Title }}", "{{ site.Title }} will show"),
    ],
)
def test_a_slip_in_a_page_of_any_language_is_a_warning(tmp_path, text, cause):
    [warning] = warnings(tmp_path, {"content/a.md": f"---\nlanguage: en\n---\n# A\n{text}"})
    assert (warning.line, cause in warning.cause) == (5, True)


def test_a_long_formula_in_a_line_may_break_after_its_words(tmp_path):
    page = build(
        tmp_path, {"content/a.md": r"# A" "\n\n" r"So $f \text{ is continuous wherever } g \text{ is}$."}
    )
    assert page["a/index.html"].count(b"</mtext></math><wbr>") == 1
