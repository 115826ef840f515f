"""Running text: a paragraph goes on for as long as a formula in it is open."""

import re
from collections.abc import Iterator

from build_deck.markup import math_ends
from build_deck.markup.blocks import signs, starts, tables
from build_deck.markup.blocks.lines import LAZY, Lines
from build_deck.markup.blocks.tree import Block
from build_deck.markup.comments import BREAK, GAP, unmarked

UNDERLINE = re.compile(r"=+[ \t]*")


def only_looks_marked(lines: Lines, line: int) -> bool:
    text = lines.texts[line]
    if not signs.DOUBTFUL.match(text):
        return False
    indent, next_indent = lines.indents[line : line + 2]
    is_outside = line + 1 == lines.limit or next_indent < min(indent, lines.margin)
    return signs.is_text(text, "" if is_outside else lines.texts[line + 1], next_indent > indent)


def html(lines: Lines, start: int) -> Block:
    text, end = lines.texts[start], start + 1
    if text.lower().startswith("<pre"):
        end = _preformatted_end(lines, start)
    if not starts.OVER_MARKDOWN.fullmatch(text):
        end = _past_open_math(lines, start, end, is_html=True)
    return Block("html", start, end, _text(lines, start, end))


def paragraph(lines: Lines, start: int) -> Block:
    """Or the title that a line of `=` makes of it."""
    end = _past_open_math(lines, start, start + 1, is_html=False)
    if lines.texts[end][:1] == "=" and end < lines.limit and _is_underline(lines, end):
        return Block("heading", start, end + 1, _text(lines, start, end), number=1)
    return Block("paragraph", start, end, _text(lines, start, end))


def _text(lines: Lines, start: int, end: int) -> str:
    text = lines.texts[start]
    if end > start + 1:
        text = "\n".join(
            [text, *[lines.unindented(n, lines.margin) for n in range(start + 1, end)]]
        )
    return (unmarked(text) if GAP in text or BREAK in text else text).rstrip(" \t\n")


def _is_underline(lines: Lines, line: int) -> bool:
    return lines.is_aligned(line) and bool(UNDERLINE.fullmatch(lines.texts[line]))


def _natural_end(lines: Lines, line: int, is_html: bool) -> int:
    while line < lines.limit and (text := lines.texts[line]):
        if is_html:
            is_outside = lines.indents[line] < lines.margin and text[0] != GAP
            if is_outside or math_ends.HEADING_OR_FENCE.match(text):
                break
        elif _interrupts(lines, line):
            break
        line += 1
    return line


def _interrupts(lines: Lines, line: int) -> bool:
    indent = lines.indents[line]
    if indent == LAZY or starts.is_overindented(lines, line):
        return False
    if indent >= lines.margin and only_looks_marked(lines, line):
        return False
    return (
        starts.starts_block(lines, line, in_paragraph=True)
        or _is_underline(lines, line)
        or bool(tables.alignments_under(lines, line))
    )


def _past_open_math(lines: Lines, start: int, end: int, is_html: bool) -> int:
    column = 0
    while True:
        end = _natural_end(lines, end, is_html)
        text = "\n".join(lines.texts[start:end])[column:]
        # Only displayed math runs on past a blank line.
        openers = ("$", "\\") if lines.texts[end] else ("$$", "\\[")
        closer = any(map(text.__contains__, openers)) and _closer_after(lines, text, end)
        if not closer:
            return end
        start, column = closer
        end = start + 1


def _closer_after(lines: Lines, text: str, end: int) -> tuple[int, int] | None:
    for opening in math_ends.openings(text):
        may_leave_quote = math_ends.FAMILIES[opening.opener].is_display
        if closer := math_ends.end_of(opening, _lines_from(lines, end, may_leave_quote)):
            return closer
    return None


def _lines_from(lines: Lines, start: int, may_leave_quote: bool) -> Iterator[tuple[int, str]]:
    for line in range(start, len(lines.texts) - 1):
        text = lines.texts[line]
        if line >= lines.limit and (not may_leave_quote or text.startswith(">")):
            return
        yield line, text


def _preformatted_end(lines: Lines, start: int) -> int:
    for line in range(start, lines.limit):
        content = lines.texts[line].lower()
        if line > start and "<pre" in content:
            break
        if "</pre>" in content:
            return line + 1
    return start + 1
