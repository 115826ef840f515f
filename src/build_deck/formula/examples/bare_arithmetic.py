"""Compares the sides of an equation that are numbers alone.

This runs on formulas that have no table and promise nothing, so whatever cannot be read for certain
is passed over in silence.
"""

import itertools
import re

import numpy as np
from msgspec import Struct

from build_deck.formula.compute.comparisons import COMPARISONS
from build_deck.formula.compute.values import shape_of, show
from build_deck.formula.errors import FormulaError, Span
from build_deck.formula.examples.constants import constant
from build_deck.formula.examples.conventions import Operations, other_convention
from build_deck.formula.examples.prose import is_name
from build_deck.formula.parsing.stated import ROUNDING, Numeral, Stated, literal_of
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.equations import Equation
from build_deck.formula.syntax.numeric_sides import equations_in_prose, is_numbers_alone
from build_deck.formula.syntax.token_search import span_of
from build_deck.formula.syntax.tokens import Tokens

_STEP_LIMIT = 20_000
_MAYBE_THOUSANDS = re.compile(r"[0-9],[0-9]{3}(?![0-9])")
_CUT_OFF = re.compile(r"\s*\.\.")  # as in 0.66..., which is not rounded
_CONGRUENCE = re.compile(r"\\mod(?![a-zA-Z])|(?:\\equiv|≡).*\\bmod")
_LIST_MARKS = {*"[](),;&-^{}", r"\{", r"\}", r"\\", r"\begin", r"\end", r"\top"}


class _Side(Struct, frozen=True):
    position: int
    span: Span
    stated: Stated

    @property
    def is_typed_out(self) -> bool:
        return all(numeral.digits for numeral in self.stated.numerals)


class Arithmetic(Struct, frozen=True):
    errors: tuple[FormulaError, ...]
    is_proved: bool  # it is true, and the formula holds nothing else to check


def check_arithmetic(tex: str) -> Arithmetic:
    found = [_check(equation) for equation in equations_in_prose(tex)]
    errors = tuple(error for each in found for error in each.errors)
    return Arithmetic(errors, bool(found) and all(each.is_proved for each in found))


def _check(equation: Equation) -> Arithmetic:
    if _CONGRUENCE.search(equation.span.text):
        return Arithmetic((), is_proved=False)
    sides = [side for at in range(len(equation.sides)) if (side := _numeric_side(equation, at))]
    proved, errors = 0, []
    for left, right in itertools.pairwise(sides):
        relations = {token.key for token in equation.relations[left.position : right.position]}
        values = left.stated.value, right.stated.value
        if shape_of(values[0]) != shape_of(values[1]):
            continue
        if relations <= {"=", r"\approx"}:
            holds = _are_equal(left, right, sides[-1], approximate=r"\approx" in relations)
            # Any small number rounds to 0, so that proves nothing.
            proved += holds and bool(np.any(values[0])) == bool(np.any(values[1]))
        elif len(relations) == 1 and relations <= commands.INEQUALITIES and not shape_of(values[0]):
            proved += (holds := COMPARISONS[relations.pop()](*values))
        else:
            continue
        if not holds and not _is_on_purpose(sides, relations):
            errors.append(_false(equation, left, right))
    numeric = {side.position for side in sides}
    others = [side for at, side in enumerate(equation.sides) if at not in numeric]
    is_all_numbers = len(others) <= 1 and all(map(is_name, others))
    return Arithmetic(tuple(errors), is_all_numbers and 0 < proved == len(sides) - 1)


def _is_on_purpose(sides: list[_Side], relations: set[str]) -> bool:
    """No one gets `0 = 1` or `1 < 0` by a slip: it is the contradiction that ends a proof."""
    are_whole = all(re.fullmatch(r"-?\s*[0-9]+", side.span.text) for side in sides)
    return are_whole and r"\approx" not in relations


def _false(equation: Equation, left: _Side, right: _Side) -> FormulaError:
    def is_right_with(operations: Operations) -> bool:
        value = constant(equation.source, equation.sides[one.position], _STEP_LIMIT, operations)
        return other.stated.agrees(value, ROUNDING) and not one.stated.agrees(value, ROUNDING)

    one, other = (right, left) if left.is_typed_out else (left, right)
    advice = "" if one.is_typed_out else other_convention(is_right_with)
    computed = [side for side in (left, right) if not side.is_typed_out]
    detail = " and ".join(f"{s.span.excerpt} comes to {show(s.stated.value)}" for s in computed)
    detail = detail or f"it compares {show(left.stated.value)} with {show(right.stated.value)}"
    message = f"this arithmetic is false: {detail}; {advice or 'mend the numbers'}"
    return FormulaError(message, left.span.through(right.span))


def _are_equal(left: _Side, right: _Side, last: _Side, *, approximate: bool) -> bool:
    def stands_for(side: _Side, other: _Side) -> bool:
        return side.stated.agrees(other.stated.value, ROUNDING, approximate=approximate)

    if left.is_typed_out or right.is_typed_out:
        return any(a.is_typed_out and stands_for(a, b) for a, b in ((right, left), (left, right)))
    # A step on the way may be rounded, as long as it leads to the same final number.
    return stands_for(right, left) or (
        last.is_typed_out and stands_for(last, left) and stands_for(last, right)
    )


def _numeric_side(equation: Equation, position: int) -> _Side | None:
    tokens = equation.sides[position]
    if not is_numbers_alone(tokens):
        return None
    span = span_of(equation.source, tokens)
    if _CUT_OFF.match(span.source.tex, tokens[-1].end):
        return None
    numbers = sum(
        token.kind == "number" and "," in span.source.tex[token.start : token.end]
        for token in tokens
    )
    if _MAYBE_THOUSANDS.search(span.text) and not numbers:
        return None  # max(1,200, 3) may have two arguments or three
    try:
        value = constant(equation.source, tokens, _STEP_LIMIT)
    except FormulaError:
        return None
    if not np.isfinite(value).all():
        return None
    stated = Stated.computed(span.text, value)
    return _Side(position, span, Stated(span.text, value, _as_typed(tokens, stated.numerals)))


def _as_typed(tokens: Tokens, computed: tuple[Numeral, ...]) -> tuple[Numeral, ...]:
    """Gives the entries their digits, if the side is one number or a plain list of them."""
    if literal := literal_of(tokens):
        return (literal,)
    if len(computed) == 1 or any(t.kind != "number" and t.key not in _LIST_MARKS for t in tokens):
        return computed
    digits = {float(token.key): token.key for token in tokens if token.kind == "number"}
    return tuple(Numeral(entry.value, digits.get(abs(entry.value), "")) for entry in computed)
