"""One file's result, and its form in the cache."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from build_deck.diagnostics import Diagnostic
from build_deck.model import CompiledCard


class Rules(NamedTuple):
    """The settings that a card's result depends on."""

    card_heading: int
    macros: Mapping[str, Any]
    strict: bool
    card_rules: bool
    run_checks: bool


class CompiledFile(Struct, frozen=True):
    path: str
    deck: str = ""  # from the front matter
    deck_line: int = 1
    cards: tuple[CompiledCard, ...] = ()
    card_keys: tuple[str, ...] = ()  # what each card was compiled from; empty if it had findings
    diagnostics: tuple[Diagnostic, ...] = ()


class CacheEntry(Struct, frozen=True):
    tool: str  # the fingerprint of the code that compiled it
    source: str  # a hash of what it was compiled from
    file: CompiledFile
