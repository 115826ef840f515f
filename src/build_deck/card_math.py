"""A card's formulas and their tables: what the formula checks work on."""

from collections.abc import Mapping

from msgspec import Struct


class Cell(Struct, frozen=True):
    text: str  # what the checks read: no bold markers, and math spelled `$tex$`
    is_result: bool = False
    html: str = ""  # what the card shows, with slots


class SymbolRow(Struct, frozen=True):
    line: int
    symbol: Cell
    meaning: Cell
    cells: tuple[Cell, ...]  # one for each example
    vary: str = ""  # the text of its cell in the Vary column

    @property
    def is_aid(self) -> bool:
        """Whether it is there only to spare a drill a calculator."""
        return self.vary.startswith("given")


class SymbolTable(Struct, frozen=True):
    header: SymbolRow
    rows: tuple[SymbolRow, ...]

    @property
    def varies(self) -> bool:
        return bool(self.header.vary)

    @property
    def examples(self) -> tuple[str, ...]:
        """The headers of the columns that hold an example."""
        return tuple(cell.text for cell in self.header.cells)

    @property
    def shown_examples(self) -> tuple[int, ...]:
        """The positions of the examples that the learner sees."""
        return tuple(
            position
            for position, header in enumerate(self.examples)
            if not header.lower().startswith("check")
        )


class Variant(Struct, frozen=True):
    """A table's first shown example with other numbers."""

    cells: Mapping[int, str]  # by row: the text of each that a draw may change
    working: str  # display TeX, if there is any to show


class Formula(Struct, frozen=True):
    """The TeX that the learner sees: macros expanded, cloze markers gone, line breaks kept."""

    tex: str
    line: int  # of the first character of `tex`
    display: bool
    table: SymbolTable | None = None


class CardMath(Struct, frozen=True):
    """Every formula of a card in source order, but for those in the cells of its symbol tables."""

    path: str
    line: int
    formulas: tuple[Formula, ...]
    tested: str | None = None
    unchecked: bool = False
