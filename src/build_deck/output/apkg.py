"""The Anki package, as bytes that depend on nothing but the arguments."""

import functools
import io
import itertools
import json
import sqlite3
import sys
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from build_deck.cache import Cache, tool_fingerprint
from build_deck.digest import digest
from build_deck.identity.packages import COLLECTION, LOCK_MEMBER, PLOTS_MEMBER, TABLES_MEMBER
from build_deck.lock import Lock
from build_deck.model import DeckIdentity, Kind, Note
from build_deck.output.order import positions
from build_deck.render.deck_style import with_style
from build_deck.render.note_types import NOTE_TYPES, TEMPLATES_DATE, stylesheet

# genanki takes this decorator from a package that loads asyncio, a tenth of a rebuild's time.
_is_stood_in = sys.modules.setdefault("cached_property", functools) is functools
import genanki  # noqa: E402

if _is_stood_in:
    del sys.modules["cached_property"]

LAST_POSITION = 999_999  # Anki takes a higher one for damage
NO_CACHE = Cache(None)
SETTINGS = """
    PRAGMA page_size = 32768; PRAGMA cache_size = -32000;
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
"""


def write_package(
    deck: DeckIdentity,
    notes: Sequence[Note],
    lock: Lock,
    media: Mapping[str, bytes],
    file: BinaryIO,
    cached: tuple[Cache, str] = (NO_CACHE, ""),
) -> None:
    """`file` must be readable too. `media` is asked for one photograph at a time.

    `cached` is where to keep the drawings, and a text that changes with any of them.
    """
    names = sorted({name for note in notes for name in note.media})
    cache, version = cached
    file.write(_drawings(names, media, cache, digest(tool_fingerprint(), version, *names)))
    with zipfile.ZipFile(file, "a") as package, TemporaryDirectory() as scratch:
        _write_collection(deck, notes, lock, Path(scratch, COLLECTION))
        _store(package, COLLECTION, Path(scratch, COLLECTION).read_bytes(), compress=True)
        # Anki passes over a member that it does not know. This one can restore a lost lock.
        excerpt = lock.excerpt([note.guid for note in notes])
        _store(package, LOCK_MEMBER, excerpt.encode(), compress=True)
        if tables := {n.card.id: n.card.compiled.tables for n in notes if n.card.compiled.tables}:
            _store(package, TABLES_MEMBER, json.dumps(tables).encode(), compress=True)
        if plots := {note.id: note.plot for note in notes if note.plot}:
            _store(package, PLOTS_MEMBER, json.dumps(plots, sort_keys=True).encode(), compress=True)
        _store(package, "media", json.dumps(dict(enumerate(names))).encode(), compress=True)
        for number, name in enumerate(names):
            if not name.endswith(".svg"):
                _store(package, str(number), media[name], compress=name.endswith(".bmp"))


def _drawings(
    names: Sequence[str], media: Mapping[str, bytes], cache: Cache, version: str
) -> bytes:
    """The start of a package. Most edits leave it as it is, and it is the slowest part to make."""
    entry: tuple[str, bytes] | None = cache.get("drawings", tuple[str, bytes])
    if entry and entry[0] == version:
        return entry[1]
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as package:
        for number, name in enumerate(names):
            if name.endswith(".svg"):
                _store(package, str(number), media[name], compress=True)
    cache.put("drawings", (version, zipped.getvalue()))
    return zipped.getvalue()


def _store(package: zipfile.ZipFile, name: str, content: bytes, *, compress: bool) -> None:
    member = zipfile.ZipInfo(name)  # dated 1980, not now
    member.create_system = 3
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    # ISA-L would take a quarter of the time, but its bytes differ from one processor to another.
    package.writestr(member, content, method, compresslevel=1)


def _number(*names: str) -> int:
    """An id that JavaScript holds exactly, and that is never 1, the default deck's."""
    return 2 + int(digest(*names, length=12), 16)


def _write_collection(deck: DeckIdentity, notes: Sequence[Note], lock: Lock, path: Path) -> None:
    decks = {"": genanki.Deck(_number(deck.name), deck.name, deck.description)}
    for subdeck in dict.fromkeys(note.card.subdeck for note in notes):
        # Anki finds the root, and so its description, only through every level between.
        while subdeck not in decks:
            name = f"{deck.name}::{subdeck}"
            decks[subdeck] = genanki.Deck(_number(name), name)
            subdeck = subdeck.rpartition("::")[0]
    models = {kind: _model(kind) for kind in NOTE_TYPES}
    for model in models.values():
        decks[""].add_model(model)
    # Anki reads a note's id as the time of its making, in milliseconds.
    ids = itertools.count(1000 * max(min([lock.entries[note.guid].date for note in notes]), 1))
    with closing(sqlite3.connect(path)) as database:
        cursor = database.cursor()
        cursor.executescript(SETTINGS)
        genanki.Package(decks[""]).write_to_db(cursor, TEMPLATES_DATE, ids)
        _add_decks(cursor, list(decks.values()))
        due = positions(notes)
        with _indexed_afterwards(cursor):
            for note in notes:
                fields = with_style(note.kind, [*note.fields, note.id, note.variants], deck.css)
                position = min(due[note.id], LAST_POSITION)
                row = _Note(models[note.kind], fields, fields[0], note.tags, note.guid, position)
                # genanki's own search for clozes misses nested ones.
                row.cards = list(map(genanki.Card, note.ordinals))
                date, home = lock.entries[note.guid].date, decks[note.card.subdeck]
                row.write_to_db(cursor, date, home.deck_id, ids)
        database.commit()


@contextmanager
def _indexed_afterwards(cursor: sqlite3.Cursor) -> Iterator[None]:
    """An index is quicker to make in one go than to keep up row by row."""
    indexes = cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'index'").fetchall()
    for name, _ in indexes:
        cursor.execute(f"DROP INDEX {name}")
    yield
    for _, definition in indexes:
        cursor.execute(definition)


def _add_decks(cursor: sqlite3.Cursor, decks: list[Any]) -> None:
    """All at once: genanki would rewrite the whole list for each."""
    (listed,) = cursor.execute("SELECT decks FROM col").fetchone()
    merged = json.loads(listed) | {str(deck.deck_id): deck.to_json() for deck in decks}
    cursor.execute("UPDATE col SET decks = ?", (json.dumps(merged),))


def _model(kind: Kind) -> Any:
    note_type = NOTE_TYPES[kind]
    return genanki.Model(
        note_type.id,
        note_type.name,
        fields=[{"name": name, "id": _number(kind, "field", name)} for name in note_type.fields],
        templates=[
            {"name": name, "qfmt": front, "afmt": back, "id": _number(kind, "template", name)}
            for name, front, back in note_type.templates
        ],
        css=stylesheet(),
        model_type=genanki.Model.CLOZE if kind == "cloze" else genanki.Model.FRONT_BACK,
    )


class _Note(genanki.Note):  # type: ignore[misc]
    # In place of properties, which would check or work out again what the note already has.
    sort_field = tags = guid = None
    cards: Sequence[Any] = ()

    def _check_invalid_html_tags_in_fields(self) -> None:
        """The fields are escaped already, and genanki's check would print warnings of its own."""
