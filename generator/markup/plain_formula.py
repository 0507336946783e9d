"""A formula as it is typed without TeX, such as `2^(n-1) * 3` or `m mod 3`."""

import re
from itertools import groupby

from generator.markup.computed_formula import Computed
from generator.markup.tex import Item, as_text

_TOKEN = re.compile(
    r"""(?P<grouped>[1-9]\d{0,2}(?:[,.\u00a0\u202f’]\d{3})+(?:[.,]\d+)?(?!\d))
      | (?P<number>\d+(?:\.\d+)?)(?P<gap>\ (?=\d))?
      | (?<!\^)(?P<word>\ ?(?:[A-Za-z]{3,}|\b(?:OR|ln|lg|if|or)\b|[^\W\d\x00-\u03ff²³]+)\ ?)
      | .""",
    re.VERBOSE,
)
_SIGNS = {"%": r"\%", "#": r"\#", "&": r"\&", "$": r"\$", "~": r"\sim"}


def is_plain(items: list[Item]) -> bool:
    """It has no backslash, underscore or brace, apart from its values."""
    return all(
        item[0] not in "\\_" if isinstance(item, str) else isinstance(item, Computed) for item in items
    )


def from_plain(items: list[Item]) -> list[Item]:
    """A number is one thing, and three letters or more are a word, which keeps the spaces around it."""
    done: list[Item] = []
    for is_text, run in groupby(items, lambda item: isinstance(item, str)):
        if not is_text:
            done += run
            continue
        for token in _TOKEN.finditer("".join(map(str, run))):
            if token["grouped"] or token["word"]:
                done.append(as_text(token[0]))
            elif token["number"]:
                done.append([*token["number"]])
                if token["gap"]:
                    done.append(r"\;")
            else:
                done.append(_SIGNS.get(token[0], token[0]))
    return done
