"""Works a displayed formula through on every example of its table."""

from msgspec import Struct

from build_deck.card_math import SymbolTable
from build_deck.formula.errors import FormulaError, LimitExceeded, Source
from build_deck.formula.examples.computed import Worked
from build_deck.formula.examples.worked import work_through
from build_deck.formula.limits import MAX_EXAMPLES, MAX_ROWS
from build_deck.formula.syntax.equations import equations_of

# An error with the position of its example, or with None if it is about them all.
Finding = tuple[int | None, FormulaError]


class WorkedTable(Struct, frozen=True):
    source: Source
    examples: tuple[Worked, ...]  # complete only if there are no errors
    errors: tuple[Finding, ...]


def work_table(tex: str, table: SymbolTable) -> WorkedTable:
    source = Source(tex)
    try:
        equations = equations_of(source)
        if len(table.rows) > MAX_ROWS or len(table.examples) > MAX_EXAMPLES:
            message = (
                f"a table may have {MAX_ROWS} rows and {MAX_EXAMPLES} examples; split the card"
            )
            raise LimitExceeded(message)
    except FormulaError as error:
        return WorkedTable(source, (), ((None, error),))
    examples = []
    errors: list[Finding] = []
    for column in range(len(table.examples)):
        cells = [row.cells[column] for row in table.rows]
        try:
            if not any(cell.is_result and cell.text.strip() for cell in cells):
                message = "no value is bold, so nothing is checked; write the result as **0.5**"
                raise FormulaError(message, row=len(cells) - 1 if cells else None)
            examples.append(work_through(equations, table, column))
            errors += [(column, error) for error in examples[-1].errors]
        except* FormulaError as group:
            errors += [(column, e) for e in group.exceptions if isinstance(e, FormulaError)]
        if any(isinstance(error, LimitExceeded) for _, error in errors):
            break  # the other examples would most likely take as long to say the same
    return WorkedTable(source, tuple(examples), tuple(errors))
