"""A row's cell in the Vary column, read: where its value comes from, and what must hold."""

import re

from msgspec import Struct

from build_deck.diagnostics import excerpt
from build_deck.formula.compute.values import Value, members_of, shape_of
from build_deck.formula.errors import FormulaError, Source
from build_deck.formula.examples.computed import Worked
from build_deck.formula.parsing.cells import Definition, Given, Random, require_short
from build_deck.formula.parsing.notation import GRAMMAR
from build_deck.formula.parsing.parser import COMPARISONS, Scope, parse
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.symbols import Row, Symbols
from build_deck.formula.syntax.token_search import find
from build_deck.formula.syntax.tokenizer import tokenize
from build_deck.formula.syntax.tree import Node, Tabulate, free_variables
from build_deck.formula.variants.ranges import DECIMAL, Range, RangeReader

_SEPARATOR = r"(?:[,;]\s*|and\s+)?"
_CONDITION = re.compile(rf"{_SEPARATOR}(?:if\s*)?\$([^$]+)\$")
_MULTIPLE = re.compile(rf"{_SEPARATOR}multiple\s+of\s+({DECIMAL})")
_FOLLOWS = re.compile(r"(about\s*)?\$([^$]+)\$")
_GIVEN = re.compile(r"given\b")
_ONE_OF = re.compile(r"(?:independently\s+)?one\s+of\b")
_WITH = re.compile(r"with\b")


class Plan(Struct):
    row: Row
    text: str
    range: Range | None = None
    probabilities: Range | None = None  # of a random variable's outcomes
    follows: Node | None = None  # from other inputs
    may_round: bool = False
    aid: Node | None = None  # the row's own symbol, whose value the drill gives
    multiple: float = 0.0
    conditions: list[tuple[str, Node]] = []


def read_plan(row: Row, text: str, example: Worked) -> Plan:
    require_short(text)
    plan, reader = Plan(row, text), RangeReader(text.replace("−", "-"))
    _read_value(plan, reader, example.reading.symbols)
    if plan.range and row.unit.after:
        reader.take(re.compile(re.escape(row.unit.after) + r"(?![\w/^])"))  # as in 50..90 kg
    while reader.remainder:
        if found := reader.take(_CONDITION):
            source = Source(found[1], row.position)
            condition = _parsed(source, example.reading.symbols, as_condition=True)
            plan.conditions.append((found[1], condition))
        elif (found := reader.take(_MULTIPLE)) and float(found[1]) > 0:
            plan.multiple = float(found[1])
        else:
            raise reader.unreadable()
    if plan.multiple and not (plan.aid or isinstance(row.content, Given | Stated)):
        raise FormulaError("'multiple of' needs a row with a number or a list of them")
    return plan


def _read_value(plan: Plan, reader: RangeReader, symbols: Symbols) -> None:
    row, content = plan.row, plan.row.content
    if reader.take(_GIVEN):
        if content is not None:
            raise FormulaError("'given' is for a row of its own; empty this row's example cells")
        plan.aid = _parsed(row.source, symbols)
        return
    follows = _FOLLOWS.match(reader.remainder)
    if follows and find(tokenize(Source(follows[2], row.position)), COMPARISONS) is None:
        reader.take(_FOLLOWS)
    elif _CONDITION.match(reader.remainder) or _MULTIPLE.match(reader.remainder):
        return
    if isinstance(content, Stated):
        raise FormulaError(
            f"{row.tex} is a result, so it is computed; empty its cell, or write a condition: "
            "if $x > 0$, multiple of 0.1"
        )
    if content is None or isinstance(content, Definition):
        raise FormulaError(f"{row.tex} has no number in the example; give it one, or empty this")
    if follows and isinstance(content, Given):
        plan.follows = _parsed(Source(follows[2], row.position), symbols)
        plan.may_round = bool(follows[1])
    elif isinstance(content, Random):
        reader.take(_ONE_OF)
        plan.range = _shaped(reader, content.outcomes)
        if reader.take(_WITH):
            plan.probabilities = reader.choice()
            if plan.probabilities.shape != (None,) * len(members_of(content.outcomes)):
                raise FormulaError("give each outcome one probability after 'with'")
    else:
        plan.range = _shaped(reader, content.value)


def _shaped(reader: RangeReader, example: Value) -> Range:
    """The formula was parsed for the example's shapes, and might mean something else for others."""
    found = reader.choice()
    if found.shape != nesting(example):
        wanted = excerpt(_sketch(nesting(example)))
        raise FormulaError(f"'{excerpt(reader.text)}' lacks the example's shape; write {wanted}")
    return found


def nesting(value: Value) -> object:
    return tuple(map(nesting, members_of(value))) if shape_of(value) else None


def _sketch(shape: object) -> str:
    return f"[{', '.join(map(_sketch, shape))}]" if isinstance(shape, tuple) else "a..b"


def _parsed(source: Source, symbols: Symbols, *, as_condition: bool = False) -> Node:
    """An index that nothing binds stands for every entry."""
    tokens = tokenize(source)
    axes = (index for declared in symbols.by_name.values() for index in declared.axes)
    indices = [index for index in dict.fromkeys(axes) if index not in symbols.by_name]
    node = parse(source, tokens, Scope(GRAMMAR, symbols, list(indices)), as_condition=as_condition)
    free = tuple(index for index in indices if index in free_variables(node))
    return Tabulate(node.span, (node,), free, (1,) * len(free)) if free else node
