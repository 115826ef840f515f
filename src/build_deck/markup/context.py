"""What the runs of text on one card share."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from msgspec import Struct, field

from build_deck.diagnostics import Report
from build_deck.markup.atoms import Atom, Tag, slot
from build_deck.markup.blocks.tree import Block
from build_deck.markup.clozes import OpenClozes
from build_deck.markup.targets import Link


class Context(Struct):
    report: Report
    references: Mapping[str, Link]
    footnotes: Mapping[str, Sequence[Block]] = {}
    in_vault: bool = False
    breaks_lines: bool = False
    # From a wiki link's target and its line to the HTML of that note; None if it names no note.
    embed: Callable[[str, int], str | None] = lambda _target, _line: None
    atoms: list[Atom] = []
    has_tags: bool = False  # whether any atom is one
    clozes: OpenClozes = field(default_factory=OpenClozes)
    cited: dict[Block, int] = {}  # footnotes, with their numbers
    numbers: Iterator[int] = field(default_factory=lambda: count(1))

    def add(self, atom: Atom) -> str:
        self.atoms.append(atom)
        self.has_tags |= isinstance(atom, Tag)
        return slot(len(self.atoms) - 1)

    def footnote(self, label: str, line: int) -> Block | None:
        """Of several with one label, the next below the line."""
        same = self.footnotes.get(label.lower())
        if not same:
            return None
        return same[min(bisect_left(same, line, key=lambda block: block.line), len(same) - 1)]

    def cite(self, footnote: Block) -> str:
        if footnote not in self.cited:
            self.cited[footnote] = next(self.numbers)
        return f"<sup>[{self.cited[footnote]}]</sup>"  # bare, it would read as an exponent
