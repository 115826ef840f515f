"""A whole formula and an example's rows → its statements, in an order that can be computed."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.errors import FormulaError
from build_deck.formula.examples.claims import Claim, Statement, read_equation
from build_deck.formula.examples.sides import read_side
from build_deck.formula.parsing.cells import Definition
from build_deck.formula.parsing.indices import declare
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.symbols import Row, Symbols
from build_deck.formula.syntax.equations import Equation
from build_deck.formula.syntax.token_search import span_of
from build_deck.formula.syntax.tokens import Tokens, name_of
from build_deck.formula.syntax.tree import Solved


class Reading(Struct, frozen=True):
    rows: tuple[Row, ...]
    symbols: Symbols
    statements: tuple[Statement, ...]  # in the order in which they can be computed

    @property
    def claims(self) -> list[Claim]:
        return [claim for statement in self.statements for claim in statement.claims]


def read(equations: Sequence[Equation], rows: Sequence[Row]) -> Reading:
    """Raises an `ExceptionGroup` with the first error of each equation that has one."""
    equations, rows = _with_definitions(equations, rows)
    results = {row.name: row for row in rows if isinstance(row.content, Stated)}
    named = {name_of(side) for equation in equations for side in equation.sides}
    unnamed = [row for name, row in results.items() if name not in named]
    inputs = {row.name for row in rows if row.content and not isinstance(row.content, Stated)}
    usable = [
        row
        for row in rows
        if not isinstance(row.content, Stated) or (row.name in named and row.name not in inputs)
    ]
    tokens = [token for equation in equations for side in equation.sides for token in side]
    symbols = known = _symbols(usable, rows, tokens)
    unknowns = [row for row in unnamed if _is_to_be_solved_for(row, equations, known)]
    if unknowns:
        symbols = _symbols(usable + unknowns, rows, tokens)
    statements, errors = [], []
    for equation in equations:
        try:
            statements.append(read_equation(equation, symbols, results))
        except FormulaError as error:
            errors.append(error)
    if errors:
        raise ExceptionGroup("the formula cannot be read", errors)
    statements, solved = _with_unknowns_solved(statements, unknowns)
    unnamed = [row for row in unnamed if row.name not in solved]
    statements = _with_unnamed_results(
        statements, unnamed, symbols.without({row.name for row in unnamed} - inputs)
    )
    return Reading(tuple(rows), symbols, _in_computable_order(statements, set(results) - inputs))


def _symbols(usable: Sequence[Row], rows: Sequence[Row], tokens: Tokens) -> Symbols:
    declared = declare(usable, tokens)
    return Symbols(declared, rows, _sets(Symbols(declared), tokens))


def _sets(symbols: Symbols, tokens: Tokens) -> set[str]:
    return {
        found.declared.name
        for position, token in enumerate(tokens[:-1])
        if token.key == r"\in"
        for found in symbols.best_matches(tokens, position + 1)
    }


def _with_definitions(
    equations: Sequence[Equation], rows: Sequence[Row]
) -> tuple[list[Equation], list[Row]]:
    """In `y = \\sigma(z), \\quad z = wx`, a `z` that is legend only is defined by its equation."""
    kept, changed = [], list(rows)
    valued = {row.name for row in rows if row.content is not None}
    legend = {row.name: row for row in rows if row.content is None and row.name not in valued}
    for equation in equations:
        left, *others = equation.sides
        is_definition = [token.key for token in equation.relations] in (["="], [":="])
        is_definition = is_definition and len(equations) > 1 and name_of(others[0]) not in valued
        if is_definition and left and (row := legend.pop(name_of(left), None)):
            changed[row.position] = replace(row, content=Definition(equation.source, others[0]))
        else:
            kept.append(equation)
    return kept, changed


def _is_to_be_solved_for(result: Row, equations: Sequence[Equation], known: Symbols) -> bool:
    """The P of `PV = nRT`: one number, inside an equation, that other rows give no value."""
    is_inside = any(
        f" {result.name} " in f" {name_of(side)} "
        for equation in equations
        if [token.key for token in equation.relations] in (["="], [r"\approx"])
        for side in equation.sides
    )
    is_random = any(row.random_group is not None for row in known.rows)  # so P(…) is a probability
    if not is_inside or is_random or result.name in known.by_name:
        return False
    own = read_side(span_of(result.source, result.tokens), result.tokens, known, [result])
    is_number = isinstance(result.content, Stated) and isinstance(result.content.value, float)
    return is_number and not own.readings


def _with_unknowns_solved(
    statements: list[Statement], unknowns: list[Row]
) -> tuple[list[Statement], set[str]]:
    """Each equation without a result gives its value to the one unknown that it has left."""
    changed, solved = [], set[str]()
    for statement in statements:
        claim = statement.claims[0]
        left = [row for row in unknowns if row.name in claim.names - solved]
        if len(left) == len(statement.claims) == 1 and len(claim.sides) == 2 and not claim.results:
            one, other = claim.sides
            node = Solved(claim.span, (one.readings[0], other.readings[0]), left[0].name)
            side = replace(
                one, tokens=(*one.tokens, *other.tokens), span=claim.span, readings=(node,)
            )
            statement = Statement((Claim((side,), (left[0],)),))
            solved.add(left[0].name)
        changed.append(statement)
    return changed, solved


def _with_unnamed_results(
    statements: list[Statement], unnamed: list[Row], symbols: Symbols
) -> list[Statement]:
    """A bold row that is no side: the value of a lone expression, or a step along the way."""
    nameless = [
        s
        for s in statements
        if len(s.claims) == 1 and not s.claims[0].results and not s.is_condition
    ]
    steps = []
    for row in unnamed:
        span = span_of(row.source, row.tokens)
        side = read_side(span, row.tokens, symbols, [row])
        if side.readings:
            steps.append(Statement((Claim((side,), (row,)),)))
        elif len(nameless) == len(unnamed) == 1:
            claim = replace(nameless[0].claims[0], results=(row,))
            return [Statement((claim,)) if s is nameless[0] else s for s in statements]
        else:
            raise FormulaError(
                f"the result {row.tex} is no side of the formula; spell it as the formula does",
                row=row.position,
            )
    return statements + steps


def _in_computable_order(statements: list[Statement], results: set[str]) -> tuple[Statement, ...]:
    """As written, but a `where` clause goes before the equation that uses its result."""
    waiting = [
        (
            statement,
            {name for claim in statement.claims for name in claim.names} & results,
            {row.name for claim in statement.claims for row in claim.results},
        )
        for statement in statements
    ]
    ordered, known = [], set[str]()
    while waiting:
        ready = next((at for at, (_, needs, _) in enumerate(waiting) if needs <= known), None)
        if ready is None:
            raise FormulaError(
                "these equations each need the other's result; give one of them as an input",
                waiting[0][0].claims[0].span,
            )
        statement, _, gives = waiting.pop(ready)
        ordered.append(statement)
        known |= gives
    return tuple(ordered)
