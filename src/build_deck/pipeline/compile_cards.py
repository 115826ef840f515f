"""Read, check and render some cards of a file.

They go through each stage together: a stage's code is then at hand in the processor, which saves a
tenth of the time.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from build_deck.card_math import Variant
from build_deck.checks.card_rules import check_card_rules, front_key
from build_deck.checks.drills import check_drill
from build_deck.checks.formulas import FormulaReport, check_formulas
from build_deck.checks.strict import check_strict
from build_deck.diagnostics import Report, SourceError, error
from build_deck.identity.lessons import lesson_of
from build_deck.markup.atoms import Image
from build_deck.model import CompiledCard, Draft, FormulaCounts, ImageUse
from build_deck.pipeline.compiled_file import Rules
from build_deck.render.notes import render_notes
from build_deck.render.placeholders import placeholders
from build_deck.source.card import Card, read_card
from build_deck.source.ids import derived_id
from build_deck.source.outline import CardFile, Section
from build_deck.source.symbol_tables import typed_rows
from build_deck.tex.macros import Macro


class _Checked(Struct, frozen=True):
    card: Card
    formulas: FormulaReport = FormulaReport()
    variants: tuple[Variant, ...] = ()
    quoting: tuple[tuple[str, int, bool], ...] = ()


def compile_cards(
    sections: Sequence[tuple[Section, Report]], file: CardFile, rules: Rules
) -> list[CompiledCard | None]:
    """None for a card that is left out."""
    cards = [_read(section, file, rules, report) for section, report in sections]
    checked = [
        _check(card, section, rules, report) if card else None
        for card, (section, report) in zip(cards, sections, strict=True)
    ]
    notes = [
        render_notes(one.card, one.formulas.substituted, one.variants) if one else None
        for one in checked
    ]
    return [
        _compiled(one, *rendered, file, rules) if one and rendered else None
        for one, rendered in zip(checked, notes, strict=True)
    ]


def _read(section: Section, file: CardFile, rules: Rules, report: Report) -> Card | None:
    try:
        return read_card(section, file, rules.macros, report)
    except SourceError as fault:
        report.found.append(error(report.path, fault.line, fault.message))
        return None


def _check(card: Card, section: Section, rules: Rules, report: Report) -> _Checked | None:
    if not rules.run_checks:
        return _Checked(card)
    try:
        variants = check_drill(card, report)
        if rules.strict:
            check_strict(card, section.blocks, report)
        if rules.card_rules:
            check_card_rules(card, report)
    except SourceError as fault:
        report.found.append(error(report.path, fault.line, fault.message))
        return None
    if card.has_broken_tex:
        return _Checked(card, variants=variants)
    quoting = _quoting(card)
    formulas = check_formulas(card.math, strict=rules.strict, later=quoting)
    report.found += formulas.diagnostics
    return _Checked(card, formulas, variants, tuple(quoting.values()))


def _compiled(
    checked: _Checked,
    drafts: tuple[Draft, ...],
    images: tuple[ImageUse, ...],
    file: CardFile,
    rules: Rules,
) -> CompiledCard:
    card, formulas = checked.card, checked.formulas
    typed = _with_macros(card.teaching_source, rules.macros)
    return CompiledCard(
        line=card.line,
        title=card.title,
        given_id=card.attributes.id,
        front_id=derived_id(card.front_source),
        full_id="" if card.attributes.id else derived_id(card.front_source, card.back_source),
        front_key=front_key(card) if rules.card_rules else "",
        tags=tuple(dict.fromkeys(file.front_matter.tags + card.attributes.tags)),
        images=images,
        formulas=FormulaCounts(formulas.checked, formulas.tested, formulas.unchecked),
        drafts=drafts,
        quoting=checked.quoting,
        tables=tuple([typed_rows(example.table) for example in card.examples]),
        lesson=lesson_of(drafts[0].kind, drafts[0].fields, typed),
    )


def _quoting(card: Card) -> dict[int, tuple[str, int, bool]]:
    """By position, the formulas that cannot be checked before the card's figures have run."""
    math = card.math
    return {
        position: (formula.tex, formula.line, formula.display and not math.tested)
        for position, formula in enumerate(math.formulas)
        if "@" in formula.tex
        and not (formula.table or math.unchecked)
        and placeholders(rf"\({formula.tex}\)")
        and any(isinstance(atom, Image) for atom in card.atoms)
    }


def _with_macros(source: str, macros: Mapping[str, Macro]) -> str:
    """The deck's macros count as typed on each card that uses one."""
    if not (macros and any(name in source for name in macros)):
        return source
    return source + repr(sorted((name, *macro) for name, macro in macros.items()))
