"""The `drop` setting: which pages it takes in, and what is wrong with it."""

from collections.abc import Collection, Iterable, Iterator

from generator.problems import Problem, suggest
from generator.sources.folder import SETTINGS

_WITH_HOME = ("/", "/*")


def _matches(pattern: str, address: str) -> bool:
    return address.startswith(pattern[:-1]) if pattern.endswith("/*") else address == pattern


def is_dropped(address: str, drop: Iterable[str]) -> bool:
    return any(_matches(pattern, address) for pattern in drop if pattern not in _WITH_HOME)


def check_drop(
    drop: Iterable[str], line: int, known: Collection[str], published: Collection[str]
) -> Iterator[Problem]:
    """`known` has the address of every page, published or not."""
    for pattern in drop:
        under = [address for address in published if address.startswith(pattern)]
        if pattern in _WITH_HOME:
            fix = "write content/index.md to replace it"
            yield Problem(SETTINGS, line, "drop: a site needs its home page", fix)
        elif not any(_matches(pattern, address) for address in known):
            spellings = [f"{address}*" for address in known] if under or "*" in pattern else known
            fix = suggest(f"{pattern}*" if under else pattern, spellings, "remove it")
            yield Problem(SETTINGS, line, f"drop: there is no page {pattern}", fix)
        elif under:
            cause = f"drop: the pages under {pattern} are still published, such as {min(under)}"
            yield Problem(SETTINGS, line, cause, f'write "{pattern}*" to leave them out too', warning=True)
