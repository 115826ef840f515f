"""Expectations, variances, probabilities and indicators."""

from msgspec.structs import replace

from build_deck.formula.parsing.cells import Given, Random
from build_deck.formula.parsing.notation.references import (
    LIST_OR_DEFINE_IT,
    axes_of,
    refuse_constants,
)
from build_deck.formula.parsing.parser import COMPARISONS, Parser, Reader
from build_deck.formula.syntax.commands import ARGUMENT_OPENERS
from build_deck.formula.syntax.token_search import closing, find, span_of, split, top_level
from build_deck.formula.syntax.tokens import Tokens, name_of
from build_deck.formula.syntax.tree import (
    Apply,
    Domain,
    Entry,
    Moment,
    Node,
    Reduce,
    Symbol,
    Variable,
    walk,
)


def _groups_in(parser: Parser, nodes: list[Node]) -> set[int]:
    names = (node.name for root in nodes for node in walk(root) if isinstance(node, Symbol))
    return {group for group in map(parser.scope.symbols.random_group, names) if group is not None}


def _split_at_given(tokens: Tokens) -> tuple[Tokens, Tokens | None]:
    """Parts `A | B`. Bars that pair up are absolute values."""
    bars = [(at, token) for at, token in top_level(tokens) if token.key == "|"]
    middle = [at for at, token in bars if token.detail == "middle"]
    plain = [at for at, token in bars if not token.detail]
    if len(middle) == 1 or (not middle and len(plain) == 1):
        at = (middle or plain)[0]
        return tokens[:at], tokens[at + 1 :]
    return tokens, None


def _moment(operation: str, operands: int) -> Reader:
    def read(parser: Parser) -> Node | None:
        start = parser.position
        is_plain_letter = parser.take().key in ("E", "P", "p")
        below = parser.script("_")
        if parser.key() not in ARGUMENT_OPENERS and (is_plain_letter or operation != "mean"):
            return None
        if operation == "mean" and below and (weighted := _weighted_mean(parser, below, start)):
            return weighted
        if parser.key() in ARGUMENT_OPENERS:
            main, given = _split_at_given(parser.group())
            if operation == "probability" and find(main, COMPARISONS) is None:
                return None
            is_event = operation == "probability"
            args = [parser.condition_of(main)] if is_event else parser.each_of(main)
        else:
            args, given = [_bare_operand(parser, start)], None
        if operation == "mean":
            _refuse_outer_power(parser, args[0], start)
        if len(args) != operands and (operation, len(args)) != ("covariance", 1):
            raise parser.fail(f"this takes {operands}, not {len(args)}, arguments", start)
        count = len(args)
        for part in split(given, (",",)) if given is not None else ():
            is_event = find(part, COMPARISONS) is not None
            args.append(parser.condition_of(part) if is_event else parser.all_of(part))
        groups = _groups_in(parser, args)
        if not groups:
            raise parser.fail(
                "nothing in this is random; give a row 'one of [1, 2, 3]', "
                f"or add a row for all of {parser.since(start).excerpt}",
                start,
            )
        groups = _named_groups(parser, below, start) or groups if below else groups
        return Moment(parser.since(start), tuple(args), operation, count, tuple(sorted(groups)))

    return read


def _refuse_outer_power(parser: Parser, operand: Node, start: int) -> None:
    """`E[X]^2` squares the mean, but statisticians write `E(X - m)^2` for the mean square."""
    is_sum = isinstance(operand, Apply) and operand.operation in ("add", "subtract")
    if is_sum and parser.key() == "^" and parser.key(2) not in (r"\top", "T"):
        raise parser.fail(
            "it is unclear whether the power is inside this expectation; "
            r"write \mathbb{E}[(…)^2] or (\mathbb{E}[…])^2",
            start,
        )


def _bare_operand(parser: Parser, start: int) -> Node:
    operand = parser.factor()
    if parser.at_factor():
        raise parser.fail(r"it is unclear where this expectation ends; write \mathbb{E}[…]", start)
    return operand


