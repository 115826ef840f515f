"""A file's lines, as the innermost list item, quote or footnote that is being read sees them."""

import re
from collections import Counter
from functools import cached_property

from build_deck.markup.targets import Link, label_key

LABEL = re.compile(r"\[([^\[\]]{1,999})\]")
TAB = 4
CODE_INDENT = 4
LAZY = -1  # the indent of a line that goes on with a quote's paragraph, yet has no >


class Lines:
    """Each list is indexed by the number of a line, and ends with a blank one past the file."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.wholes = ["", *source.removesuffix("\n").split("\n"), ""]
        # What follows the indentation and the markers that have been read.
        self.texts = [whole.lstrip(" \t") for whole in self.wholes]
        # The column at which the quote's content starts, and how far from there the text does.
        self.edges = [0] * len(self.wholes)
        self.indents = [
            0 if whole is text else len(whole.removesuffix(text).expandtabs(TAB))
            for whole, text in zip(self.wholes, self.texts, strict=True)
        ]
        self.margin = 0  # the indent that a line needs to be in the innermost item or footnote
        self.outer_margins: tuple[int, ...] = ()  # of those around it, from the inside out
        self.limit = len(self.wholes) - 1  # in a quote, the line that starts a block outside it
        self.depth = 0
        self.given_back = 0  # the end of the lines that a quote took for its own, and were not
        self.references: dict[str, Link] = {}
        self.warnings: list[tuple[int, str]] = []

    def is_code(self, line: int) -> bool:
        return self.indents[line] - self.margin >= CODE_INDENT

    def is_aligned(self, line: int) -> bool:
        """Whether it is in the container, and no code."""
        return 0 <= self.indents[line] - self.margin < CODE_INDENT

    def pass_marker(self, line: int, length: int) -> int:
        """Takes a marker and the space after it from the text; returns the width of that space."""
        rest = self.texts[line][length:]
        text = self.texts[line] = rest.lstrip(" \t")
        width = len(rest) - len(text)
        if "\t" in rest:
            offset = (self.edges[line] + self.indents[line] + length) % TAB
            width = len((" " * offset + rest[:width]).expandtabs(TAB)) - offset
        self.indents[line] += length + width
        return width

    def move_edge(self, line: int, indent: int) -> None:
        self.edges[line] += self.indents[line] - indent
        self.indents[line] = indent

    def unindented(self, line: int, width: int) -> str:
        """Less its quotes' markers and `width` columns. A tab that is cut in two leaves spaces."""
        whole, column = self.wholes[line], self.edges[line] + width
        lead = whole.removesuffix(self.texts[line])
        if "\t" not in lead:
            return whole[min(column, len(lead)) :]
        for length in range(len(lead) + 1):
            if (reached := len(lead[:length].expandtabs(TAB))) >= column:
                return " " * (reached - column) + whole[length:]
        return self.texts[line]

    def is_used(self, label: str) -> bool:
        """Whether it stands in brackets anywhere but in its definition."""
        return self._labels[label_key(label)] > 1

    @cached_property
    def _labels(self) -> Counter[str]:
        return Counter(map(label_key, LABEL.findall(self.source)))
