"""Cut a file into cards, and a card into its parts."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from build_deck.diagnostics import Report
from build_deck.markup.blocks.document import parse_blocks
from build_deck.markup.blocks.tree import Block
from build_deck.markup.convert import heading_words
from build_deck.markup.targets import Link
from build_deck.source import slips
from build_deck.source.front_matter import FrontMatter, split_front_matter
from build_deck.source.neighbours import NO_NEIGHBOURS, Neighbours

PARTS = ("answer", "explanation", "hint", "source")


class Section(Struct, frozen=True):
    heading: Block
    blocks: tuple[Block, ...]

    @property
    def end(self) -> int:
        return (self.blocks[-1] if self.blocks else self.heading).end


class CardFile(Struct, frozen=True):
    front_matter: FrontMatter
    lines: Sequence[str]
    references: Mapping[str, Link]
    footnotes: Mapping[str, Sequence[Block]]
    neighbours: Neighbours
    sections: tuple[Section, ...]

    def source_of(self, blocks: Sequence[Block]) -> str:
        return "\n".join(["\n".join(self.lines[b.line - 1 : b.end - 1]) for b in blocks])


def outline(
    text: str, default_level: int, report: Report, neighbours: Neighbours = NO_NEIGHBOURS
) -> CardFile:
    front_matter, body = split_front_matter(text, report)
    level = front_matter.card_heading or default_level
    document = parse_blocks(body)
    lines = document.text.split("\n")
    for line, message in document.warnings:
        report.warning(line, message)
    slips.report_hidden_cards(document.blocks, lines, level, report)
    sections = _sections(document.blocks, level)
    cards = tuple(section for section in sections if section.heading.number == level)
    file = CardFile(front_matter, lines, document.references, document.footnotes, neighbours, cards)
    preamble = list(takewhile(lambda b: b.kind != "heading" or b.number > level, document.blocks))
    has_other_syntax = slips.report_other_syntax(None, preamble, level, report)
    for section in sections:
        own = section.heading if section.heading.number == level else None
        has_other_syntax |= slips.report_other_syntax(own, section.blocks, level, report)
    if not cards and (has_other_syntax or neighbours.is_embedded):
        return file
    if document.blocks and not cards:
        report.warning(
            document.blocks[0].line,
            f"this file has text but no card; start each card with '{'#' * level} ', or set "
            "card_heading to the level of your headings",
        )
        return file
    slips.report_underlined_questions(document.blocks, level, report)
    after_card = False
    for section in sections:
        if section.heading.number < level:
            slips.report_lost_text(section.heading, section.blocks, level, after_card, report)
        after_card = section.heading.number == level
    return file


def _sections(blocks: Sequence[Block], level: int) -> list[Section]:
    starts = [at for at, b in enumerate(blocks) if b.kind == "heading" and b.number <= level]
    ends = [*starts[1:], len(blocks)]
    return [
        Section(blocks[a], tuple(blocks[a + 1 : b])) for a, b in zip(starts, ends, strict=False)
    ]


def split_parts(section: Section, report: Report) -> dict[str, list[Block]]:
    """The blocks under each part's name; those before the first part are under `body`."""
    parts: dict[str, list[Block]] = {"body": []}
    current = parts["body"]
    level = section.heading.number + 1
    for block in section.blocks:
        is_part_level = block.kind == "heading" and block.number == level
        name = heading_words(block.text).strip("*_:： \xa0").lower() if is_part_level else ""
        if name not in PARTS:
            current.append(block)
            continue
        if name in parts:
            report.warning(block.line, f"this card has a second {name.title()}; merge the two")
        current = parts.setdefault(name, [])
    for blocks in parts.values():
        _drop_outer_rules(blocks)
    return parts


def _drop_outer_rules(blocks: list[Block]) -> None:
    for edge in (-1, 0):
        while blocks and blocks[edge].kind == "rule":
            del blocks[edge]
