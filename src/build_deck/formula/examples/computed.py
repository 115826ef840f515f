"""An example that has been worked through: what each side came to."""

from msgspec import Struct

from build_deck.formula.compute.evaluator import Evaluator
from build_deck.formula.compute.values import Value, are_close
from build_deck.formula.errors import FormulaError
from build_deck.formula.examples.claims import Claim
from build_deck.formula.examples.reading import Reading
from build_deck.formula.examples.sides import Side
from build_deck.formula.limits import MAX_STEPS
from build_deck.formula.parsing.stated import ROUNDING, Stated
from build_deck.formula.parsing.symbols import Row
from build_deck.formula.syntax.tree import Node


class Computed(Struct, frozen=True):
    """A side's value, by the reading that fitted."""

    claim: Claim
    side: Side
    node: Node
    value: Value
    precision: float
    inputs: dict[str, Value]  # what every name was worth at that point
    feeds: tuple[str, ...] = ()  # the names under which later equations use the value

    def accepts(self, value: Value) -> bool:
        """Whether the example would still pass if the side came to `value`."""
        if not self.claim.results:
            return are_close(value, self.value, self.precision)
        return all(self.agrees(stated_of(row), value) for row in self.claim.results)

    def agrees(self, stated: Stated, value: Value) -> bool:
        return stated.agrees(value, self.precision, approximate=self.side.is_approximate)

    def feed(self, machine: Evaluator, value: Value) -> None:
        """Hands the side's value on to the equations after it."""
        machine.values.update(dict.fromkeys(self.feeds, value))
        if not self.claim.is_update:
            machine.sources.update(dict.fromkeys(self.feeds, self.node))


class Worked(Struct):
    reading: Reading
    machine: Evaluator
    computed: list[Computed] = []
    results: dict[str, Value] = {}
    errors: list[FormulaError] = []
    precision: float = ROUNDING

    @property
    def rerun_step_limit(self) -> int:
        """For a mutant or other inputs: one that takes far longer than this example diverges."""
        return min(5 * self.machine.steps + 2_000, MAX_STEPS)

    def machine_at(self, side: Computed) -> Evaluator:
        """One to go over a side again, part by part, with the values that the side had."""
        machine = Evaluator(side.inputs, self.machine.groups, 20 * self.rerun_step_limit)
        machine.sources = self.machine.sources
        return machine


def stated_of(row: Row) -> Stated:
    assert isinstance(row.content, Stated)
    return row.content
