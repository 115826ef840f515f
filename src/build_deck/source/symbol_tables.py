"""The table of symbols and examples under a displayed formula."""

import re
from collections.abc import Sequence
from html import unescape

from msgspec.structs import replace

from build_deck.card_math import Cell, SymbolRow, SymbolTable
from build_deck.markup.atoms import SLOT, Atom, Math
from build_deck.markup.blocks.tree import Block
from build_deck.markup.convert import Converter

FIRST_COLUMNS = ["symbol", "meaning"]
BOLD_SOURCE = re.compile(r"(\*\*|__).+\1|<(b|strong)>.+</\2>")
BOLD = re.compile(r"<(strong|b)>(.*)</\1>", re.S)
STARTS_AS_A_VALUE = re.compile(r"(?:[-+−–*_.$€£¥₹≈\[{ ]|<b>|<strong>)*[0-9\\]")
ONE_SYMBOL = re.compile(r"\$[^$=]+\$|\\\([^=]+\\\)|\w")
NO_WORDS = re.compile(r"[-+−0-9.,/%\[\] ]+|\$[^$]*\$")
NAME = re.compile(r"\\(?:math[a-z]+|text|operatorname|boldsymbol)|(\\?[^\W\d_]+)")


def _column_names(table: Block) -> list[str]:
    return [cell.strip("*_ ").lower() for cell in table.rows[0].cells]


def _example_cells(table: Block) -> list[str]:
    return [cell for row in table.rows[1:] for cell in row.cells[2:] if cell]


def _is_about(table: Block, tex: str) -> bool:
    """Whether, under any headers, the rows give a symbol of the formula and then words for it.

    One symbol may be foreign to the formula, as the result of a lone expression is. A table with
    more compares other things, such as the slopes of several functions.
    """
    foreign = 0
    for row in table.rows[1:]:
        symbol, meaning, *_ = (cell.strip("*_ ") for cell in (*row.cells, "", ""))
        names = [name for name in NAME.findall(symbol) if name]
        if not names or not ONE_SYMBOL.fullmatch(symbol) or NO_WORDS.fullmatch(meaning):
            return False
        foreign += names[0] not in tex
    return foreign <= (len(table.rows) > 3)


def is_symbol_table(table: Block, tex: str) -> bool:
    """`tex` is the displayed formula above the table, if there is one that has no table yet."""
    bold = [cell for cell in _example_cells(table) if BOLD_SOURCE.search(cell)]
    if _column_names(table)[:2] == FIRST_COLUMNS:
        return bool(bold)
    return bool(tex) and any(map(STARTS_AS_A_VALUE.match, bold)) and _is_about(table, tex)


def near_miss(table: Block, tex: str) -> str:
    """How to mend a table that is no symbol table, yet holds a worked example."""
    names, cells = _column_names(table), _example_cells(table)
    if not tex or not cells or not "".join(names[2:3]).startswith("example"):
        return ""
    if any(BOLD_SOURCE.fullmatch(cell) and STARTS_AS_A_VALUE.match(cell) for cell in cells):
        return "head its first two columns Symbol and Meaning"
    is_ours = names[:2] == FIRST_COLUMNS or _is_about(table, tex)
    return "put its result in bold" if is_ours and all(map(STARTS_AS_A_VALUE.match, cells)) else ""


def read_table(table: Block, converter: Converter) -> SymbolTable:
    """The cells have only their HTML until `with_text`, as their TeX is not yet prepared."""
    width, rows = len(table.alignments), []
    for row in table.rows:
        if len(row.cells) > width:
            message = "this row has more cells than the header; remove some"
            converter.context.report.error(row.line, message)
        htmls = [converter.cell(text, row.line) for text in row.cells] + [""] * width
        symbol, meaning, *cells = (Cell("", bool(BOLD.search(h)), h) for h in htmls[:width])
        rows.append(SymbolRow(row.line, symbol, meaning, tuple(cells)))
    return SymbolTable(rows[0], tuple(rows[1:]))


def with_text(table: SymbolTable, atoms: Sequence[Atom]) -> SymbolTable:
    def spelled(found: re.Match[str]) -> str:
        atom = atoms[int(found[1])]
        return f"${atom.tex.strip()}$" if isinstance(atom, Math) else "?"

    def read(cell: Cell) -> Cell:
        # Other tags stay, for the checks to read or refuse: 10<sup>3</sup> is not 103.
        bare = re.sub(r"</?(?:strong|b|code)>", "", cell.html)
        return replace(cell, text=SLOT.sub(spelled, unescape(bare)).strip())

    header, *rows = (
        SymbolRow(row.line, read(row.symbol), read(row.meaning), tuple(map(read, row.cells)))
        for row in (table.header, *table.rows)
    )
    return _with_vary_apart(SymbolTable(header, tuple(rows)))


def _with_vary_apart(table: SymbolTable) -> SymbolTable:
    at = next((at for at, name in enumerate(table.examples) if name.lower() == "vary"), None)
    if at is None:
        return table
    header, *rows = (
        replace(row, cells=row.cells[:at] + row.cells[at + 1 :], vary=row.cells[at].text)
        for row in (table.header, *table.rows)
    )
    return SymbolTable(header, tuple(rows))


def typed_rows(table: SymbolTable) -> tuple[tuple[str, ...], ...]:
    """Cells that are read as this table again, whatever macros it was written with."""
    return tuple(
        (
            row.symbol.text,
            row.meaning.text,
            *(f"**{cell.text}**" if cell.is_result else cell.text for cell in row.cells),
            *[row.vary] * table.varies,
        )
        for row in (table.header, *table.rows)
    )
