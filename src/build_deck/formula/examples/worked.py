"""Works one example through, and compares what comes out with what its table states."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from build_deck.card_math import SymbolTable
from build_deck.diagnostics import excerpt
from build_deck.formula.compute.algebra import scaled
from build_deck.formula.compute.comparisons import COMPARISONS
from build_deck.formula.compute.evaluator import Evaluator
from build_deck.formula.compute.values import Value, are_close, describe, shape_of, show, sized
from build_deck.formula.errors import FormulaError, LimitExceeded, ShapeMismatch
from build_deck.formula.examples.claims import Claim, Statement
from build_deck.formula.examples.computed import Computed, Worked, stated_of
from build_deck.formula.examples.contradictions import contradictions
from build_deck.formula.examples.conventions import Operations, other_convention
from build_deck.formula.examples.dimensions import wrong_dimensions
from build_deck.formula.examples.reading import read
from build_deck.formula.examples.rows import groups_of, read_rows, values_of
from build_deck.formula.examples.sides import Side
from build_deck.formula.parsing.stated import NUMERICAL, literal_of
from build_deck.formula.parsing.stray_units import refuse_units
from build_deck.formula.parsing.symbols import Row
from build_deck.formula.parsing.units import NO_UNIT
from build_deck.formula.syntax.equations import Equation
from build_deck.formula.syntax.tree import Defined, Entry, Node, Symbol, is_numerical, walk


def work_through(equations: Sequence[Equation], table: SymbolTable, example: int) -> Worked:
    """Mismatches are collected in the answer's `errors`.

    Raises `FormulaError`, or a group of them, if the formula or the table cannot be read.
    """
    rows = read_rows(table, example)
    for equation in equations:
        for side in equation.sides:
            refuse_units(equation.source, side, rows)
    reading = read(equations, rows)
    worked = Worked(reading, Evaluator(values_of(reading.rows), groups_of(reading.rows)))
    try:
        for statement in reading.statements:
            check_statement(worked, statement)
        # Where the units are wrong, so are the numbers, and the units say why.
        worked.errors = list(wrong_dimensions(worked)) or worked.errors
        worked.errors += [] if worked.errors else contradictions(reading, worked.machine)
    except FormulaError as error:
        worked.errors.append(error)
    return worked


def check_statement(worked: Worked, statement: Statement, *, compare: bool = True) -> None:
    """Without `compare` it finds the results, but does not hold them against the table's."""
    if statement.is_condition:
        side = statement.claims[0].sides[0]
        if not worked.machine.evaluate(side.readings[0]):
            worked.errors.append(
                FormulaError("the example does not meet this condition", side.span)
            )
        return
    values = [_check_claim(worked, claim, statement, compare) for claim in statement.claims]
    for position, relation in enumerate(statement.inequalities):
        left, right = statement.claims[position : position + 2]
        span = left.span.through(right.span)
        try:
            holds = _holds(relation.key, values[position], values[position + 1], worked.precision)
        except FormulaError as error:
            raise FormulaError(error.message, span) from None
        if not holds:
            numbers = f"{show(values[position])} {relation.key} {show(values[position + 1])}"
            worked.errors.append(FormulaError(f"this does not hold: it says {numbers}", span))


def _holds(relation: str, left: Value, right: Value, precision: float) -> bool:
    if relation != r"\ne" and (shape_of(left) or shape_of(right)):
        if shape_of(left) and shape_of(right) and shape_of(left) != shape_of(right):
            raise FormulaError(f"cannot compare {describe(left)} with {describe(right)}")
        pairs = zip(*map(np.ravel, np.broadcast_arrays(sized(left), sized(right))), strict=True)
        return all(_holds(relation, float(a), float(b), precision) for a, b in pairs)
    return COMPARISONS[relation](left, left if are_close(left, right, precision) else right)


def _check_claim(worked: Worked, claim: Claim, statement: Statement, compare: bool) -> Value:
    computed = [found for side in claim.sides if (found := _compute(worked, claim, side))]
    if not computed:
        raise _nothing_to_compute(claim)
    exact = [side for side in computed if literal_of(side.side.tokens) is None] or computed
    main = next((side for side in exact if not side.side.is_name), exact[0])
    if not claim.results:
        _require_no_result(claim, statement, main)
    for side in computed if compare else ():
        if (error := _mismatch(worked, side, main)) is not None:
            worked.errors.append(error)
    symbols = worked.reading.symbols.by_name
    feeds = tuple(
        row.name
        for row in claim.results
        if claim.is_update or (row.name in symbols and symbols[row.name].row is row)
    )
    feeding = replace(main, feeds=feeds)
    worked.computed += [feeding if side is main else side for side in computed]
    worked.results.update({row.name: main.value for row in claim.results})
    feeding.feed(worked.machine, main.value)
    return main.value


def _nothing_to_compute(claim: Claim) -> FormulaError:
    side = claim.sides[0]
    cause = f" ({side.why_only_a_name.message})" if side.why_only_a_name else ""
    return FormulaError(
        f"nothing gives {side.span.excerpt} a value to compare with its result{cause}; "
        "make it an input, or add rows for what it is made of",
        side.span,
    )


