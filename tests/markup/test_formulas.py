import pytest

from tests.hosting import hosted
from tests.markup.lessons import formulas, main_of, refusal, text_of
from tests.tiny import SETTINGS, build, warnings

MEANINGS = {
    # Braces around bare numbers or letters are TeX's.
    "${(-1)}^n$": "msup((-1),n)",
    "$3{(1+2)}$": "3(1+2)",
    r"$\frac{1} {2+3}$": "mfrac(1,2+3)",
    "$a_{n+1} 2^{n-1}$": "msub(a,n+1)msup(2,n-1)",
    "$$\na\n- b\n=\n$$": "a-b=",
    "$T_{move}$": "msub(T,move)",
    r"$\frac{moves}{disks}$": "mfrac(moves,disks)",
    "$a_{page} + {range(f)}$": "msub(a,page)+range(f)",
    # What TeX would show is never what is meant.
    r"$\sqrt(x+1) \frac(1)(2)$": "msqrt(x+1)mfrac(1,2)",
    r"$A_1 = {1,2} + \alpha$": "msub(A,1)={1,2}+α",
    r"$x\_1 + x\_{j-1} + max\_v$": "msub(x,1)+msub(x,j-1)+max_v",
    r"$x_1 != 3 -> y$": "msub(x,1)≠3→y",
    "So $x =\n\\begin{matrix}\n1\n\\end{matrix}$": "x=mtable(mtr(1))",
    # A value keeps its grouping.
    "$2^{tower_length(2)} = {number(10 ** 3)}$": "msup(2,3)=1,000",
    r"$\frac{tower_length(10)}{3}$": "mfrac(1,023,3)",
    "$3{tower_length(2)}$": "3(3)",
    "${1 - tower_length(2)}^2$": "msup((-2),2)",
    r"$\begin{pmatrix}2&1\\0&1\end{pmatrix}^n$": "msup((mtable(mtr(2,1),mtr(0,1))),n)",
    r"$\binom{n}{2}^2$": "msup((mfrac(n,2)),2)",
    r"$\mathbf{AB} \mathbb N a \not= b$": "𝐀𝐁ℕa≠b",
    r"$\text{a*b}$": "a*b",
    r"$\text{50% of a_b}$": "50%ofa_b",
    r"$\text{if $n^2$ is odd}$": "ifmsup(n,2)isodd",
    r"$\$5$": "$5",
    r"$$a \\[4pt] b$$": "mtable(mtr(a),mtr(b))",
    r"$$a &= 1 \\ [b] &= 2 \\$$": "mtable(mtr(a,=1),mtr([b],=2))",
    r"$$\sum_{\substack{i\\j}} x$$": "munder(∑,mtable(mtr(i),mtr(j)))x",
    r"$$\begin{split}a&=1\\&=2\end{split}$$": "mtable(mtr(a,=1),mtr(,=2))",
    r"\begin{eqnarray*}a&=&1\\b&<&2\end{eqnarray*}": "mtable(mtr(,a,=1,),mtr(,b,<2,))",
    r"$$T_n = 2^n - 1 \tag{2}$$": "mtable(mtr(,msub(T,n)=msup(2,n)-1,(2)))",
    r"$$\begin{aligned}a&=1\tag{7}\\b&=2\tag{8}\end{aligned}$$": "mtable(mtr(,a,=1,(7)),mtr(,b,=2,(8)))",
    "$$\n% why\na \\\\ % and\nb\n$$": "mtable(mtr(a),mtr(b))",
    "$a_10$": "msub(a,10)",
    r"$\log_10 x$": "msub(log,10)x",
    "$a_(n+1)$": "msub(a,n+1)",
    "$2**10$": "msup(2,10)",
    r"$x^-1 \cdot 2^64$": "msup(x,-1)⋅msup(2,64)",
    "$a_n * x^*$": "msub(a,n)∗msup(x,∗)",
    "$2*3 + 1,000 * 2$": "2×3+1,000×2",
    # Valid TeX that somebody means stays as it is.
    "$(f*g)_n$": "(f∗gmsub(),n)",
    r"$\mu*1 + f**g$": "μ∗1+f∗∗g",
    "$e^-e^+ 2^-n$": "msup(e,-)msup(e,+)msup(2,-n)",
    r"$n\_disks$": "n_disks",
    r"\begin{align*}a&=1\\\\b&=2\end{align*}": "mtable(mtr(,a,=1,),mtr(,b,=2,))",
    r"$e^\pi + x^\frac12 + a_\text{b}$": "msup(e,π)+msup(x,mfrac(1,2))+msub(a,b)",
    r"$\color{#f00} x$": "x",
    # Plain formulas.
    "$2^(n-1) * 3$": "msup(2,n-1)×3",
    "$n^klogn + f'(x)$": "msup(n,k)logn+f′(x)",
    "$2^12x$": "msup(2,12)x",
    "$50% of 1,024$": "50%of1,024",
    "$√3 + 手数$": "√3+手数",
}


