"""All that is on record of what learners have: the lock, its history, and the last packages."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from build_deck.cache import Cache
from build_deck.diagnostics import Diagnostic, Report
from build_deck.digest import digest
from build_deck.identity.lock_history import committed_locks
from build_deck.identity.other_locks import inner_entries, lock_before_renaming, share_in_deck
from build_deck.identity.packages import (
    Shipped,
    UnreadablePackageError,
    package_contents,
    packaged_lock,
)
from build_deck.identity.stored import StoredLock, read_lock
from build_deck.lock import GONE, UNKNOWN, Entry, Lock, first_guid, parse_lock
from build_deck.model import PlacedCard
from build_deck.source.locate import Project, shown

GIT = "its history in git"


class Records(NamedTuple):
    stored: StoredLock  # the lock's file as it is
    lock: Lock  # that, or what restores it, with the notes that only git remembers
    # Notes of other locks and of packages. They enter the lock only if a card turns out to be one.
    loose: Mapping[str, Entry]
    later: Mapping[str, tuple[Entry, str]]  # versions that the lock has lost, and who has them
    shipped: Mapping[str, Shipped]  # what lines of format 1 stood for, where a package tells
    restored_from: str
    renamed_from: Path | None

    def last(self, guid: str) -> Entry | None:
        """The latest version of a note that a learner may have."""
        if guid in self.later:
            return self.later[guid][0]
        return self.lock.entries.get(guid) or self.loose.get(guid)


class Witness(NamedTuple):
    name: str
    lock: Lock
    shipped: Mapping[str, Shipped] = {}


class Recall:
    """Gathers the records of one deck. `deck_id` is that of deck.yaml, if it has one."""

    def __init__(
        self, project: Project, name: str, deck_id: str, cards: Sequence[PlacedCard], now: int
    ) -> None:
        self.project, self.name, self.deck_id = project, name, deck_id
        self.cards, self.now = cards, now

    def records(
        self,
        packages: Sequence[Path],
        files: Mapping[str, Path],
        cache: Cache,
        findings: list[Diagnostic],
        assumed: Lock,
    ) -> Records:
        """`assumed` stands in for the lock of a deck that has no record at all."""
        stored = read_lock(self.project.lock_path, self.now, findings)
        own, renamed_from = stored.lock, None
        if not own.deck_id and (former := lock_before_renaming(self.project, self.cards, self.now)):
            renamed_from, own = former
        known_id = self.deck_id or own.deck_id
        witnesses = [*self._git(stored, cache), *self._packages(packages, stored, known_id)]
        known_id = known_id or next((w.lock.deck_id for w in witnesses if self._is_ours(w)), "")
        deck_id = known_id or assumed.deck_id or self._new_id(witnesses)
        witnesses = [witness for witness in witnesses if witness.lock.deck_id == deck_id]
        is_lost = not own.entries
        if is_lost and not witnesses and assumed.deck_id == deck_id:
            own = assumed
        own = own.under(deck_id)
        merger = _Merger(own.entries)
        for witness in witnesses:
            merger.add(witness, is_binding=is_lost or witness.name == GIT)
        ids = {entry.id for entry in merger.entries.values()}
        inner = inner_entries(self.project, self.cards, files, self.now)
        # A card that has a note here and another there is the one here.
        parts = {g: e for g, e in inner if g in merger.entries or e.id not in ids}
        merger.add(Witness("the lock of a part of the deck", Lock("", parts)), is_binding=False)
        reads = own.reads or next((witness.lock.reads for witness in witnesses), {})
        lock = Lock(deck_id, merger.entries, reads)
        shipped = {guid: note for witness in witnesses for guid, note in witness.shipped.items()}
        restored_from = witnesses[0].name if is_lost and witnesses else ""
        return Records(
            stored, lock, merger.loose, merger.later, shipped, restored_from, renamed_from
        )

    @property
    def _id_of_place(self) -> str:
        return f"deck-{digest(os.path.realpath(self.project.lock_path))}"

    def _new_id(self, witnesses: Sequence[Witness]) -> str:
        """That of the place, unless the deck that was here before has moved away with it."""
        taken, deck_id = {witness.lock.deck_id for witness in witnesses}, self._id_of_place
        while deck_id in taken:
            deck_id = f"{self._id_of_place}-{digest(deck_id, length=8)}"
        return deck_id

    def _is_ours(self, witness: Witness) -> bool:
        """For a deck that has lost its id. A lock of format 1 took the deck's name for one."""
        if witness.name == GIT or witness.lock.deck_id.startswith(self._id_of_place):
            return share_in_deck(witness.lock, self.cards, sides=1) > 0
        is_named = witness.lock.deck_id == self.name
        return is_named and share_in_deck(witness.lock, self.cards, sides=2) > 0.5

    def _git(self, stored: StoredLock, cache: Cache) -> Iterator[Witness]:
        for text in reversed(committed_locks(self.project.lock_path, cache, self.now)):
            yield Witness(GIT, self._news_in(text, stored))

    def _packages(self, paths: Sequence[Path], stored: StoredLock, known: str) -> Iterator[Witness]:
        entries = stored.lock.entries.values()
        needs_notes = not entries or any(e.typed == UNKNOWN and e.cards != GONE for e in entries)
        for path in paths:
            with suppress(UnreadablePackageError):
                if text := packaged_lock(path):
                    yield Witness(shown(path), self._news_in(text, stored))
                elif needs_notes:
                    yield _without_lock(path, known or self.name)

    def _news_in(self, text: str, stored: StoredLock) -> Lock:
        """Most lines are the lock's own, and need no second reading."""
        lines = text.split("\n")
        if lines[2:3] and lines[2] in stored.lines:
            lines[3:] = [line for line in lines[3:] if line not in stored.lines]
        lock = parse_lock("\n".join(lines), Report(""), self.now)
        return lock.until(self.now)


class _Merger:
    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = dict(entries)
        self.loose: dict[str, Entry] = {}
        self.later: dict[str, tuple[Entry, str]] = {}

    def add(self, witness: Witness, *, is_binding: bool) -> None:
        """The notes that only this witness knows enter the lock if it is binding."""
        for guid, entry in witness.lock.entries.items():
            home = self.entries if is_binding or guid in self.entries else self.loose
            last = self.later[guid][0] if guid in self.later else home.setdefault(guid, entry)
            if _is_later(entry, last):
                self.later[guid] = entry, witness.name
            elif last.typed == UNKNOWN and entry.date == last.date and entry.cards != UNKNOWN:
                # The same version, of which a line of format 1 says less.
                home[guid] = entry if last.digest == UNKNOWN else replace(entry, digest=last.digest)


def _is_later(entry: Entry, last: Entry) -> bool:
    """Anki passes over a note of an equal date too."""
    is_other = entry.digest not in (last.digest, UNKNOWN) and last.digest != UNKNOWN
    return entry.date > last.date or (entry.date == last.date and is_other)


def _without_lock(path: Path, deck_id: str) -> Witness:
    """A package that was built with a lock of format 1: its GUIDs tell whose it is."""
    notes = {
        guid: note
        for guid, note in package_contents(path).notes.items()
        if guid == first_guid(deck_id, note.entry.id, note.entry.kind)
    }
    entries = {guid: note.entry for guid, note in notes.items()}
    return Witness(shown(path), Lock(deck_id if notes else "", entries), notes)
