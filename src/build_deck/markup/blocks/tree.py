"""A file's blocks, as a tree in which every node knows its lines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


class Block(Struct, frozen=True, gc=False):
    kind: str  # paragraph, html, heading, fence, code, rule, table, footnote, quote, ul, ol, li
    line: int
    end: int  # the line after its last
    text: str = ""  # of a footnote, its label
    number: int = 0  # a heading's level, or where an ordered list starts
    info: tuple[str, ...] = ()  # the words after a fence's opening
    children: tuple["Block", ...] = ()
    tight: bool = True
    closed: bool = True  # false for a fence that nothing ends
    alignments: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if block.children:
            yield from walk(block.children)