@pytest.mark.parametrize(("written", "meaning"), MEANINGS.items())
def test_a_formula_means_what_was_written(tmp_path, written, meaning):
    assert formulas(tmp_path, written) == [meaning]
    assert warnings(tmp_path) == []


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (r"$50% \times 2$", r"\%"),
        ("$a_n % 2$", r"\bmod"),
        (r"$\int_0^12x$", "write ^{12} or ^{1}2"),
        (r"$\log_28$", "two ways"),
        (r"$\sqrt25$", "two ways"),
        ("$frac{1}{2}$", "lost its backslash"),
        (r"$\sum_i=1^n i$", "write _{i=1}"),
        ("$c_12^n$", "two ways"),
        (r"$\frak{a}\foo$", "unknown command"),
        (r"$\frac{1}$", "expected argument"),
        ("$a_{n$", "do not pair"),
        (r"$\href{javascript:f()}{a}$", "unknown command"),
        ("$2^{tower_lenght(3)}$", "cannot compute {tower_lenght(3)}"),
        (r"$\eqref{none}$", r"no \label"),
        (r"$\ref{none}$", r"no \label"),
        (r"$$a \label{x}$$ $$b \label{x}$$", r"\label{x} stands twice"),
        (r"$\def\a{\a\a}\a$", "20,000 tokens"),
        (r"$\def\a#1{\a{#1#1}}\a x$", "20,000 tokens"),
        (r"$\def\a{{\a}}\a$", "20,000 tokens"),
        (r"$\let\d\def \d\a#1{\a{#1#1}}\a x$", "20,000 tokens"),
        ("$" + r"\sqrt" * 1500 + " a$", "nested too deeply"),
        ("$$\na^2", "never closed"),
        ("Then $$ a^2\n\nb", "never closed"),
        ("\\begin{align}\na", "never closed"),
        ("$$\na <!-- b -->\n$$", "a comment"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_shown_as_meant_is_refused(tmp_path, written, said):
    assert said in (printed := refusal(tmp_path, written))
    assert printed.startswith("3: ")


def test_a_refusal_has_the_formulas_own_line(tmp_path):
    assert refusal(tmp_path, "one $a$\ntwo\nthree $\\foo$").startswith("5: ")


@pytest.mark.parametrize(
    ("written", "found"),
    [
        (r"\(n\) and \(T(n)\) beside \(2^n\)", ["n", "T(n)", "msup(2,n)"]),
        ("It takes\n\\[31\\]\nmoves", ["31"]),
        ("\\[\n-1\n\\]", ["-1"]),
        (r"So \[ a = 1 \], then", ["a=1"]),
        (r"\\(a\_1\\, b\\) and \\[ c \\\\ d = 1 \\]", ["msub(a,1)b", "mtable(mtr(c),mtr(d=1))"]),
        (r"$`\sqrt{3}`$", ["msqrt(3)"]),
        ("$ x + 1 $ and $ n $", ["x+1", "n"]),
        (
            "\\begin{align*}\na &= b_1 \\\\\n- c &= d_1\n\\end{align*}",
            ["mtable(mtr(,a,=msub(b,1),),mtr(,-c,=msub(d,1),))"],
        ),
        ("$$\na\n\nb\n$$", ["ab"]),
        ("$$\na\n=\nb\n$$ (1)", ["a=b"]),
        ("Then $$\na\n$$\nand\n$$\nb\n$$", ["a", "b"]),
        ("> $$\n> a\n> $$\n\n- b\n  $$\n  c\n  $$", ["a", "c"]),
        ("```math\na^2\n```", ["msup(a,2)"]),
        (r"3$\times$4 and 2$^n$", ["×", "msup(,n)"]),
        ("It costs $5 and grows as $n$, $m$", ["n", "m"]),
        ("|a|b|\n|-|-|\n|$\\|x\\|$|$5|", ["|x|"]),
    ],
)
def test_where_a_formula_begins_and_ends(tmp_path, written, found):
    assert formulas(tmp_path, written) == found


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"see \[1\] and \(as above\)", "see [1] and (as above)"),
        (r"\[Optional\]", "[Optional]"),
        ("**12$** or **30$**", "12$ or 30$"),
        *(
            (text, text)
            for text in ("$5 and $10", "$5-$10", "5 $ + 10 $", "$ 5 or $ 6", "12$/30$", "US$5, US$6")
        ),
        ("the shell's $$ is a number", "the shell's $$ is a number"),
    ],
)
def test_prices_and_brackets_stay_text(tmp_path, written, shown):
    main = main_of(tmp_path, written)
    assert (text_of(main), main.css("math")) == (shown, [])


