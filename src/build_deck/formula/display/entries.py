"""One entry of a vector or matrix as a tree of its own, so that it can be printed as arithmetic."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
from msgspec.structs import replace

from build_deck.formula.compute.operations import FUNCTIONS
from build_deck.formula.compute.state import Machine
from build_deck.formula.compute.values import Unsized, are_close, shape_of, sized
from build_deck.formula.errors import FormulaError, Source
from build_deck.formula.examples.computed import Computed, Worked, stated_of
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.symbols import Row
from build_deck.formula.syntax.tokenizer import tokenize
from build_deck.formula.syntax.tree import PRODUCTS, Apply, Defined, Node, Number, Tabulate

Place = tuple[int, ...]

_MOST_ENTRIES = 6
_ENTRYWISE = frozenset(
    {"add", "subtract", "negate", "hadamard", "divide", "fraction", "root", *PRODUCTS, *FUNCTIONS}
)
_RENAMED = {"divide entries": "fraction", "entrywise power": "power"}


def entries_of(example: Worked, sides: Sequence[Computed]) -> Iterator[list[Computed]]:
    """The sides of one claim for each entry of its result, as if that were a result of its own."""
    row = sides[0].claim.results[0]
    stated = stated_of(row)
    texts = re.findall(r"[^][, ]+", stated.text)
    if not len(texts) == len(stated.numerals) <= _MOST_ENTRIES:
        return
    for at, place in enumerate(np.ndindex(shape_of(stated.value))):
        source = Source(_entry_name(example, row, place), row.position)
        content = Stated(texts[at], stated.numerals[at].value, (stated.numerals[at],))
        entry = replace(row, source=source, tokens=tokenize(source), content=content)
        yield [found for side in sides if (found := _side_at(example, side, at, entry))]


def _entry_name(example: Worked, row: Row, place: Place) -> str:
    tex, numbers = row.source.tex.strip(), "".join(str(at + 1) for at in place)
    declared = example.reading.symbols.by_name.get(row.name)
    indices = ",? *".join(map(re.escape, declared.indices)) if declared else ""
    if indices and (family := re.fullmatch(rf"(.*)_(?:{indices}|\{{{indices}\}})", tex)):
        return f"{family[1]}_{{{numbers}}}"
    if bold := re.fullmatch(r"\\(?:mathbf|boldsymbol)\{(\\?[a-zA-Z]+)\}|([a-zA-Z])", tex):
        return f"{bold[1] or bold[2]}_{{{numbers}}}"
    return rf"\left[{tex}\right]_{{{numbers}}}"


def _side_at(example: Worked, side: Computed, at: int, entry: Row) -> Computed | None:
    if not isinstance(side.value, np.ndarray):
        return None
    machine = example.machine_at(side)
    place = tuple(map(int, np.unravel_index(at, side.value.shape)))
    whole, value = side.node, float(side.value[place])
    side = replace(side, claim=replace(side.claim, results=(entry,)), value=value)
    if isinstance(whole, Tabulate) and len(whole.indices) == len(place):
        # Unlike a call, the bare body can still be printed with its terms as values.
        indices = {index: at + 1.0 for index, at in zip(whole.indices, place, strict=True)}
        return replace(side, node=whole.args[0], inputs=side.inputs | indices)
    try:
        with machine.guarded(whole):
            return replace(side, node=_entry_at(machine, whole, place))
    except FormulaError:
        return None


def _entry_at(machine: Machine, node: Node, place: Place) -> Node:
    """What cannot be taken apart stands as its value. So does a part that fails to give it."""
    value = machine.value(node)
    if isinstance(value, float):
        return node
    if isinstance(value, Unsized):
        is_off_diagonal = value.form == "identity" and len(set(place)) > 1
        return _number(node, 0.0 if is_off_diagonal else value.scale)
    array = np.asarray(sized(value))
    place = _fitted(place, array.shape)
    entry = float(array[place])
    parts = _parts(machine, node, place)
    return parts if parts and _comes_to(machine, parts, entry) else _number(node, entry)


def _fitted(place: Place, shape: Place) -> Place:
    """A vector meets a matrix as a column, and a row or column of one entry is repeated."""
    padded = (*place, *(0,) * len(shape))
    return tuple(at if at < length else 0 for at, length in zip(padded, shape, strict=False))


def _number(node: Node, value: float) -> Number:
    return Number(node.span, (), value, "0")


def _comes_to(machine: Machine, node: Node, entry: float) -> bool:
    try:
        return are_close(machine.value(node), entry, 1e-9)
    except FormulaError:
        return False


def _parts(machine: Machine, node: Node, place: Place) -> Node | None:
    span = node.span
    match node:
        case Tabulate(indices=indices):
            numbers = [_number(node, at + 1.0) for at in place[: len(indices)]]
            return Defined(span, (node.args[0], *numbers), "", indices)
        case Defined(parameters=(_,)):
            argument = _entry_at(machine, node.args[1], place)
            return replace(node, args=(node.args[0], argument))
        case Defined(parameters=()):
            return _entry_at(machine, node.args[0], place)
        case Apply(operation="transpose" | "transpose by T"):
            return _entry_at(machine, node.args[0], (*place, 0)[1::-1])
        case Apply(operation="matrix") if all(_is_flat(machine, row) for row in node.args):
            return node.args[place[0]].args[(*place, 0)[1]]
        case Apply(operation="vector") if _is_flat(machine, node):
            return node.args[place[0]]
        case Apply(operation="normalize" | "softmax" as operation):
            return _share(machine, node.args[0], place, exponential=operation == "softmax")
        case Apply(operation=operation) if operation in PRODUCTS and all(
            shape_of(machine.value(arg)) for arg in node.args
        ):
            return _row_by_column(machine, node, place)
        case Apply(operation=operation) if operation in _ENTRYWISE or operation in _RENAMED:
            args = tuple(_entry_at(machine, arg, place) for arg in node.args)
            return Apply(span, args, _RENAMED.get(operation, operation))
    return None


def _is_flat(machine: Machine, node: Node) -> bool:
    return all(isinstance(machine.value(arg), float) for arg in node.args)


def _sum(terms: list[Node]) -> Node:
    return reduce(lambda total, term: Apply(term.span, (total, term), "add"), terms)


def _share(machine: Machine, weights: Node, place: Place, *, exponential: bool) -> Node:
    own = _entry_at(machine, weights, place)
    terms: list[Node] = [
        _number(weights, w) for w in np.ravel(sized(machine.value(weights))).tolist()
    ]
    if exponential:
        own = Apply(own.span, (own,), "exp")
        terms = [Apply(term.span, (term,), "exp") for term in terms]
    return Apply(weights.span, (own, _sum(terms)), "fraction")


def _row_by_column(machine: Machine, node: Apply, place: Place) -> Node:
    left, right = node.args
    inner = (*shape_of(machine.value(left)), 1)[1]
    row, column = (*place, 0)[:2]
    pairs = [
        (_entry_at(machine, left, (row, at)), _entry_at(machine, right, (at, column)))
        for at in range(inner)
    ]
    return _sum([Apply(node.span, pair, "multiply") for pair in pairs])
