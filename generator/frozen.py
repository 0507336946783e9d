"""Makes a frozen dataclass frozen all the way down."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Any


def _freeze(value: Any) -> Any:
    if isinstance(value, dict):
        return MappingProxyType(value)
    if isinstance(value, set):
        return frozenset(value)
    return tuple(value) if isinstance(value, list) else value


@dataclass(frozen=True, eq=False)
class Frozen:
    """Each field that is given a dict, set or list keeps a read-only form of it."""

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, _freeze(getattr(self, field.name)))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Pickle cannot take a read-only mapping from one process to another."""
        values = (getattr(self, field.name) for field in fields(self))
        return type(self), tuple(dict(each) if isinstance(each, Mapping) else each for each in values)
