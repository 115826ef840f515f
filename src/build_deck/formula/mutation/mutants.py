"""The near misses of a formula: what one slip of the pen would make of it."""

import itertools
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.errors import Source, Span
from build_deck.formula.syntax.tree import (
    PRODUCTS,
    Apply,
    Defined,
    Derivative,
    Domain,
    Entry,
    Node,
    Number,
    Symbol,
    walk,
)

Edit = tuple[Span, str]

DROPPED_BARS = "a dropped absolute value"
_POWERS = ("power", "power of T", "entrywise power")


class Mutant(Struct, frozen=True):
    slip: str  # in words, such as "a flipped sign"
    edits: tuple[Edit, ...]  # the same in every example, so they identify the mutant
    root: Node

    def tex(self, within: Span) -> str:
        """The TeX of `within` with the slip in it."""
        pieces, position = [], within.start
        for span, text in sorted(self.edits, key=lambda edit: edit[0].start):
            pieces += [within.source.tex[position : span.start], text]
            position = max(position, span.end)
        return " ".join("".join([*pieces, within.source.tex[position : within.end]]).split())


def mutants_of(root: Node, source: Source) -> Iterator[Mutant]:
    """Only what is written in `source` is mutated, not the definitions in the table's cells."""
    yield from _local_mutants(root, source, lambda node: node)
    yield from _swaps(root, source)


def _local_mutants(node: Node, source: Source, rebuild: Callable[[Node], Node]) -> Iterator[Mutant]:
    if node.span.source is source:
        for slip, edits, changed in _slips(node):
            yield Mutant(slip, edits, rebuild(changed))
    for position, child in enumerate(node.args):

        def with_child(new: Node, position: int = position) -> Node:
            args = (*node.args[:position], new, *node.args[position + 1 :])
            return rebuild(replace(node, args=args))

        yield from _local_mutants(child, source, with_child)


def _slips(node: Node) -> Iterator[tuple[str, tuple[Edit, ...], Node]]:
    if isinstance(node, Number) and node.text[-1].isdigit() and node.span.text:
        text = f"{node.value + 1:.12g}"
        edit = (
            node.span,
            node.span.text.replace(node.text, text) if len(text) == 1 else f"{{{text}}}",
        )
        yield "a changed constant", (edit,), replace(node, value=node.value + 1, text=text)
    if not isinstance(node, Apply) or not node.args:
        return
    operation, sign, first, last = node.operation, node.sign, node.args[0], node.args[-1]
    if sign and operation in ("add", "subtract"):
        other, text = ("subtract", "-") if operation == "add" else ("add", "+")
        yield "a flipped sign", ((sign, text),), replace(node, operation=other)
    elif sign and operation == "negate":
        yield "a flipped sign", ((sign, "+"),), first
    elif sign and operation in PRODUCTS:
        yield "÷ for ×", ((sign, r" \div "),), replace(node, operation="divide")
    elif sign and operation == "hadamard":
        yield "÷ for ×", ((sign, r"\oslash "),), replace(node, operation="divide entries")
    elif sign and operation == "divide entries":
        yield "× for ÷", ((sign, r"\odot "),), replace(node, operation="hadamard")
    elif operation in ("divide", "fraction"):
        product = f"({first.span.text}) \\times ({last.span.text})"
        edit = (sign, r" \times ") if sign else (node.span, product)
        yield "× for ÷", (edit,), replace(node, operation="multiply")
        edits = (first.span, _braced(last)), (last.span, _braced(first))
        yield "an inverted fraction", edits, replace(node, args=(last, first))
    elif operation in _POWERS:
        yield "a dropped power", ((node.span, first.span.text),), first
    elif operation in ("root", "bars", "abs", "magnitude"):
        slip = "a dropped root" if operation == "root" else DROPPED_BARS
        yield slip, ((node.span, f"({first.span.text})"),), first


def _braced(node: Node) -> str:
    """Braces keep `\\frac12` readable as TeX when its parts change places."""
    before = node.span.source.tex[: node.span.start].rstrip()
    return f"{{{node.span.text}}}" if before.endswith("frac") else node.span.text


def _is_symbol(node: Node) -> bool:
    return isinstance(node, Symbol) or (isinstance(node, Entry) and _is_symbol(node.args[0]))


def _occurrences(root: Node, source: Source) -> list[Node]:
    """The symbols as the learner sees them: `y_i` whole, and not the variable of a derivative."""
    found, pending = [], [root]
    while pending:
        node = pending.pop()
        if isinstance(node, Domain) and node.over == "outcomes":
            continue  # its symbol is not written there
        is_written = node.span.source is source
        if is_written and (_is_symbol(node) or _is_named_quantity(node)):
            found.append(node)
        else:
            pending.extend(reversed(node.args[:1] if isinstance(node, Derivative) else node.args))
    return found


def _is_named_quantity(node: Node) -> bool:
    return (
        isinstance(node, Defined)
        and not node.parameters
        and node.args[0].span.source.row is not None
    )


def _identity(node: Node) -> tuple[object, ...]:
    return tuple(
        getattr(part, "name", None) or getattr(part, "operation", None) or getattr(part, "text", "")
        for part in walk(node)
    )


def _swaps(root: Node, source: Source) -> Iterator[Mutant]:
    alike: dict[tuple[object, ...], list[Node]] = {}
    for node in _occurrences(root, source):
        alike.setdefault(_identity(node), []).append(node)
    for ones, others in itertools.combinations(alike.values(), 2):
        pairs = [(node, others[0]) for node in ones] + [(node, ones[0]) for node in others]
        edits = tuple((old.span, _spaced(old.span, new.span.text)) for old, new in pairs)
        slip = f"{ones[0].span.excerpt} and {others[0].span.excerpt} swapped"
        yield Mutant(slip, edits, _substituted(root, {id(old): new for old, new in pairs}))


def _spaced(place: Span, text: str) -> str:
    """Keeps a letter from running into the command before or after it."""
    tex = place.source.tex
    before = " " if tex[max(place.start - 1, 0) : place.start].isalpha() else ""
    return before + text + (" " if tex[place.end : place.end + 1].isalpha() else "")


def _substituted(node: Node, replacements: dict[int, Node]) -> Node:
    if id(node) in replacements:
        return replacements[id(node)]
    if not node.args:
        return node
    args = tuple([_substituted(arg, replacements) for arg in node.args])
    is_same = all(new is old for new, old in zip(args, node.args, strict=True))
    return node if is_same else replace(node, args=args)
