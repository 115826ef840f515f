"""Pipe tables. Unlike on GitHub, a bar in math or code splits no cell."""

import re
from itertools import pairwise

from build_deck import limits
from build_deck.cloze import OPENER
from build_deck.diagnostics import SourceError
from build_deck.markup.blocks.lines import Lines
from build_deck.markup.blocks.starts import is_emptied, starts_block
from build_deck.markup.blocks.tree import Block, Row
from build_deck.markup.obsidian import LONE_BLOCK_ID
from build_deck.markup.spans import Scanner

# The line under a header. `- |` starts a list, and hyphens alone are a rule.
RULE = re.compile(r"(?!-[ \t]|-+\s*$)[-:|][-:|\s]*+$")
RULE_CELL = re.compile(r"(:?)-+(:?)")
ALIGNMENTS = {("", ""): "", (":", ""): "left", ("", ":"): "right", (":", ":"): "center"}
BAR = re.compile(r"(?<!\\)\|")
WIKI_LINK_OR_CLOZE = re.compile(rf"\[\[[^\[\]]*\]\]|{OPENER.pattern}[^{{}}]*\}}\}}")


def table(lines: Lines, start: int, end: int) -> Block | None:
    line = start + 2
    if line > end or not lines.is_aligned(start + 1):
        return None
    if not (alignments := alignments_under(lines, start)):
        return None
    width = len(alignments)
    rows = [Row(start, split_row(lines.texts[start], width))]
    while line < end and (text := lines.texts[line]) and not LONE_BLOCK_ID.fullmatch(text):
        if not is_emptied(text):
            if not lines.is_aligned(line) or starts_block(lines, line):
                break
            rows.append(Row(line, split_row(text, width)))
        if len(rows) * width > limits.TABLE_CELLS:
            message = f"this table has more than {limits.TABLE_CELLS:,} cells; split it"
            raise SourceError(start, message)
        line += 1
    return Block("table", start, line, alignments=alignments, rows=tuple(rows))


def alignments_under(lines: Lines, header: int) -> tuple[str, ...]:
    """One for each column if the line heads a table; else none."""
    rule = lines.texts[header + 1]
    if not RULE.match(rule) or header + 1 >= lines.limit:
        return ()
    # One that is not indented ends the list above it, and is then read from outside that list.
    is_outside = 0 <= lines.indents[header] < lines.margin and not lines.is_code(header + 1)
    if lines.is_code(header) or not (is_outside or lines.is_aligned(header + 1)):
        return ()
    cells = rule.strip().removeprefix("|").removesuffix("|").split("|")
    found = [RULE_CELL.fullmatch(cell.strip()) for cell in cells]
    if not all(found) or len(split_row(lines.texts[header], len(cells))) != len(cells):
        return ()
    return tuple(ALIGNMENTS[cell[1], cell[2]] for cell in found if cell)


def split_row(row: str, width: int) -> tuple[str, ...]:
    row = row.strip(" \t")
    bars = [bar.start() for bar in BAR.finditer(row)]
    kept_whole = [(span.start, span.end) for span in Scanner(row) if span.kind != "text"]
    kept_whole += [found.span() for found in WIKI_LINK_OR_CLOZE.finditer(row)]
    covered = {at for start, end in kept_whole if "|" in row[start:end] for at in range(start, end)}
    careful = _cut(row, [bar for bar in bars if bar not in covered])
    if len(careful) == width or not covered:
        return careful
    # A dollar or a backtick in each of two cells only looked like one span.
    plain = _cut(row, bars)
    return plain if len(plain) == width else careful


def _cut(row: str, bars: list[int]) -> tuple[str, ...]:
    edges = [-1, *bars, len(row)]
    cells = [row[left + 1 : right].strip(" \t") for left, right in pairwise(edges)]
    if bars and bars[-1] == len(row) - 1:
        cells.pop()
    if bars and bars[0] == 0:
        cells.pop(0)
    return tuple(cells)
