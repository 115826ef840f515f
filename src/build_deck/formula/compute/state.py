"""The state of an evaluation: what each name is worth just now."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from msgspec import Struct

from build_deck.formula.compute.operations import OPERATIONS
from build_deck.formula.compute.values import Value
from build_deck.formula.errors import FormulaError
from build_deck.formula.limits import MAX_STEPS
from build_deck.formula.syntax.tree import Cases, Defined, Entry, Node, Variable, indexed_by


class RandomGroup(Struct, frozen=True):
    """Random variables whose outcomes pair up by position."""

    outcomes: Mapping[str, list[Value]]
    probabilities: list[float]


class Machine(ABC):
    """Names are scoped dynamically, so that a definition follows the variable of a derivative."""

    def __init__(
        self,
        values: Mapping[str, Value],
        groups: Mapping[int, RandomGroup],
        step_limit: int = MAX_STEPS,
    ) -> None:
        self.values = dict(values)
        self.groups = groups
        self.operations = OPERATIONS
        self.sources: dict[str, Node] = {}  # the side that each result came from
        self.varied: list[str] = []  # the variables of the derivatives under way
        self.has_lost_digits = False  # as 1 + 1e-20 does, so that a 0 may be none
        self.steps = 0
        self.step_limit = step_limit
        self._entries: dict[tuple[int, str], tuple[Node, list[tuple[Entry, int]]]] = {}

    @abstractmethod
    def value(self, node: Node) -> Value: ...

    def bind(self, bindings: Mapping[str, Value]) -> dict[str, Value | None]:
        """Gives names new values, and returns what `restore` needs."""
        hidden = {name: self.values.get(name) for name in bindings}
        self.values.update(bindings)
        return hidden

    def restore(self, hidden: Mapping[str, Value | None]) -> None:
        for name, value in hidden.items():
            if value is None:
                del self.values[name]
            else:
                self.values[name] = value

    def value_with(self, node: Node, bindings: Mapping[str, Value]) -> Value:
        hidden = self.bind(bindings)
        try:
            return self.value(node)
        finally:
            self.restore(hidden)

    def arguments_of(self, call: Defined) -> dict[str, Value]:
        """A parameter that is passed on under its own name needs no binding, nor any value yet."""
        return {
            parameter: self.value(argument)
            for parameter, argument in zip(call.parameters, call.args[1:], strict=True)
            if not (isinstance(argument, Variable) and argument.name == parameter)
        }

    def chosen_case(self, node: Cases) -> Node:
        for value, condition in zip(node.args[::2], node.args[1::2], strict=False):
            if self.value(condition):
                return value
        if len(node.args) % 2:
            return node.args[-1]
        raise FormulaError(r"no case applies to this example; add one with \text{otherwise}")

    def entries_indexed_by(self, root: Node, index: str) -> list[tuple[Entry, int]]:
        """Remembered, as an inner sum asks once for each term of the outer one."""
        key = id(root), index
        if key not in self._entries:
            # Holding `root` keeps its id its own.
            self._entries[key] = root, indexed_by(root, index)
        return self._entries[key][1]
