"""Check the formulas that quote a figure's values, once for each seed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec.structs import replace

from build_deck.card_math import CardMath, Formula
from build_deck.checks.formulas import check_formulas
from build_deck.diagnostics import Diagnostic
from build_deck.model import Note
from build_deck.render.placeholders import UnfitForMath, with_values


def quoted_math_findings(note: Note, *, strict: bool) -> Iterator[Diagnostic]:
    """For each formula, the first fault of the first seed that has one."""
    card = note.card
    for tex, line, needs_proof in card.compiled.quoting:
        for seed, values in enumerate(note.plot.values if note.plot else [None]):
            found: tuple[Diagnostic, ...] = ()
            with suppress(KeyError, UnfitForMath):  # the plot reports those
                formula = Formula(
                    tex if values is None else _filled(tex, values), line, needs_proof
                )
                math = CardMath(card.path, card.compiled.line, (formula,))
                found = check_formulas(math, strict=strict).diagnostics
            if found:
                prefix = "" if values is None else f"with seed {seed}, "
                yield replace(found[0], message=prefix + found[0].message)
                break


def _filled(tex: str, values: Mapping[str, str]) -> str:
    return with_values(rf"\({tex}\)", values)[2:-2]