def _require_no_result(claim: Claim, statement: Statement, main: Computed) -> None:
    """An identity needs no result, nor does a bound that is a number or an input."""
    nodes = [node for side in claim.sides for node in side.readings]
    is_plain = any(isinstance(node, Symbol) for node in nodes) or any(
        literal_of(side.tokens) for side in claim.sides
    )
    if statement.is_inline or (is_plain if statement.inequalities else len(claim.sides) > 1):
        return
    raise FormulaError(
        f"this has no result to be compared with; add a row for ${main.side.span.excerpt}$ "
        f"with its value in bold (it comes to {show(main.value)})",
        claim.span,
    )


def _compute(worked: Worked, claim: Claim, side: Side) -> Computed | None:
    stated = stated_of(claim.results[0]) if claim.results else None
    attempts: list[Computed | FormulaError] = []
    for node in side.readings:
        if is_numerical(node):
            worked.precision = NUMERICAL
        try:
            value = worked.machine.evaluate(node)
            _require_finite(value, node)
        except FormulaError as error:
            if isinstance(error, LimitExceeded):
                raise
            if isinstance(error, ShapeMismatch):
                error.message += _picked_member(worked, node, error)
            attempts.append(error)
            continue
        computed = Computed(claim, side, node, value, worked.precision, dict(worked.machine.values))
        if stated is None or stated.has_shape_of(value):
            return computed
        attempts.append(computed)
    if not attempts or (isinstance(attempts[0], FormulaError) and _may_be_only_a_name(side, claim)):
        return None
    if isinstance(attempts[0], FormulaError):
        raise attempts[0]
    return attempts[0]


def _picked_member(worked: Worked, side: Node, error: ShapeMismatch) -> str:
    """A row for k makes `B_k` one row of its matrix, where the author may mean all of it."""
    marked = next((node for node in walk(side) if node.span == error.span), None)
    for node in walk(marked) if marked else ():
        match node:
            case Entry(args=(Symbol() as family, Symbol() as index)) if (
                family.span == node.span
                and len(shape_of(worked.machine.values.get(family.name, 0.0))) == 2
            ):
                return (
                    f". {node.span.excerpt} is one row of its matrix, because {index.span.excerpt} "
                    r"has a value; for the whole matrix write a bold capital, as in \mathbf{B}_k"
                )
    return ""


def _may_be_only_a_name(side: Side, claim: Claim) -> bool:
    """The result softmax(z_i) parses, yet means no softmax of one number; a definition is meant."""
    has_definition = any(isinstance(node, Defined) for node in walk(side.readings[0]))
    return side.is_name and len(claim.sides) > 1 and not has_definition


def _require_finite(value: Value, node: Node) -> None:
    if not isinstance(value, float | np.ndarray):
        raise FormulaError(f"this comes to {describe(value)}", node.span)
    if not np.isfinite(value).all():
        raise FormulaError("this is infinite; choose other example values", node.span)


def _mismatch(worked: Worked, side: Computed, main: Computed) -> FormulaError | None:
    span, value = side.side.span, side.value
    literal = literal_of(side.side.tokens)
    if literal is not None and side is not main and isinstance(main.value, float):
        # In `… \approx 0.63` the number answers for its own decimals.
        unit = side.claim.results[0].unit if side.claim.results else NO_UNIT
        exact = float(unit.from_base(main.value))
        if literal.stands_for(exact, side.precision, approximate=side.side.is_approximate):
            return None
        return FormulaError(f"{main.side.span.excerpt} comes to {show(exact)}, not this", span)
    for row in side.claim.results:
        stated = stated_of(row)
        if not stated.has_shape_of(value):
            return FormulaError(
                f"this comes to {describe(value)}, {show(value)}, but the table gives "
                f"{describe(stated.value)} for {row.tex}",
                span,
            )
        if not side.agrees(stated, value):
            return FormulaError(_difference(worked, side, row), span)
    if not side.claim.results and not main.accepts(value):
        other = f"{main.side.span.excerpt} comes to {show(main.value, 10)}"
        return FormulaError(f"this comes to {show(value, 10)}, but {other}", span)
    return None


def _difference(worked: Worked, side: Computed, row: Row) -> str:
    def is_right_with(operations: Operations) -> bool:
        machine = worked.machine_at(side)
        machine.operations = operations
        return side.agrees(stated, machine.evaluate(side.node))

    stated = stated_of(row)
    shown = stated.like(
        side.value, min(max(6, max(n.significant_digits for n in stated.numerals) + 2), 17)
    )
    advice = "mend the formula or the example"
    if side.side.is_name and isinstance(side.node, Symbol):
        advice = r"for an update write \leftarrow, not ="
    elif convention := other_convention(is_right_with):
        advice = convention
    elif (
        "," in stated.text
        and isinstance(stated.value, float)
        and stated.agrees(scaled(side.value, 1000), side.precision, approximate=True)
    ):
        advice = "a comma before three digits marks thousands; for decimals write a point"
    elif stated.agrees(side.value, side.precision, approximate=True):
        advice = (
            "a whole number stands for its last digit, and below 100 it is exact; give more digits"
        )
    return (
        f"this comes to {shown}, but the table says {row.tex} is "
        f"{excerpt(stated.unit.on(stated.text))}; {advice}"
    )
