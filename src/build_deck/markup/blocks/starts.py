"""How a line starts a block."""

import re

from build_deck.markup.blocks.lines import CODE_INDENT, Lines
from build_deck.markup.comments import BREAK, GAP
from build_deck.markup.tags import starts_html_block

SIGNS = frozenset(f"#>-+*_=`~<[0123456789{GAP}{BREAK}")  # all else starts a paragraph or a table
HEADING = re.compile(r"(#{1,6})(?:[ \t]|$)")
FENCE = re.compile(r"```++(?!.*`)|~~~+")
RULE = re.compile(r"([-*_])(?:[ \t]*+\1){2,}+[ \t]*+$")
ITEM = re.compile(r"(?:[-+*]|([0-9]{1,9})[.)])(?![^ \t])")
FOOTNOTE = re.compile(r"\[(\^[^ \[\]]{1,998})\]:")
# Markdown stands straight under these: Notion's `<aside>`, and `<div markdown>`.
OVER_MARKDOWN = re.compile(
    r"<(?:/?aside\b|(?:div|details)\b(?=[^<>]*\smarkdown\b))[^<>]*>[ \t]*", re.I
)
_ANY_OTHER = re.compile("|".join([">", *(p.pattern for p in (RULE, HEADING, FENCE, FOOTNOTE))]))


def is_emptied(text: str) -> bool:
    """Whether a comment was all that this line held."""
    return text in (GAP, BREAK)


def is_html(text: str) -> bool:
    return text[0] == "<" and (starts_html_block(text) or bool(OVER_MARKDOWN.fullmatch(text)))


def is_overindented(lines: Lines, line: int) -> bool:
    """Like code, counted from the container that the line would fall back to."""
    indent = lines.indents[line]
    for margin in (lines.margin, *lines.outer_margins):
        if margin <= indent:
            return indent - margin >= CODE_INDENT
    return False


def starts_block(lines: Lines, line: int, *, in_paragraph: bool = False) -> bool:
    """Any that ends the one before it, but a table. `2.` or a bare `-` ends no paragraph."""
    text = lines.texts[line]
    if text[0] not in SIGNS or lines.is_code(line):
        return text == BREAK
    if (item := ITEM.match(text)) and not is_overindented(lines, line):
        is_doubtful = in_paragraph and lines.indents[line] >= lines.margin
        if not is_doubtful or (int(item[1] or 1) == 1 and text[item.end() :].strip(" \t")):
            return True
    return text == BREAK or bool(_ANY_OTHER.match(text)) or is_html(text)
