"""deck.lock: for each note, its GUID, what the learner last got, and since when.

Anki knows a note by its GUID and updates it only if the incoming one is newer, so these lines
decide what an import changes.
"""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from msgspec import Struct

from build_deck.diagnostics import Report
from build_deck.digest import digest
from build_deck.model import DRILL, Value

FORMAT = 2
DAY = 24 * 60 * 60
GUID_DIGITS = 20
UNKNOWN, GONE = "-", "gone"
PREAMBLE = "# Written by build-deck; commit it. It keeps each learner's progress through updates."
STRING = r'"(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"'
BARE_GUID = re.compile(r"[!#-~][!-~]*")  # any other, from Anki, is written in quotes
GUID = rf"{BARE_GUID.pattern}|{STRING}"
START = rf"(\S+)\s+(basic|cloze)\s+({STRING})\s+"
END = r"\s+([0-9a-f]+|-)\s+([0-9]{1,12})"
SIDE, HASH = r"\s+([0-9a-f]{10}[a-zA-Z0-9_-]{43}|-)", r"\s+([0-9a-f]+|-)"
ENTRY = re.compile(
    rf"{START}({GUID})\s+([0-9]{{1,3}}(?:,[0-9]{{1,3}})*|-|gone){SIDE * 2}{HASH * 3}{END}", re.A
)
ENTRY_OF_FORMAT_1 = re.compile(START + END.removeprefix(r"\s+"))
SETTING = re.compile(rf"format: *(?P<format>[0-9]{{1,9}})|id: *(?P<id>{STRING})")
READS = re.compile(rf"reads:(?: +{STRING}){{2,}}")
CONFLICT_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")


class Entry(Value, frozen=True):
    """A line of format 1 has only the first three and the last two; the others are UNKNOWN."""

    id: str
    kind: str
    subdeck: str
    cards: str = UNKNOWN  # the numbers of the note's cards, or GONE
    front: str = UNKNOWN  # this and the next three are the card's `Lesson`
    answer: str = UNKNOWN
    typed: str = UNKNOWN
    taught: str = UNKNOWN
    pictures: str = UNKNOWN  # a hash of the images in what it teaches
    digest: str = UNKNOWN  # of all that the learner gets
    date: int = 0

    @property
    def is_drill(self) -> bool:
        return self.id.endswith(DRILL)


class Lock(Struct, frozen=True, dict=True):
    deck_id: str = ""
    entries: Mapping[str, Entry] = {}  # by GUID
    # The data files of each figure, for the commands that run no script.
    reads: Mapping[str, tuple[str, ...]] = {}
    has_conflict: bool = False

    def text(self) -> str:
        reads = (
            " ".join(["reads:", *map(_quoted, (figure, *files))]) + "\n"
            for figure, files in self.reads.items()
        )
        return self.excerpt(self.entries) + "".join(sorted(reads))

    def excerpt(self, guids: Iterable[str]) -> str:
        """The text of a lock that has these notes and nothing else."""
        lines = sorted(map(self._lines.__getitem__, guids))
        return "\n".join(
            [PREAMBLE, f"format: {FORMAT}", f"id: {_quoted(self.deck_id)}", *lines, ""]
        )

    @cached_property
    def _lines(self) -> dict[str, str]:
        quoted = {name: _quoted(name) for name in {e.subdeck for e in self.entries.values()}}
        return {
            guid: f"{e.id} {e.kind} {quoted[e.subdeck]} {_written(guid)} {e.cards} {e.front} "
            f"{e.answer} {e.typed} {e.taught} {e.pictures} {e.digest} {e.date}"
            for guid, e in self.entries.items()
        }

    def until(self, now: int) -> "Lock":
        """Less the dates from a wrong clock, which must stay deleted once they are deleted."""
        entries = {guid: e for guid, e in self.entries.items() if e.date <= now + DAY}
        return Lock(self.deck_id, entries, self.reads)

    def under(self, deck_id: str) -> "Lock":
        """The same notes for another deck, with other GUIDs. The way back restores them."""
        if self.deck_id in ("", deck_id):
            return Lock(deck_id, self.entries, self.reads)
        shift = _number(digest(self.deck_id)) ^ _number(digest(deck_id))
        entries = {f"{_number(g) ^ shift:0{GUID_DIGITS}x}": e for g, e in self.entries.items()}
        return Lock(deck_id, entries, self.reads)


def _number(guid: str) -> int:
    is_ours = re.fullmatch("[0-9a-f]+", guid)
    return int(guid if is_ours else digest(guid, length=GUID_DIGITS), 16)


def first_guid(deck_id: str, note_id: str, kind: str) -> str:
    """The GUID of a new note. From then on the lock keeps it, whatever becomes of the id."""
    return digest(deck_id, note_id, kind, length=GUID_DIGITS)


@cache
def card_numbers(ordinals: tuple[int, ...]) -> str:
    return ",".join([str(ordinal + 1) for ordinal in sorted(ordinals)])


def latest(entries: Iterable[tuple[str, Entry]]) -> dict[str, Entry]:
    """For each GUID the entry of the latest date; of equal dates, the last."""
    found: dict[str, Entry] = {}
    for guid, entry in entries:
        if guid not in found or entry.date >= found[guid].date:
            found[guid] = entry
    return found


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _written(guid: str) -> str:
    return guid if BARE_GUID.fullmatch(guid) else json.dumps(guid)


def _unquoted(text: str) -> str:
    return json.loads(text) if "\\" in text else text[1:-1]


def _entry(line: str, deck_id: str) -> tuple[str, Entry] | None:
    """With its GUID."""
    if found := ENTRY.fullmatch(line):
        note_id, kind, subdeck, guid, cards, front, answer, typed, taught, pictures, whole, date = (
            found.groups()
        )
        guid = _unquoted(guid) if guid[0] == '"' else guid
        entry = Entry(
            note_id, kind, _unquoted(subdeck), cards, front, answer, typed, taught, pictures, whole,
            int(date),
        )  # fmt: skip
    elif found := ENTRY_OF_FORMAT_1.fullmatch(line):
        note_id, kind, subdeck, whole, date = found.groups()
        guid, entry = "", Entry(note_id, kind, _unquoted(subdeck), digest=whole, date=int(date))
    else:
        return None
    return guid or first_guid(deck_id, note_id, kind), entry


def parse_lock(text: str, report: Report, now: int, deck_id: str = "") -> Lock:
    """`deck_id` holds if the text has none."""
    entries: list[tuple[str, Entry]] = []
    reads: dict[str, tuple[str, ...]] = {}
    has_conflict = False
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if noted := _entry(line, deck_id):
            entries.append(noted)
            if (entry := noted[1]).date > now + DAY:
                report.warning(
                    number,
                    f"the date of '{entry.id}' is over a day ahead and would overwrite learners' "
                    "edits; check the clock, or delete this line if it was never released",
                )
        elif found := SETTING.fullmatch(line):
            if found["id"]:
                deck_id = _unquoted(found["id"])
            elif int(found["format"]) > FORMAT:
                message = f"this lock has format {found['format']}, newer than {FORMAT}"
                report.error(number, f"{message}; upgrade build-deck")
                break
        elif READS.fullmatch(line):
            figure, *files = map(_unquoted, re.findall(STRING, line))
            reads[figure] = tuple(files)
        elif line.startswith(CONFLICT_MARKERS):
            has_conflict = True
        elif line and not line.startswith("#"):
            report.error(number, "this is no line of a lock; restore the file from version control")
    return Lock(deck_id, latest(entries), reads, has_conflict)
