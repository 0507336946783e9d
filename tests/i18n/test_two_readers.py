"""Translations and pages have a reader each. What the two would read differently is refused."""

import random
import re
from html import unescape

from markdown_it import MarkdownIt

from generator.i18n.inline import parse_inline, reads_as_in_a_page
from generator.i18n.plurals import read_plural_rule

WORDS = [
    "la tour",
    "2*3*4",
    "a * b",
    "snake_case",
    "{count}",
    "A → B",
    "R&D",
    "(voir)",
    "塔",
    "\\*",
    "1 < 2",
]
FORMS = ["{}", "{}", "*{}*", "**{}**", "_{}_", "[{}](/map/)", "~~{}~~", "`x_1`", "https://example.org/a_b"]
SCRAPS = ["*", "**", "_", "__", "`", "[", "](/a/)", "\\", " ", " ", "a", "bc", ":", ".", "&amp;", "~~"]


def test_ordinary_sentences_read_alike():
    chance = random.Random(1)
    for _ in range(400):
        parts = [
            chance.choice(FORMS).format(f"le {chance.choice(WORDS)} ici") for _ in range(chance.randint(1, 4))
        ]
        assert reads_as_in_a_page(text := chance.choice([" ", ", "]).join(parts)), text
    assert parse_inline("2*3*4 *fois*").html == "2*3*4 <em>fois</em>"
    assert reads_as_in_a_page("まず**「塔」**を動かす")


def test_what_is_accepted_is_what_commonmark_gives():
    def outline(html):
        return unescape(re.sub(r"<(/?)(\w+)[^>]*>", r"<\1\2>", html)).replace("del>", "s>").split()

    chance, commonmark = random.Random(2), MarkdownIt("commonmark").enable("strikethrough")
    texts = ["".join(chance.choices(SCRAPS, k=chance.randint(2, 9))).strip() for _ in range(2000)]
    accepted = [text for text in texts if reads_as_in_a_page(text)]
    assert 1500 < len(accepted) < len(texts)
    for text in accepted:
        assert outline(parse_inline(text).html) == outline(commonmark.renderInline(text)), text


def test_a_form_that_no_whole_number_takes_may_stay_empty():
    ukrainian = read_plural_rule(
        "nplurals=4; plural=(n % 1 == 0 && n % 10 == 1 && n % 100 != 11 ? 0 : n % 1 == 0 && n % 10 >= 2 && "
        "n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : n % 1 == 0 ? 2 : 3);"
    )
    assert ukrainian.complete(("хід", "ходи", "ходів", "")) == ("хід", "ходи", "ходів", "ходів")
    assert ukrainian.complete(("хід", "", "ходів", "ходу")) is None
