"""Pair each card with the note that learners already have of it, as git finds renames."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import count
from operator import attrgetter

from msgspec.structs import replace

from build_deck.identity.closeness import is_close, is_related
from build_deck.lock import GONE, UNKNOWN, Entry, first_guid
from build_deck.model import PlacedCard
from build_deck.source.ids import derived_id

# Comparing every new card with every lost one is quadratic, so past this only equal sides count.
MOST_PAIRS = 100_000
DERIVED_ID = re.compile("[0-9a-f]{12}")

Key = Callable[[Entry], Hashable]
Test = Callable[[int, Entry], bool]


def identified(
    cards: Sequence[PlacedCard], deck_id: str, entries: Mapping[str, Entry]
) -> list[PlacedCard]:
    """The cards with their notes' GUIDs; one without an id of its own keeps the id that it had."""
    matches = _Matcher(cards, entries).matches()
    ids = _ids(cards, matches, entries)
    taken = set(entries)
    # Of several with one id, the one that is still in the deck comes last.
    ranked = sorted(entries.items(), key=lambda item: (item[1].cards != GONE, item[1].date))
    by_id = {entry.id: guid for guid, entry in ranked}
    used = set(matches.values())
    found = []
    for number, card in enumerate(cards):
        old = entries[matches[number]] if number in matches else None
        guids = []
        for draft in card.compiled.drafts:
            guid = matches.get(number)
            if draft.suffix:  # a drill goes where its card goes
                guid = by_id.get((old.id if old else card.id) + draft.suffix)
                if guid and (guid in used or (not old and entries[guid].cards == GONE)):
                    guid = None
            guids.append(guid or _new_guid(deck_id, ids[number] + draft.suffix, draft.kind, taken))
            used.add(guids[-1])
        found.append(replace(card, id=ids[number], guids=tuple(guids)))
    return found


def _new_guid(deck_id: str, note_id: str, kind: str, taken: set[str]) -> str:
    guid = first_guid(deck_id, note_id, kind)
    while guid in taken:
        guid = first_guid(deck_id, guid, kind)
    taken.add(guid)
    return guid


def _ids(
    cards: Sequence[PlacedCard], matches: Mapping[int, str], entries: Mapping[str, Entry]
) -> dict[int, str]:
    ids = {number: card.id for number, card in enumerate(cards) if card.compiled.given_id}
    taken = set(ids.values())
    for number, guid in matches.items():
        if number not in ids and entries[guid].id not in taken:
            ids[number] = entries[guid].id
            taken.add(ids[number])
    taken.update(entry.id for entry in entries.values())
    for number, card in enumerate(cards):
        if number not in ids:
            ids[number] = next(free for free in _derived_ids(card) if free not in taken)
            taken.add(ids[number])
    return ids


def _derived_ids(card: PlacedCard) -> Iterator[str]:
    yield from (card.id, card.compiled.full_id)
    yield from (derived_id(card.compiled.full_id, str(copy)) for copy in count(2))


def _as_entry(card: PlacedCard) -> Entry:
    """The card as its line in the lock would be, so that one key serves both sides."""
    kind, lesson = card.compiled.drafts[0].kind, card.compiled.lesson
    return Entry(card.id, kind, card.subdeck, "", lesson.front, lesson.answer, lesson.typed)


