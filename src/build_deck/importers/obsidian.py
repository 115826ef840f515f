"""The cards of Obsidian's Spaced Repetition plugin, with its default separators."""

import re
from collections.abc import Iterator
from itertools import count, groupby
from pathlib import Path
from textwrap import dedent

from build_deck.importers.cards import Card, Converted, Remarks
from build_deck.importers.escaping import masked
from build_deck.importers.markdown_files import File, Folder, Line, joined, replaced
from build_deck.importers.media import MediaFolder
from build_deck.source.labels import labels_of
from build_deck.splice import spliced

DECK_TAGS = re.compile(r"[ \t]*((?:#[^\s#]+(?:[ \t]+|$))+)")
DECK_TAG = re.compile(r"(?<![^\s#])flashcards(?:/(\S+))?(?!\S)", re.I)
MARGIN = re.compile(r"[ \t>]*(?:(?:[-*+]|[0-9]+[.)]|#{1,6}) +)?")
HEADING = re.compile(r"#{1,6} ")
SEPARATOR = re.compile(r"\[\[[^\[\]]*\]\]|\{\{c[0-9].*?\}\}|(:::?)")
CLOZE = re.compile(r"==(?![\s=])(.+?)(?<!\s)==(?:\^\[([^\[\]]*)\])?(?:\[\^([0-9]{1,2}|[ash]+)\])?")
LINE_END = re.compile(r"(?<=[^\s\\])[ \t]*\n(?=[ \t]*[^\s|])(?![ \t]*(?:[-*+]|[0-9]+[.)]) )")


def read(source: Path, media: MediaFolder, remarks: Remarks) -> Converted:
    folder = Folder(source, media, remarks)
    folder.in_vault = True  # whether or not its settings came along
    files = list(folder.files())
    tagged = {file.path for file in files if labels_of(file.path, in_vault=True).is_flashcards}
    cards: list[Card] = []
    for file in files:
        if tagged and file.path not in tagged:
            file.remark(1)("it is left out: not tagged flashcards")
        else:
            cards += _Reader(file).cards()
    return Converted(folder.name, cards)


class _Reader:
    def __init__(self, file: File) -> None:
        self.file, self.lines = file, file.lines()
        self.deck = _deck(" ".join(file.matter.tags)) or ""

    def cards(self) -> Iterator[Card]:
        for is_blank, paragraph in groupby(self.lines, lambda line: not line.text.strip()):
            if not is_blank:
                yield from self._cards_in(list(paragraph))

    def _cards_in(self, lines: list[Line]) -> Iterator[Card]:
        waiting: list[Line] = []
        has_sides = False
        for line in lines:
            tags = DECK_TAGS.fullmatch(line.mask)
            if tags and (deck := _deck(tags[1])) is not None:
                yield from self._long_card(waiting)
                self.deck, waiting, has_sides = deck, [], False
                self._report_further_decks(line)
            elif not has_sides and (separator := _separator(line)):
                yield from self._long_card(waiting)
                waiting = []
                start = MARGIN.match(line.text)
                front = line.text[start.end() if start else 0 : separator.start()]
                answer = line.text[separator.end() :].strip()
                yield self._card(line, front, answer, is_reversed=separator[1] == ":::")
            else:
                has_sides |= line.text.strip() in ("?", "??")
                waiting.append(line)
        yield from self._long_card(waiting)

    def _long_card(self, lines: list[Line]) -> Iterator[Card]:
        at = next((at for at, line in enumerate(lines) if line.text.strip() in ("?", "??")), None)
        while lines and HEADING.match(lines[0].text) and at not in (0, 1):
            lines, at = lines[1:], at and at - 1
        if at is not None:
            front = HEADING.sub("", joined(lines[:1]), 1) if at == 1 else joined(lines[:at])
            is_reversed = lines[at].text.strip() == "??"
            yield self._card(lines[0], front, joined(lines[at + 1 :]), is_reversed=is_reversed)
        elif any(CLOZE.search(line.mask) for line in lines):
            yield self._card(lines[0], self._with_clozes(lines), "")
        else:
            self.file.report_unused(lines)

    def _with_clozes(self, lines: list[Line]) -> str:
        text = joined(lines)
        clozes = list(CLOZE.finditer(masked(text)))
        given = {int(found[3]) for found in clozes if (found[3] or "").isdigit()}
        free = (number for number in count(1) if number not in given)
        edits = []
        for found in clozes:
            if (found[3] or "").isalpha():
                self.file.remark(lines[0].number)("its overlapping clozes are now plain ones")
            number = int(found[3]) if (found[3] or "").isdigit() else next(free)
            sides = (text[slice(*found.span(group))] for group in (1, 2) if found[group])
            inner = "::".join(replaced(s, re.compile("}"), lambda _: r"\}") for s in sides)
            edits.append((*found.span(), f"{{{{c{number}::{inner}}}}}"))
        return spliced(text, edits)

    def _card(self, line: Line, front: str, answer: str, *, is_reversed: bool = False) -> Card:
        deck = self.deck
        if (tags := DECK_TAGS.match(front)) and (own := _deck(tags[1])) is not None:
            deck, front = own, front[tags.end() :]
            self._report_further_decks(line)
        front, answer = (_with_breaks(dedent(side)) for side in (front, answer))
        card = self.file.card(line.number, front, answer, is_cloze=not answer)
        return card._replace(
            subdeck=deck or card.subdeck,
            tags=tuple(tag.replace("/", "::") for tag in card.tags if not DECK_TAG.match(tag)),
            flags=("reverse",) * is_reversed,
        )

    def _report_further_decks(self, line: Line) -> None:
        if len(DECK_TAG.findall(line.mask)) > 1:
            self.file.remark(line.number)("a card has one deck, so only the first of these counts")


def _deck(tags: str) -> str | None:
    """The subdeck that a tag such as `#flashcards/a/b` names."""
    decks = DECK_TAG.findall(tags)
    return next(filter(None, decks), "").replace("/", "::") if decks else None


def _separator(line: Line) -> re.Match[str] | None:
    return next((found for found in SEPARATOR.finditer(line.mask) if found[1]), None)


def _with_breaks(text: str) -> str:
    """In Obsidian a line end breaks the line."""
    return replaced(text, LINE_END, lambda _: "  \n")
