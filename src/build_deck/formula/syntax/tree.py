"""The tree of a formula. Every node keeps its children in `args`, so one walk serves for all."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from build_deck.formula.errors import Span

# Operations that several parts treat alike. The products differ only between arrays.
PRODUCTS = ("multiply", "dot", "times", "star")
LOGARITHMS = ("log", "ln")
OF_AN_ANGLE = ("sin", "cos", "tan", "cot", "sec", "csc")


class Node(Struct, frozen=True):
    span: Span
    args: tuple["Node", ...]


class Number(Node, frozen=True):
    value: float
    text: str


class Named(Node, frozen=True):
    name: str


class Variable(Named, frozen=True):
    """An index, a function's parameter or a variable of integration."""


class Symbol(Named, frozen=True):
    """The whole value of a row of the table."""

    # Letters in the symbol that its value does not vary with, such as i in a single number y_i.
    fixed: tuple[frozenset[str], ...] = ()


class Entry(Node, frozen=True):
    """`args` are an array and its indices."""

    first: int = 1  # the index of the array's first entry


class Apply(Node, frozen=True):
    """One of `operations`, applied to the values of `args`."""

    operation: str
    sign: Span | None = None  # of an infix operator


class Defined(Named, frozen=True):
    """A use of a definition. `args` are its body, then a value for each parameter."""

    parameters: tuple[str, ...]


class Cases(Node, frozen=True):
    """`args` are values and their conditions in turn; a last lone value is `otherwise`."""


class Domain(Named, frozen=True):
    """What an index runs over.

    `args` are the limits for "range" (without an upper one, the family's length), the set for
    "set", a random symbol for "outcomes", and nothing for "family".
    """

    over: Literal["family", "range", "set", "outcomes"]


class Reduce(Node, frozen=True):
    """A sum, product, maximum or the like. `args` are the body, the domains, then conditions."""

    operation: str

    @property
    def domains(self) -> list[Domain]:
        return [arg for arg in self.args[1:] if isinstance(arg, Domain)]

    @property
    def conditions(self) -> list[Node]:
        return [arg for arg in self.args[1:] if not isinstance(arg, Domain)]


class Tabulate(Node, frozen=True):
    """The values of `args[0]` over its free indices, as an array."""

    indices: tuple[str, ...]
    lengths: tuple[int, ...]  # of the stated result, for an index that no family bounds


class Moment(Node, frozen=True):
    """An expectation, variance or the like of `args[:operands]`, given `args[operands:]`."""

    operation: str
    operands: int
    groups: tuple[int, ...]  # the sets of paired random variables that it averages over


class Derivative(Node, frozen=True):
    """Of `args[0]` with respect to `args[1]`."""


class Integral(Named, frozen=True):
    """`args` are the integrand and both limits."""


class Limit(Named, frozen=True):
    """Of `args[0]` as the variable goes to `args[1]`."""

    directions: tuple[int, ...]


class Solved(Named, frozen=True):
    """The value of a result that stands inside one of two equal sides, which are `args`."""


def walk(root: Node) -> Iterator[Node]:
    """Every node, parents first, from left to right."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(node.args))


def depth(root: Node) -> int:
    levels, level = 0, [root]
    while level:
        levels += 1
        level = [child for node in level for child in node.args]
    return levels


def names_in(root: Node) -> set[str]:
    return {node.name for node in walk(root) if isinstance(node, Named)}


def is_numerical(root: Node) -> bool:
    """Whether the value is found by approximation, and so is good to fewer digits."""
    return any(
        isinstance(node, Derivative | Integral | Limit)
        or (isinstance(node, Number) and node.value == float("inf"))
        for node in walk(root)
    )


def indexed_by(root: Node, index: str) -> list[tuple[Entry, int]]:
    """The entries that take `index`, unchanged, as one of their indices, and on which axis."""
    found: list[tuple[Entry, int]] = []
    pending = [(root, index)]
    while pending:
        node, name = pending.pop()
        if isinstance(node, Reduce) and any(domain.name == name for domain in node.domains):
            continue
        passed = [
            position
            for position, arg in enumerate(node.args[1:])
            if isinstance(arg, Variable | Symbol) and arg.name == name
        ]
        children = node.args
        if isinstance(node, Entry):
            found += [(node, axis) for axis in passed]
        elif isinstance(node, Defined):
            pending += [(node.args[0], node.parameters[position]) for position in passed]
            children = node.args[1:] if name in node.parameters else node.args
        pending += [(child, name) for child in reversed(children)]
    return found


def free_variables(node: Node) -> set[str]:
    """The variables that nothing inside the node binds."""
    if isinstance(node, Variable):
        return {node.name}
    inside = [free_variables(arg) for arg in node.args]
    if isinstance(node, Defined):
        inside[0] -= set(node.parameters)
    elif isinstance(node, Integral | Limit):
        inside[0].discard(node.name)
    elif isinstance(node, Reduce):
        return set[str]().union(*inside) - {domain.name for domain in node.domains}
    return set[str]().union(*inside)


def rows_used(root: Node) -> set[str]:
    """The names that the node takes from the table, rather than binding them itself."""
    rows = {node.name for node in walk(root) if isinstance(node, Symbol | Defined)}
    solved = {root.name} if isinstance(root, Solved) else set()
    return (rows | free_variables(root)) - solved