@pytest.mark.parametrize(
    "table", ["|a|b|\n|-|-|\n|$|x|$|2|", "|a|b|c|\n|-|-|-|\n|$|x|$|", "|$|x|$|b|\n|-|-|\n|1|2|"]
)
def test_a_bar_that_would_cut_a_formula_is_refused(tmp_path, table):
    assert r"\vert" in refusal(tmp_path, table)


def test_equations_are_numbered_through_the_page(tmp_path):
    rows = ["a", r"a\tag{x}", "a", r"a\label{last}"]
    text = "See $\\eqref{last}$.\n\n" + "\n\n".join(rf"\begin{{align}}{row}\end{{align}}" for row in rows)
    assert formulas(tmp_path, text) == ["(3)", *(f"mtable(mtr(,a,({number})))" for number in "1x23")]


def test_macros_hold_through_one_page(tmp_path):
    text = r"""$$\newcommand{\R}{Q} \newcommand\p[2][x]{#1+#2}
\def\sq#1{#1^2} \DeclareMathOperator{\lcm}{lcm}$$

$\sq\R$, $\p{b} \p[a]b$ and $\lcm$"""
    assert formulas(tmp_path, text) == ["msup(Q,2)", "x+ba+b", "lcm"]
    assert formulas(tmp_path, r"$\R$") == ["ℝ"]


def test_a_solution_page_has_its_own_names(tmp_path):
    page = r"# S" + "\n\n" + r"$2^{disks} = {moves + 1} \text{moves}$"
    files = build(tmp_path, {SETTINGS: "disks = [3]", "content/solutions/3-disks.md": page})
    assert (
        "<mn>3</mn></msup><mo>=</mo><mn>8</mn><mtext>moves" in files["solutions/3-disks/index.html"].decode()
    )


def test_chromium_draws_them_and_the_page_stays_narrow(visit, tmp_path):
    long = " + ".join(f"a_{{{n}}}" for n in range(40))
    text = rf"""# T

$O(n \log n)$ $\cancel{{2}}$ $\frac{{{long}}}{{2}}$ $\color{{red}} r$

$$\begin{{array}}{{c|c}} 1 & 2 \\ \hline 3 & 4 \end{{array}}$$

$$x = 1 \tag{{2}}$$

$${long}$$
"""
    with hosted(build(tmp_path, {"content/index.md": text})) as site:
        page = visit(site, phone=True)

        def box(selector):
            return page.locator(selector).first.bounding_box()

        n, log = box("math > mi:text-is('n')"), box("mi:text-is('log')")
        assert log["x"] - n["x"] - n["width"] > 2
        assert box("menclose > mrow")["width"] > 4
        styles = "(each, name) => getComputedStyle(each)[name]"
        assert "gradient" in page.locator("menclose > mrow").evaluate(styles, "backgroundImage")
        assert page.locator("mtd:has-text('3')").first.evaluate(styles, "borderTopStyle") == "solid"
        assert page.locator("[mathcolor] mi, mi[mathcolor]").evaluate(styles, "color") == "rgb(255, 0, 0)"
        assert 300 < box("mtext:text-is('(2)')")["x"] < 360
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        last = page.locator(".display").last
        assert last.evaluate("each => each.scrollWidth > each.clientWidth")
        assert last.locator("mi").first.bounding_box()["x"] >= 0


@pytest.mark.parametrize("text", ["Price ($) and cost ($)", "$2 each and pads 3$", "2*3*4 = 24"])
def test_signs_in_prose_stay(tmp_path, text):
    assert text in text_of(main_of(tmp_path, text))


def test_double_dollars_stay_in_a_sentence_that_runs_through_them(tmp_path):
    assert not main_of(tmp_path, "Let $$x$$ be odd.").css(".display")
    assert main_of(tmp_path, "So we get: $$x = 1$$.").css(".display")


def test_ref_gives_the_number_without_brackets(tmp_path):
    text = "See $\\ref{a} = \\eqref{a}$.\n\n$$x \\label{a}$$"
    assert formulas(tmp_path, text)[0] == "1=(1)"
