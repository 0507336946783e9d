import re

import pytest
from babel.localedata import locale_identifiers

from generator.i18n.locales import Locale, default_plural_rule
from generator.i18n.numbers import (
    format_duration,
    format_myriads,
    format_number,
    format_roughly,
    format_share,
)
from generator.i18n.plurals import read_plural_rule
from generator.sources.tags import canonical_tag


@pytest.mark.parametrize("power", [64, 84, 100, 1000])
def test_large_numbers_keep_every_digit(power):
    assert format_number(2**power - 1, "en") == f"{2**power - 1:,}"


def test_a_number_past_pythons_digit_limit_is_formatted():
    text = format_number(2**20000, "en")
    assert len(text.replace(",", "")) == 6021
    assert text.endswith(f"{pow(2, 20000, 1000):03}")


@pytest.mark.parametrize(
    ("tag", "text"), [("es", "1.023"), ("fr", "1\u202f023"), ("ar", "1,023"), ("pt-BR", "1.023")]
)
def test_grouping(tag, text):
    assert format_number(1023, tag) == text


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("en", "585 billion"),
        ("es", "585 mil millones"),
        ("fr", "585 milliards"),
        ("de", "585 Milliarden"),
        ("ja", "5845億"),
    ],
)
def test_the_years_of_the_legend_in_words(tag, text):
    assert format_roughly(584_542_046_090, tag).replace("\xa0", " ") == text


def test_myriads():
    assert format_myriads(2**64 - 1, ["万", "億", "兆", "京"]) == "1844京6744兆737億955万1615"
    assert format_myriads(2**64 - 1, ["만_", "억_", "조_", "경_"]) == "1844경 6744조 737억 955만 1615"
    assert format_myriads(10**8 + 5, ["万", "億"]) == "1億5"
    assert format_myriads(10**13, ["万", "億"]) == "100000億"


def test_durations():
    assert format_duration(1023, "en").replace("\xa0", " ") == "17 minutes, 3 seconds"
    assert format_duration(1023, "ja") == "17分3秒"
    assert format_duration(3600, "en").replace("\xa0", " ") == "1 hour"


@pytest.mark.parametrize("tag", ["ru", "ar", "fr", "es", "pl", "sl", "lt", "ro", "cy", "ja"])
def test_the_browsers_plural_table_agrees_with_the_rule(tag):
    rule = read_plural_rule(default_plural_rule(tag))
    for count in [*range(2500), *(2**n - 1 for n in range(200)), 10**6, 10**30, 10**30 + 1]:
        index = count if count < 200 else 100 + count % 100 if count % 10**6 else 200
        assert int(rule.table[index]) == rule.choose(count)


def test_every_language_that_cldr_knows_can_be_formatted():
    tags = [tag for tag in locale_identifiers() if "_" not in tag]
    assert len(tags) > 200
    for tag in tags:
        assert re.search("17.*3|3.*17", format_duration(1023, tag)), tag
        assert "17" in format_duration(1023, tag, short=True), tag
        assert re.search(r"\d", format_roughly(584_542_046_090, tag)), tag
        assert "50" in format_share(0.5, tag), tag
        assert read_plural_rule(default_plural_rule(tag)).forms, tag
        assert Locale(canonical_tag(tag)).name, tag


@pytest.mark.parametrize("tag", ["en", "hi", "th", "ur", "ru", "ja"])
def test_no_language_rounds_the_legend_to_fewer_than_three_digits(tag):
    assert re.sub(r"\D", "", format_roughly(584_542_046_090, tag)) in ("585", "5845")
