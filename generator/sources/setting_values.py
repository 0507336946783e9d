"""Reads one value of site.toml. Each function raises ValueError with the cause."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import SplitResult, quote, unquote, urlsplit

from generator.limits import check_message

MOST_DISKS = 12
_HOST = re.compile(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*")
_LOCAL_HOSTS = ("localhost", "127.0.0.1")  # browsers trust these without TLS

Item = TypeVar("Item")


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not text in quotes")
    check_message(value)
    return unicodedata.normalize("NFC", value.strip())


def filled_text(value: object) -> str:
    if not text(value):
        raise ValueError("it is empty")
    return text(value)


def switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{value!r} is not true or false, without quotes")
    return value


def each(read: Callable[[Any], Item]) -> Callable[[object], tuple[Item, ...]]:
    """A list, without repeats. One text alone counts as a list of it."""

    def read_list(value: object) -> tuple[Item, ...]:
        if not isinstance(value, list | str):
            raise ValueError(f"{value!r} is not a list in square brackets")
        return tuple(dict.fromkeys(map(read, [value] if isinstance(value, str) else value)))

    return read_list


def disk_count(value: object) -> int:
    if type(value) is not int or not 1 <= value <= MOST_DISKS:
        raise ValueError(f"{value!r} is not a whole number from 1 to {MOST_DISKS}")
    return value


def page_address(value: object) -> str:
    """solver, /solver and /Solver/ all mean /solver/."""
    name = unquote(filled_text(value)).strip("/").lower()
    return f"/{name}/" if name else "/"


def page_pattern(value: object) -> str:
    """A page's address, which may end in /* to take in all the pages under it."""
    address = page_address(value)
    return address.removesuffix("/") if address.endswith("/*/") else address


def static_address(value: object) -> str:
    """The address of a file in content/static/, with or without those folders before it."""
    name = re.sub(r"^(\./|/)?((content/)?static/)?", "", text(value).replace("\\", "/"))
    if ".." in name.split("/"):
        raise ValueError(f"{value!r} is outside content/static/")
    return name and f"/{name}"


def _parts(url: str, example: str) -> SplitResult:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"""[\s"'<>\\]""", url):
        raise ValueError(f"{url!r} is not a full address such as {example}")
    return parts


def base_url(value: object) -> str:
    if not (url := text(value)):
        return ""
    parts = _parts(url, "https://example.org/hanoi/")
    if re.search("[?#]", url):
        raise ValueError(f"{url!r} is not a full address such as https://example.org/hanoi/")
    return f"{parts.scheme}://{parts.netloc}{quote(parts.path.rstrip('/'), safe='/%')}/"


def repository(value: object) -> str:
    return base_url(value).removesuffix("/").removesuffix(".git")


def origin(value: object) -> str:
    """The scheme, host and port of an address, as a content security policy writes them."""
    url = filled_text(value)
    parts = _parts(url if "//" in url else f"https://{url}", "https://example.org")
    host = (parts.hostname or "").encode("idna").decode()
    if not _HOST.fullmatch(host) or parts.username is not None:
        raise ValueError(f"{url!r} does not name one site")
    if parts.scheme == "http" and host not in _LOCAL_HOSTS:
        raise ValueError(f"browsers block {url!r} on a secure site; it must begin with https://")
    return f"{parts.scheme}://{host}" + (f":{parts.port}" if parts.port not in (None, 443) else "")


def page_file(value: object) -> str:
    """A stylesheet or script: the address of a static file, or a full address elsewhere."""
    if not re.match(r"(?i)[a-z]+:|//", url := filled_text(value)):
        return static_address(url)
    _parts(url, "https://example.org/a.js")
    return origin(url) and url
