"""Finds the mutants that the examples cannot tell from the formula, though other inputs could."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from build_deck.diagnostics import excerpt
from build_deck.formula.compute.evaluator import Evaluator
from build_deck.formula.errors import FormulaError, LimitExceeded, Source, Span
from build_deck.formula.examples.computed import Computed, Worked
from build_deck.formula.mutation.equivalence import Trials
from build_deck.formula.mutation.mutants import Edit, Mutant, mutants_of
from build_deck.formula.parsing.stated import literal_of
from build_deck.formula.syntax.tree import Node, walk

_SHOWN_SURVIVORS = 3


class Survivor(Struct, frozen=True):
    mutant: Mutant
    side: Span

    @property
    def tex(self) -> str:
        places = [span for span, _ in self.mutant.edits]
        if all(self.side.start <= span.start <= self.side.end for span in places):
            return self.mutant.tex(self.side)
        return self.mutant.tex(Span(self.side.source, 0, len(self.side.source.tex)))

    def __str__(self) -> str:
        return f"{excerpt(self.tex, 200)}   ({self.mutant.slip})"


class Census(Struct, frozen=True):
    mutants: int
    equivalent: int
    survivors: tuple[Survivor, ...]
    steps: int


class _Budget:
    def __init__(self, span: Span, limit: int) -> None:
        self.span = span
        self.limit = limit
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        self.require(self.spent)

    def require(self, steps: int) -> None:
        if steps > self.limit:
            raise LimitExceeded(
                f"trying this formula's mutants takes more than {self.limit:,} operations; "
                "choose smaller examples, or split the formula",
                self.span,
            )

    def paced(
        self, mutants: Sequence[tuple[Computed, Mutant]], sample: int
    ) -> Iterator[tuple[Computed, Mutant]]:
        """Gives up early if the pace so far shows that the budget will not do for them all."""
        before = self.spent
        for done, pair in enumerate(mutants):
            so_far = self.spent - before
            if done >= sample and so_far > self.limit // 8:
                self.require(before + so_far * len(mutants) // done)
            yield pair


def census(examples: Sequence[Worked], source: Source, step_limit: int) -> Census:
    """`examples` must all have passed."""
    budget = _Budget(Span(source, 0, len(source.tex)), step_limit)
    alive: dict[tuple[Edit, ...], tuple[Computed, Mutant]] = {}
    killed: set[tuple[Edit, ...]] = set()
    mutants = list(_mutants(examples[0], source, budget))
    for computed, mutant in budget.paced(mutants, 2):
        if _survives(examples[0], computed, mutant.root, budget):
            alive.setdefault(mutant.edits, (computed, mutant))
        else:
            killed.add(mutant.edits)
    for example in examples[1:]:
        for computed, mutant in _mutants(example, source, budget) if alive.keys() - killed else ():
            if mutant.edits in alive and not _survives(example, computed, mutant.root, budget):
                killed.add(mutant.edits)
    trials = Trials(examples[0], budget.spend)
    candidates = [pair for edits, pair in alive.items() if edits not in killed]
    survivors = [
        Survivor(mutant, computed.side.span)
        # The first few also pay for drawing the inputs, so they are no fair sample.
        for computed, mutant in budget.paced(candidates, 30)
        if not trials.agree(computed, mutant)
    ]
    return Census(len(mutants), len(candidates) - len(survivors), tuple(survivors), budget.spent)


def _mutants(example: Worked, source: Source, budget: _Budget) -> Iterator[tuple[Computed, Mutant]]:
    for computed in example.computed:
        sides = computed.claim.sides
        # A slip in a result's symbol, or in a rounded number, is caught without any example's help.
        if literal_of(computed.side.tokens) or (
            computed.side.is_name and not all(side.is_name for side in sides)
        ):
            continue
        size = sum(1 for _ in walk(computed.node))
        for mutant in mutants_of(computed.node, source):
            budget.spend(size)
            yield computed, mutant


def _survives(example: Worked, computed: Computed, root: Node, budget: _Budget) -> bool:
    """Whether the mutated side passes, and with it the later equations that use its result."""
    machine = Evaluator(computed.inputs, example.machine.groups, example.rerun_step_limit)
    machine.sources = {
        name: node for name, node in example.machine.sources.items() if name in computed.inputs
    }
    position = [side is computed for side in example.computed].index(True)
    try:
        for side in (replace(computed, node=root), *example.computed[position + 1 :]):
            if not side.accepts(value := machine.evaluate(side.node)):
                return False
            side.feed(machine, value)
        return True
    except FormulaError:
        return False
    finally:
        budget.spend(machine.steps)


def survivors_error(found: Census) -> FormulaError:
    lines = [str(survivor) for survivor in found.survivors[:_SHOWN_SURVIVORS]]
    if len(found.survivors) > _SHOWN_SURVIVORS:
        lines.append(f"and {len(found.survivors) - _SHOWN_SURVIVORS} more, which --explain lists")
    message = (
        "the examples would also pass with a slip in the formula; choose distinct values other "
        "than 0 and 1, show more digits, or add a Check column that tells it from:"
    )
    return FormulaError("\n      ".join([message, *lines]), found.survivors[0].mutant.edits[0][0])
