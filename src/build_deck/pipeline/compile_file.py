"""Parse, check and render one file. Nothing here reads any other file."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from build_deck import limits
from build_deck.card_math import Variant
from build_deck.checks.card_rules import check_card_rules, front_key
from build_deck.checks.drills import check_drill
from build_deck.checks.formulas import check_formulas
from build_deck.checks.strict import check_strict
from build_deck.diagnostics import CardReport, Report, SourceError, error
from build_deck.digest import digest
from build_deck.identity.lessons import lesson_of
from build_deck.markup.atoms import Image
from build_deck.model import CompiledCard, FormulaCounts
from build_deck.pipeline.compiled_file import CompiledFile, Rules
from build_deck.render.notes import render_notes
from build_deck.render.placeholders import placeholders
from build_deck.source.card import Card, read_card
from build_deck.source.ids import derived_id
from build_deck.source.neighbours import NO_NEIGHBOURS, Neighbours
from build_deck.source.outline import CardFile, Section, outline, split_parts
from build_deck.source.symbol_tables import typed_rows
from build_deck.source.text import decode


class Job(NamedTuple):
    path: str
    content: bytes
    rules: Rules
    reusable: Mapping[str, CompiledCard]  # from the file's last version, by card key
    neighbours: Neighbours = NO_NEIGHBOURS


def compile_file(job: Job) -> CompiledFile:
    report = Report(job.path)
    try:
        file = outline(decode(job.content, report), job.rules.card_heading, report, job.neighbours)
    except SourceError as fault:
        report.error(fault.line, fault.message)
        return CompiledFile(job.path, diagnostics=tuple(report.found))
    matter = file.front_matter
    shared = digest(
        repr((matter.tags, matter.source, file.references, file.footnotes, file.neighbours))
    )
    cards, keys = [], []
    errors = 0
    for section in file.sections:
        if errors >= limits.ERRORS_PER_FILE:
            message = f"after {errors:,} errors the rest of this file is not read; mend those first"
            report.error(1, message)
            break
        key = digest(shared, *file.lines[section.heading.line - 1 : section.end - 1])
        of_card = CardReport(job.path)
        try:
            if key in job.reusable:
                card = _moved(job.reusable[key], section.heading.line)
            else:
                card = _compile_card(section, file, job.rules, of_card)
        except SourceError as fault:
            card = None
            of_card.found.append(error(job.path, fault.line, fault.message))
        report.found += of_card.found
        errors += sum(found.severity == "error" for found in of_card.found)
        if card:
            cards.append(card)
            is_self_contained = all(image.line >= card.line for image in card.images)
            keys.append(key if is_self_contained and not of_card.found else "")
    return CompiledFile(
        job.path, matter.deck, matter.deck_line, tuple(cards), tuple(keys), tuple(report.found)
    )


def _moved(card: CompiledCard, line: int) -> CompiledCard | None:
    images = tuple(replace(image, line=image.line + line - card.line) for image in card.images)
    quoting = tuple((tex, at + line - card.line, proof) for tex, at, proof in card.quoting)
    return replace(card, line=line, images=images, quoting=quoting)


def _compile_card(
    section: Section, file: CardFile, rules: Rules, report: Report
) -> CompiledCard | None:
    card = read_card(section, file, rules.macros, report)
    if card is None:
        return None
    counts = FormulaCounts()
    substituted: Mapping[int, str] = {}
    variants: tuple[Variant, ...] = ()
    quoting: dict[int, tuple[str, int, bool]] = {}
    if rules.run_checks:
        variants = check_drill(card, report)
        if rules.strict:
            check_strict(card, section.blocks, report)
        if rules.card_rules:
            check_card_rules(card, report)
        if not card.has_broken_tex:
            quoting = _quoting(card)
            formulas = check_formulas(card.math, strict=rules.strict, later=quoting)
            report.found += formulas.diagnostics
            counts = FormulaCounts(formulas.checked, formulas.tested, formulas.unchecked)
            substituted = formulas.substituted
    drafts, images = render_notes(card, substituted, variants)
    return CompiledCard(
        line=card.line,
        title=card.title,
        given_id=card.attributes.id,
        front_id=derived_id(card.front_source),
        full_id=derived_id(card.front_source, card.back_source),
        front_key=front_key(card) if rules.card_rules else "",
        tags=tuple(dict.fromkeys(file.front_matter.tags + card.attributes.tags)),
        images=images,
        formulas=counts,
        drafts=drafts,
        quoting=tuple(quoting.values()),
        tables=tuple(typed_rows(example.table) for example in card.examples),
        lesson=lesson_of(
            drafts[0].kind, drafts[0].fields, _teaching_source(card, section, file, rules)
        ),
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


def _teaching_source(card: Card, section: Section, file: CardFile, rules: Rules) -> str:
    """All that the author typed for the card to say what it says."""
    parts = split_parts(section, Report(""))
    source = "\0".join(
        [card.title, *(name + file.source_of(b) for name, b in parts.items() if name != "source")]
    )
    source += card.borrowed_source
    uses_macros = any(name in source for name in rules.macros)
    return (
        source + repr(sorted((n, *m) for n, m in rules.macros.items())) if uses_macros else source
    )
