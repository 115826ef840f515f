"""Locks that a deck's cards had under another name, or as decks of their own."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from build_deck.identity.stored import read_lock
from build_deck.lock import GONE, UNKNOWN, Entry, Lock
from build_deck.model import PlacedCard
from build_deck.source.locate import LOCK, MARKDOWN, Project, named


def share_in_deck(lock: Lock, cards: Sequence[PlacedCard], sides: int) -> float:
    """The share of the lock's notes that have so many of their two sides among the cards."""
    ids = {card.id for card in cards}
    fronts = {card.compiled.lesson.front for card in cards}
    answers = {card.compiled.lesson.answer for card in cards}
    found = [
        e.id in ids if e.front == UNKNOWN else (e.front in fronts) + (e.answer in answers) >= sides
        for e in lock.entries.values()
        if e.cards != GONE and not e.is_drill
    ]
    return sum(found) / max(len(found), 1)


def lock_before_renaming(
    project: Project, cards: Sequence[PlacedCard], now: int
) -> tuple[Path, Lock] | None:
    """For a lone file: the one lock beside it that has lost its file and holds these cards."""
    if not project.is_lone_file:
        return None
    beside = list(project.root.iterdir())
    stems = {path.stem.lower() for path in beside if path.suffix.lower() in MARKDOWN}
    orphans = [p for p in beside if p.suffix.lower() == ".lock" and p.stem.lower() not in stems]
    locks = [(path, _lock_at(path, now)) for path in orphans]
    fitting = [found for found in locks if share_in_deck(found[1], cards, sides=1) >= 0.5]
    return fitting[0] if len(fitting) == 1 else None


def inner_entries(
    project: Project, cards: Sequence[PlacedCard], files: Mapping[str, Path], now: int
) -> Iterator[tuple[str, Entry]]:
    """The notes of those files and folders of the deck that were once built by themselves."""
    if project.is_lone_file:
        return
    subdecks, own = {card.path: card.subdeck for card in cards}, project.lock_path
    for name, subdeck in subdecks.items():
        path = files[name].with_suffix(".lock")
        if path != own:
            for guid, entry in _lock_at(path, now).entries.items():
                yield guid, replace(entry, subdeck=subdeck)
    parents = {files[name].parent for name in subdecks}
    for folder in sorted({folder for parent in parents for folder in (parent, *parent.parents)}):
        if project.root in folder.parents and (inner := named(folder, LOCK)):
            yield from _lock_at(inner, now).entries.items()


def _lock_at(path: Path, now: int) -> Lock:
    """Other programs write files of this ending too."""
    lock = read_lock(path, now, []).lock if path.is_file() else Lock()
    return lock if lock.deck_id else Lock()
