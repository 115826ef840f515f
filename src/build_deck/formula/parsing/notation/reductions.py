"""Sums, products, maxima and their like."""

from msgspec.structs import replace

from build_deck.formula.errors import FormulaError, LimitExceeded, Span
from build_deck.formula.parsing.notation.binders import Binder
from build_deck.formula.parsing.notation.dots import LIST
from build_deck.formula.parsing.notation.references import (
    LIST_OR_DEFINE_IT,
    axes_of,
    refuse_constants,
)
from build_deck.formula.parsing.parser import COMPARISONS, Parser, Reader
from build_deck.formula.syntax.token_search import closing, find
from build_deck.formula.syntax.tree import (
    Apply,
    Cases,
    Defined,
    Domain,
    Entry,
    Node,
    Reduce,
    Symbol,
    Variable,
    free_variables,
    indexed_by,
    walk,
)

_UNWRITTEN_INDEX = "each entry"
_OPERATIONS = {
    r"\sum": "sum",
    r"\prod": "product",
    "max": "max",
    "sup": "max",
    "min": "min",
    "inf": "min",
    "argmax": "argmax",
    "argmin": "argmin",
    LIST: "list",
}


def _reduction(parser: Parser) -> Node | None:
    start = parser.position
    key = parser.take().key
    operation = _OPERATIONS[key if key[0] == "\\" else key.lower()]
    below, above = parser.script("_"), parser.script("^")
    if below is None:
        if operation not in ("sum", "product"):
            return None  # max(a, b)
        return _over_its_one_index(parser, operation, start)
    first = parser.position
    binder = Binder(parser, below, above)
    body, conditions = binder.read(lambda: parser.signed(parser.term))
    if binder.leaves_an_index_loose(body):
        parser.position = first
        binder = Binder(parser, below, above, by_index=True)
        body, conditions = binder.read(lambda: parser.signed(parser.term))
    names = [domain.name for domain in binder.domains]
    parser.refuse_loose_modulus(first, start)
    if operation == "product":
        _refuse_second_product(body, set(names))
    refuse_constants(body, set(names), LIST_OR_DEFINE_IT)
    domains = [_bounded(parser, domain, [body, *conditions], start) for domain in binder.domains]
    if operation.startswith("arg") and len(names) > 1:
        raise parser.fail("this picks from several indices at once; use one", start)
    return Reduce(parser.since(start), (body, *domains, *conditions), operation)


def _capital_sigma(parser: Parser) -> Node | None:
    r"""Statistics books type `\Sigma x` for a sum. With a row of its own it never gets here."""
    start = parser.position
    parser.take()
    if parser.key() in ("_", "^") or not parser.at_factor():
        return None
    try:
        return _over_its_one_index(parser, "sum", start)
    except LimitExceeded:
        raise
    except FormulaError:
        return None  # so it is a symbol that lacks its row


def _refuse_second_product(body: Node, indices: set[str]) -> None:
    r"""In `\prod_i a_i \prod_j b_j` the second may stand beside the first, or inside it."""
    while isinstance(body, Apply) and body.operation in ("multiply", "dot", "times", "divide"):
        body = body.args[-1]
        is_bare = isinstance(body, Reduce) and body.span.text.startswith((r"\prod", r"\sum"))
        if is_bare and not free_variables(body) & indices:
            raise FormulaError(
                "it is unclear whether this is inside the product before it; "
                "put brackets round that product, or round this",
                body.span,
            )


def built_set(parser: Parser, operation: str, start: int) -> Node | None:
    r"""The count or the list of `\{i : x_i > 0\}` or `\{x \in C \mid x > 0\}`, if one is next."""
    if parser.key() != r"\{":
        return None
    inside = parser.tokens[parser.position + 1 : closing(parser.tokens, parser.position)]
    if not find(inside, (":", "|")) or find(inside, COMPARISONS) is None:
        return None
    parser.group()
    binder = Binder(parser, inside, None)
    if not binder.domains or (operation == "list" and len(binder.domains) > 1):
        raise parser.fail("name one index first, as in i : y_i = 1", start)
    span = parser.since(start)
    body, conditions = binder.read(lambda: Variable(span, (), binder.domains[0].name))
    for condition in conditions:
        refuse_constants(condition, {domain.name for domain in binder.domains}, "give it a list")
    domains = [_bounded(parser, domain, [body, *conditions], start) for domain in binder.domains]
    return Reduce(span, (body, *domains, *conditions), operation)


def _bounded(parser: Parser, domain: Domain, users: list[Node], start: int) -> Domain:
    """An index without limits runs over the lists it indexes, or over X's outcomes in P(X = x)."""
    if domain.over == "set" or len(domain.args) == 2:
        return domain
    if any(indexed_by(user, domain.name) for user in users):
        return domain
    for node in walk(users[0]) if domain.over == "family" else ():
        match node:
            case Apply(operation="=", args=(Symbol() as random, Variable(name=domain.name))):
                if parser.scope.symbols.random_group(random.name) is not None:
                    return Domain(domain.span, (random,), domain.name, "outcomes")
    raise parser.fail(
        f"nothing says what {domain.span.excerpt} runs over; write its limits or its set, "
        "index a list with it, or give the card tested=NAME",
        start,
    )


def _over_its_one_index(parser: Parser, operation: str, start: int) -> Node:
    body = parser.signed(parser.term)
    if not loose_indices(parser, body):
        body = _entry_by_entry(parser, body)
    loose = loose_indices(parser, body)
    if len(loose) != 1:
        raise parser.fail(r"say which index this runs over, as in \sum_i", start)
    if operation == "product":
        _refuse_second_product(body, loose)
    return over_index(parser.since(start), body, loose.pop(), operation)


def _entry_by_entry(parser: Parser, node: Node) -> Node:
    r"""`\sum xy` means `\sum_i x_i y_i`. A bold or arrowed vector stays whole."""
    if isinstance(node, Symbol):
        declared = parser.scope.symbols.by_name.get(node.name)
        is_vector = r"\mathbf" in node.name or r"\vec" in node.name
        if declared and axes_of(declared) == 1 and not is_vector:
            index = Variable(node.span, (), _UNWRITTEN_INDEX)
            return Entry(node.span, (node, index))
    if isinstance(node, Apply | Cases | Defined):
        return replace(node, args=tuple(_entry_by_entry(parser, arg) for arg in node.args))
    return node


def over_index(span: Span, body: Node, index: str, operation: str) -> Node:
    refuse_constants(body, {index}, LIST_OR_DEFINE_IT)
    return Reduce(span, (body, Domain(span, (), index, "family")), operation)


def loose_indices(parser: Parser, body: Node) -> set[str]:
    return free_variables(body) & {
        index.name
        for node in walk(body)
        if isinstance(node, Entry)
        for index in node.args[1:]
        if isinstance(index, Variable) and not parser.knows(index.name)
    }


READERS: dict[str, Reader] = dict.fromkeys(_OPERATIONS, _reduction) | {r"\Sigma": _capital_sigma}
