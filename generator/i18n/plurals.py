"""A catalog's Plural-Forms header."""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

ENGLISH_RULE = "nplurals=2; plural=(n != 1);"
_TABULATED = (*range(200), 1_000_000)


@dataclass(frozen=True)
class PluralRule:
    header: str
    forms: int
    choose: Callable[[int], int]  # raises ValueError where the rule gives no valid form
    # The form for 0 to 199 and for a million. The browser may not evaluate the rule, so it looks
    # counts up here: past 199, rules turn on the last two digits and on being a whole million.
    table: str

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Pickle cannot take `choose` from one process to another."""
        return read_plural_rule, (self.header,)

    @property
    def millions_form(self) -> int | None:
        """A form that only whole millions take, as in Portuguese and Italian."""
        return int(self.table[-1]) if self.table[-1] not in self.table[:-1] else None

    def counts_of(self, form: int) -> list[int]:
        return [count for count, chosen in zip(_TABULATED, self.table, strict=True) if int(chosen) == form]

    def is_needed(self, form: int) -> bool:
        """Whether a count below a million takes it."""
        return str(form) in self.table[:-1]

    def complete(self, given: tuple[str, ...]) -> tuple[str, ...] | None:
        """Every form, if none that is needed is lacking. The usual plural fills in."""
        forms = [*given, *[""] * (self.forms - len(given))]
        for form in range(self.forms):
            if not forms[form].strip() and not self.is_needed(form):
                forms[form] = forms[int(self.table[100])]
        return tuple(forms) if len(forms) == self.forms and all(map(str.strip, forms)) else None


@cache
def read_plural_rule(header: str) -> PluralRule:
    """Raises ValueError with the cause."""
    found = re.fullmatch(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*", header)
    if not found:
        raise ValueError(f"{header!r} cannot be read")
    forms = int(found[1])
    try:
        compute = gettext.c2py(found[2].strip())
    except (SyntaxError, MemoryError):
        raise ValueError(f"{found[2]!r} cannot be read") from None

    def choose(count: int) -> int:
        try:
            form = compute(count)
        except ZeroDivisionError:
            raise ValueError(f"the rule divides by zero for {count}") from None
        if not 0 <= form < forms:
            raise ValueError(f"for {count} the rule chooses a form that nplurals={forms} does not allow")
        return form

    table = "".join(str(choose(count)) for count in _TABULATED)
    # Not every count can be tried, but a rule most often goes wrong at a number that it names.
    for number in re.findall(r"\d+", found[2]):
        choose(int(number))
    return PluralRule(header, forms, choose, table)
