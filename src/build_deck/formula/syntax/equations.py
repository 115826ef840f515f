"""Splits a formula into equations, and each equation into its sides."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from build_deck.formula.errors import Source, Span
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.token_search import (
    closing,
    cut,
    find,
    key_at,
    span_of,
    split,
    top_level,
    without_punctuation,
)
from build_deck.formula.syntax.tokenizer import tokenize
from build_deck.formula.syntax.tokens import Token, Tokens

_CONNECTIVES = frozenset(
    {"where", "with", "and", "for", "if", "so", "then", "hence", r"\implies", r"\iff"}
)
_QUANTIFIERS = frozenset({r"\forall", "forall", "foreach", "forevery"})
_EQUATION_NUMBER = re.compile(r'"?\((?:Eq\.?)?[0-9][0-9.]*[a-z]?\)"?[.,]?')
_CONTINUATIONS = commands.RELATIONS | commands.SIGNS | commands.PRODUCTS.keys()


class Equation(Struct, frozen=True):
    """Sides with a relation between each two. A lone expression is an equation of one side."""

    source: Source
    sides: tuple[Tokens, ...]
    relations: tuple[Token, ...]
    is_condition: bool = False  # of an update; its one side holds the comparison

    @property
    def span(self) -> Span:
        tokens = [token for side in self.sides for token in side] + list(self.relations)
        return span_of(self.source, sorted(tokens, key=lambda token: token.start))


def equations_of(source: Source, *, at_every_comma: bool = False) -> list[Equation]:
    """`at_every_comma` is for running text, where `x = 1, y = 2` needs no `\\quad`."""
    equations: list[Equation] = []
    for line in _lines(_without_layout(_with_cases(tokenize(source)))):
        after_if = {token for before, token in pairwise(line) if before.key == "if"}
        for clause in _clauses(line, at_every_comma):
            tokens = without_punctuation(clause[: find(clause, _QUANTIFIERS)])
            if tokens and tokens[0] in after_if and equations and _is_update(equations[-1]):
                # It is about the old value, so it goes first.
                equations.insert(-1, Equation(source, (tokens,), (), is_condition=True))
            elif tokens and not _is_index_range(tokens):
                sides, relations = cut(tokens, commands.RELATIONS)
                equations.append(Equation(source, tuple(sides), tuple(relations)))
    return equations


def _is_update(equation: Equation) -> bool:
    return any(token.key in (r"\leftarrow", ":=") for token in equation.relations)


def _is_index_range(tokens: Tokens) -> bool:
    r"""`k = 1, \dots, K` after an equation only says that it holds for each k."""
    keys = [token.key for token in tokens]
    return keys[1:4] == ["=", "1", ","] and keys[-3:-1] == [r"\dots", ","]


def _with_cases(tokens: list[Token]) -> list[Token]:
    r"""`\left\{ \begin{array} … \end{array} \right.` is the older way to write `cases`."""
    for position in reversed(range(len(tokens) - 1)):
        if tokens[position].key == r"\{" and tokens[position + 1].detail == "array":
            end = closing(tokens, position + 1)
            if end is not None and key_at(tokens, end + 1) != r"\}":
                begin = tokens[position + 1]._replace(start=tokens[position].start, detail="cases")
                tokens[end] = tokens[end]._replace(detail="cases")
                tokens[position : position + 2] = [begin]
    return tokens


def _without_layout(tokens: Tokens) -> list[Token]:
    """Drops `aligned` and its like, their `&`, and line breaks that fall inside brackets."""
    kept: list[Token] = []
    grids = brackets = 0
    after_quad = False
    for position, token in enumerate(tokens):
        if token.key in (r"\begin", r"\end"):
            is_whole_array = token.detail == "array" and position in (0, len(tokens) - 1)
            if token.detail in commands.LAYOUT_ENVIRONMENTS or is_whole_array:
                continue
            grids += 1 if token.key == r"\begin" else -1
        elif not grids:
            brackets += (token.key in commands.OPENERS) - (token.key in commands.CLOSERS)
            if token.key == "&" or (token.key == r"\\" and brackets > 0):
                # `a &= 1, & b &= 2` sets two equations apart as \quad does.
                after_quad = token.after_quad or (bool(kept) and kept[-1].key == ",")
                continue
        kept.append(token._replace(after_quad=True) if after_quad else token)
        after_quad = False
    return kept


def _without_its_number(line: Tokens) -> Tokens:
    r"""In `E = mc^2 \qquad (2.3)` the number is a label, and no factor."""
    start = max((at for at, token in enumerate(line) if token.after_quad), default=0)
    is_label = _EQUATION_NUMBER.fullmatch("".join(token.key for token in line[start:]))
    return (
        line[:start] if start and is_label and line[start - 1].key not in _CONTINUATIONS else line
    )


def _lines(tokens: Tokens) -> list[list[Token]]:
    lines: list[list[Token]] = []
    for line in filter(None, map(_without_its_number, split(tokens, (r"\\",)))):
        if lines and (line[0].key in _CONTINUATIONS or lines[-1][-1].key in _CONTINUATIONS):
            lines[-1] += line
        else:
            lines.append(list(line))
    return lines


def _clauses(line: Tokens, at_every_comma: bool) -> Iterator[Tokens]:
    start = 0
    relations = [position for position, token in top_level(line) if token.key in commands.RELATIONS]
    for position, token in top_level(line):
        follows_comma = position > start and line[position - 1].key in (",", ";")
        # Without a comma, \quad parts two equations only if each has its own relation.
        between_equations = (
            token.after_quad
            and token.key not in _CONTINUATIONS
            and line[position - 1].key not in _CONTINUATIONS
            and any(start <= at < position for at in relations)
            and relations[-1] > position
        )
        if token.key in _CONNECTIVES or (at_every_comma and token.key in (",", ";")):
            yield line[start:position]
            start = position + 1
        elif (token.after_quad and follows_comma) or between_equations:
            yield line[start:position]
            start = position
        elif position + 1 < len(line) and token.key in (",", ";"):
            following = line[position + 1]
            if following.after_quad and following.key in commands.OPENERS:
                yield line[start:position]
                start = position + 1
    yield line[start:]
