"""What a strict deck asks of a card, its formulas aside."""

from collections.abc import Iterable, Iterator

from build_deck.diagnostics import Report
from build_deck.markup.atoms import Image
from build_deck.markup.blocks.tree import Block
from build_deck.markup.spans import Scanner
from build_deck.source.card import Card


def check_strict(card: Card, blocks: Iterable[Block], report: Report) -> None:
    if not card.attributes.id:
        message = "a strict deck needs an id here; end the heading with {#an-id}"
        report.error(card.line, f"{message}, or run build-deck pin")
    if not card.parts["source"]:
        message = "a strict deck needs a source here; add a Source part"
        report.error(card.line, f"{message}, or source: in the front matter")
    for atom in card.atoms:
        if isinstance(atom, Image) and not atom.alt.strip():
            report.error(atom.line, "a strict deck needs alt text here; write ![what it shows](…)")
    for line in _lines_with_bar_in_math(blocks):
        message = "GitHub would split this cell at the | in its math"
        report.error(line, f"{message}; write \\mid, \\lvert … \\rvert or \\lVert … \\rVert")


def _lines_with_bar_in_math(blocks: Iterable[Block]) -> Iterator[int]:
    for block in blocks:
        yield from _lines_with_bar_in_math(block.children)
        for row in block.rows:
            spans = (span for cell in row.cells if "|" in cell for span in Scanner(cell))
            if any(span.kind.endswith("math") and "|" in span.body for span in spans):
                yield row.line