class _Matcher:
    def __init__(self, cards: Sequence[PlacedCard], entries: Mapping[str, Entry]) -> None:
        self.cards, self.entries = cards, entries
        self.found: dict[int, str] = {}
        self.unmatched = dict(enumerate(map(_as_entry, cards)))
        self.free: dict[str, Entry] = {}

    def matches(self) -> dict[int, str]:
        """GUIDs by the position of their card. The surest signs come first."""
        notes = {guid: entry for guid, entry in self.entries.items() if not entry.is_drill}
        self.free = {guid: entry for guid, entry in notes.items() if entry.cards != GONE}
        self._pair_unchanged()
        self._pair(lambda e: (e.id, e.subdeck), self._goes_by_id)
        self._pair(lambda e: e.id, self._goes_by_id)
        present = self.free
        self.free = {guid: entry for guid, entry in notes.items() if entry.cards == GONE}
        self._pair_unchanged()
        self._pair(lambda e: e.id, self._has_returned)
        self.free = {guid: entry for guid, entry in present.items() if entry.front != UNKNOWN}
        if self.unmatched and self.free:
            self._pair_edited()
        return self.found

    def _pair_unchanged(self) -> None:
        self._pair_in_order(attrgetter("id", "typed", "subdeck"))
        self._pair_in_order(attrgetter("typed", "subdeck"))
        self._pair(lambda e: (e.id, e.front, e.answer), self._has_own_id)
        self._pair(lambda e: e.typed)
        self._pair(lambda e: (e.front, e.answer, e.subdeck))
        self._pair(lambda e: (e.front, e.answer))

    def _pair_edited(self) -> None:
        cards = Counter(card.compiled.lesson.answer for card in self.cards)
        notes = Counter(e.answer for e in self.entries.values() if not e.is_drill)

        def close(number: int, entry: Entry) -> bool:
            is_unique = cards[entry.answer] == notes[entry.answer] == 1
            return is_close(self.cards[number].compiled.lesson, entry, answer_is_unique=is_unique)

        self._pair(lambda e: e.front, close)
        self._pair(lambda e: e.answer, close)
        self._pair(lambda e: e.front, self._has_new_answer)
        self._pair(lambda e: None, close)

    def _has_own_id(self, number: int, _: Entry) -> bool:
        return bool(self.cards[number].compiled.given_id)

    def _goes_by_id(self, number: int, entry: Entry) -> bool:
        """A line of format 1 has nothing else to go by."""
        return self._has_own_id(number, entry) or entry.typed == UNKNOWN

    def _has_returned(self, number: int, entry: Entry) -> bool:
        if entry.front == UNKNOWN:
            return True
        return self._has_own_id(number, entry) and is_related(
            self.cards[number].compiled.lesson, entry
        )

    def _has_new_answer(self, number: int, entry: Entry) -> bool:
        """Without an id the front names the card, but only within its subdeck."""
        card = self.cards[number]
        has_no_id = not card.compiled.given_id
        return has_no_id and bool(DERIVED_ID.fullmatch(entry.id)) and entry.subdeck == card.subdeck

    def _groups(self, key: Key) -> Iterator[tuple[list[int], list[str]]]:
        groups: dict[Hashable, tuple[list[int], list[str]]] = defaultdict(lambda: ([], []))
        for number, card in self.unmatched.items() if self.free else ():
            groups[card.kind, key(card)][0].append(number)
        for guid, entry in self.free.items() if groups else ():
            if group := groups.get((entry.kind, key(entry))):
                group[1].append(guid)
        return iter(groups.values())

    def _pair_in_order(self, key: Key) -> None:
        """Nearly every card of a rebuild is paired here, so it makes no groups."""
        waiting = defaultdict(list)
        for guid, entry in reversed(self.free.items()) if self.unmatched else ():
            waiting[entry.kind, key(entry)].append(guid)
        for number, card in list(self.unmatched.items()) if waiting else ():
            if guids := waiting.get((card.kind, key(card))):
                self._take(number, guids.pop())

    def _pair(self, key: Key, fits: Test = lambda *_: True) -> None:
        """Only a card that fits one note, which in turn fits no other card."""
        for numbers, guids in self._groups(key):
            if not 0 < len(numbers) * len(guids) <= MOST_PAIRS:
                continue
            pairs = [(n, guid) for n in numbers for guid in guids if fits(n, self.free[guid])]
            times = Counter(side for pair in pairs for side in pair)
            for number, guid in pairs:
                if times[number] == times[guid] == 1:
                    self._take(number, guid)

    def _take(self, number: int, guid: str) -> None:
        self.found[number] = guid
        del self.unmatched[number], self.free[guid]
