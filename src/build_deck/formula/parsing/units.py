"""What a cell's unit is worth. Values are held in SI base units, so the evaluator sees none."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.compute.values import Array, without_noise
from build_deck.formula.errors import FormulaError, Overflow

if TYPE_CHECKING:
    import pint

Powers = tuple[tuple[str, int], ...]  # m/s² is (("m", 1), ("s", -2))

CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR"}
_MONEY = frozenset({*CURRENCIES.values(), "CHF", "CAD", "AUD", "CNY"})
_PERIODS = frozenset({"year", "month", "week", "day"})
_MAGNITUDES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12, "dB": 1.0}
# Where pint has no such name, or takes it for something rare: Mb is a megabarn, Nm counts yarn.
_USUAL_MEANINGS = {"KB": "kB", "Nm": "J", "Cal": "kcal", "mo": "month", "°": "degree"} | {
    f"{prefix}b": f"{prefix}bit" for prefix in "kMGT"
}
_PURE_NUMBERS = ("radian", "steradian", "count")
_MOLAR = (("m", -3), ("mol", 1))


class Unit(Struct, frozen=True):
    before: str = ""  # a currency's sign
    after: str = ""
    powers: Powers = ()
    scale: float = 1.0
    offset: float = 0.0  # of °C and °F
    dimension: Powers = ()  # in base units
    is_unfounded: bool = False  # a result's, where no input has a unit to hold it against

    def __bool__(self) -> bool:
        return bool(self.powers)

    def to_base(self, typed: float | Array) -> float | Array:
        with np.errstate(over="ignore"):
            value = typed * self.scale + self.offset
        if np.any(np.isinf(value) & np.isfinite(typed)):
            raise Overflow
        return value

    def from_base(self, value: float | Array) -> float | Array:
        with np.errstate(over="ignore"):
            return without_noise(value - self.offset, self.offset) / self.scale

    def on(self, number: str) -> str:
        """A number's text with this unit: -€3, 30°, 70 kg."""
        sign = "-" if number.startswith("-") else ""
        gap = " " * (self.after[:1] not in "/" and self.after != "°")
        return f"{sign}{self.before}{number.removeprefix(sign)}{gap}{self.after}"


NO_UNIT = Unit()


@cache
def _registry() -> "pint.UnitRegistry[Any]":
    import pint  # most decks have no unit, and this takes half a second

    return pint.UnitRegistry()


@cache
def _named(name: str) -> tuple[str, Unit]:
    """The full name of one unit, and its worth."""
    if (code := CURRENCIES.get(name, name)) in _MONEY:
        return code, Unit(dimension=((code, 1),))
    if name in _MAGNITUDES:
        return "", Unit(scale=_MAGNITUDES[name])
    registry = _registry()
    try:
        full = registry.get_name(_USUAL_MEANINGS.get(name, name.replace("°", "deg")))
        zero, one, two = (registry.Quantity(size, full).to_base_units() for size in (0.0, 1.0, 2.0))
    except (AttributeError, TypeError):  # pint's errors for unknown names and for k°C
        raise FormulaError(
            f"{name} is no unit that is known; part units with · or /, as in J/(kg·K), "
            "or give the number alone and name it under Meaning"
        ) from None
    if not math.isclose(two.m - one.m, one.m - zero.m):
        raise FormulaError(
            f"{name} is a logarithmic unit; give the number alone, and name it under Meaning"
        )
    dimension = tuple(
        (registry.get_symbol(base), int(power.real))
        for base, power in one.unit_items()
        if base not in _PURE_NUMBERS
    )
    return full, Unit(scale=one.m - zero.m, offset=zero.m, dimension=dimension)


def measured(unit: Unit, *, is_difference: bool) -> Unit:
    """25 °C is 298.15 K, but a difference of 25 °C is 25 K, and so is the °C of J/°C."""
    scale, dimension = 1.0, Counter[str]()
    for name, power in unit.powers:
        part = _named(name)[1]
        scale *= part.scale**power
        dimension.update({base: power * times for base, times in part.dimension})
    if not 1e-100 < scale < 1e100:
        raise FormulaError("this unit is too large or too small; choose another")
    is_a_level = not is_difference and [power for _, power in unit.powers] == [1]
    offset = _named(unit.powers[0][0])[1].offset if is_a_level else 0.0
    kept = tuple(sorted(pair for pair in dimension.items() if pair[1]))
    return replace(unit, scale=scale, offset=offset, dimension=kept)


def by_convention(inputs: Sequence[Unit], results: Sequence[Unit]) -> dict[Unit, Unit]:
    """The units of one example that textbooks take for plain numbers, each with that worth."""
    units = [unit for unit in (*inputs, *results) if unit]
    counted = _counted(_names(units), _names(inputs))
    worth = {unit: _without(unit, counted) for unit in units}
    founded = {worth[unit].dimension for unit in inputs if unit} - {()}
    if founded == {_MOLAR} and not any(results):
        # pH and equilibrium constants take a concentration relative to 1 mol/L.
        return worth | {
            unit: Unit(unit.before, unit.after, unit.powers, unit.scale / 1000)
            for unit in units
            if unit.dimension == _MOLAR
        }
    if not founded:
        return worth | {
            unit: Unit(unit.before, unit.after, unit.powers, is_unfounded=True)
            for unit in results
            if unit and worth[unit].dimension
        }
    return worth


def _names(units: Sequence[Unit]) -> set[str]:
    return {_named(name)[0] for unit in units for name, _ in unit.powers} - {""}


def _counted(names: set[str], in_inputs: set[str]) -> set[str]:
    """An example's only currency, and the years of (1 + r)^n if it has no other kind of unit."""
    money, others = names & _MONEY, names - _MONEY
    periods = others if len(others) == 1 and others <= _PERIODS & in_inputs else set()
    return periods | (money if len(money) == 1 else set())


def _without(unit: Unit, counted: set[str]) -> Unit:
    kept = tuple(pair for pair in unit.powers if _named(pair[0])[0] not in counted)
    if kept == unit.powers:
        return unit
    return replace(measured(replace(unit, powers=kept), is_difference=True), powers=unit.powers)
