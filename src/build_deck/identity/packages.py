"""What an earlier package gave to learners."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from build_deck import limits
from build_deck.digest import digest
from build_deck.identity.lessons import HASH_DIGITS, TEACHING_FIELDS, lesson_of
from build_deck.lock import UNKNOWN, Entry, card_numbers
from build_deck.model import DRILL, Kind, Note
from build_deck.render.deck_style import without_style
from build_deck.render.note_types import NOTE_TYPES

LOCK_MEMBER, COLLECTION = "deck.lock", "collection.anki2"
# No card shows a Vary or a Check column, and `import` needs them to bring a drill back whole.
TABLES_MEMBER = "tables.json"
PLOTS_MEMBER = "plots.json"  # likewise, for a plot that varies
IMAGE_NAME = re.compile(r'<img src="([^"]*)"')
NOTES = """
    SELECT guid, mid, notes.mod, tags, flds, min(did), group_concat(ord)
    FROM notes JOIN cards ON nid = notes.id GROUP BY notes.id ORDER BY notes.id
"""


class UnreadablePackageError(Exception):
    pass


class Shipped(NamedTuple):
    """A note as a package holds it."""

    entry: Entry  # less what only the sources tell
    fields: tuple[str, ...]  # those before Id
    tags: frozenset[str]

    def equals(self, note: Note) -> bool:
        return (self.fields, self.tags) == (note.fields, frozenset(note.tags))

    def has_other_images(self, note: Note) -> bool:
        return _images(note.kind, self.fields) != _images(note.kind, note.fields)

    def is_corrected_by(self, note: Note, entry: Entry) -> bool:
        return self.entry.taught != entry.taught or self.has_other_images(note)


class Contents(NamedTuple):
    name: str
    notes: dict[str, Shipped]  # by GUID


def _images(kind: Kind, fields: tuple[str, ...]) -> str:
    names = IMAGE_NAME.findall("".join(fields[: TEACHING_FIELDS[kind]]))
    return digest(*names, length=HASH_DIGITS)


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    import sqlite3

    faults = (OSError, LookupError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile)
    try:
        with zipfile.ZipFile(path) as package:
            if any(member.file_size > limits.PACKAGE_MEMBER_BYTES for member in package.infolist()):
                raise UnreadablePackageError
            yield package
    except (*faults, zlib.error, sqlite3.Error):
        raise UnreadablePackageError from None


def is_package(path: Path) -> bool:
    try:
        with _opened(path) as package:
            return any(name.startswith("collection.anki2") for name in package.namelist())
    except UnreadablePackageError:
        return False


def packaged_lock(path: Path) -> str:
    """The lock's lines for the notes in the package; none in a package from a lock of format 1."""
    with _opened(path) as package:
        return package.read(LOCK_MEMBER).decode() if LOCK_MEMBER in package.namelist() else ""


def package_contents(path: Path) -> Contents:
    import sqlite3
    from tempfile import TemporaryDirectory

    kinds = {note_type.id: kind for kind, note_type in NOTE_TYPES.items()}
    notes, drilled, name = {}, {}, ""
    with (
        _opened(path) as package,
        TemporaryDirectory() as scratch,
        closing(sqlite3.connect(package.extract(COLLECTION, scratch))) as database,
    ):
        decks = json.loads(database.execute("SELECT decks FROM col").fetchone()[0])
        # The root is the one deck whose name, which may hold ::, starts all the others.
        name = min((deck["name"] for key, deck in decks.items() if key != "1"), key=len)
        for guid, note_type, date, tags, joined, deck, ordinals in database.execute(NOTES):
            kind = kinds[note_type]
            *fields, note_id, _ = without_style(joined.split("\x1f"))[0]
            lesson = lesson_of(kind, fields, "")
            drilled[note_id + DRILL] = lesson.drilled
            cards = card_numbers(tuple(map(int, ordinals.split(","))))
            entry = Entry(
                note_id, kind, decks[str(deck)]["name"].removeprefix(name).removeprefix("::"),
                cards, lesson.front, lesson.answer, UNKNOWN,
                drilled.get(note_id, lesson.taught), UNKNOWN, UNKNOWN, date,
            )  # fmt: skip
            notes[guid] = Shipped(entry, tuple(fields), frozenset(tags.split()))
    return Contents(name, notes)
