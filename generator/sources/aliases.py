"""The earlier addresses of a page."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from generator.problems import Problem
from generator.sources.folder import PAGE_SUFFIX
from generator.sources.front_matter import Field, FrontMatter

_NAMES = ("aliases", "redirect_from")  # the second is Jekyll's
_UNFIT = re.compile(r"""[?#%"<>\\:*|,\x00-\x1f]|(^|/)\.|//""")


def read_aliases(path: str, front: FrontMatter, problems: list[Problem]) -> Iterator[Field]:
    """Each is from the root of a language, and ends in a slash or in .html."""
    for name in _NAMES:
        given = front.data.get(name) or ()
        for each in given if isinstance(given, tuple) else [given]:
            line = front.lines[name]
            typed = unquote(each).strip() if isinstance(each, str) else ""
            if not typed or _UNFIT.search(typed):
                cause = f"{name}: {each} is no address in this site"
                fix = f"write {name}: [/old-name/, /older/]"
                problems.append(Problem(path, line, cause, fix, warning=True))
                continue
            address = re.sub(r"(^|/)index\.html$", "", PAGE_SUFFIX.sub("", typed)).strip("/")
            is_file = address.endswith((".html", ".htm"))
            yield Field(f"/{address}" if is_file else f"/{address}/".replace("//", "/"), line)
