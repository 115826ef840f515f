"""Tells a mutant that is the same formula (a + b, swapped) from one that merely survived."""

import random
from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from build_deck.formula.compute.evaluator import Evaluator
from build_deck.formula.compute.values import Ragged, Value, are_close
from build_deck.formula.errors import FormulaError
from build_deck.formula.examples.computed import Computed, Worked
from build_deck.formula.examples.rows import values_of
from build_deck.formula.mutation.mutants import DROPPED_BARS, Mutant
from build_deck.formula.syntax.tree import Apply, Domain, Entry, Node, names_in, walk

TRIALS = 60
# A double integral takes too long to be tried that often for each of its equivalent mutants.
_MIN_TRIALS, _STEPS_FOR_TRIALS = 3, 300_000
_MAX_DRAWS = 4 * TRIALS
# Both signs; then positive, and then below 1, so that roots and logarithms get their share.
_RANGES = ((10.0, True), (10.0, False), (1.0, False))
_COUNTING = ("factorial", "binomial", "whole numbers")


class Trials:
    """Seeded random inputs in the shapes of an example's, drawn only as they are needed."""

    def __init__(self, example: Worked, spend: Callable[[int], None]) -> None:
        self.example = example
        self.spend = spend
        self.generator = random.Random(0)
        affordable = _STEPS_FOR_TRIALS // max(example.machine.steps, 1)
        self.wanted = min(TRIALS, max(_MIN_TRIALS, affordable))
        self.counts = _whole_number_names(example)
        self.drawn: dict[int, list[tuple[Evaluator, Value] | None]] = {}

    def agree(self, computed: Computed, mutant: Mutant) -> bool:
        # Random inputs are never equal, so they may leave a formula with an = without a value.
        if _unordered(mutant.root) == _unordered(computed.node):
            return True
        tolerance = 100 * computed.precision
        agreements = 0
        for machine, expected in self.cases(computed):
            value = self.run(machine, mutant.root)
            # ln(a/b) - ln(c/d) and ln(a/c) - ln(b/d) are one formula, though not for all the same
            # signs. But an absolute value is there for the signs.
            if value is None and mutant.slip != DROPPED_BARS:
                continue
            if value is None or not are_close(_flat(value), _flat(expected), tolerance):
                return False
            agreements += 1
            if agreements == self.wanted:
                break
        return agreements > 0

    def run(self, machine: Evaluator, node: Node) -> Value | None:
        machine.steps = 0
        try:
            return machine.evaluate(node)
        except FormulaError:
            return None
        finally:
            self.spend(machine.steps)

    def cases(self, computed: Computed) -> Iterator[tuple[Evaluator, Value]]:
        """Inputs on which the side has a value, and that value."""
        drawn = self.drawn.setdefault(id(computed), [])
        for number in range(_MAX_DRAWS):
            if number == len(drawn):
                # Inputs that must fit together (a covariance matrix) seldom come by chance.
                is_hard = number >= TRIALS and sum(map(bool, drawn)) < TRIALS / 6
                drawn.append(self.draw(computed, number, near_example=is_hard))
            if case := drawn[number]:
                yield case

    def draw(
        self, computed: Computed, number: int, *, near_example: bool
    ) -> tuple[Evaluator, Value] | None:
        largest, signed = _RANGES[number % len(_RANGES)]
        uniform, choice = self.generator.uniform, self.generator.choice

        def entry(old: float) -> float:
            if near_example:
                return old * uniform(0.8, 1.2) or uniform(0, 0.05)
            return uniform(0.1, largest) * (choice((-1, 1)) if signed else 1)

        def count(old: Value) -> Value:
            is_kept = not isinstance(old, float) or choice((True, False))
            return old if is_kept else float(self.generator.randint(1, 10))

        def redrawn(name: str, old: Value) -> Value:
            return count(old) if name in self.counts else _mapped(entry, old)

        example = self.example
        values = {name: redrawn(name, old) for name, old in values_of(example.reading.rows).items()}
        groups = {
            key: replace(
                group,
                outcomes={
                    name: [redrawn(name, old) for old in outcomes]
                    for name, outcomes in group.outcomes.items()
                },
            )
            for key, group in example.machine.groups.items()
        }
        machine = Evaluator(values, groups, example.rerun_step_limit)
        for side in example.computed:
            if side is computed or side.feeds:
                if (value := self.run(machine, side.node)) is None:
                    return None
                if side is computed:
                    return machine, value
                side.feed(machine, value)
        return None


def _unordered(node: Node) -> str:
    """The same text for `a = b` and `b = a`."""
    labels = [getattr(node, field, "") for field in ("name", "operation", "value")]
    parts = [_unordered(arg) for arg in node.args]
    is_symmetric = isinstance(node, Apply) and node.operation in ("=", r"\ne")
    return f"{labels}({' '.join(sorted(parts) if is_symmetric else parts)})"


def _flat(value: Value) -> Value:
    """No cell can tell a row from a column, so no example could kill a mutant that transposes."""
    return np.squeeze(value) if isinstance(value, np.ndarray) else value


def _mapped(function: Callable[[float], float], value: Value) -> Value:
    if isinstance(value, Ragged):
        return Ragged(tuple(_mapped(function, member) for member in value.members))
    if isinstance(value, np.ndarray):
        return np.array([function(entry) for entry in value.ravel().tolist()]).reshape(value.shape)
    return function(value) if isinstance(value, float) else value


def _whole_number_names(example: Worked) -> set[str]:
    """The symbols that serve as indices, limits or counts, where 2.7 would make no sense."""
    roots: list[Node] = []
    for computed in example.computed:
        nodes = list(walk(computed.node))
        for node in nodes:
            if isinstance(node, Entry):
                roots += node.args[1:]
            elif (isinstance(node, Domain) and node.over == "range") or (
                isinstance(node, Apply) and node.operation in _COUNTING
            ):
                roots += node.args
        indices = {name for root in roots for name in names_in(root)}
        roots += [node for node in nodes if isinstance(node, Domain) and node.name in indices]
    return {name for root in roots for name in names_in(root)}
