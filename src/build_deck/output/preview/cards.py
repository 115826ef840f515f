"""Each card as the site shows it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode

from msgspec.structs import asdict

from build_deck import sounds
from build_deck.model import FormulaCounts, Note
from build_deck.output.preview.mathml import with_mathml
from build_deck.output.preview.reviewer import card_sides

VARIANTS = re.compile(r'<div class="variants"[^>]*>(.*)</div>(?=\s*</div>\s*$)', re.S)
MEDIA = re.compile('<img src="(?=bd-)')
NO_PICTURE = re.compile(r'<img src=""[^>]*>')


class Card(NamedTuple):
    id: str
    note: Note
    ordinal: int


class Sides(NamedTuple):
    front: str
    back: str


def cards_of(notes: Sequence[Note]) -> Iterator[Card]:
    seen: Counter[str] = Counter()  # the live preview also shows cards whose ids clash
    for note in notes:
        for ordinal in note.ordinals:
            suffix = f"/c{ordinal + 1}" if note.kind == "cloze" else "/reverse" * ordinal
            name = note.id + suffix
            seen[name] += 1
            yield Card(name if seen[name] == 1 else f"{name}/{seen[name]}", note, ordinal)


class Presenter(NamedTuple):
    deck_name: str
    language: str
    repository: str

    def sides(self, card: Card) -> Sides:
        """Without the other variants, which are fetched only when a reader asks for one."""
        sides = card_sides(card.note, card.ordinal, self.deck_name)
        return Sides(*(_for_browser(VARIANTS.sub("", side)) for side in sides))

    def variants(self, card: Card) -> Sides:
        """The templates of each side."""
        found = map(VARIANTS.search, card_sides(card.note, card.ordinal, self.deck_name))
        return Sides(*(_for_browser(one[1]) if one else "" for one in found))

    def article(self, card: Card, position: int) -> str:
        note, (front, back) = card.note, self.sides(card)
        count = note.variants.count("<template>") + 1
        vary = f'<button class="vary" data-count="{count}">Variant 1 of {count}</button>'
        language = escape(self.language)
        return (
            f'<article tabindex="0" data-id="{escape(card.id)}" data-position="{position}">'
            f'<div class="card shown" lang="{language}">{front}</div>'
            f'<div class="card behind" lang="{language}">{back}</div>'
            f'<div class="actions"><button class="turn">Show answer</button>{vary * (count > 1)}'
            f"{_badges(note.card.compiled.formulas)}</div>"
            f'<footer><a class="own" href="#/cards?card={quote(card.id, safe="/:")}">'
            f'{escape(card.id)}</a> <span class="place">{escape(_place(note))}</span> '
            f'<a class="report" href="{escape(self._report_address(note))}">Report</a></footer>'
            "</article>"
        )

    def _report_address(self, note: Note) -> str:
        title, body = f"Wrong card: {note.id}", f"Card: {note.id}\n\nWhat is wrong with it?\n"
        if not self.repository:  # a letter, to whoever gave the reader the deck
            return "mailto:?" + urlencode({"subject": title, "body": body}, quote_via=quote)
        # The form takes `card`, and a repository that lacks the form takes `body`.
        query = {"template": "wrong-card.yml", "title": title, "card": note.id, "body": body}
        return f"{self.repository}/issues/new?{urlencode(query)}"


@lru_cache(maxsize=40_000)
def _for_browser(html: str) -> str:
    html = MEDIA.sub('<img loading="lazy" src="media/', html.replace('<hr id="answer">', "<hr>"))
    html = sounds.TAG.sub(r'<audio controls preload="none" src="media/\1"></audio>', html)
    return with_mathml(NO_PICTURE.sub('<span class="no-picture">No picture yet</span>', html))


def _place(note: Note) -> str:
    """The site may be published, and an absolute path tells of its author's machine."""
    path = Path(note.card.path)
    return f"{path.name if path.is_absolute() else note.card.path}:{note.card.compiled.line}"


def _badges(formulas: FormulaCounts) -> str:
    return "".join(
        f'<span class="badge {state}">formula {state}</span>'
        for state, count in asdict(formulas).items()
        if count
    )
