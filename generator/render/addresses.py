"""Relative links, so that the site works under any base path."""

import posixpath
from functools import lru_cache
from urllib.parse import quote


def file_of(address: str) -> str:
    """The file in the output that answers an address from the site's root."""
    return (address + "index.html" if address.endswith("/") else address).lstrip("/")


@lru_cache(maxsize=4096)
def _names(address: str) -> tuple[str, ...]:
    return tuple(quote(name) for name in posixpath.normpath(address).split("/") if name)


def relative(origin: str, target: str) -> str:
    """Both are addresses from the site's root, and `origin` is a page."""
    here, there = _names(origin), _names(target)
    while here and there and here[0] == there[0]:
        here, there = here[1:], there[1:]
    path = "/".join(("..",) * len(here) + there) or "."
    return path + "/" if target.endswith("/") else path
