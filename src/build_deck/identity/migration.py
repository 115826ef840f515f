"""What a line of format 1 stood for. It has one hash, which a new way of rendering changes too."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from html import unescape
from pathlib import Path

from msgspec.structs import replace

from build_deck.cloze import with_single_numbers, without_markers
from build_deck.diagnostics import Report
from build_deck.identity.dating import is_correction
from build_deck.identity.lessons import TEACHING_FIELDS, lesson_of
from build_deck.identity.packages import Shipped
from build_deck.identity.records import Records
from build_deck.lock import UNKNOWN, Entry
from build_deck.model import Kind, Note, PlacedCard
from build_deck.source.ids import derived_id
from build_deck.source.text import decode

# Files that one checkout or one copy wrote lie closer together in time than this.
SECONDS_OF_A_CHECKOUT = 2
HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(.*?)(?:[ \t]+#+)?[ \t]*")
TAG_OR_DELIMITER = re.compile(r"<[^>]*>|\\[()\[\]]")
ALT = re.compile(r'<img\b[^>]*? alt="([^"]*)"[^>]*>')
LIST_START = re.compile(r'<ol start="([0-9]+)">')
TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\s~]")
SEVERAL_NUMBERS = re.compile(r"\{\{(?=c[0-9]+,)")


class Migration:
    def __init__(
        self, records: Records, cards: Sequence[PlacedCard], files: Mapping[str, Path]
    ) -> None:
        self.records, self.cards, self.files = records, cards, files
        self._lines: dict[str, list[str]] = {}

    def with_recorded_ids(self) -> Sequence[PlacedCard]:
        """An id came from the front as typed, with all that is now read as markup."""
        lost = {e.id for e in self.records.lock.entries.values() if e.typed == UNKNOWN}
        if not lost or not (lost := lost - {card.id for card in self.cards}):
            return self.cards
        cards = []
        for card in self.cards:
            ids = () if card.compiled.given_id else _ids_as_typed(self._source(card))
            cards.append(replace(card, id=next(filter(lost.__contains__, ids), card.id)))
            lost.discard(cards[-1].id)
        return cards

    def judge(
        self, notes: Sequence[Note], committed: Callable[[str, Entry], Entry | None]
    ) -> Callable[[Entry, Entry, Note], tuple[bool, bool]]:
        """It tells whether a note is the same, and whether it is corrected, by the surest witness.

        `committed` gives the line that the source behind an old line has today, if git knows it.
        """

        @cache
        def differing() -> Counter[str]:
            lasts = ((note, self.records.last(note.guid)) for note in notes if not note.is_drill)
            return Counter(n.card.path for n, last in lasts if last and last.digest != n.digest)

        def verdict(old: Entry, new: Entry, note: Note) -> tuple[bool, bool]:
            shipped = self.records.shipped.get(note.guid)
            shipped = shipped if shipped and shipped.entry.date == old.date else None
            if old.digest == new.digest or (shipped and shipped.equals(note)):
                return True, False
            if then := committed(note.guid, old):
                return False, is_correction(then, new)
            if shipped:
                return False, self._corrects(shipped, new, note)
            # Of several that differ in an edited file, nothing tells which one was edited.
            is_alone = not note.is_drill and differing()[note.card.path] == 1
            return False, is_alone and self._age(note.card) > SECONDS_OF_A_CHECKOUT

        return verdict

    def _corrects(self, shipped: Shipped, new: Entry, note: Note) -> bool:
        return shipped.has_other_images(note) or (
            shipped.entry.taught != new.taught
            and self._age(note.card) >= 0
            and not _only_markup_went(shipped, note, self._source(note.card))
        )

    def _age(self, card: PlacedCard) -> float:
        """How many seconds after the lock the card's file was written."""
        lock = self.records.stored.path
        written = lock.stat().st_mtime if lock.exists() else 0
        return self.files[card.path].stat().st_mtime - written

    @cached_property
    def _ends(self) -> dict[tuple[str, int], int]:
        pairs = zip(self.cards, self.cards[1:], strict=False)
        return {
            (a.path, a.compiled.line): b.compiled.line - 1 for a, b in pairs if a.path == b.path
        }

    def _source(self, card: PlacedCard) -> list[str]:
        """The card's lines, up to the next card."""
        if card.path not in self._lines:
            self._lines[card.path] = decode(self.files[card.path].read_bytes(), Report("")).split(
                "\n"
            )
        start = card.compiled.line
        return self._lines[card.path][start - 1 : self._ends.get((card.path, start))]


def _ids_as_typed(lines: Sequence[str]) -> Iterator[str]:
    """A front was the heading alone, or went on to another heading or to the card's end."""
    if not lines or not (heading := HEADING.fullmatch(lines[0])):
        return
    ends = [at for at, line in enumerate(lines) if at and HEADING.fullmatch(line)]
    for end in (1, *ends, len(lines)):
        front = "\n".join([heading[1], *lines[1:end]])
        yield derived_id(front)
        yield derived_id(without_markers(SEVERAL_NUMBERS.sub("{{\0", front)).replace("\0", ""))


def _only_markup_went(shipped: Shipped, note: Note, source: Sequence[str]) -> bool:
    """Whether the card shows no word that it did not, and all that it showed is still typed."""
    (*was, old_table), (*now, new_table) = (
        _teaching(note.kind, fields) for fields in (shipped.fields, note.fields)
    )
    typed = TOKEN.findall("\n".join(source))
    # `1989.` and `>95` were taken for a list and a quote, and `{{c1,2::` for text.
    shown = LIST_START.sub(r"\1.", "\n".join(was)).replace("<blockquote>", "&gt;")
    return (
        old_table == new_table
        and _is_within(_tokens("\n".join(now)), TOKEN.findall(with_single_numbers(_text(shown))))
        and all(_is_within(_tokens(field), typed) for field in was)
    )


def _teaching(kind: Kind, fields: Sequence[str]) -> list[str]:
    """The fields of prose, and last a hash of what the example teaches."""
    *prose, example, hint = fields[: TEACHING_FIELDS[kind]]
    return [*prose, hint, lesson_of("cloze", ("", "", example, ""), "").taught]


def _tokens(html: str) -> list[str]:
    return TOKEN.findall(_text(html))


def _text(html: str) -> str:
    return unescape(TAG_OR_DELIMITER.sub(" ", ALT.sub(r" \1 ", html)))


def _is_within(tokens: Iterable[str], others: Iterable[str]) -> bool:
    rest = iter(others)
    return all(token in rest for token in tokens)
