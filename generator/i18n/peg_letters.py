"""Finds peg letters that a translator typed in another alphabet."""

import re
from collections.abc import Iterator

# Cyrillic, then Greek. Б is no look-alike, but follows А as B follows A.
_LATIN = {"А": "A", "Б": "B", "В": "B", "С": "C", "Α": "A", "Β": "B"}
_SUSPECT = re.compile(rf"(?<!\w)[ABC]*[{''.join(_LATIN)}][ABC{''.join(_LATIN)}]*(?!\w)")
_PEGS = re.compile(r"(?<![A-Za-z])[ABC]+(?![A-Za-z])")
# The article, and an initial. A peg at the end of a sentence follows a word such as "to".
_NO_PEG = re.compile(
    r"(?:^|[.?!:] |\*)A (?=[a-z*\[{])|\b[ABC]\. (?=[A-Z]\.)"
    r"|(?<!\b(?:to|on) )(?<!\bpeg )(?<!\band )\b[ABC]\. (?=[A-Z])"
)
# In Russian, А, В and С are also words that begin a sentence.
_BEFORE_A_WORD = re.compile(r"(?:^|[.?!:…]\W*\s|[*«„“\[(])$")


def peg_letter_faults(english: str, form: str) -> Iterator[tuple[str, str]]:
    """The cause and the fix."""
    for found in () if _LATIN.keys().isdisjoint(form) else _SUSPECT.finditer(form):
        latin, after = found[0].translate(str.maketrans(_LATIN)), form[found.end() :]
        if latin not in _PEGS.findall(_NO_PEG.sub("", english)):
            continue
        is_word = (
            len(latin) == 1
            and _BEFORE_A_WORD.search(form[: found.start()])
            and re.match(r"\s[\w{\[*]", after)
        )
        if not is_word or latin not in _PEGS.findall(form):
            yield (
                f"the peg letter {found[0]} (U+{max(map(ord, found[0])):04X}) is not Latin",
                f"type {latin} with a Latin keyboard: boards, addresses and files use it",
            )
            return
