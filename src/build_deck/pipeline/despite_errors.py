"""What the live preview shows of a deck that has errors."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from build_deck.diagnostics import Diagnostic
from build_deck.model import FormulaCounts, Note
from build_deck.pipeline.load import Deck


def shown_despite_errors(deck: Deck, last: Deck | None, errors: Sequence[Diagnostic]) -> Deck:
    if not errors:
        return deck
    deck = deck._replace(notes=_unvouched(deck.notes, errors))
    return _with_last_cards(deck, last, errors) if last else deck


def _unvouched(notes: Sequence[Note], errors: Sequence[Diagnostic]) -> list[Note]:
    """No formula counts as checked on a card with an error: the last that starts at or above it."""
    starts = sorted({(note.card.path, note.card.compiled.line) for note in notes})
    faulty = {
        starts[after - 1]
        for found in errors
        if (after := bisect(starts, (found.path, found.line)))
        and starts[after - 1][0] == found.path
    }

    def unchecked(note: Note) -> Note:
        compiled = note.card.compiled
        compiled = replace(compiled, formulas=FormulaCounts(unchecked=compiled.formulas.total))
        return replace(note, card=replace(note.card, compiled=compiled))

    return [unchecked(n) if (n.card.path, n.card.compiled.line) in faulty else n for n in notes]


def _with_last_cards(deck: Deck, last: Deck, errors: Sequence[Diagnostic]) -> Deck:
    """While a file cannot be read at all, its last cards stay. All other files go on."""
    unread = {found.path for found in errors} - {card.path for card in deck.cards}
    kept = [note for note in last.notes if note.card.path in unread]
    if not kept:
        return deck
    of_file = defaultdict(list)
    for note in (*deck.notes, *kept):
        of_file[note.card.path].append(note)
    media = {}
    for name in {name for note in kept for name in note.media}:
        with suppress(KeyError, OSError):  # the picture may have gone as well
            media[name] = last.media[name]
    notes = [note for path in deck.paths for note in of_file[path]]
    return deck._replace(notes=notes, media={**deck.media, **media})
