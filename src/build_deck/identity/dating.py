"""The date of each note, which decides whose copy an import replaces.

A correction is dated now, and so replaces even a note that its learner has edited. Any other change
is dated a second after the last, which is later than an untouched note and earlier than any edit.
"""

from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec.structs import astuple, replace

from build_deck.identity.records import Records
from build_deck.lock import GONE, UNKNOWN, Entry, Lock, card_numbers
from build_deck.model import Note


def entry_of(note: Note, date: int) -> Entry:
    front, answer, typed, taught, drilled = astuple(note.card.compiled.lesson)
    if note.is_drill:
        front, answer, taught = UNKNOWN, UNKNOWN, drilled
    return Entry(
        note.id, note.kind, note.card.subdeck, card_numbers(note.ordinals),
        front, answer, typed, taught, note.pictures, note.digest, date,
    )  # fmt: skip


def is_correction(old: Entry, new: Entry) -> bool:
    """A release may render the same source anew, and a source may be typed anew to no effect."""
    return old.pictures != new.pictures or (old.typed != new.typed and old.taught != new.taught)


def dated_entries(
    records: Records,
    notes: Sequence[Note],
    now: int,
    touched: Collection[str],
    since_format_1: Callable[[Entry, Entry, Note], tuple[bool, bool]],
) -> dict[str, Entry]:
    """`since_format_1` tells whether such a line's note is the same, and whether corrected."""
    entries = {}
    for note in notes:
        old = records.last(note.guid)
        new = entry_of(note, old.date if old else now)
        if old is not None and (old != new or note.id in touched):
            if old.typed == UNKNOWN:
                is_same, corrects = since_format_1(old, new, note)
            else:
                is_same, corrects = old.digest == new.digest, is_correction(old, new)
            if note.id in touched or (corrects and not is_same):
                # Anki compares whole seconds, and a clock may be behind that of the last build.
                new = replace(new, date=max(now, old.date + 1))
            elif not is_same or old.id != new.id:
                new = replace(new, date=old.date + 1)
        entries[note.guid] = new
    return entries


def updated_lock(
    records: Records,
    dated: Mapping[str, Entry],
    present: Collection[str],
    is_in_view: Callable[[Entry], bool],
    reads: Mapping[str, tuple[str, ...]],
) -> Lock:
    """`present` has the GUIDs of the whole deck; a subset marks only its own notes as gone."""
    entries = {}
    for guid, entry in records.lock.entries.items():
        last = records.later[guid][0] if guid in records.later else entry
        is_gone = entry.cards == GONE or (guid not in present and is_in_view(entry))
        entries[guid] = replace(last, cards=GONE) if is_gone else entry
    return Lock(records.lock.deck_id, entries | dict(dated), reads)
