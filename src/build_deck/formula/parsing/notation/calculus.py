"""Derivatives, integrals and limits."""

import math

from msgspec.structs import replace

from build_deck.formula.errors import FormulaError, Span
from build_deck.formula.parsing.cells import Definition
from build_deck.formula.parsing.notation.references import (
    DEFINE_IT,
    expand,
    function_named,
    refuse_constants,
)
from build_deck.formula.parsing.parser import Parser, Reader
from build_deck.formula.syntax.token_search import closing, cut, key_at, span_of, split, top_level
from build_deck.formula.syntax.tokens import Tokens, name_of
from build_deck.formula.syntax.tree import (
    Defined,
    Derivative,
    Entry,
    Integral,
    Limit,
    Named,
    Node,
    Number,
    Variable,
    names_in,
)

_MAX_ORDER = 3


def _differentiate(parser: Parser, body: Node, variables: list[Tokens], span: Span) -> Node:
    if isinstance(body, Defined) and _is_at_another_point(body, variables):
        # dJ(θ_t)/dθ: differentiate with respect to the parameter, then put the argument in.
        return _inside_call(body, [name_of(variable) for variable in variables], span)
    for variable in reversed(variables):
        target = parser.all_of(variable)
        varied = target.args[0] if isinstance(target, Entry) else target
        if not isinstance(varied, Named):
            raise FormulaError("a derivative is taken with respect to one symbol", target.span)
        names = names_in(body)
        if varied.name not in names and not parser.scope.symbols.results_among(names):
            raise FormulaError(
                f"{body.span.excerpt} does not depend on {target.span.excerpt}; {DEFINE_IT}", span
            )
        refuse_constants(body, {varied.name}, DEFINE_IT)
        body = Derivative(span, (body, target))
    return body


def _is_at_another_point(call: Defined, variables: list[Tokens]) -> bool:
    passed = {name for argument in call.args[1:] for name in names_in(argument)}
    return all(name_of(v) in call.parameters and name_of(v) not in passed for v in variables)


def _inside_call(call: Defined, parameters: list[str], span: Span) -> Defined:
    body = call.args[0]
    for parameter in parameters:
        refuse_constants(body, {parameter}, DEFINE_IT)
        body = Derivative(span, (body, Variable(span, (), parameter)))
    return replace(call, span=span, args=(body, *call.args[1:]))


def _bare_function(parser: Parser) -> Node | None:
    """After a derivative's sign, `L` may stand for the table's `L(w)`."""
    if parser.knows(parser.key()) or parser.key(1) in ("(", "[", "_"):
        return None
    if (declared := function_named(parser, parser.key())) is None:
        return None
    span = parser.here()
    parser.take()
    return expand(
        parser, declared, {index: Variable(span, (), index) for index in declared.indices}, span
    )


def _operand(parser: Parser, start: int) -> Node:
    """What follows d/dx or a nabla: one factor, as a product could be read two ways."""
    operand = _bare_function(parser) or parser.primary()
    following = parser.ahead(3)
    if following in (r"^ { \top", "^ { T") and isinstance(operand, Defined):
        return operand  # it is the gradient that is transposed
    operand = parser.with_scripts(operand)
    if parser.at_factor() and parser.key() != r"\nabla":
        raise parser.fail(
            "it is unclear where this derivative ends; put brackets round what it applies to, "
            "and other factors before it",
            start,
        )
    return operand


def _order(parser: Parser, tokens: Tokens) -> tuple[Tokens, int]:
    """Parts `x^2` into `x` and 2."""
    if len(tokens) > 4 and tokens[-4].key == "^" and tokens[-2].key.isdigit():
        return tokens[:-4], _checked_order(parser, tokens[-2].key)
    return tokens, 1


def _checked_order(parser: Parser, digits: str) -> int:
    if not 1 <= float(digits) <= _MAX_ORDER:
        raise parser.fail(f"derivatives of order 1 to {_MAX_ORDER} can be computed", 0)
    return int(digits)


def _leibniz(parser: Parser) -> Node | None:
    start, mark = parser.position, parser.key(2)
    if mark != r"\partial" and (mark != "d" or parser.knows("d")):
        return None
    parser.take()
    top, bottom = parser.over(parser.group()), parser.group()
    if bottom[0].key != mark:
        return None
    top.take()
    order = top.script("^")
    variables = []
    for part in split(bottom[1:], (mark,)):
        variable, times = _order(parser, part)
        variables += [variable] * times
    if len(variables) != _checked_order(
        parser, order[0].key if _is_digits(order) and order else "1"
    ):
        raise parser.fail("the orders above and below this derivative differ", start)
    if top.key():
        body = (len(top.tokens) - top.position == 1 and _bare_function(top)) or top.term()
        top.finish()
    else:
        body = _operand(parser, start)
    return _differentiate(parser, body, variables, parser.since(start))


def _is_digits(tokens: Tokens | None) -> bool:
    return tokens is not None and name_of(tokens).isdigit()


