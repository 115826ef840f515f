"""From a file's text to its blocks, less what is hidden."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from build_deck import limits
from build_deck.diagnostics import SourceError
from build_deck.markup import comments
from build_deck.markup.blocks.containers import read_blocks
from build_deck.markup.blocks.lines import Lines
from build_deck.markup.blocks.tree import Block, walk
from build_deck.markup.targets import Link

HEADING = re.compile(r"^ {0,3}#{1,6}[ \t]", re.M)


class Document(NamedTuple):
    blocks: tuple[Block, ...]
    references: Mapping[str, Link]
    footnotes: Mapping[str, Sequence[Block]]  # by label; a label may be used anew on each card
    warnings: Sequence[tuple[int, str]]
    text: str  # less what is hidden, line for line


def parse_blocks(text: str) -> Document:
    """The blocks of what is not hidden."""
    cuts = hidden_in(text)
    document = _parse(comments.without(text, cuts) if cuts else text)
    return document._replace(warnings=[*document.warnings, *_doubtful(text, cuts)])


def hidden_in(text: str) -> list[comments.Cut]:
    cuts: list[comments.Cut] = []
    for _ in range(limits.NESTING):
        if not comments.may_hide(text):
            return cuts
        # Only the blocks tell where code is, in which nothing is a comment.
        starts = [0, 0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        finder = comments.Finder(text, _stretches(_parse(text).blocks, starts))
        found = list(finder)
        cuts += found
        if not finder.is_cut_short:
            return cuts
        text = comments.blanked(text, found)
    message = f"more than {limits.NESTING} comments hold half a code fence; close the fences"
    raise SourceError(text.count("\n", 0, cuts[-1].start) + 1, message)


def _stretches(blocks: Sequence[Block], starts: Sequence[int]) -> Iterator[comments.Stretch]:
    for block in blocks:
        if block.kind in ("footnote", "quote", "ul", "ol", "li"):
            yield from _stretches(block.children, starts)
        else:
            edges = range(block.line, block.end + 1) if block.rows else (block.line, block.end)
            for line, end in pairwise(edges):
                yield comments.Stretch(block.kind, starts[line], starts[end] - 1)


def _doubtful(text: str, cuts: Sequence[comments.Cut]) -> Iterator[tuple[int, str]]:
    """Comments that may hide more than their author meant."""
    line, counted = 1, 0
    for start, end, _ in cuts:
        line, counted = line + text.count("\n", counted, start), start
        hidden = text[start:end]
        rest = hidden.partition("\n")[2]
        message = f"this comment runs to line {line + hidden.count(chr(10))}"
        if rest and hidden.startswith("<!--") and "<!--" in hidden[4:]:
            yield line, f"{message}, and another starts inside it; end the first with -->"
        elif HEADING.search(rest) and text[text.rfind("\n", 0, start) + 1 : start].strip():
            advice = "if that is meant, start it on a line of its own; if not, use backticks"
            yield line, f"{message} and hides a heading; {advice}"


def _parse(text: str) -> Document:
    _refuse_endless_cards(text)
    lines = Lines(text)
    blocks, _ = read_blocks(lines, 1, lines.limit)
    footnotes: dict[str, list[Block]] = {}
    for block in walk(blocks) if "[^" in text else ():
        if block.kind == "footnote":
            footnotes.setdefault(block.text, []).append(block)
    return Document(blocks, lines.references, footnotes, lines.warnings, comments.unmarked(text))


def _refuse_endless_cards(text: str) -> None:
    if text.count("\n") <= limits.LINES_WITHOUT_HEADING:
        return
    line = 1
    for stretch in HEADING.split(text):
        length = stretch.count("\n")
        if length > limits.LINES_WITHOUT_HEADING:
            raise SourceError(
                line,
                f"more than {limits.LINES_WITHOUT_HEADING:,} lines follow without a heading, "
                "which is the limit; split them into cards",
            )
        line += length
