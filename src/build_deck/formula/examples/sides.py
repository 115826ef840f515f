"""One side of an equation → the trees that it may mean."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.compute.values import shape_of
from build_deck.formula.errors import FormulaError, LimitExceeded, Span
from build_deck.formula.parsing.indices import letters_of
from build_deck.formula.parsing.notation import GRAMMAR
from build_deck.formula.parsing.parser import Scope, parse
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.symbols import Row, Symbols
from build_deck.formula.syntax.commands import SIGNS
from build_deck.formula.syntax.token_search import find
from build_deck.formula.syntax.tokens import Tokens, name_of
from build_deck.formula.syntax.tree import (
    Apply,
    Entry,
    Named,
    Node,
    Symbol,
    Tabulate,
    free_variables,
    indexed_by,
    names_in,
)


class Side(Struct, frozen=True):
    tokens: Tokens
    span: Span
    # Over its free indices first, then with families standing whole: the result's shape decides.
    readings: tuple[Node, ...]
    is_name: bool = False  # a result's symbol, checked only as far as other rows give it a value
    is_approximate: bool = False  # next to \approx
    why_only_a_name: FormulaError | None = None


def read_side(span: Span, tokens: Tokens, symbols: Symbols, results: Sequence[Row]) -> Side:
    scope = _scope(symbols, results)
    if any(row.name == name_of(tokens) for row in results):
        return _read_result_symbol(span, tokens, replace(scope, is_name=True), results)
    node = parse(span.source, tokens, scope)
    if _makes_a_percentage(tokens, results):
        node = Apply(span, (node,), "percent")
    return Side(tokens, span, _readings(node, symbols, results))


def _makes_a_percentage(tokens: Tokens, results: Sequence[Row]) -> bool:
    r"""Beside the result 84%, `\frac{a}{b} \times 100` means `\frac{a}{b} \times 100\%`."""
    stated = results[0].content if results else None
    is_percentage = isinstance(stated, Stated) and stated.text.endswith("%")
    is_one_term = not find(tokens, SIGNS)
    return is_percentage and is_one_term and name_of(tokens[-2:]) in (r"\times 100", r"\cdot 100")


def _read_result_symbol(span: Span, tokens: Tokens, scope: Scope, results: Sequence[Row]) -> Side:
    r"""A result's symbol is always a name, and also a formula where other rows make it one.

    `\sigma'(z)` is computed if the table defines `\sigma(z)`. `R^2` without a row for R does not
    parse, which is no fault; the reason is kept in case nothing else gives the result a value.
    """
    try:
        node = parse(span.source, tokens, scope)
    except LimitExceeded:
        raise
    except FormulaError as reason:
        return Side(tokens, span, (), is_name=True, why_only_a_name=reason)
    if _parses_by_accident(node, name_of(tokens), scope.symbols):
        return Side(tokens, span, (), is_name=True)
    return Side(tokens, span, _readings(node, scope.symbols, results), is_name=True)


def _parses_by_accident(node: Node, name: str, symbols: Symbols) -> bool:
    """The result `x_{t+1}` is not the entry after `x_t`, nor is the result `e` a constant."""
    if isinstance(node, Entry) and isinstance(node.args[0], Symbol):
        return node.args[0].name != name
    if isinstance(node, Named) and not node.args:
        return node.name != name
    return not names_in(node) & symbols.by_name.keys() and len(name.split()) == 1


def _scope(symbols: Symbols, results: Sequence[Row]) -> Scope:
    return Scope(GRAMMAR, symbols, _free_indices(symbols, results), frozenset(_letters(results)))


def _letters(results: Sequence[Row]) -> list[str]:
    """The i and j of the result `A_{ij}`, in the order typed."""
    typed = (
        token.key
        for row in results
        for token in sorted(
            (row.tokens[at.position] for at in letters_of(row.tokens)), key=lambda t: t.start
        )
    )
    return list(dict.fromkeys(typed))


def _shape(results: Sequence[Row]) -> tuple[int, ...]:
    stated = results[0].content if results else None
    return shape_of(stated.value) if isinstance(stated, Stated) else ()


def _free_indices(symbols: Symbols, results: Sequence[Row]) -> list[str]:
    """The i of a list of results `p_i`, unless a row gives i a value."""
    return [key for key in _letters(results) if _shape(results) and key not in symbols.by_name]


def _readings(node: Node, symbols: Symbols, results: Sequence[Row]) -> tuple[Node, ...]:
    free, shape = _free_indices(symbols, results), _shape(results)
    unbound = free_variables(node) if free else set()
    mentioned = [letter for letter in free if letter in unbound]
    indexing = [letter for letter in mentioned if indexed_by(node, letter)]
    indices = tuple(mentioned if len(mentioned) <= len(shape) else indexing)
    if not 0 < len(indices) <= len(shape):
        return (node,)
    return Tabulate(node.span, (node,), indices, shape[: len(indices)]), node


def normalized(side: Side, results: Sequence[Row]) -> Side:
    r"""A side after `\propto`. Where the table picks one index (k = 2), that entry of it."""
    if not side.readings:
        return side
    node, span = side.readings[-1], side.readings[-1].span
    picked = [key for key in _letters(results) if not _shape(results) and indexed_by(node, key)]
    if len(picked) == 1:
        whole = Apply(span, (Tabulate(span, (node,), (picked[0],), (1,)),), "normalize")
        return replace(side, readings=(Entry(span, (whole, Symbol(span, (), picked[0]))),))
    return replace(side, readings=tuple(Apply(span, (one,), "normalize") for one in side.readings))