def _named_groups(parser: Parser, below: Tokens, start: int) -> set[int]:
    """The groups of the random rows that a subscript names; it is a mere label if it names none."""
    sides = split(below, (r"\sim",))
    if len(sides) == 2:
        variable, distribution = name_of(sides[0]), name_of(sides[1])
        if parser.scope.symbols.distributions.setdefault(variable, distribution) != distribution:
            raise parser.fail(
                "a random row has one distribution, but this is its second; give each distribution "
                "as a list of probabilities, such as p(x), and no row for the variable",
                start,
            )
    names = [name_of(split(part, (r"\sim",))[0]) for part in split(below, (",",))]
    groups = [parser.scope.symbols.random_group(name) for name in names]
    return set() if None in groups else {group for group in groups if group is not None}


def _weighted_mean(parser: Parser, below: Tokens, start: int) -> Node | None:
    r"""`\mathbb{E}_{x \sim p}[f(x)]` with a list for `p(x)` is the sum of `p(x) f(x)`."""
    *variable, distribution = split(below, (r"\sim",))
    written = name_of(distribution)
    families = [
        declared
        for declared in parser.scope.symbols.starting_with(name_of(distribution[:1]))
        if isinstance(declared.row.content, Given)
        and len(declared.indices) == axes_of(declared) == 1
        and (
            declared.name.startswith(written + " ")
            or declared.name == written.replace(r"\cdot", declared.indices[0])
        )
    ]
    if len(families) != 1 or len(variable) > 1:
        return None
    index = name_of(variable[0]) if variable else families[0].indices[0]
    declared = parser.scope.symbols.by_name.get(index)
    if declared and isinstance(declared.row.content, Random):
        raise parser.fail(
            f"{families[0].row.tex} and the random row both give probabilities; "
            "keep one: 'one of […] with […]', or the list alone",
            start,
        )
    with parser.binding(index):
        is_bracketed = parser.key() in ARGUMENT_OPENERS
        body = parser.all_of(parser.group()) if is_bracketed else _bare_operand(parser, start)
    _refuse_outer_power(parser, body, start)
    refuse_constants(body, {index}, LIST_OR_DEFINE_IT)
    span = span_of(parser.source, distribution)
    weight = Entry(span, (Symbol(span, (), families[0].name), Variable(span, (), index)))
    term = Apply(parser.since(start), (weight, body), "multiply")
    return Reduce(parser.since(start), (term, Domain(span, (), index, "family")), "sum")


def _indicator(parser: Parser) -> Node | None:
    start = parser.position
    parser.take()
    is_subscript = parser.accept("_")
    if not is_subscript and parser.key() not in ARGUMENT_OPENERS:
        return None
    end = closing(parser.tokens, parser.position)
    inside = parser.tokens[parser.position + 1 : end]
    if is_subscript and inside and inside[0].key in ARGUMENT_OPENERS:
        inside = inside[1:-1] if closing(inside, 0) == len(inside) - 1 else inside
    if find(inside, COMPARISONS) is None:
        return None
    parser.group()
    return replace(parser.condition_of(inside), span=parser.since(start))


READERS: dict[str, Reader] = {
    **dict.fromkeys((r"\mathbb{E}", r"\mathbf{E}", "E"), _moment("mean", 1)),
    **dict.fromkeys(("var", r"\mathbb{V}"), _moment("variance", 1)),
    **dict.fromkeys(("sd", "std"), _moment("deviation", 1)),
    "cov": _moment("covariance", 2),
    "corr": _moment("correlation", 2),
    **dict.fromkeys(("P", "p", "pr", r"\mathbb{P}"), _moment("probability", 1)),
    **dict.fromkeys(
        (r"\mathbb{1}", r"\mathbf{1}", r"\mathbb{I}", r"\mathbf{I}", "I", "1"), _indicator
    ),
}
