"""`![[Note]]`, `![[Note#Heading]]` and `![[Note#^block]]`: another file's text on a card."""

import posixpath
import re
from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from build_deck import limits
from build_deck.cloze import OPENER, without_markers
from build_deck.diagnostics import CardReport, Report, SourceError, error, excerpt
from build_deck.markup.atoms import Image
from build_deck.markup.blocks.document import Document, parse_blocks
from build_deck.markup.blocks.tree import Block, walk
from build_deck.markup.clozes import OpenClozes
from build_deck.markup.context import Context
from build_deck.markup.convert import EMBED, Converter, heading_words
from build_deck.markup.obsidian import WikiLink, split_block_id
from build_deck.source.front_matter import split_front_matter
from build_deck.source.neighbours import Neighbour, Neighbours
from build_deck.source.text import decode

Place = tuple[str, tuple[str, ...]]  # a neighbour's path, and the headings or the block in it


class Embedder:
    """For one card. Whatever is found in an embedded text is reported at the card's own line."""

    def __init__(self, neighbours: Neighbours, context: Context) -> None:
        self.notes = neighbours.notes
        self.context = context
        self.sources: list[str] = []
        self.characters = 0

    def html(self, target: str, line: int) -> str | None:
        first = len(self.context.atoms)
        html = self._embedded((), self.context.report, target, line)
        atoms = self.context.atoms
        atoms[first:] = [replace(atom, line=line) for atom in atoms[first:]]
        return html

    def _embedded(
        self, around: tuple[Place, ...], report: Report, target: str, line: int
    ) -> str | None:
        link = WikiLink.parse(target)
        note = self.notes.get((around[-1][0] if around else "", link.note))
        if note is None:
            return None
        name, place = f"'{excerpt(target)}'", (note.path, link.places)
        if fault := note.fault or _nesting_fault(place, around):
            report.error(line, f"{name} cannot be embedded: {fault}")
            return ""
        inner = CardReport(note.path)
        try:
            html = self._converted(note, (*around, place), inner)
        except SourceError as stop:
            if self.characters > limits.EMBEDDED_CHARACTERS:
                raise SourceError(line, stop.message) from None
            html = ""
            inner.found.append(error(note.path, stop.line, stop.message))
        if html is None:
            kind = "block" if link.places[-1].startswith("^") else "heading"
            report.error(line, f"{name} cannot be embedded: {note.path} has no such {kind}")
        for found in inner.found:
            message = f"in {found.path}:{found.line}, {found.message}"
            report.add(replace(found, path=report.path, line=line, message=message))
        return html or ""

    def _converted(self, note: Neighbour, path: tuple[Place, ...], report: Report) -> str | None:
        document = _document(note.content)
        blocks = _selected(document.blocks, path[-1][1])
        if blocks is None:
            return None
        lines = _lines(document.text)
        self._count("\n".join(lines[blocks[0].line - 1 : blocks[-1].end - 1]) if blocks else "")
        context = replace(
            self.context,
            report=report,
            references=document.references,
            footnotes=document.footnotes,
            embed=partial(self._embedded, path, report),
            clozes=OpenClozes(),
            cited={},
        )
        first, converter = len(context.atoms), Converter(context)
        html = f"{converter.part(blocks)}\n{converter.footnotes()}".strip()
        self._count("".join(block.text for block in walk(list(context.cited))))
        for position in range(first, len(context.atoms)):
            if isinstance(atom := context.atoms[position], Image):
                context.atoms[position] = replace(atom, source=_from(note, atom.source))
        if html.startswith("<p>") and html.count("<p") == 1 and html.endswith("</p>"):
            return html[3:-4]  # one paragraph can stand in a sentence or a heading
        return html and f"{EMBED}{html}</div>"

    def _count(self, source: str) -> None:
        self.sources.append(source)
        self.characters += len(source) + 1
        if self.characters > limits.EMBEDDED_CHARACTERS:
            message = f"this card embeds more than {limits.EMBEDDED_CHARACTERS:,} characters"
            raise SourceError(1, f"{message}, which is the limit; embed a heading or a block")


def _nesting_fault(place: Place, around: Sequence[Place]) -> str:
    if place in around:
        return "it leads back to itself; make one of the embeds a link"
    if len(around) >= limits.EMBED_NESTING:
        return f"embeds are nested more than {limits.EMBED_NESTING} deep; make this one a link"
    return ""


@lru_cache(maxsize=64)
def _document(content: bytes) -> Document:
    """Its clozes are for its own cards. Its faults are reported when it is read for those."""
    _, body = split_front_matter(decode(content, Report("")), Report(""))
    return parse_blocks(without_markers(body) if OPENER.search(body) else body)


@lru_cache(maxsize=64)
def _lines(text: str) -> list[str]:
    return text.split("\n")


def _from(note: Neighbour, source: str) -> str:
    """An image's source as the card's file would name it. What follows `/./` is as typed."""
    folder = posixpath.dirname(note.path) or "."
    if "/./" in source or re.match(r"/|[a-zA-Z]+:", source):
        return source
    return f"[[{folder}/./{source[2:]}" if source.startswith("[[") else f"{folder}/./{source}"


def _selected(blocks: Sequence[Block], places: Sequence[str]) -> Sequence[Block] | None:
    for place in places:
        found = _block(blocks, place[1:].lower()) if place[0] == "^" else _section(blocks, place)
        if not found:
            return None
        blocks = found
    return blocks


def _section(blocks: Sequence[Block], name: str) -> list[Block]:
    """The heading, and what stands under it. A link to one drops its punctuation."""
    headings = {at: heading_words(b.text) for at, b in enumerate(blocks) if b.kind == "heading"}
    for key in (str.strip, lambda text: re.sub(r"[\W_]", "", text.casefold())):
        for at, words in headings.items():
            if key(words) == key(name):
                ends = (k for k in headings if k > at and blocks[k].number <= blocks[at].number)
                return list(blocks[at : next(ends, len(blocks))])
    return []


def _block(blocks: Sequence[Block], wanted: str) -> list[Block]:
    """The paragraph, item or quote that ends in the id, or the block above an id on its own."""
    for at, block in enumerate(blocks):
        if block.kind in ("paragraph", "heading"):
            text, found = split_block_id(block.text)
            if found.lower() == wanted:
                return [block] if text or not at else [blocks[at - 1]]
        elif inner := _block(block.children, wanted):
            if block.kind == "quote":
                return [block]
            if block.kind == "li" and inner[0] is block.children[0]:
                return list(block.children)
            return inner
    return []
