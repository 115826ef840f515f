"""Tokens → tree, by recursive descent over the declared symbols.

    expression = term, then + or - and more terms
    term       = product, then ·, ×, / and more products
    product    = factors side by side
    factor     = a declared symbol or a piece of `notation`, then its scripts

Only the first three are fixed here. What a factor can be is looked up by its first token.

A general LaTeX parser knows no table of symbols, so it must guess what `TP` or `f(x)` means. Those
that were tried misread common formulas without a word; this one refuses what it is unsure of.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from msgspec import Struct

from build_deck.formula.errors import FormulaError, LimitExceeded, Source, Span
from build_deck.formula.limits import MAX_NESTING, MAX_PARSE_STEPS, MAX_TREE_DEPTH
from build_deck.formula.parsing.symbols import Symbols
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.token_search import closing, find, span_of, split
from build_deck.formula.syntax.tokens import Token, Tokens, name_of
from build_deck.formula.syntax.tree import Apply, Node, Number, depth

# Reads a piece of notation at the parser's position, or declines with None, having taken nothing.
Reader = Callable[["Parser"], Node | None]

AND = frozenset({",", "and", r"\land"})
OR = frozenset({"or", r"\lor"})
COMPARISONS = commands.INEQUALITIES | {"=", r"\in", r"\notin"}
_ENDS_A_PRODUCT = (
    commands.SIGNS
    | commands.PRODUCTS.keys()
    | commands.RELATIONS
    | commands.CLOSERS
    | COMPARISONS
    | AND
    | OR
    | {";", ":", "&", r"\\", r"\to", r"\sim", r"\mp", r"\setminus"}
)
_SIGN_OPERATIONS = {"+": "add", "-": "subtract", r"\pm": "plus minus"}


class Grammar(Struct, frozen=True):
    primary: Callable[["Parser"], Node]
    postfixes: Mapping[str, Callable[["Parser", Node], Node]]
    # For notation that its first token does not announce, such as a sum written with dots.
    respelled: Callable[["Parser", Tokens], Tokens]


class Scope(Struct):
    """What all the parsers of one side of an equation share."""

    grammar: Grammar
    symbols: Symbols
    variables: list[str] = []  # bound by what encloses the position
    outer_letters: frozenset[str] = frozenset()  # the letters in the result's symbol
    is_name: bool = False  # reading a result's own symbol, to see if other rows give it a value
    expanding: list[str] = []  # definitions, to catch recursion
    from_zero: set[str] = set()  # the indices that start at 0
    in_exponent_of_e: bool = False
    nesting: int = 0
    steps: int = 0


def parse(source: Source, tokens: Tokens, scope: Scope, *, as_condition: bool = False) -> Node:
    parser = Parser(source, tokens, scope)
    root = parser.condition_of(tokens) if as_condition else parser.all_of(tokens)
    if len(tokens) + scope.steps > MAX_TREE_DEPTH and depth(root) > MAX_TREE_DEPTH:
        message = f"this chains more than {MAX_TREE_DEPTH} operations; shorten it"
        raise LimitExceeded(message, root.span)
    return root


class Parser:
    def __init__(self, source: Source, tokens: Tokens, scope: Scope) -> None:
        self.source = source
        self.tokens = tokens
        self.scope = scope
        self.position = 0
        self.open_bars: list[str] = []

    def key(self, ahead: int = 0) -> str:
        position = self.position + ahead
        return self.tokens[position].key if position < len(self.tokens) else ""

    @property
    def token(self) -> Token:
        return self.tokens[self.position]

    def take(self) -> Token:
        self.position += 1
        return self.tokens[self.position - 1]

    def accept(self, key: str) -> bool:
        found = self.key() == key
        self.position += found
        return found

    def ahead(self, count: int) -> str:
        """The name of the next tokens, which stay unread."""
        return name_of(self.tokens[self.position : self.position + count])

    def since(self, start: int) -> Span:
        tokens = self.tokens
        if not tokens:
            return self.here()
        last = tokens[min(max(start, self.position - 1), len(tokens) - 1)]
        first = tokens[min(start, len(tokens) - 1)]
        return Span(self.source, first.start, max(first.end, last.end))

    def here(self) -> Span:
        if not self.tokens:
            return span_of(self.source, ())
        token = self.tokens[min(self.position, len(self.tokens) - 1)]
        return Span(self.source, token.start, token.end)

    def fail(self, message: str, start: int | None = None) -> FormulaError:
        return FormulaError(message, self.here() if start is None else self.since(start))

    def apply(self, operation: str, start: int, *args: Node) -> Apply:
        return Apply(self.since(start), args, operation)

    def group(self) -> Tokens:
        """Takes a bracket, its content and its partner, and returns the content."""
        opener = self.key()
        if opener not in commands.OPENERS:
            raise self.fail("a bracket should open here")
        end = closing(self.tokens, self.position)
        if end is None or self.tokens[end].key != commands.OPENERS[opener]:
            raise self.fail(f"this bracket is not closed by {commands.OPENERS[opener]}")
        content = self.tokens[self.position + 1 : end]
        if not content:
            raise self.fail("there is nothing in these brackets")
        self.position = end + 1
        return content

    def script(self, mark: str) -> Tokens | None:
        return self.group() if self.accept(mark) else None

    def over(self, tokens: Tokens) -> "Parser":
        if not tokens:
            raise self.fail("something is missing here", max(self.position - 1, 0))
        return Parser(self.source, tokens, self.scope)

    def all_of(self, tokens: Tokens) -> Node:
        """Reads `tokens` as one expression."""
        parser = self.over(self.scope.grammar.respelled(self, tokens))
        node = parser.expression()
        parser.finish()
        return node

    def each_of(self, tokens: Tokens) -> list[Node]:
        return [self.all_of(part) for part in split(tokens, (",", ";"))]

    def condition_of(self, tokens: Tokens) -> Node:
        """Reads comparisons joined by `and`, commas and `or` as a node worth 1 or 0."""
        for operation, keys in (("or", OR), ("and", AND)):
            parts = [part for part in split(tokens, keys) if part]
            if len(parts) > 1:
                return _joined(operation, [self.condition_of(part) for part in parts])
        parser = self.over(tokens)
        left = parser.expression()
        comparisons: list[Node] = []
        while parser.key() in COMPARISONS:
            relation = parser.take().key
            if relation == r"\in" and parser.key() in ("[", "("):
                comparisons += parser.interval(left)
                break
            right = parser.expression()
            comparisons.append(Apply(left.span.through(right.span), (left, right), relation))
            left = right
        parser.finish()
        if not comparisons:
            raise parser.fail("this is no condition; write a comparison, such as x > 0", 0)
        return _joined("and", comparisons)

    def interval(self, member: Node) -> list[Node]:
        inside, last = self.tokens[self.position + 1 : -1], self.tokens[-1].key
        if last not in ("]", ")") or len(ends := self.each_of(inside)) != 2:
            raise self.fail(r"write an interval as [a, b], or a set as \{a, b, c\}")
        relations = r"\le" if self.key() == "[" else "<", r"\le" if last == "]" else "<"
        self.position = len(self.tokens)
        return [
            self.apply(relations[0], 0, ends[0], member),
            self.apply(relations[1], 0, member, ends[1]),
        ]

    def finish(self) -> None:
        if self.key():
            advice = {
                ",": r"; set equations apart with ,\quad and write thousands as 1{,}000",
                r"\to": r"; write a limit with \lim, or give the card tested=NAME",
                r"\sim": "; a distribution has no value to compute, so give the card tested=NAME",
                r"\mp": r"; write one equation for each sign",
            }.get(self.key(), "; check the brackets and operators round it")
            raise self.fail(f"cannot read {self.here().excerpt or self.key()} here{advice}")

    @contextmanager
    def binding(self, *names: str) -> Iterator[None]:
        count = len(self.scope.variables)
        self.scope.variables += names
        try:
            yield
        finally:
            del self.scope.variables[count:]

    def knows(self, name: str) -> bool:
        return name in self.scope.variables or name in self.scope.symbols.by_name

    def at_symbol(self) -> bool:
        """A bracket may be the start of a symbol, as in the concentration `[A]`."""
        return bool(self.key() and self.scope.symbols.best_matches(self.tokens, self.position))

    def expression(self) -> Node:
        start = self.position
        node = self.signed(self.term)
        while operation := _SIGN_OPERATIONS.get(self.key()):
            sign = self.here()
            self.position += 1
            first = self.position
            right = self.signed(self.term)
            self.refuse_loose_modulus(first, start)
            node = Apply(self.since(start), (node, right), operation, sign=sign)
        return node

    def refuse_loose_modulus(self, first: int, start: int) -> None:
        """To a programmer `a + b mod n` reduces b, and to a mathematician the sum."""
        term = self.tokens[first : self.position]
        if len(term) > 2 and find(term, (r"\bmod",)) is not None:
            message = r"it is unclear what \bmod applies to; write (a \bmod n) or (a + b) \bmod n"
            raise self.fail(message, start)

    def signed(self, operand: Callable[[], Node]) -> Node:
        start, sign = self.position, self.here()
        if self.accept("-"):
            node = operand()
            self.refuse_loose_modulus(start + 1, start)
            return Apply(self.since(start), (node,), "negate", sign=sign)
        if self.accept(r"\pm"):
            return self.apply("plus minus", start, Number(sign, (), 0.0, "0"), operand())
        self.accept("+")
        return operand()

    def term(self) -> Node:
        start = self.position
        node = self.product()
        while operation := commands.PRODUCTS.get(self.key()):
            sign = self.here()
            self.position += 1
            # `\times` that ends one line of a display may be repeated at the start of the next.
            if operation in ("times", "dot"):
                self.accept(self.tokens[self.position - 1].key)
            takes_one_factor = operation == "divide" and not self.divides_by_a_product(node)
            right = self.signed(self.factor if takes_one_factor else self.product)
            if operation == "divide" and (self.at_factor() or self.key() in ("/", r"\div")):
                raise self.ambiguous_division(node, right, start)
            node = Apply(self.since(start), (node, right), operation, sign=sign)
        return node

    def divides_by_a_product(self, top: Node) -> bool:
        """`e^{-E/RT}` has one reading in any textbook, but `e^{1/2 x}` has two."""
        return self.scope.in_exponent_of_e and not _is_bare_number(top)

    def ambiguous_division(self, top: Node, bottom: Node, start: int) -> FormulaError:
        a, b = top.span.excerpt, bottom.span.excerpt
        if not self.at_factor():
            return self.fail(rf"a/b/c is ambiguous; write \frac{{{a}}}{{{b}}} for the first part")
        c = self.product().span.excerpt
        return self.fail(
            f"{self.since(start).excerpt} is ambiguous; "
            rf"write \frac{{{a}}}{{{b} {c}}} or \frac{{{a}}}{{{b}}} {c}",
            start,
        )

    def product(self) -> Node:
        start = self.position
        node = last = self.factor()
        while self.at_factor():
            gap = self.here()
            factor = self.factor()
            _refuse_ambiguous_neighbours(last, factor)
            sign = Span(self.source, gap.start, gap.start)
            node, last = Apply(self.since(start), (node, factor), "multiply", sign=sign), factor
        return node

    def at_factor(self) -> bool:
        key = self.key()
        if key in ("|", r"\|"):
            side = self.token.detail
            return side == "open" or (not side and key not in self.open_bars)
        return bool(key) and key not in _ENDS_A_PRODUCT

    def factor(self) -> Node:
        return self.with_scripts(self.primary())

    def with_scripts(self, node: Node) -> Node:
        while postfix := self.scope.grammar.postfixes.get(self.key()):
            self.scope.nesting += 1
            try:
                node = postfix(self, node)
            finally:
                self.scope.nesting -= 1
        return node

    def primary(self) -> Node:
        scope = self.scope
        if not self.key():
            raise self.fail("something is missing after this")
        scope.steps += 1
        if scope.steps > MAX_PARSE_STEPS:
            message = f"with its definitions put in, this has over {MAX_PARSE_STEPS:,} parts"
            raise LimitExceeded(message + "; simplify it", self.here())
        if scope.nesting >= MAX_NESTING:
            message = f"this is nested more than {MAX_NESTING} deep; simplify it"
            raise LimitExceeded(message, self.here())
        scope.nesting += 1
        try:
            return scope.grammar.primary(self)
        finally:
            scope.nesting -= 1


def _joined(operation: str, parts: list[Node]) -> Node:
    node = parts[0]
    for part in parts[1:]:
        node = Apply(node.span.through(part.span), (node, part), operation)
    return node


def _is_bare_number(node: Node) -> bool:
    return isinstance(node, Number) and node.span.text[-1:].isdigit()


def _refuse_ambiguous_neighbours(left: Node, right: Node) -> None:
    if not _is_bare_number(left):
        return
    span = left.span.through(right.span)
    if right.span.text[:1].isdigit() or right.span.text[:1] == ".":
        raise FormulaError(r"two numbers stand side by side; put \cdot between them", span)
    is_fraction = isinstance(right, Apply) and right.operation == "fraction"
    if is_fraction and "frac" in right.span.text[:7] and all(map(_is_bare_number, right.args)):
        raise FormulaError(r"this may be a mixed number; put + or \cdot before the fraction", span)
