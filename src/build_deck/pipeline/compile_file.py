"""Parse, check and render one file. Nothing here reads any other file."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from build_deck import limits
from build_deck.diagnostics import CardReport, Diagnostic, Report, SourceError
from build_deck.digest import digest
from build_deck.model import CompiledCard
from build_deck.pipeline.compile_cards import compile_cards
from build_deck.pipeline.compiled_file import CompiledFile, Rules
from build_deck.source.neighbours import NO_NEIGHBOURS, Neighbours
from build_deck.source.outline import CardFile, outline
from build_deck.source.text import decode

CARDS_AT_ONCE = 50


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
    cards, keys = [], []
    errors = 0
    for key, card, found in _outcomes(file, job):
        if errors >= limits.ERRORS_PER_FILE:
            message = f"after {errors:,} errors the rest of this file is not read; mend those first"
            report.error(1, message)
            break
        if found:
            report.found += found
            errors += sum(diagnostic.severity == "error" for diagnostic in found)
        if card:
            cards.append(card)
            is_self_contained = all(image.line >= card.line for image in card.images)
            keys.append(key if is_self_contained and not found else "")
    return CompiledFile(
        job.path, matter.deck, matter.deck_line, tuple(cards), tuple(keys), tuple(report.found)
    )


def _outcomes(
    file: CardFile, job: Job
) -> Iterator[tuple[str, CompiledCard | None, list[Diagnostic]]]:
    """For each section: a hash of all that it rests on, its card, and its findings."""
    matter = file.front_matter
    shared = digest(
        repr((matter.tags, matter.source, file.references, file.footnotes, file.neighbours))
    )
    for start in range(0, len(file.sections), CARDS_AT_ONCE):
        batch = [
            (digest(shared, *file.lines[s.heading.line - 1 : s.end - 1]), s, CardReport(job.path))
            for s in file.sections[start : start + CARDS_AT_ONCE]
        ]
        new = [(section, report) for key, section, report in batch if key not in job.reusable]
        compiled = iter(compile_cards(new, file, job.rules))
        for key, section, report in batch:
            last = job.reusable.get(key)
            yield key, _moved(last, section.heading.line) if last else next(compiled), report.found


def _moved(card: CompiledCard, line: int) -> CompiledCard:
    images = tuple(replace(image, line=image.line + line - card.line) for image in card.images)
    quoting = tuple((tex, at + line - card.line, proof) for tex, at, proof in card.quoting)
    return replace(card, line=line, images=images, quoting=quoting)
