"""Emphasis, strike-through and marks, by Python-Markdown, on text whose other markup is lifted."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from build_deck import limits
from build_deck.diagnostics import SourceError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# An underscore inside a word and a lone equals sign start nothing, and are common.
# Each choice starts with a plain character, to which `re` can skip ahead.
MARKS = re.compile(r"\*\**|~~*|===*|_(?<![^\W_]_)_*|__*(?![^\W_])")
# Stars around whole words can be read in one way only, and are most of all emphasis.
PLAIN_PAIR = re.compile(r"\*(?<![\w*]\*)(\*?)([^\s*~=_](?:[^*~=_]*[^\s*~=_])?)\*\1(?![\w*])")
CJK = "[\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef]"  # slow to compile
RUN = re.compile(r"(?<=[^\s*~=])(?:\*++|~~|==)(?=[^\s*~=])")
PAD = "⸨⸩"  # punctuation on both sides lets a run open or close; no text holds this pair
# Python-Markdown leaves a mark that found no partner as its code point between these.
UNPAIRED = re.compile("\x02([0-9]+)\x03")


def emphasize(html: str, line: int) -> str:
    """`html` is escaped text without tags."""
    marks = MARKS.findall(html)
    if not marks or len({mark[0] for mark in marks}) == len(marks):  # no two of a kind, so no pair
        return html
    if sum(map(len, marks)) > limits.EMPHASIS_MARKS:
        raise SourceError(
            line,
            f"this paragraph has more than {limits.EMPHASIS_MARKS:,} emphasis marks, which is the "
            "limit; split it, or put it in a code block",
        )
    simple, pairs = PLAIN_PAIR.subn(_tagged, html)
    if 2 * pairs == len(marks):
        return simple
    if not html.isascii() and re.search(CJK, html):
        return _paired(RUN.sub(_padded, html), line).replace(PAD, "")
    return _paired(html, line)


def _padded(run: re.Match[str]) -> str:
    """CommonMark wants a space beside `**注意：**`, which these scripts never put between words."""
    sides = run.string[run.start() - 1] + run.string[run.end()]
    letters = sum(map(str.isalnum, sides))
    is_barred = letters == 1 or (letters == 2 and run[0] == "==")
    return f"{PAD}{run[0]}{PAD}" if is_barred and re.search(CJK, sides) else run[0]


def _paired(html: str, line: int) -> str:
    from xml.etree.ElementTree import Element, SubElement

    root = Element("div")
    paragraph = SubElement(root, "p")
    paragraph.text = html
    markdown = _markdown()
    markdown.reset()
    markdown.inlinePatterns["delimiter"].reset()
    try:
        markdown.treeprocessors["inline"].run(root)
        return UNPAIRED.sub(lambda found: chr(int(found[1])), "".join(_serialized(paragraph)))
    except RecursionError:
        raise SourceError(line, "emphasis is nested too deep here; flatten it") from None


def _tagged(pair: re.Match[str]) -> str:
    tag = "strong" if pair[1] else "em"
    return f"<{tag}>{pair[2]}</{tag}>"


@cache
def _markdown() -> Any:
    from markdown import Markdown
    from markdown.util import Registry
    from pymdownx.delimiterprocessor import Delimiter, DelimiterProcessor

    markdown: Any = Markdown()
    # One processor for all four, as CommonMark pairs them up in a single pass.
    delimiters = DelimiterProcessor(Delimiter("*", "strong,em"), markdown)
    delimiters.add(Delimiter("_", "strong,em", smart=True))
    delimiters.add(Delimiter("~", "del,del"))
    delimiters.add(Delimiter("=", "mark", smart=True, double=True))
    markdown.inlinePatterns = markdown.treeprocessors["inline"].inlinePatterns = Registry()
    markdown.inlinePatterns.register(delimiters, "delimiter", 0)
    return markdown


def _serialized(element: "Element") -> Iterator[str]:
    yield element.text or ""
    for child in element:
        is_redundant = child.tag == element.tag == "strong"  # GitHub leaves it out too
        inside = "".join(_serialized(child))
        yield inside if is_redundant else f"<{child.tag}>{inside}</{child.tag}>"
        yield child.tail or ""
