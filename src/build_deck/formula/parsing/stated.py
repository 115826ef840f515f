r"""Numbers as an author types them, and how near a computed value must come.

This is the one rule for `=` and `\approx`, in tables and in running text alike.
"""

import re

import numpy as np
from msgspec import Struct

from build_deck.formula.compute.values import Array, Value, shape_of, show, sized
from build_deck.formula.parsing.units import NO_UNIT, Unit
from build_deck.formula.syntax.tokens import Tokens, name_of

ROUNDING = 1e-9  # relative error that floating point may leave in an exact result
NUMERICAL = 1e-6  # the same, after numerical differentiation, integration or extrapolation
ROUGHLY = 0.05  # how far off \approx may be where the digits do not say
ENOUGH_DIGITS = 3  # significant ones, for a rounded number

_LITERAL = re.compile(
    r"(?P<sign>[-+] )?(?P<digits>[0-9]*\.?[0-9]+)"
    r"(?: \\(?:times|cdot) 10 \^ \{ (?P<exponent>(?:- )?[0-9]{1,3}) \}| (?P<percent>\\%))?"
)


def is_exactly(computed: float, stated: float, precision: float = ROUNDING) -> bool:
    """The allowance is relative, so nothing but 0 is 0; `compute` clears noise where it arises."""
    allowed = precision * abs(stated)
    if precision <= ROUNDING:
        # A count in the billions must not be allowed to be off by one.
        allowed = max(min(allowed, 0.01), 1e-14 * abs(stated))
    return abs(computed - stated) <= allowed


class Numeral(Struct, frozen=True):
    """`63.6%` has the digits 63.6 and the exponent -2. `7/12` has a value and no digits."""

    value: float
    digits: str = ""
    exponent: int = 0

    @property
    def significant_digits(self) -> int:
        return len(self.digits.replace(".", "").lstrip("0"))

    def tolerance(self, *, approximate: bool = False) -> float:
        r"""Half a unit of the last digit. A fraction is exact, as is a whole number below 100.

        After `\approx` neither is, and the final zeros of a round number may be padding, up to
        5%: 1024 is about 1000, but 60% is not about 100%.
        """
        decimals = len(self.digits.partition(".")[2])
        half_unit = float(f"0.5e{self.exponent - decimals}")
        if decimals or not approximate:
            return half_unit if decimals or self.significant_digits >= ENOUGH_DIGITS else 0.0
        if not self.digits:
            return ROUGHLY * abs(self.value)
        zeros = len(self.digits) - len(self.digits.rstrip("0"))
        return max(half_unit, min(float(f"0.5e{self.exponent + zeros}"), ROUGHLY * abs(self.value)))

    def stands_for(self, computed: float, precision: float, *, approximate: bool = False) -> bool:
        # A value exactly half way may be rounded in either direction.
        allowed = self.tolerance(approximate=approximate) * (1 + 1e-6) + 1e-15 * abs(self.value)
        is_exact = precision > ROUNDING or "." not in self.digits
        return abs(computed - self.value) <= allowed or (
            is_exact and is_exactly(computed, self.value, precision)
        )

    def is_too_coarse_for(self, computed: float, precision: float) -> bool:
        """Whether it is rounded, with fewer than three digits right: 0.64, or 100 for 104."""
        is_padded = abs(computed - self.value) > float(f"0.5001e{self.exponent}")
        digits = len(self.digits.strip("0")) if is_padded else self.significant_digits
        return digits < ENOUGH_DIGITS and not is_exactly(computed, self.value, precision)


def literal_of(tokens: Tokens) -> Numeral | None:
    r"""Reads a side that is one number: `0.39`, `-2`, `63.6\%` or `1.5 \times 10^{-3}`."""
    match = _LITERAL.fullmatch(name_of(tokens)) if len(tokens) < 10 else None
    if not match:
        return None
    exponent = -2 if match["percent"] else int((match["exponent"] or "0").replace(" ", ""))
    value = float(f"{(match['sign'] or '').strip()}{match['digits']}e{exponent}")
    return Numeral(value, match["digits"], exponent)


class Stated(Struct, frozen=True):
    """A result: a number or a list of them."""

    text: str
    value: float | Array
    numerals: tuple[Numeral, ...]  # one for each entry, in reading order
    unit: Unit = NO_UNIT  # of `value`, whereas what is computed is in base units

    @classmethod
    def computed(cls, text: str, value: float | Array) -> "Stated":
        r"""A value such as $\sqrt{2}$, which has no digits to round to."""
        return cls(text, value, tuple(map(Numeral, np.ravel(value).tolist())))

    def like(self, computed: Value, digits: int = 6) -> str:
        """A computed value as this cell would give it."""
        if not self.unit:
            return show(computed, digits)
        return self.unit.on(show(self.unit.from_base(sized(computed)), digits))

    def has_shape_of(self, computed: Value) -> bool:
        """A list may stand for a row or a column, as a cell has no way to tell them apart."""
        if not isinstance(computed, float | np.ndarray):
            return False
        ours, theirs = shape_of(self.value), shape_of(computed)
        return ours == theirs or [n for n in ours if n > 1] == [n for n in theirs if n > 1]

    def _pairs(self, computed: Value) -> list[tuple[Numeral, float]]:
        computed = self.unit.from_base(sized(computed)) if self.unit else computed
        entries = [computed] if isinstance(computed, float) else np.asarray(computed).ravel()
        return list(zip(self.numerals, map(float, entries), strict=True))

    def agrees(self, computed: Value, precision: float, *, approximate: bool = False) -> bool:
        return self.has_shape_of(computed) and all(
            numeral.stands_for(entry, precision, approximate=approximate)
            for numeral, entry in self._pairs(computed)
        )

    def is_too_coarse_for(self, computed: Value, precision: float) -> bool:
        return any(n.is_too_coarse_for(entry, precision) for n, entry in self._pairs(computed))
