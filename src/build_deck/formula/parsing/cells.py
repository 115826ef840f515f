"""Reads an example's cell: a number, a list, a random variable, a definition or a result."""

import re
from contextlib import suppress

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.compute.values import Array, Ragged, Value, members_of, shape_of, sized
from build_deck.formula.errors import FormulaError, LimitExceeded, Source
from build_deck.formula.limits import MAX_TEX_LENGTH
from build_deck.formula.parsing.numbers import NumberReader, without_commas_in_numbers
from build_deck.formula.parsing.stated import Numeral, Stated
from build_deck.formula.parsing.units import NO_UNIT, Unit
from build_deck.formula.syntax.tokenizer import tokenize
from build_deck.formula.syntax.tokens import Tokens


class Given(Struct, frozen=True):
    value: Value
    # TeX for the numbers that read better as typed (7/12, 75%) than as decimals.
    spellings: dict[float, str] = {}
    numerals: tuple[Numeral, ...] = ()  # none if the cell had to be computed
    unit: Unit = NO_UNIT  # of the numerals; the value is in base units


class Random(Struct, frozen=True):
    outcomes: Value
    probabilities: Array | None
    is_independent: bool


class Definition(Struct, frozen=True):
    source: Source
    tokens: Tokens


Content = Given | Random | Definition | Stated

# The card would show 10^13 as 10¹3 and 2 1/2 as 21/2, and in TeX an x is a symbol.
_MISREAD_IN_TEX = re.compile(r"\^[-+0-9][0-9]|[0-9] +[0-9]+/|x")
_RANDOM = re.compile(r"(independently\s+)?one\s+of\b(.*?)(?:\bwith\b(.*))?", re.I | re.DOTALL)


def math_in(text: str) -> str | None:
    """The TeX of a cell that is one `$…$` and nothing else."""
    text = text.strip()
    is_math = len(text) > 2 and text[0] == text[-1] == "$" and "$" not in text[1:-1]
    return text[1:-1] if is_math else None


def require_short(text: str) -> None:
    if len(text) > MAX_TEX_LENGTH:
        raise LimitExceeded(f"this cell is longer than {MAX_TEX_LENGTH:,} characters; shorten it")


def read_cell(text: str, row: int, *, is_result: bool) -> Content | None:
    """A result in TeX that is no plain number comes back as a `Definition`, to be computed."""
    require_short(text)
    text = text.strip().removeprefix("≈").strip().replace("−", "-").replace("–", "-")
    if not text:
        return None
    text = without_commas_in_numbers(text)
    if (tex := math_in(text)) is not None:
        with suppress(FormulaError):
            if not _MISREAD_IN_TEX.search(tex):
                return _read_numbers(tex.strip(), is_result)
        source = Source(tex, row)
        return Definition(source, tokenize(source))
    text = text.replace("$", "")
    if not is_result and (match := _RANDOM.fullmatch(text)):
        return _read_random(match[2], match[3], is_independent=bool(match[1]))
    return _read_numbers(text, is_result)


def with_unit(content: Content | None, unit: Unit) -> Content | None:
    if unit and isinstance(content, Given):
        return replace(content, value=unit.to_base(sized(content.value)), unit=unit)
    return replace(content, unit=unit) if unit and isinstance(content, Stated) else content


def _read_numbers(text: str, is_result: bool) -> Given | Stated:
    reader = NumberReader(text)
    value = reader.read()
    if not is_result:
        return Given(value, reader.spellings, tuple(reader.numerals))
    if isinstance(value, Ragged):
        raise FormulaError("the rows of this result differ in length")
    if not np.isfinite(sized(value)).all():
        raise FormulaError("a result must be finite")
    return Stated(text, sized(value), tuple(reader.numerals))


def _read_random(outcomes: str, weights: str | None, *, is_independent: bool) -> Random:
    values = NumberReader(outcomes.strip()).read()
    if not shape_of(values):
        raise FormulaError("a random variable needs a list of outcomes: one of [1, 2]")
    if weights is None:
        return Random(values, None, is_independent)
    probabilities = NumberReader(weights.strip()).read()
    count = len(members_of(values))
    if not isinstance(probabilities, np.ndarray) or probabilities.shape != (count,):
        raise FormulaError(f"{count} outcomes need a list of {count} probabilities after 'with'")
    if not ((probabilities >= 0) & (probabilities <= 1)).all():
        raise FormulaError("each probability must lie between 0 and 1")
    if abs(probabilities.sum() - 1) > 1e-9:
        raise FormulaError(
            f"these probabilities add up to {probabilities.sum():.10g}, not 1; "
            "fractions such as 1/3 are exact"
        )
    return Random(values, probabilities, is_independent)
