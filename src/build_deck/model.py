"""The values that pass from stage to stage."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

Kind = Literal["basic", "cloze"]
DRILL = ":drill"  # follows a card's id in that of its drill


class Value(Struct, frozen=True, array_like=True, gc=False):
    """Quick to make and to cache. Nothing that it holds may refer back to it."""


class Draft(Value, frozen=True):
    """A rendered note before the deck as a whole has given it an id, media names and a date."""

    suffix: str  # follows the card's id in the note's
    kind: Kind
    fields: tuple[str, ...]  # those before Id; an image's source is still a slot
    digest: str  # of the fields, with their code not highlighted
    ordinals: tuple[int, ...]  # of the cards that Anki makes of it
    variants: str = ""  # templates for all but the first


class ImageUse(Value, frozen=True):
    source: str
    line: int


class FormulaCounts(Value, frozen=True):
    checked: int = 0
    tested: int = 0
    unchecked: int = 0

    @property
    def total(self) -> int:
        return self.checked + self.tested + self.unchecked


class Lesson(Value, frozen=True):
    """What a card teaches, as the lock keeps it."""

    front: str  # this and the answer are marks, by which an edited card is known again
    answer: str
    typed: str  # a hash of the source of the parts that teach
    taught: str  # of their words as shown
    drilled: str  # of what its drill teaches: the formulas and the symbols' meanings


class CompiledCard(Value, frozen=True):
    """All that follows from one card's own text and the deck's settings."""

    line: int
    title: str  # the heading's source, less its attributes
    given_id: str
    front_id: str  # derived from the front
    full_id: str  # derived from front and back, for a card with no id, whose front may repeat
    front_key: str  # the same for fronts that differ only in case, punctuation and spacing
    tags: tuple[str, ...]
    images: tuple[ImageUse, ...]
    formulas: FormulaCounts
    drafts: tuple[Draft, ...]
    lesson: Lesson
    tables: tuple[tuple[tuple[str, ...], ...], ...] = ()  # its symbol tables in full, as Markdown
    # Formulas that wait for a figure's values: the TeX, its line, and whether it needs a proof.
    quoting: tuple[tuple[str, int, bool], ...] = ()


class PlacedCard(Value, frozen=True):
    id: str
    path: str  # as diagnostics show it
    subdeck: str
    position: int  # of its first note in the whole deck, from 1
    compiled: CompiledCard
    guids: tuple[str, ...] = ()  # one for each draft, once the card is held against the lock


class Plot(NamedTuple):
    """What the variants of a card with a seeded figure are made of."""

    fields: tuple[str, ...]  # with their placeholders
    pictures: dict[str, list[str]]  # by each figure's first picture, all of them
    values: list[dict[str, str]]  # those that the card quotes, for each seed


class Note(Value, frozen=True):
    id: str
    kind: Kind
    fields: tuple[str, ...]
    digest: str  # of what the learner gets
    ordinals: tuple[int, ...]
    media: tuple[str, ...]
    card: PlacedCard
    guid: str
    pictures: str  # a hash of what its images show
    variants: str = ""
    plot: Plot | None = None

    @property
    def is_drill(self) -> bool:
        return self.id.endswith(DRILL)

    @property
    def tags(self) -> tuple[str, ...]:
        return tags_of(self.card.compiled, self.is_drill)


def tags_of(card: CompiledCard, is_drill: bool) -> tuple[str, ...]:
    return (*card.tags, "drill") if is_drill and "drill" not in card.tags else card.tags


def card_count(notes: Iterable[Note]) -> int:
    return sum(len(note.ordinals) for note in notes)


class DeckIdentity(NamedTuple):
    id: str
    name: str
    description: str  # HTML
    css: str = ""


class Work(NamedTuple):
    """An entry of the bibliography."""

    title: str
    authors: str
    year: str
    address: str
    read: str  # the copy in which the cited passages were read
    line: int


class Offer(NamedTuple):
    """A package that the site offers."""

    title: str
    description: str = ""
    tags: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()
    line: int = 1


class SiteSettings(NamedTuple):
    """What deck.yaml says of the site. Its prose is Markdown when read, and HTML once loaded."""

    packages: tuple[Offer, ...] = ()
    summary: str = ""
    sections: tuple[tuple[str, str, int], ...] = ()  # each one's title, prose and line
    licence: str = ""
    language: str = "en"
    repository: str = ""
    samples: tuple[str, ...] = ()
    lines: Mapping[str, int] = {}
