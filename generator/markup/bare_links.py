"""Addresses that stand in the text, in a page or in a translation.

GitHub's rule, and its plugin, want a space on each side. Japanese and Chinese have none.
"""

import re

_STOPS = r"\s<>`\u3000-\u3004\u3008-\u3020\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65«»“”„…—،؛؟"
_HOST = r"[A-Za-z0-9\u00c0-\u024f\u0370-\u052f._:@-]+"
# Hiragana or Hangul straight after a Latin letter or digit is a particle of the sentence.
_PATH = rf"[/?#](?:(?!(?<=[A-Za-z0-9])[\u3041-\u309f\uac00-\ud7a3])[^{_STOPS}])*"
WEB = rf"(?:(?<![A-Za-z0-9])https?://|(?<![A-Za-z0-9_./@-])www\.(?=[^.\s]+\.\w)){_HOST}(?:{_PATH})?"
MAIL = r"(?<![a-zA-Z0-9._+-])(?:mailto:)?[a-zA-Z0-9._+-]+@[a-zA-Z0-9-]+(?:\.[a-zA-Z0-9-]+)*\.[a-zA-Z]{2,}"


def trim_address(found: str) -> str:
    """Punctuation at the end, and a bracket that it did not open, belong to the sentence."""
    depth = 0
    for index, character in enumerate(found):
        depth += (character in "([") - (character in ")]")
        if depth < 0:
            found = found[:index]
            break
    return found.rstrip(".,:;!?*_~'\"")


def target_of(text: str) -> str:
    if re.match("https?://|mailto:", text):
        return text
    return ("https://" if text.startswith("www.") and "@" not in text.partition("/")[0] else "mailto:") + text
