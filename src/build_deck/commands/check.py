"""build-deck check: every check of a build, with nothing written."""

import json
import sys

from msgspec.structs import asdict

from build_deck.commands.reporting import formula_counts, print_findings, summary
from build_deck.diagnostics import Diagnostic, UsageError, suggestion
from build_deck.model import card_count
from build_deck.pipeline import Deck, Options, load
from build_deck.source.locate import Project, shown


def check(project: Project, options: Options, style: str, explain: str | None) -> int:
    deck = load(project, options)
    print_findings(deck)
    if explain:
        print(_explanation(deck, explain), file=sys.stderr if style == "json" else sys.stdout)
    if style == "json":
        print(json.dumps(_as_json(deck), indent=2))
    else:
        if style == "github":
            for diagnostic in deck.diagnostics:
                print(_annotation(diagnostic))
        print(summary(deck), file=sys.stderr if deck.has_errors else sys.stdout)
    return int(deck.has_errors)


def _as_json(deck: Deck) -> dict[str, object]:
    return {
        "notes": len(deck.notes),
        "cards": card_count(deck.notes),
        "figures": deck.figures,
        "formulas": asdict(formula_counts(deck)),
        "left_out": [
            {"path": shown(entry.path) + "/" * entry.is_folder, "reason": entry.reason}
            for entry in deck.left_out
        ],
        "diagnostics": list(map(asdict, deck.diagnostics)),
    }


def _annotation(diagnostic: Diagnostic) -> str:
    """A workflow command, which GitHub shows at its line in a pull request."""

    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    path = data(diagnostic.path).replace(":", "%3A").replace(",", "%2C")
    return f"::{diagnostic.severity} file={path},line={diagnostic.line}::{data(diagnostic.message)}"


def _explanation(deck: Deck, card_id: str) -> str:
    from build_deck.checks.drills import explain_variants
    from build_deck.checks.formulas import explain_formulas
    from build_deck.pipeline.cards import cards_by_line

    cards = {note.id: note.card for note in deck.notes}
    if card_id not in cards:
        advice = f"; did you mean {meant}?" if (meant := suggestion(card_id, cards)) else ""
        raise UsageError(f"--explain: there is no card '{card_id}'{advice}")
    placed = cards[card_id]
    card = cards_by_line(deck.paths[placed.path], deck.rules)[placed.compiled.line]
    if card.has_broken_tex:
        return f"The TeX of '{card_id}' does not typeset; mend that first."
    return explain_formulas(card.math) + explain_variants(card)
