"""Headings, code and the definitions of links."""

import re

from build_deck.markup import targets
from build_deck.markup.blocks import starts, tables
from build_deck.markup.blocks.lines import CODE_INDENT, LABEL, Lines
from build_deck.markup.blocks.tree import Block

DEFINITION_LINES = 10  # at most: its label, its address and a title of several


def heading(lines: Lines, line: int, level: int) -> Block:
    text = lines.texts[line][level:].rstrip(" \t")
    if text.endswith("#") and (bare := text.rstrip("#")).endswith((" ", "\t")):
        text = bare
    return Block("heading", line, line + 1, text.strip(" \t"), level)


def indented_code(lines: Lines, start: int, end: int) -> Block:
    last = start
    for line in range(start + 1, end):
        if lines.texts[line]:
            if not lines.is_code(line):
                break
            last = line
    return Block("code", start, last + 1, _code(lines, start, last + 1, lines.margin + CODE_INDENT))


def fenced_code(lines: Lines, start: int, end: int, fence: str) -> Block:
    line, closed = start + 1, False
    while line < end and not (lines.texts[line] and lines.indents[line] < lines.margin):
        text = lines.texts[line]
        is_fence = text.startswith(fence) and not text.lstrip(fence[0]).strip(" \t")
        if closed := is_fence and not lines.is_code(line):
            break
        line += 1
    code = _code(lines, start + 1, line, lines.indents[start])
    info = tuple(targets.unescaped(lines.texts[start][len(fence) :]).split())
    return Block("fence", start, line + closed, code, info=info, closed=closed)


def _code(lines: Lines, start: int, end: int, indent: int) -> str:
    return "".join([lines.unindented(line, indent) + "\n" for line in range(start, end)])


def definition(lines: Lines, start: int) -> int | None:
    """Notes a link, and gives the next line. A note such as `[TP]: hits` stays as text."""
    end = start + 1
    while end < min(lines.limit, start + DEFINITION_LINES) and _goes_on(lines, end):
        end += 1
    text = "\n".join(lines.texts[start:end])
    label = LABEL.match(text)
    if not label or label[1][0] == "^" or not text.startswith(":", label.end()):
        return None
    has_address = re.search(r"://|: *[#/<]", lines.texts[start][label.end() :])
    key = targets.label_key(label[1])
    if not (key and (has_address or lines.is_used(label[1]))):
        return None
    if not (found := targets.defined_link(text, label.end() + 1)):
        return None
    link, position = found
    if lines.references.setdefault(key, link).address != link.address:
        message = f"[{label[1]}] is defined earlier in this file, and the first one counts"
        lines.warnings.append((start, f"{message}; choose another label"))
    return start + 1 + text.count("\n", 0, position)


def _goes_on(lines: Lines, line: int) -> bool:
    if not lines.texts[line] or lines.indents[line] < 0:
        return bool(lines.texts[line])
    return not (starts.starts_block(lines, line) or tables.alignments_under(lines, line))
