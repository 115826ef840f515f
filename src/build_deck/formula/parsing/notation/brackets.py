"""Brackets of every kind, fractions and roots."""

from msgspec.structs import replace

from build_deck.formula.compute.values import Ragged, shape_of
from build_deck.formula.errors import FormulaError, LimitExceeded
from build_deck.formula.parsing.cells import Given
from build_deck.formula.parsing.notation.binders import set_expression
from build_deck.formula.parsing.notation.reductions import built_set
from build_deck.formula.parsing.parser import COMPARISONS, Parser, Reader
from build_deck.formula.syntax.token_search import find, split
from build_deck.formula.syntax.tokens import Tokens, name_of
from build_deck.formula.syntax.tree import Apply, Entry, Node, Symbol

_BEFORE_A_SET = (r"\in", r"\notin", r"\setminus", r"\land", r"\lor", r"\#")
_SETS = ("set", "whole numbers", "intersection", "union", "difference")
_MATRIX_NORMS = {"F": "frobenius norm", "Fro": "frobenius norm", "*": "nuclear norm"}


def _round_or_square(parser: Parser) -> Node:
    start, is_square = parser.position, parser.key() == "["
    inside = parser.group()
    if find(inside, COMPARISONS) is not None:
        if not is_square:
            raise parser.fail(r"for 1 if this holds, else 0, write \mathbb{1}[…]", start)
        return replace(parser.condition_of(inside), span=parser.since(start))
    parts = parser.each_of(inside)
    if len(parts) == 1:
        return replace(parts[0], span=parser.since(start))
    are_rows = all(isinstance(part, Apply) and part.operation == "vector" for part in parts)
    following = parser.ahead(4)
    if following in (r"^ { \top }", "^ { T }") and not are_rows:
        parser.position += 4  # the usual way to write a column on one line
    return parser.apply("set" if are_rows else "vector", start, *parts)


def _braces(parser: Parser) -> Node:
    start = parser.position
    inside = parser.group()
    follows_set_sign = start > 0 and parser.tokens[start - 1].key in _BEFORE_A_SET
    if follows_set_sign or find(inside, (",",)) is not None:
        return set_of(parser, inside, start)
    return replace(parser.all_of(inside), span=parser.since(start))


def set_of(parser: Parser, inside: Tokens, start: int) -> Node:
    parts = split(inside, (",",))
    if len(parts) in (3, 4) and name_of(parts[-2]) == r"\dots":
        first, second = name_of(parts[0]), name_of(parts[1])
        if len(parts) == 3 or (first.isdigit() and second == str(int(first[:9]) + 1)):
            ends = parser.all_of(parts[0]), parser.all_of(parts[-1])
            return parser.apply("whole numbers", start, *ends)
    return parser.apply("set", start, *parser.each_of(inside))


def _iverson(parser: Parser) -> Node:
    start = parser.position
    return replace(parser.condition_of(parser.group()), span=parser.since(start))


def _enclosing(operation: str, count: int) -> Reader:
    def read(parser: Parser) -> Node:
        start = parser.position
        parts = parser.each_of(parser.group())
        if len(parts) != count:
            wanted = "one expression" if count == 1 else "two expressions with a comma between"
            raise parser.fail(f"these brackets need {wanted}", start)
        return parser.apply(operation, start, *parts)

    return read


def _between(parser: Parser, bar: str, count: int) -> Node:
    start = parser.position
    parser.position += count
    parser.open_bars.append(bar)
    try:
        content = set_expression(parser) if (bar, count) == ("|", 1) else parser.expression()
    finally:
        parser.open_bars.pop()
    for _ in range(count):
        if not parser.accept(bar):
            pair = r"\lvert … \rvert" if bar == "|" else r"\lVert … \rVert"
            raise parser.fail(f"these bars do not pair up; write {pair}", start)
    return content


def _single_bar(parser: Parser) -> Node | None:
    start = parser.position
    if parser.token.detail in ("middle", "close"):
        return None
    if parser.key(1) == "|" and not parser.token.detail and not parser.tokens[start + 1].detail:
        try:
            return _norm(parser, _between(parser, "|", 2), start)
        except LimitExceeded:
            raise
        except FormulaError:
            parser.position = start  # not ||x||, so perhaps ||a| - b|
    parser.take()
    if (size := built_set(parser, "count", start)) and parser.accept("|"):
        return replace(size, span=parser.since(start))
    parser.position = start
    content = _between(parser, "|", 1)
    if parser.ahead(4) == "_ { + }":
        return replace(content, span=parser.since(start))  # |x|_+ is the positive part
    if r"\vec" in content.span.text:
        return parser.apply("magnitude", start, content)
    return parser.apply("count" if _is_set(parser, content) else "bars", start, content)


def _number_sign(parser: Parser) -> Node | None:
    start = parser.position
    parser.take()
    if size := built_set(parser, "count", start):
        return size
    members = parser.primary()
    return parser.apply("count", start, members) if _is_set(parser, members) else None


def _is_set(parser: Parser, node: Node) -> bool:
    """A list under a capital letter, not bold, is a set; so is whatever follows a \\in."""
    if isinstance(node, Apply):
        return node.operation in _SETS
    symbol, *indices = node.args if isinstance(node, Entry) else (node,)
    if not isinstance(symbol, Symbol) or symbol.name not in parser.scope.symbols.by_name:
        return False
    row = parser.scope.symbols.by_name[symbol.name].row
    if not isinstance(row.content, Given):
        return False
    head, value = row.tokens[0].key, row.content.value
    axes = len(shape_of(value)) - len(indices)
    if axes > 0 and (symbol.name in parser.scope.symbols.sets or isinstance(value, Ragged)):
        return True
    return axes > 0 and (head.startswith(r"\mathcal") or (axes == 1 and head.isupper()))


def _double_bar(parser: Parser) -> Node | None:
    start = parser.position
    if parser.token.detail in ("middle", "close"):
        return None
    return _norm(parser, _between(parser, r"\|", 1), start)


def _norm(parser: Parser, content: Node, start: int) -> Node:
    order = parser.script("_")
    if order is None:
        return parser.apply("norm", start, content)
    if operation := _MATRIX_NORMS.get(name_of(order)):
        return parser.apply(operation, start, content)
    if order[0].kind == "letter" and any(mark.isupper() for mark in order[0].key):
        raise parser.fail(r"write a weighted norm in full, as \sqrt{x^\top A x}", start)
    return parser.apply("norm", start, content, parser.all_of(order))


def _two_arguments(operation: str) -> Reader:
    def read(parser: Parser) -> Node:
        start = parser.position
        parser.take()
        first = parser.all_of(parser.group())
        return parser.apply(operation, start, first, parser.all_of(parser.group()))

    return read


def _root(parser: Parser) -> Node:
    start = parser.position
    parser.take()
    degree = [parser.all_of(parser.group())] if parser.key() == "[" else []
    return parser.apply("root", start, parser.all_of(parser.group()), *degree)


READERS: dict[str, Reader] = {
    "(": _round_or_square,
    "[": _round_or_square,
    r"\{": _braces,
    r"\llbracket": _iverson,
    "⟦": _iverson,
    r"\lfloor": _enclosing("floor", 1),
    r"\lceil": _enclosing("ceil", 1),
    r"\langle": _enclosing("inner", 2),
    "|": _single_bar,
    r"\#": _number_sign,
    r"\|": _double_bar,
    r"\frac": _two_arguments("fraction"),
    r"\binom": _two_arguments("binomial"),
    r"\sqrt": _root,
}
