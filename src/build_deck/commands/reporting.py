"""What the commands print."""

import sys
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import astuple

from build_deck.diagnostics import Diagnostic, counted
from build_deck.model import FormulaCounts, card_count
from build_deck.pipeline import Deck
from build_deck.source.locate import shown


def print_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        print(diagnostic, file=sys.stderr)


def print_findings(deck: Deck) -> None:
    print_diagnostics(deck.diagnostics)
    for notice in deck.notices:
        print(notice, file=sys.stderr)


def may_be_written(deck: Deck) -> bool:
    """Prints the findings, and the verdict if it is no."""
    print_findings(deck)
    if deck.has_errors:
        print(summary(deck), "Nothing was written.", file=sys.stderr)
    return not deck.has_errors


def formula_counts(deck: Deck) -> FormulaCounts:
    counts = [card.compiled.formulas for card in deck.cards]
    return FormulaCounts(
        sum([of_card.checked for of_card in counts]),
        sum([of_card.tested for of_card in counts]),
        sum([of_card.unchecked for of_card in counts]),
    )


def _left_out(deck: Deck) -> list[str]:
    kinds = Counter("folder" if entry.is_folder else "file" for entry in deck.left_out)
    reasons = Counter(entry.reason for entry in deck.left_out)
    amount = " and ".join(counted(number, kind) for kind, number in sorted(kinds.items()))
    why = ", ".join(f"{reason} ({number:,})" for reason, number in reasons.most_common())
    return [f"Left out {amount}: {why}; 'check --json' lists them."] if reasons else []


def summary(deck: Deck) -> str:
    origin = "the bundled deck" if deck.project.is_bundled else shown(deck.project.target)
    title = f"{deck.identity.name} ({origin})"
    errors = sum(found.severity == "error" for found in deck.diagnostics)
    warnings = len(deck.diagnostics) - errors
    if errors:
        outcome = f"{title}: {counted(errors, 'error')}, {counted(warnings, 'warning')}."
        return "\n".join([*_left_out(deck), outcome])
    contents = [counted(len(deck.notes), "note"), counted(card_count(deck.notes), "card")]
    contents += [counted(deck.figures, "figure")] * bool(deck.figures)
    contents += [counted(warnings, "warning")] * bool(warnings)
    lines = [f"{title}: {', '.join(contents)}.", *_left_out(deck)]
    formulas = formula_counts(deck)
    if formulas.total:
        lines.append("Formulas: {} checked, {} tested, {} unchecked.".format(*astuple(formulas)))
    if unpinned := sum(not card.compiled.given_id for card in deck.cards):
        lines.append(
            f"{counted(unpinned, 'card')} without an id: run 'build-deck pin', so that even "
            "a wholly rewritten card keeps its progress."
        )
    return "\n".join(lines)
