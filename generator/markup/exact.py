"""Exact arithmetic for expressions: whole numbers and fractions, never floats."""

import math
from decimal import Decimal
from fractions import Fraction

from jinja2 import Environment, nodes
from jinja2.parser import Parser


class Ratio(Fraction):
    """A number that is not whole. It reads as a decimal if that ends, and else as a fraction."""

    def decimal(self) -> Decimal | None:
        places = self.denominator.bit_length()
        digits, rest = divmod(self.numerator * 10**places, self.denominator)
        if rest:
            return None
        return Decimal(f"{Decimal(f'{Decimal(digits)}e-{places}'):f}".rstrip("0"))

    def __str__(self) -> str:
        decimal = self.decimal()
        return super().__str__() if decimal is None else f"{decimal:f}"


def simplify_fraction(value: object) -> object:
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else Ratio(value)
    return value


def power(base: int | Fraction, exponent: int | Fraction) -> Fraction:
    if not isinstance(exponent, int):
        raise ValueError("a power that is not whole has no exact value")
    return Fraction(base) ** exponent


def round_exactly(value: int | Fraction, precision: int = 0, method: str = "common") -> Fraction:
    """Jinja's filter, but exact, and a half goes away from zero, as at school."""
    scaled = value * (scale := Fraction(10) ** precision)
    nearest = math.floor(abs(scaled) + Fraction(1, 2)) * (-1 if scaled < 0 else 1)
    ways = {"common": nearest, "ceil": math.ceil(scaled), "floor": math.floor(scaled)}
    if method not in ways:
        raise ValueError("the method of round is common, ceil or floor")
    return ways[method] / scale


class ExactParser(Parser):
    """Reads a decimal as it was typed, and powers as mathematics does: -2**2 is -4, and 2**3**2 is 512."""

    def __init__(self, environment: Environment, source: str) -> None:
        super().__init__(environment, source, state="variable")
        self._decimals = (text for _, kind, text in environment.lex(f"{{{{ {source} }}}}") if kind == "float")

    def parse_primary(self, *arguments: bool, **named: bool) -> nodes.Expr:
        if self.stream.current.type != "float":
            return super().parse_primary(*arguments, **named)
        next(self.stream)
        return nodes.Filter(nodes.Const(next(self._decimals)), "float", [], [], None, None)

    def parse_pow(self) -> nodes.Expr:
        signs = [token.type in ("add", "sub") for token in (self.stream.current, self.stream.look())]
        base = self.parse_unary()
        if not self.stream.skip_if("pow"):
            return base
        if not signs[0]:
            return nodes.Pow(base, self.parse_pow())
        if signs[1] or not isinstance(base, nodes.Neg | nodes.Pos):
            self.fail("put brackets around the base of this power")
        return type(base)(nodes.Pow(base.node, self.parse_pow()))
