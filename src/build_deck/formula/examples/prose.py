"""Equations in running text: conditions such as `k = 3`, and claims about a table's symbols."""

from collections.abc import Sequence

from msgspec.structs import replace

from build_deck.formula.compute.evaluator import Evaluator
from build_deck.formula.compute.operations import FUNCTIONS
from build_deck.formula.errors import FormulaError, Source
from build_deck.formula.examples.claims import Statement, read_equation
from build_deck.formula.examples.computed import Worked
from build_deck.formula.examples.rows import values_of
from build_deck.formula.examples.worked import check_statement
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.equations import Equation, equations_of
from build_deck.formula.syntax.token_search import find, top_level
from build_deck.formula.syntax.tokens import Tokens

_OPERATORS = commands.SIGNS | commands.PRODUCTS.keys() | {r"\sum", r"\prod", r"\int", r"\sqrt"}
_CONSTANTS = ("e", r"\pi", r"\Phi", r"\Gamma", r"\mathbf{0}", r"\mathbf{1}")


def is_name(tokens: Tokens) -> bool:
    r"""Whether a side names one quantity: `k`, `R^2`, `P(A \mid B)`, `\lVert w \rVert`."""
    if not tokens or tokens[0].kind == "number" or find(tokens, _OPERATORS) is not None:
        return False
    if tokens[0].key == r"\frac":
        return tokens[2].key in (r"\partial", "d")
    return tokens[0].key not in ("(", "[")


def _is_number(tokens: Tokens) -> bool:
    """Numbers, with a unit or not, count; so does any arithmetic, which is checked apart."""
    if len(tokens) > 1 and tokens[-1].kind == "word":
        tokens = tokens[:-1]
    has_number = any(
        token.kind == "number" or token.key in (r"\infty", *_CONSTANTS) for token in tokens
    )
    return has_number and all(
        token.key in _CONSTANTS or token.key.lower() in FUNCTIONS
        for token in tokens
        if token.kind in ("letter", "word")
    )


def states_a_condition(equation: Equation) -> bool:
    """Whether each run of sides joined by `=` is names, and numbers for them."""
    runs: list[list[Tokens]] = [[equation.sides[0]]]
    for relation, side in zip(equation.relations, equation.sides[1:], strict=True):
        if relation.key in commands.INEQUALITIES:
            runs.append([])
        runs[-1].append(side)
    for run in runs:
        names = [side for side in run if not _is_number(side)]
        # `a = b = 0` sets both, but in `H = p q = 0.5` the middle is a formula.
        are_names = all(map(is_name, names)) and (len(names) < 2 or all(map(_is_one_symbol, names)))
        if len(run) > 1 and (len(names) == len(run) or not are_names):
            return False
    return True


def _is_one_symbol(tokens: Tokens) -> bool:
    return sum(token.kind != "mark" for _, token in top_level(tokens)) == 1


def _read(equation: Equation, example: Worked) -> Statement:
    rows = example.reading.rows
    results = {row.name: row for row in rows if isinstance(row.content, Stated)}
    return replace(read_equation(equation, example.reading.symbols, results), is_inline=True)


def _compare_on(equation: Equation, example: Worked) -> list[FormulaError]:
    """What goes wrong when the equation's sides are computed from a worked example."""
    values = example.machine.values | values_of(example.reading.rows)  # as before any update
    machine = Evaluator(values, example.machine.groups)
    machine.sources = dict(example.machine.sources)
    trial = Worked(example.reading, machine, precision=example.precision)
    try:
        check_statement(trial, _read(equation, example))
    except FormulaError as error:
        trial.errors.append(error)
    return trial.errors


def check_inline(tex: str, tables: Sequence[Sequence[Worked]]) -> list[FormulaError]:
    """An inline equation must state a condition, or hold on every example of one table."""
    try:
        equations = equations_of(Source(tex), at_every_comma=True)
    except FormulaError as error:
        return [error]
    errors = []
    for equation in equations:
        if all(token.key != "=" for token in equation.relations) or states_a_condition(equation):
            continue
        by_table = [[e for one in table for e in _compare_on(equation, one)] for table in tables]
        if not tables:
            message = (
                "nothing checks this inline equation; display it with a table, "
                "say it in words, or write it as name = number"
            )
            errors.append(FormulaError(message, equation.span))
        elif all(by_table):
            first = by_table[0][0]
            message = f"an inline equation must hold on the card's table: {first.message}"
            errors.append(FormulaError(message, first.span, first.row))
    return errors


def names_used_by(source: Source, example: Worked) -> set[str]:
    """The symbols that a formula in running text computes with."""
    try:
        equations = equations_of(source, at_every_comma=True)
        statements = [_read(found, example) for found in equations if not states_a_condition(found)]
    except FormulaError:
        return set()
    return {name for statement in statements for claim in statement.claims for name in claim.names}
