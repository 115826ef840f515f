"""One equation → what it claims about an example's rows."""

from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.errors import FormulaError, Span
from build_deck.formula.examples.sides import Side, normalized, read_side
from build_deck.formula.parsing.notation import GRAMMAR
from build_deck.formula.parsing.parser import Scope, parse
from build_deck.formula.parsing.symbols import Row, Symbols
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.equations import Equation
from build_deck.formula.syntax.token_search import find, span_of
from build_deck.formula.syntax.tokens import Token, name_of
from build_deck.formula.syntax.tree import rows_used


class Claim(Struct, frozen=True):
    """Sides that must all equal the results, or one another if there is no result."""

    sides: tuple[Side, ...]
    results: tuple[Row, ...]
    is_update: bool = False

    @property
    def span(self) -> Span:
        return self.sides[0].span.through(self.sides[-1].span)

    @property
    def names(self) -> set[str]:
        return {name for side in self.sides for node in side.readings for name in rows_used(node)}


class Statement(Struct, frozen=True):
    """Claims with an inequality between each two."""

    claims: tuple[Claim, ...]
    inequalities: tuple[Token, ...] = ()
    is_condition: bool = False  # its one side is worth 1 where it holds
    is_inline: bool = False  # in running text, where no side needs a result


def read_equation(equation: Equation, symbols: Symbols, results: dict[str, Row]) -> Statement:
    for side, relation in zip(equation.sides, (*equation.relations, None), strict=True):
        if not side:
            at = relation or equation.relations[-1]
            raise FormulaError(
                "this has nothing on one side", Span(equation.source, at.start, at.end)
            )
    is_membership = not equation.relations and find(equation.sides[0], (r"\in",)) is not None
    if is_membership or equation.is_condition:
        return _read_condition(equation, symbols)
    own = {name_of(side) for side in equation.sides} & results.keys()
    # A result is no input to its own equation.
    symbols = symbols.without(
        {n for n, s in symbols.by_name.items() if s.row is results.get(n)} & own
    )
    claims, inequalities, first = [], [], 0
    for position, relation in enumerate((*equation.relations, None)):
        if relation is None or relation.key in commands.INEQUALITIES:
            part = replace(
                equation,
                sides=equation.sides[first : position + 1],
                relations=equation.relations[first:position],
            )
            claims.append(_read_claim(part, symbols, results))
            inequalities += [relation] if relation else []
            first = position + 1
    return Statement(tuple(claims), tuple(inequalities))


def _read_condition(equation: Equation, symbols: Symbols) -> Statement:
    r"""A clause such as `x \in \{0, 1\}`, which the example must meet."""
    tokens = equation.sides[0]
    node = parse(equation.source, tokens, Scope(GRAMMAR, symbols), as_condition=True)
    side = Side(tokens, equation.span, (node,))
    return Statement((Claim((side,), ()),), is_condition=True)


def _read_claim(equation: Equation, symbols: Symbols, results: dict[str, Row]) -> Claim:
    relations = [token.key for token in equation.relations]
    names = [name_of(side) for side in equation.sides]
    own = tuple(results[name] for name in dict.fromkeys(names) if name in results)
    is_update = r"\leftarrow" in relations or (
        relations[:1] == [":="] and names[0] in symbols.by_name and names[0] in results
    )
    if is_update and (names[0] not in results or r"\leftarrow" in relations[1:]):
        raise FormulaError(
            r"the symbol to the left of \leftarrow needs a second row, with its new value in bold",
            span_of(equation.source, equation.sides[0]),
        )
    sides = []
    for position, tokens in enumerate(equation.sides):
        span = span_of(equation.source, tokens)
        is_approximate = r"\approx" in relations[max(position - 1, 0) : position + 1]
        if is_update and not position:
            sides.append(Side(tokens, span, (), is_name=True))
        else:
            side = read_side(span, tokens, symbols, own)
            side = normalized(side, own) if r"\propto" in relations[:position] else side
            sides.append(replace(side, is_approximate=is_approximate))
    return Claim(tuple(sides), own, is_update)
