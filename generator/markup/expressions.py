"""Evaluates the expressions of a page. Pages arrive by pull request, so these run in a bounded sandbox."""

import math
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache, wraps
from typing import Any, cast

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.environment import TemplateExpression
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator import limits
from generator.markup.exact import ExactParser, power, round_exactly, simplify_fraction

# Left out are the filters and methods that make as much text as a number tells them to, such as center.
FILTERS = (
    *("abs", "capitalize", "count", "d", "default", "first", "float", "int", "join", "last", "length"),
    *("list", "lower", "map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round", "select"),
    *("selectattr", "sort", "string", "sum", "title", "trim", "unique", "upper"),
)
_METHODS = (
    "bit_count bit_length capitalize count endswith find get index items join keys lower lstrip replace"
    " rstrip split startswith strip title upper values"
)
_MOST_DECIMALS = 20
_OBJECT_SIZE = 10  # a page or a locale
_MOST_WORK = 500 * limits.VALUE_SIZE

# The parameters that set a function's cost, in their order, and the largest value of each.
_MORE_PEGS: dict[str, int | None] = {"disks": 200, "pegs": 16}
_LARGEST_ARGUMENTS: dict[str, dict[str, int | None]] = {
    "all_positions": {"disks": 7},
    "best_split": _MORE_PEGS,
    "length_parking_all_but_two": _MORE_PEGS,
    "length_parking_half": _MORE_PEGS,
    "map_route": {"start": 7, "goal": 7},
    "path_length": {"start": 64, "goal": 64},
    "path_position": {"start": 64, "goal": 64},
    "roughly": {"number": None, "decimals": _MOST_DECIMALS},
    "round": {"value": None, "precision": _MOST_DECIMALS},
    "tower_length": {"disks": 50_000},
    "tower_move": {"disks": 50_000},
    "tower_moves": {"disks": 12},
    "tower_position": {"disks": 1000},
}
FUNCTIONS = {
    *_LARGEST_ARGUMENTS,
    *(
        "Move",
        "code",
        "disk_colour",
        "duration",
        "formula",
        "link",
        "myriads",
        "number",
        "pack",
        "percent",
        "range",
    ),
    *("whole_years", "_", "ngettext", "pgettext"),
}


def _too_large(what: str, limit: int, unit: str = "") -> limits.PastLimit:
    return limits.PastLimit(what, limit, unit, "compute something smaller")


def _size(value: object) -> int:
    """Digits, characters or items, at every depth."""
    if isinstance(value, int):
        return math.ceil(value.bit_length() * math.log10(2)) or 1
    if isinstance(value, Fraction):
        return _size(value.numerator) + _size(value.denominator)
    if isinstance(value, str | range):
        return len(value) or 1
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return sum(map(_size, value)) or 1
    return 1 if isinstance(value, float) else _OBJECT_SIZE


def _require_size(size: float) -> None:
    if size > limits.VALUE_SIZE:
        raise _too_large(
            "an expression's value is too large", limits.VALUE_SIZE, "digits, characters or items"
        )


def _limit_size(value: object) -> object:
    """A generator is drawn out here, so that it stops as soon as it has given too much."""
    if isinstance(value, Iterator):
        items, size = [], 0
        for item in value:
            _require_size(size := size + _size(item))
            items.append(item)
        return items
    _require_size(_size(value))
    return simplify_fraction(value)


def _require_arguments(name: str, positional: tuple[object, ...], named: Mapping[str, object]) -> None:
    # join and replace give about the product of their arguments' sizes.
    texts = [value for value in (*positional, *named.values()) if not isinstance(value, int | Fraction)]
    if math.prod(map(_size, texts)) > _MOST_WORK:
        _require_size(math.inf)
    largest = _LARGEST_ARGUMENTS.get(name, {})
    for parameter, value in (*zip(largest, positional, strict=False), *named.items()):
        if (most := largest.get(parameter)) and _extent(value) > most:
            raise _too_large(f"the argument {parameter} of {name} is too large", most)


def _extent(value: object) -> float:
    """A position stands for its number of disks."""
    return (
        len(value) if isinstance(value, str) else abs(int(value)) if isinstance(value, int | Fraction) else 0
    )


def _guard_function(name: str, function: Callable[..., object]) -> Callable[..., object]:
    # Jinja passes some filters a context of its own first.
    skipped = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def call(*positional: object, **named: object) -> object:
        _require_arguments(name, positional[skipped:], named)
        return _limit_size(function(*positional, **named))

    return call


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "**", "%"))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        allowed = attr in _METHODS.split() if callable(value) else attr != "body"
        return allowed and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """Jinja would offer str.format, whose widths have no bound."""

    def call(self, context: Context, function: Any, /, *positional: Any, **named: Any) -> Any:
        if getattr(function, "__name__", "") in _METHODS.split():
            _require_arguments("", (function.__self__, *positional), named)
        return _limit_size(super().call(context, function, *positional, **named))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            raise TypeError("% works on numbers only")
        are_numbers = isinstance(left, int | Fraction) and isinstance(right, int | Fraction)
        if operator in ("/", "//", "%") and right == 0:
            raise ValueError("it divides by zero")
        if operator == "/" and are_numbers:
            return _limit_size(Fraction(left) / right)
        if operator == "**" and are_numbers:
            _require_size(min(abs(right), 10**9) * math.log10(max(abs(left.numerator), left.denominator)))
            return _limit_size(power(left, right))
        if operator == "*" and isinstance(left, int) != isinstance(right, int):
            times, repeated = (left, right) if isinstance(left, int) else (right, left)
            _require_size(0 if isinstance(repeated, Fraction) else times * _size(repeated))
        return _limit_size(super().call_binop(context, operator, left, right))


def _exact_number(value: str | int | Fraction) -> Fraction:
    """Stands in for the filter `float`."""
    if isinstance(value, str):
        _require_size(abs(Decimal(value).adjusted()))
    return Fraction(value)


@cache
def _sandbox() -> _Sandbox:
    # The optimizer would run filters and operators while it compiles.
    sandbox = _Sandbox(undefined=StrictUndefined, optimized=False)
    filters = {**sandbox.filters, "float": _exact_number, "round": round_exactly}
    sandbox.filters = {name: _guard_function(name, filters[name]) for name in FILTERS}
    sandbox.globals = {"range": sandbox.globals["range"]}
    return sandbox


@lru_cache(maxsize=2048)
def _compile(source: str) -> TemplateExpression:
    if len(source) > limits.EXPRESSION_CHARACTERS:
        raise limits.PastLimit(
            "an expression is too long", limits.EXPRESSION_CHARACTERS, "characters", "shorten it"
        )
    parser = ExactParser(sandbox := _sandbox(), source)
    assignment = nodes.Assign(nodes.Name("result", "store"), parser.parse_expression())
    if not parser.stream.eos:
        parser.fail(f"{parser.stream.current.value} is unexpected")
    tree = nodes.Template([assignment]).set_lineno(1).set_environment(sandbox)
    return TemplateExpression(sandbox.from_string(cast(nodes.Template, tree)), undefined_to_none=False)


def evaluate(source: str, *scopes: Mapping[str, Any]) -> object:
    """Raises PastLimit, or whatever the expression raises."""
    names = {
        name: _guard_function(name, value) if callable(value) else value
        for scope in scopes
        for name, value in scope.items()
        if name in source and (name in FUNCTIONS or not callable(value))
    }
    result = names[source] if source in names else _compile(source)(**names)
    if isinstance(result, Undefined):
        return str(result)  # raises, and names what is undefined
    if callable(result):
        raise TypeError("it is a function, and needs its arguments")
    return _limit_size(result)
