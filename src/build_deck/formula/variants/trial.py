"""One draw, worked through by the example's own trees.

Parsing depends on the values, so reading the formula anew for each draw could change its meaning.
"""

import re
from collections.abc import Mapping, Sequence
from random import Random as Chance

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.compute.evaluator import Evaluator
from build_deck.formula.compute.values import Value, describe, shape_of, sized
from build_deck.formula.errors import FormulaError
from build_deck.formula.examples.computed import Worked, stated_of
from build_deck.formula.examples.reading import Reading
from build_deck.formula.examples.rows import groups_of, values_of
from build_deck.formula.examples.worked import check_statement
from build_deck.formula.parsing.cells import Random, read_cell, with_unit
from build_deck.formula.parsing.stated import ROUNDING, Stated
from build_deck.formula.parsing.symbols import Row, Symbols
from build_deck.formula.syntax.tree import Node
from build_deck.formula.variants.plans import Plan, nesting
from build_deck.formula.variants.ranges import UnusableDraw, spelled
from build_deck.formula.variants.spelling import spell

_RESULT_DIGITS = 3
_GIVEN_DIGITS = 4  # one more, so that a result worked out from it comes near enough


class Trial(Struct, frozen=True):
    worked: Worked
    cells: Mapping[int, str]  # by row: each that a draw may change
    working: str = ""


def draw_inputs(plans: Sequence[Plan], typed: Sequence[str], chance: Chance) -> dict[int, str]:
    cells = {}
    for plan in plans:
        if plan.range:
            text, content = spelled(plan.range.draw(chance)), plan.row.content
            if isinstance(content, Random):
                text = "independently " * content.is_independent + f"one of {text}"
                if plan.probabilities:
                    text += f" with {spelled(plan.probabilities.draw(chance))}"
                elif kept := re.search(r"\bwith\b.*", typed[plan.row.position], re.I):
                    text += f" {kept[0]}"
            cells[plan.row.position] = text
    return cells


def try_inputs(example: Worked, plans: Sequence[Plan], drawn: Mapping[int, str]) -> Trial:
    """Raises `UnusableDraw` or `FormulaError`. Each plan comes after those that it follows from."""
    cells, rows = dict(drawn), list(example.reading.rows)
    for position, text in drawn.items():
        rows[position] = _filled(rows[position], text)
    for plan in plans:
        if plan.follows:
            cells[plan.row.position] = text = _following(plan, _machine(example, rows))
            rows[plan.row.position] = _filled(plan.row, text)
    # The first pass only finds the results; the second is the check that any example gets.
    first = _worked(example, example.reading, rows, compare=False)
    for plan in plans:
        _require_conditions(plan, first)
    for row in rows:
        if isinstance(row.content, Stated):
            typed = max(numeral.significant_digits for numeral in row.content.numerals)
            digits = max(_RESULT_DIGITS, min(typed, 6) * _is_rounded(row, example))
            value = _shaped_like(
                row.content.value, row.unit.from_base(sized(first.results[row.name]))
            )
            result = spell(value, digits, first.precision, like=row.content.text)
            rows[row.position] = _filled(row, result.text)
            cells[row.position] = result.shown
    worked = _worked(example, _restated(example.reading, rows), rows, compare=True)
    if worked.errors:
        raise UnusableDraw("break a relation or a condition of the formula")
    for plan in plans:
        if plan.aid:
            aid = sized(_value(plan.aid, worked))
            if not np.isfinite(aid).all():
                raise UnusableDraw(f"make {plan.row.tex} infinite")
            cells[plan.row.position] = spell(aid, _GIVEN_DIGITS, worked.precision).shown
    return Trial(worked, {at: _with_its_unit(text, rows[at]) for at, text in cells.items()})


def _with_its_unit(text: str, row: Row) -> str:
    number = text.removeprefix("≈ ")
    return text.removesuffix(number) + row.unit.on(number)


def _is_rounded(row: Row, example: Worked) -> bool:
    value = np.ravel(row.unit.from_base(sized(example.results[row.name])))
    return not np.allclose(value, np.ravel(stated_of(row).value), rtol=example.precision, atol=0)


def _filled(row: Row, text: str) -> Row:
    content = read_cell(text, row.position, is_result=isinstance(row.content, Stated))
    return replace(row, content=with_unit(content, row.unit))


def _shaped_like(example: Value, value: Value) -> Value:
    if np.size(sized(value)) != np.size(sized(example)):
        raise UnusableDraw("give a result of another shape than the example's")
    array = np.reshape(sized(value), shape_of(example))
    return array if array.shape else float(array)


def _machine(example: Worked, rows: Sequence[Row]) -> Evaluator:
    return Evaluator(values_of(rows), groups_of(rows), 4 * example.rerun_step_limit)


def _worked(example: Worked, reading: Reading, rows: Sequence[Row], *, compare: bool) -> Worked:
    worked = Worked(reading, _machine(example, rows))
    for statement in reading.statements:
        check_statement(worked, statement, compare=compare)
    return worked


def _restated(reading: Reading, rows: Sequence[Row]) -> Reading:
    declared = [replace(d, row=rows[d.row.position]) for d in reading.symbols.by_name.values()]
    statements = []
    for statement in reading.statements:
        claims = tuple(
            replace(claim, results=tuple(rows[row.position] for row in claim.results))
            for claim in statement.claims
        )
        statements.append(replace(statement, claims=claims))
    return Reading(tuple(rows), Symbols(declared, rows, reading.symbols.sets), tuple(statements))


def _following(plan: Plan, machine: Evaluator) -> str:
    assert plan.follows
    example, value = machine.values[plan.row.name], machine.evaluate(plan.follows)
    if nesting(value) != nesting(example):
        message = f"this comes to {describe(value)}, but the example has {describe(example)}"
        raise FormulaError(message, plan.follows.span)
    if not np.isfinite(sized(value)).all():
        raise UnusableDraw(f"make {plan.row.tex} infinite")
    text, is_rounded = spell(plan.row.unit.from_base(sized(value)), _GIVEN_DIGITS, ROUNDING)
    if is_rounded and not plan.may_round:
        raise UnusableDraw(f"give {plan.row.tex} a long decimal (write 'about $…$' to round it)")
    return text


def _inputs(worked: Worked) -> dict[str, Value]:
    """With the results, but the symbol of an update means its old value, as in the formula."""
    return worked.machine.values | worked.computed[0].inputs


def _value(node: Node, worked: Worked) -> Value:
    machine = worked.machine
    return Evaluator(_inputs(worked), machine.groups, machine.step_limit).evaluate(node)


def _require_conditions(plan: Plan, worked: Worked) -> None:
    for tex, condition in plan.conditions:
        if not np.all(sized(_value(condition, worked))):
            raise UnusableDraw(f"break the condition {tex}")
    if plan.multiple:
        if isinstance(plan.row.content, Stated):
            value = worked.results[plan.row.name]
        else:
            value = _value(plan.aid, worked) if plan.aid else _inputs(worked)[plan.row.name]
        times = plan.row.unit.from_base(sized(value)) / plan.multiple
        if not np.allclose(times, np.round(times), rtol=0, atol=1000 * worked.precision):
            raise UnusableDraw(f"do not make {plan.row.tex} a multiple of {plan.multiple:g}")