def _slashed(parser: Parser) -> Node | None:
    r"""`\partial L / \partial w`."""
    start = parser.position
    parser.take()
    body = _bare_function(parser) or parser.factor()
    if not (parser.accept("/") and parser.accept(r"\partial")):
        return None
    first = parser.position
    parser.primary()
    variable = parser.tokens[first : parser.position]
    return _differentiate(parser, body, [variable], parser.since(start))


def _nabla(parser: Parser) -> Node:
    start = parser.position
    parser.take()
    variable, exponent = parser.script("_"), parser.script("^")
    if exponent and name_of(exponent) != "2":
        raise parser.fail(r"write \nabla for the gradient or \nabla^2 for the Hessian", start)
    times = 2 if exponent else 1
    if variable:
        body = _operand(parser, start)
        return _differentiate(parser, body, [variable] * times, parser.since(start))
    call = _bare_function(parser) or parser.primary()
    if not isinstance(call, Defined) or len(call.parameters) != 1:
        raise parser.fail(
            r"name the variable, as in \nabla_w L, or define a function of one argument, "
            f"or add a row for all of {parser.since(start).excerpt}",
            start,
        )
    return _inside_call(call, [call.parameters[0]] * times, parser.since(start))


def primed(parser: Parser) -> Node | None:
    """`f'(x)` and `f''(x)`, where the table defines `f(x)`."""
    start, token = parser.position, parser.token
    head = token.key.rstrip("'")
    primes = len(token.key) - len(head)
    if not 0 < primes <= _MAX_ORDER or not head:
        return None
    tokens = [token._replace(key=head), *parser.tokens[start + 1 :]]
    matches = parser.scope.symbols.best_matches(tokens, 0)
    if len(matches) != 1 or not isinstance(matches[0].declared.row.content, Definition):
        return None
    reader = parser.over(tokens[: matches[0].end])
    call = reader.primary()
    if not isinstance(call, Defined) or len(call.parameters) != 1:
        return None
    parser.position += reader.position
    return _inside_call(call, [call.parameters[0]] * primes, parser.since(start))


def _integral(parser: Parser) -> Node:
    start = parser.position
    parser.take()
    below, above = parser.script("_"), parser.script("^")
    limits: tuple[Node, Node]
    if below and above:
        limits = parser.all_of(below), parser.all_of(above)
    elif below and name_of(below) == r"\mathbb{R}":
        span = span_of(parser.source, below)
        limits = Number(span, (), -math.inf, r"-\infty"), Number(span, (), math.inf, r"\infty")
    else:
        raise parser.fail(r"give this integral both limits: \int_{-\infty}^{\infty}", start)
    rest = parser.tokens[parser.position :]
    differential = _differential(parser, rest)
    if differential is None:
        raise parser.fail(r"end this integral with its variable, as in \,dx", start)
    end = differential + 2
    if key_at(rest, end) == "_":
        end = (closing(rest, end + 1) or end) + 1
    name = name_of(rest[differential + 1 : end])
    with parser.binding(name):
        has_body = differential > 0
        body = (
            parser.all_of(rest[:differential]) if has_body else Number(parser.here(), (), 1.0, "1")
        )
    refuse_constants(body, {name}, DEFINE_IT)
    parser.position += end
    if parser.key() in ("(", "^"):
        raise parser.fail(r"an integral must end in a plain variable; write f(x)\,dx", start)
    return Integral(parser.since(start), (body, *limits), name)


def _differential(parser: Parser, tokens: Tokens) -> int | None:
    """The position of the `d` that ends an integral, past those of integrals inside it."""
    inner = 0
    candidates: list[int] = []
    for position, token in top_level(tokens[:-1]):
        if token.key == r"\int":
            if candidates:
                break
            inner += 1
        elif token.key == "d" and tokens[position + 1].kind in ("letter", "word"):
            if inner:
                inner -= 1
            else:
                candidates.append(position)
    if len(candidates) > 1 and parser.knows("d"):
        raise parser.fail("d is both a symbol and a differential here; rename the symbol")
    return candidates[0] if candidates else None


def _limit(parser: Parser) -> Node:
    start = parser.position
    parser.take()
    sides, _ = cut(parser.script("_") or (), (r"\to",))
    if len(sides) != 2 or len(sides[0]) != 1 or sides[0][0].kind != "letter":
        raise parser.fail(r"write a limit as \lim_{n \to \infty}", start)
    name, point = sides[0][0].key, sides[1]
    directions = {"^ { + }": (1,), "^ { - }": (-1,)}.get(name_of(point[-4:]), (1, -1))
    target = parser.all_of(point if len(directions) == 2 else point[:-4])
    with parser.binding(name):
        body = parser.signed(parser.term)
    refuse_constants(body, {name}, DEFINE_IT)
    return Limit(parser.since(start), (body, target), name, directions)


READERS: dict[str, Reader] = {
    r"\frac": _leibniz,
    r"\partial": _slashed,
    r"\nabla": _nabla,
    r"\int": _integral,
    "lim": _limit,
}
