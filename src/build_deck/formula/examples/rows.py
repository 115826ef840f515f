"""One example of a symbol table, read: its rows, values and random variables."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from build_deck.card_math import Cell, SymbolTable
from build_deck.diagnostics import excerpt
from build_deck.formula.compute.state import RandomGroup
from build_deck.formula.compute.values import Value, are_close, members_of
from build_deck.formula.errors import FormulaError, LimitExceeded, Source
from build_deck.formula.examples.constants import constant
from build_deck.formula.limits import MAX_SYMBOL_TOKENS
from build_deck.formula.parsing.cells import (
    Definition,
    Given,
    Random,
    math_in,
    read_cell,
    require_short,
    with_unit,
)
from build_deck.formula.parsing.quantities import split_unit, upright_names
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.stray_units import refuse_units
from build_deck.formula.parsing.symbols import Row
from build_deck.formula.parsing.units import Unit, by_convention, measured
from build_deck.formula.syntax.tokenizer import tokenize
from build_deck.formula.syntax.tokens import Token


def read_rows(table: SymbolTable, example: int) -> list[Row]:
    """Raises an `ExceptionGroup` of all the rows' errors."""
    rows, errors = [], []
    seen: set[tuple[str, bool]] = set()
    units: list[Unit] = []
    upright = {name for row in table.rows for name in upright_names(row.symbol.text)}
    for position, typed in enumerate(table.rows):
        cell = typed.cells[example]
        try:
            require_short(cell.text)
            text, unit = split_unit(cell.text, upright)
            row = _read_row(position, typed.symbol.text.strip(), replace(cell, text=text))
            units.append(measured(unit, is_difference=row.name.startswith(r"\Delta")))
            if row.content is not None:
                if (row.name, cell.is_result) in seen:
                    raise FormulaError(f"{excerpt(row.tex)} has a value twice; keep one row")
                seen.add((row.name, cell.is_result))
            rows.append(row)
        except FormulaError as error:
            error.row = position
            errors.append(error)
    for position, row in enumerate(rows):
        try:
            if isinstance(row.content, Definition):
                refuse_units(row.content.source, row.content.tokens, rows, row.tokens)
                is_result = table.rows[row.position].cells[example].is_result
                if is_result:
                    rows[position] = replace(row, content=_computed_result(row.content))
                else:
                    rows[position] = replace(row, content=_constant_or(row.content, rows))
        except FormulaError as error:
            error.row = row.position
            errors.append(error)
    if errors:
        raise ExceptionGroup("the table cannot be read", errors)
    return _in_base_units(rows, units) if any(units) else rows


def _in_base_units(rows: list[Row], units: list[Unit]) -> list[Row]:
    pairs = list(zip(rows, units, strict=True))
    worth = by_convention(
        [unit for row, unit in pairs if isinstance(row.content, Given)],
        [unit for row, unit in pairs if isinstance(row.content, Stated)],
    )
    return [
        replace(row, content=with_unit(row.content, worth.get(unit, unit))) for row, unit in pairs
    ]


def _read_row(position: int, symbol: str, cell: Cell) -> Row:
    content = read_cell(cell.text, position, is_result=cell.is_result)
    tex = math_in(symbol)
    if tex is None:
        if "$" in symbol and content is not None:
            raise FormulaError(f"give this row one symbol, as $x$, not {excerpt(symbol)}")
        tex = symbol if len(symbol) == 1 else rf"\text{{{symbol}}}"
    source = Source(tex, position)
    tokens: list[Token] = []
    try:
        tokens = tokenize(source)
    except FormulaError:
        if content is not None:
            raise
    if len(tokens) > MAX_SYMBOL_TOKENS and content is not None:
        raise LimitExceeded(f"this symbol has more than {MAX_SYMBOL_TOKENS} parts; shorten it")
    is_symbol = any(token.kind in ("letter", "word") or token.key[1:].isalpha() for token in tokens)
    if content is not None and not is_symbol:
        raise FormulaError("this row has a value, so it needs a symbol, such as $x$")
    return Row(position, source, tokens, content)


def _computed_result(definition: Definition) -> Stated:
    r"""A result such as $\frac{7}{12}$ or $\sqrt{2}$ is exact."""
    value = constant(definition.source, definition.tokens)
    if not np.isfinite(value).all():
        raise FormulaError("a result must be finite")
    return Stated.computed(definition.source.tex, value)


def _constant_or(definition: Definition, rows: Sequence[Row]) -> Definition | Given:
    """`$10^{-8}$` is an input like any other, though it is written as TeX."""
    words = {row.tokens[0].key for row in rows if row.content and row.tokens[0].kind == "word"}
    if any(token.kind == "letter" or token.key in words for token in definition.tokens):
        return definition
    return Given(constant(definition.source, definition.tokens))


def values_of(rows: Sequence[Row]) -> dict[str, Value]:
    return {row.name: row.content.value for row in rows if isinstance(row.content, Given)}


def groups_of(rows: Sequence[Row]) -> dict[int, RandomGroup]:
    members: dict[int, list[tuple[Row, Random]]] = {}
    for row in rows:
        if isinstance(row.content, Random):
            members.setdefault(row.random_group or 0, []).append((row, row.content))
    return {group: _paired(pairs) for group, pairs in members.items()}


def _paired(pairs: list[tuple[Row, Random]]) -> RandomGroup:
    first = pairs[0][0]
    outcomes = {row.name: members_of(random.outcomes) for row, random in pairs}
    count = len(outcomes[first.name])
    stated = [random.probabilities for _, random in pairs if random.probabilities is not None]
    for row, random in pairs:
        differs = len(outcomes[row.name]) != count or (
            random.probabilities is not None
            and (len(stated[0]) != count or not are_close(random.probabilities, stated[0], 1e-5))
        )
        if differs:
            raise FormulaError(
                f"{row.tex} pairs up with {first.tex}, so it needs as many outcomes and the same "
                "probabilities; if it should not, write 'independently one of …'",
                row=row.position,
            )
    return RandomGroup(outcomes, stated[0].tolist() if stated else [1 / count] * count)
