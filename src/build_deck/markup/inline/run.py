"""A text that is being read from left to right, and the HTML that it has given so far."""

import re
from collections.abc import Callable, Mapping
from html import escape
from typing import NamedTuple

from build_deck.markup.atoms import Atom
from build_deck.markup.context import Context
from build_deck.markup.inline.emphasis import emphasize
from build_deck.markup.spans import Scanner

# Finished HTML waits behind a number in these brackets. They are punctuation, as is the markup
# that they stand for, so emphasis opens and closes beside them as it does on GitHub.
HELD = re.compile("⸨(\\d+)⸩")
PRODUCT = re.compile(r"<(?<=[a-zA-Z0-9)]<)(?:em>[a-zA-Z0-9(]|strong>[0-9(])")

Reader = Callable[["Run", re.Match[str]], int]  # adds to the run; returns where reading goes on


class Syntax(NamedTuple):
    plain: re.Pattern[str]  # for text at which no rule starts
    pattern: re.Pattern[str]
    readers: Mapping[str | None, Reader]  # for each of its groups
    is_html: bool


class Run:
    def __init__(self, context: Context, text: str, line: int, syntax: Syntax, cell: bool) -> None:
        self.context = context
        self.text = text
        self.syntax = syntax
        self.is_html = syntax.is_html
        self.is_cell = cell
        self.first_line = line
        self.scanner = Scanner(text)
        self.pieces: list[str] = []
        self.held: list[str] = []
        self.brackets: list[tuple[int, int]] = []  # position in `pieces`, position in `text`
        self.code_depth = 0
        self.line_starts = [0]  # in `text`, for each line of `pieces`
        self.strike_end = -1  # of the ~…~ that is open
        self.display_end = -1  # of the last displayed formula
        self._counted = (0, line)

    def html(self) -> str:
        text, position = self.text, 0
        plain, markup, readers, _ = self.syntax
        while found := markup.search(text, plain.match(text, position).end()):  # type: ignore[union-attr]
            self.pieces.append(escape(text[position : found.start()], quote=False))
            position = readers[found.lastgroup](self, found)
        self.pieces.append(escape(text[position:], quote=False))
        return self.finished(self.pieces).strip(" \n")

    def nested(self, text: str, line: int) -> str:
        return Run(self.context, text, line, self.syntax, self.is_cell).html()

    def finished(self, pieces: list[str]) -> str:
        html = "".join(pieces)
        if not self.is_html:
            html = emphasize(html, self.first_line)
            if product := PRODUCT.search(html):
                start = self.line_starts[-1 - html.count("\n", product.start())]
                self.context.report.warning(
                    self.first_line + self.text.count("\n", 0, start),
                    "stars inside a term make italics or bold and vanish; write \\* or use math",
                )
        if not self.held:
            return html
        pieces = HELD.split(html)
        pieces[1::2] = [self.held[int(number)] for number in pieces[1::2]]
        return "".join(pieces)

    def line(self, position: int) -> int:
        counted, line = self._counted
        self._counted = (position, line + self.text.count("\n", counted, position))
        return self._counted[1]

    def hold(self, html: str) -> None:
        self.pieces.append(f"⸨{len(self.held)}⸩")
        self.held.append(html)

    def add(self, atom: Atom) -> None:
        self.hold(self.context.add(atom))

    def plain(self, found: re.Match[str]) -> int:
        self.pieces.append(escape(found[0], quote=False))
        return found.end()

    def literal(self, found: re.Match[str]) -> int:
        """Unlike what is plain, this takes no part in emphasis."""
        self.hold(found[0])
        return found.end()
