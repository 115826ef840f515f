"""What an input may be drawn from. A draw is text, as an author would type it into a cell."""

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import TypeAlias

from msgspec import Struct

from build_deck.diagnostics import excerpt
from build_deck.formula.errors import FormulaError, LimitExceeded
from build_deck.formula.limits import MAX_CELL_AXES

Drawn: TypeAlias = "str | list[Drawn]"
DECIMAL = r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]{1,12})?|\.[0-9]{1,12})(?:[eE][-+]?[0-9]{1,2})?"

_SPAN = re.compile(rf"({DECIMAL})(%?)\s*\.\.(?!\.)\s*({DECIMAL})(%?)(?:\s+by\s+({DECIMAL})%?)?")
_NUMBER = re.compile(rf"{DECIMAL}(?:%|/0*[1-9][0-9]{{0,14}})?")
_OPENING = re.compile(r"(shuffled|ascending|descending|symmetric)?\s*([\[{])")
_OR, _COMMA, _REST, _CLOSING = map(re.compile, (r"or\b", ",", r"rest\b", r"[\]}]"))
_FORMS = "write a range (12..60, 0.2..0.9), a choice (2 or 4), a list ([1..5, 1..5]) or $TeX$"


class UnusableDraw(Exception):
    """This draw is passed over. The message completes "most draws …"."""


class Range(Struct, frozen=True):
    draw: Callable[[Random], Drawn]
    shape: object = None  # None for a number, else a tuple of its members' shapes


def spelled(drawn: Drawn) -> str:
    return drawn if isinstance(drawn, str) else f"[{', '.join(map(spelled, drawn))}]"


def _below(count: int, chance: Random) -> int:
    """Of a generator's methods, only `random` is promised to stay the same in later Pythons."""
    return int(chance.random() * count)


def _exact(drawn: Drawn) -> Fraction:
    assert isinstance(drawn, str)
    top, _, bottom = drawn.removesuffix("%").partition("/")
    return Fraction(top) / int(bottom or 1) / (100 if drawn.endswith("%") else 1)


class RangeReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    @property
    def remainder(self) -> str:
        return self.text[self.position :].strip()

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        while self.text[self.position : self.position + 1].isspace():
            self.position += 1
        if found := pattern.match(self.text, self.position):
            self.position = found.end()
        return found

    def unreadable(self) -> FormulaError:
        return FormulaError(f"cannot read '{excerpt(self.text)}'; {_FORMS}")

    def choice(self, axes: int = 0) -> Range:
        options = [self._option(axes)]
        while self.take(_OR):
            options.append(self._option(axes))
        if len({option.shape for option in options}) > 1:
            raise FormulaError("the choices differ in shape; give them all the example's")
        if len(options) == 1:
            return options[0]
        return Range(
            lambda chance: options[_below(len(options), chance)].draw(chance), options[0].shape
        )

    def _option(self, axes: int) -> Range:
        if opening := self.take(_OPENING):
            return self._list(opening[1], axes + 1)
        if span := self.take(_SPAN):
            return _span(span)
        if number := self.take(_NUMBER):
            return Range(lambda _: number[0])
        raise self.unreadable()

    def _list(self, order: str | None, axes: int) -> Range:
        if axes > MAX_CELL_AXES:
            raise LimitExceeded(f"lists may be nested at most {MAX_CELL_AXES} deep")
        members: list[Range | None] = []  # None stands for `rest`
        while not members or self.take(_COMMA):
            members.append(None if self.take(_REST) else self.choice(axes))
        if not self.take(_CLOSING):
            raise self.unreadable()
        shape = tuple(member and member.shape for member in members)
        if any(shape) and (None in members or order in ("ascending", "descending")):
            raise FormulaError(f"'{order or 'rest'}' needs a list of numbers; put it in each row")
        if members.count(None) > 1 or members == [None]:
            raise FormulaError("a list takes one 'rest', beside the shares that it brings to 1")
        if order == "symmetric" and set(shape) != {(None,) * len(shape)}:
            raise FormulaError("'symmetric' needs a square matrix")

        def draw(chance: Random) -> Drawn:
            drawn = [member.draw(chance) for member in members if member]
            if None in members:
                drawn.insert(members.index(None), _rest(drawn))
            return _arranged(drawn, order, chance)

        return Range(draw, shape)


def _span(found: re.Match[str]) -> Range:
    low, high, percent = Decimal(found[1]), Decimal(found[3]), found[2] or found[4]
    exponent = min(int(end.as_tuple().exponent) for end in (low, high))
    step = Decimal(found[5]) if found[5] else Decimal(1).scaleb(exponent)
    if low > high:
        raise FormulaError(f"{found[0]} runs backwards; put the smaller end first")
    if step <= 0:
        raise FormulaError(f"the step of {found[0]} must be above 0")
    count = int((high - low) / step) + 1
    style = "e" if "e" in found[0].lower() else "f"

    def draw(chance: Random) -> Drawn:
        value = low + step * _below(count, chance)
        return f"{value.normalize() if style == 'e' else value:{style}}{percent}".replace("+", "")

    return Range(draw)


def _rest(shares: list[Drawn]) -> str:
    rest, typed = 1 - sum(map(_exact, shares), Fraction()), spelled(shares)
    if rest <= 0:
        raise UnusableDraw("leave nothing for 'rest'")
    if "/" in typed:
        return str(rest)
    decimal = Decimal(rest.numerator) / rest.denominator
    return f"{decimal.scaleb(2):f}%" if "%" in typed else f"{decimal:f}"


def _arranged(drawn: list[Drawn], order: str | None, chance: Random) -> list[Drawn]:
    if order == "shuffled":
        return sorted(drawn, key=lambda _: chance.random())
    if order == "symmetric":
        places = range(len(drawn))
        return [[drawn[min(i, j)][max(i, j)] for j in places] for i in places]
    return sorted(drawn, key=_exact, reverse=order == "descending") if order else drawn
