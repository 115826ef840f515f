"""Read lines into blocks. Quotes, list items and footnotes do so again with the lines they hold."""

import re
from itertools import pairwise

from build_deck import limits
from build_deck.diagnostics import SourceError
from build_deck.markup.blocks import leaves, paragraphs, starts, tables
from build_deck.markup.blocks.lines import CODE_INDENT, LAZY, Lines
from build_deck.markup.blocks.tree import Block

Blocks = tuple[Block, ...]
# Only its blocks tell whether a quote goes on at a line without `>`, so it looks past any number.
# Where that was in vain, the next quotes look past no more than these, or time would be quadratic.
LAZY_STRETCHES = 4


def read_blocks(lines: Lines, line: int, end: int) -> tuple[Blocks, int]:
    """Those from `line` on that are in the container, and the line at which they stop."""
    blocks = []
    texts, indents, margin = lines.texts, lines.indents, lines.margin
    while line < end:
        if not (text := texts[line]):
            line += 1
        elif indents[line] < margin:
            break
        elif lines.depth > 2 * limits.NESTING:
            message = f"lists and quotes are nested more than {limits.NESTING} deep; flatten them"
            raise SourceError(line, message)
        elif starts.is_emptied(text):
            while line < end and starts.is_emptied(texts[line]):
                line += 1
        elif block := _block(lines, line, end):
            blocks.append(block)
            line = block.end
        elif text[0] == "[" and (after := leaves.definition(lines, line)):
            line = after
        else:
            blocks.append(block := paragraphs.paragraph(lines, line))
            line = block.end
    return tuple(blocks), line


def _block(lines: Lines, line: int, end: int) -> Block | None:
    """The block that starts here, unless it is a paragraph."""
    text = lines.texts[line]
    if lines.is_code(line):
        return leaves.indented_code(lines, line, end)
    is_marked = text[0] in starts.SIGNS
    if is_marked and paragraphs.only_looks_marked(lines, line):
        return None
    if is_marked and (fence := starts.FENCE.match(text)):
        return leaves.fenced_code(lines, line, end, fence[0])
    if tables.RULE.match(lines.texts[line + 1]) and (table := tables.table(lines, line, end)):
        return table
    if not is_marked:
        return None
    if hashes := starts.HEADING.match(text):
        return leaves.heading(lines, line, len(hashes[1]))
    if starts.RULE.match(text):
        return Block("rule", line, line + 1)
    if marker := starts.ITEM.match(text):
        return _list(lines, line, end, marker)
    if text[0] == ">":
        return _quote(lines, line, end)
    # One that nothing cites stays on the card as text, as in `[^abc]: any other letter`.
    if (label := starts.FOOTNOTE.match(text)) and lines.is_used(label[1]):
        return _footnote(lines, line, end, label)
    return paragraphs.html(lines, line) if starts.is_html(text) else None


def _inside(lines: Lines, start: int, end: int, margin: int, depth: int) -> tuple[Blocks, int]:
    around = lines.margin, lines.outer_margins, lines.depth
    lines.outer_margins = (lines.margin, *lines.outer_margins)
    lines.margin, lines.depth = margin, lines.depth + depth
    found = read_blocks(lines, start, end)
    lines.margin, lines.outer_margins, lines.depth = around
    return found


def _list(lines: Lines, start: int, end: int, first: re.Match[str]) -> Block:
    items = [_item(lines, start, end, first.end())]
    while (line := items[-1].end) < end and (marker := starts.ITEM.match(lines.texts[line])):
        is_sibling = marker[0][-1] == first[0][-1] and lines.is_aligned(line)
        if not is_sibling or starts.RULE.match(lines.texts[line]):
            break
        items.append(_item(lines, line, end, marker.end()))
    kind, number = ("ol", int(first[1])) if first[1] else ("ul", 1)
    return Block(kind, start, line, number=number, children=tuple(items), tight=_is_tight(items))


def _item(lines: Lines, start: int, end: int, marker_length: int) -> Block:
    space = lines.pass_marker(start, marker_length)
    if not (lines.texts[start] or lines.texts[start + 1]):
        return Block("li", start, min(start + 2, end))
    margin = lines.indents[start]
    if space > CODE_INDENT or not lines.texts[start]:  # then only one space is the marker's
        margin += 1 - space
    children, stop = _inside(lines, start, end, margin, depth=2)
    return Block("li", start, stop, children=children)


def _is_tight(items: list[Block]) -> bool:
    for siblings in (items, *[item.children for item in items if len(item.children) > 1]):
        for earlier, later in pairwise(siblings):
            if later.line > _last_line(earlier) + 1:
                return False
    return True


def _last_line(block: Block) -> int:
    """A list's own `end` takes in the blank lines after it; this does not."""
    while block.kind in ("ul", "ol", "li"):
        if not block.children:
            return block.line
        block = block.children[-1]
    return block.end - 1


def _quote(lines: Lines, start: int, end: int) -> Block:
    limit, line = lines.limit, start
    as_they_were, stretches = [], 0
    while line < end and (text := lines.texts[line]):
        as_they_were.append((line, text, lines.edges[line], lines.indents[line]))
        if text[0] == ">" and lines.indents[line] >= lines.margin:
            stretches += line > start and lines.indents[line - 1] == LAZY
            if stretches >= LAZY_STRETCHES and start < lines.given_back:
                break
            lines.move_edge(line, indent=max(lines.pass_marker(line, 1) - 1, 0))
        elif not lines.texts[line - 1]:
            break
        elif lines.indents[line] != LAZY and starts.starts_block(lines, line):
            lines.limit = line
            break
        else:
            lines.indents[line] = LAZY
        line += 1
    children, stop = _inside(lines, start, line, margin=0, depth=1)
    lines.limit = limit
    if stop < line:
        lines.given_back = max(lines.given_back, line)
    for line, text, edge, indent in as_they_were:  # it may have stopped short of some
        lines.texts[line], lines.edges[line], lines.indents[line] = text, edge, indent
    return Block("quote", start, stop, children=children)


def _footnote(lines: Lines, start: int, end: int, label: re.Match[str]) -> Block:
    margin = lines.margin + CODE_INDENT
    space = lines.pass_marker(start, label.end())
    lines.move_edge(start, indent=margin + min(space, CODE_INDENT - 1))
    children, stop = _inside(lines, start, end, margin, depth=1)
    return Block("footnote", start, stop, label[1][1:].lower(), children=children)
