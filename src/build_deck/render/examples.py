"""A symbol table on the card: as legend and worked example, and as the question of a drill."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec.structs import replace

from build_deck.card_math import Cell, SymbolRow, SymbolTable, Variant
from build_deck.markup.atoms import SLOT
from build_deck.render.escaping import math_html
from build_deck.render.values import drawn_html, with_lists_typeset

WORKING = "w"  # the key of a variant's working; a cell's is the number of its row
_COLUMN_VECTOR = re.compile(r"(?!.*\\top).*\\(?:mathbf|boldsymbol|vec|nabla)")


def as_shown(table: SymbolTable, fill: Callable[[str], str]) -> SymbolTable:
    """With each cell's final HTML, which is what the functions below expect."""

    def filled(cell: Cell) -> Cell:
        return replace(cell, html=fill(cell.html))

    def value(row: SymbolRow, cell: Cell) -> Cell:
        if SLOT.search(cell.html) or "<code>" in cell.html:  # the author has chosen its look
            return filled(cell)
        return replace(cell, html=with_lists_typeset(fill(cell.html), columns=_is_column(row)))

    header, *rows = (
        replace(
            row,
            symbol=filled(row.symbol),
            meaning=filled(row.meaning),
            cells=tuple(value(row, row.cells[example]) for example in table.shown_examples),
        )
        for row in (table.header, *table.rows)
    )
    return SymbolTable(header, tuple(rows))


def table_html(table: SymbolTable) -> str:
    top = table.header
    header = "".join(f"<th>{cell.html}</th>" for cell in (top.symbol, top.meaning, *top.cells))
    rows = (_row(row, *(cell.html for cell in row.cells)) for row in table.rows if not row.is_aid)
    return _table(rows, f"<thead><tr>{header}</tr></thead>")


def legend_html(table: SymbolTable) -> str:
    """The rows that a drill's question leaves out."""
    rows = [_row(row) for row, value, _ in _values(table, {}) if not value and not row.is_aid]
    return _table(rows) if rows else ""


def drill_question(table: SymbolTable, drawn: Mapping[str, str]) -> str:
    values = list(_values(table, drawn))
    rows = [_row(row, value) for row, value, is_result in values if value and not is_result]
    rows += [_row(row, "?", asked=True) for row, _, is_result in values if is_result]
    return f'<p class="title">Work it out</p>{_table(rows)}'


def drill_answer(table: SymbolTable, drawn: Mapping[str, str]) -> str:
    results = (
        f"<p>{row.symbol.html}{'' if drawn else ':'} {value}</p>"
        for row, value, is_result in _values(table, drawn)
        if is_result
    )
    return f'<div class="result">{"".join(results)}</div>'


def variant_cells(table: SymbolTable, variant: Variant) -> dict[str, str]:
    """A result comes with its relation, as it may be exact in one variant and not in the next."""
    cells = {}
    for at, text in sorted(variant.cells.items()):
        row = table.rows[at]
        relation = "= " if row.cells[0].is_result and not text.startswith("≈") else ""
        cells[str(at)] = relation + drawn_html(text, columns=_is_column(row))
    return cells | {WORKING: variant.working and math_html(variant.working, display=True)}


def _values(table: SymbolTable, drawn: Mapping[str, str]) -> Iterator[tuple[SymbolRow, str, bool]]:
    """Each row with its value in the drill, and whether that is a result."""
    for at, row in enumerate(table.rows):
        is_result = row.cells[0].is_result
        if value := drawn.get(str(at)):
            yield row, f"<strong>{value}</strong>" if is_result else value, is_result
        else:
            yield row, row.cells[0].html, is_result


def _is_column(row: SymbolRow) -> bool:
    return bool(_COLUMN_VECTOR.match(row.symbol.text))


def _row(row: SymbolRow, *values: str, asked: bool = False) -> str:
    cells = "".join(f'<td class="value">{value}</td>' for value in values)
    start = '<tr class="asked">' if asked else "<tr>"
    return f"{start}<td>{row.symbol.html}</td><td>{row.meaning.html}</td>{cells}</tr>"


def _table(rows: Iterable[str], header: str = "") -> str:
    return f'<table class="legend">{header}<tbody>{"".join(rows)}</tbody></table>'
