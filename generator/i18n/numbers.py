"""Numbers and lengths of time, as a language writes them."""

import decimal
import re
from collections.abc import Callable
from functools import lru_cache

from babel.numbers import format_compact_decimal, format_decimal, format_percent
from babel.units import format_unit

from generator.markup.exact import Ratio
from generator.puzzle.legend import SECONDS_A_YEAR
from generator.sources.tags import ENGLISH, cldr_locale

_UNITS = (("year", SECONDS_A_YEAR), ("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))
TIME_UNITS = [unit for unit, _ in _UNITS]


@lru_cache(maxsize=4096, typed=True)
def format_number(number: int | float | Ratio, tag: str) -> str:
    """Exact, except that a template's float is rounded, though never to zero."""
    if isinstance(number, int) and 0 <= number < 1000:
        return str(number)
    if isinstance(number, float):
        exact = decimal.Decimal(str(round(number, _places_to_show(number))))
    elif isinstance(number, int):
        exact = decimal.Decimal(number)
    elif (exact_or_none := number.decimal()) is None:
        return f"{format_number(number.numerator, tag)}/{format_number(number.denominator, tag)}"
    else:
        exact = exact_or_none
    # Babel rounds within the decimal context, whose default 28 digits are too few.
    with decimal.localcontext(prec=len(exact.as_tuple().digits) + abs(exact.adjusted()) + 10):
        return format_decimal(exact, locale=cldr_locale(tag), decimal_quantization=False)


def _places_to_show(number: float) -> int:
    return max(3, -decimal.Decimal(str(number)).adjusted())


def format_roughly(number: int | Ratio, tag: str, decimals: int = 0) -> str:
    """585 billion, 5845億, 5.85 खरब: no fewer digits than in English, whatever the language counts in."""
    if -1 < number < 1:
        return format_number(number, tag)
    value = number if isinstance(number, int) else decimal.Decimal(number.numerator) / number.denominator

    def written(tag: str, decimals: int) -> str:
        return format_compact_decimal(
            value, format_type="long", locale=cldr_locale(tag), fraction_digits=decimals
        )

    english, own = (len(re.findall(r"\d", written(each, 0))) for each in (ENGLISH, tag))
    return written(tag, max(decimals, decimals + english - own))


@lru_cache(maxsize=1024)
def format_share(share: float, tag: str) -> str:
    """To a tenth of a per cent, or as much more as it takes not to show none or all."""
    value = float(share)
    if share and not value:
        raise ValueError("this share is too small to show")
    places = max(_places_to_show(value), _places_to_show(1 - value))
    return format_percent(round(value, places), locale=cldr_locale(tag), decimal_quantization=False)


def format_myriads(number: int, units: list[str]) -> str:
    """1844京6744兆737億955万1615, given the names of 10^4, 10^8 and so on. An underscore is a space."""
    groups = []
    for power, unit in enumerate(["", *units]):
        number, group = (0, number) if power == len(units) else divmod(number, 10_000)
        if group:
            groups.append(f"{group}{unit.replace('_', ' ')}")
    return "".join(reversed(groups)).strip() or "0"


def _two_units(seconds: int) -> list[tuple[int, str]]:
    """The largest unit that fits and the one after it."""
    if seconds < 0 or 0 < seconds < 1:
        raise ValueError("a duration must be 0, or a second or more")
    seconds = int(seconds)
    first = next((index for index, (_, size) in enumerate(_UNITS) if seconds >= size), len(_UNITS) - 1)
    parts: list[tuple[int, str]] = []
    for unit, size in _UNITS[first : first + 2]:
        count, seconds = divmod(seconds, size)
        if count or not parts:
            parts.append((count, unit))
    return parts


def format_own_duration(seconds: int, tag: str, word: Callable[[int, str], str]) -> str:
    """In a catalog's own units. One that begins with a space also stands apart from the next number."""
    parts = [format_number(count, tag) + word(count, unit) for count, unit in _two_units(seconds)]
    return (" " if " " in parts[0] else "").join(part.replace(" ", "\xa0") for part in parts)


@lru_cache(maxsize=4096)
def format_duration(seconds: int, tag: str, *, short: bool = False) -> str:
    """17 minutes, 3 seconds."""
    locale = cldr_locale(tag)
    parts = [
        format_unit(count, f"duration-{unit}", "short" if short else "long", locale=locale).replace(
            " ", "\xa0"
        )
        for count, unit in _two_units(seconds)
    ]
    # Babel's format_list raises KeyError for the many languages whose unit patterns are partial.
    styles = ["unit", "unit-short", "standard"]
    if short:
        styles.insert(0, "unit-narrow")
    patterns = [locale.list_patterns.get(style, {}).get("2") for style in styles]
    text = next(filter(None, patterns), "{0} {1}").format(*parts) if len(parts) == 2 else parts[0]
    # CLDR spaces Japanese units out, which running text does not.
    return "".join(text.split()) if locale.language in ("ja", "zh") else text
