"""The stages, in order: settings, files, subdecks, identity, subset, media, citations, dates."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from build_deck.diagnostics import Diagnostic, capped, error, has_errors
from build_deck.digest import digest
from build_deck.identity.records import Recall, Records
from build_deck.lock import Lock
from build_deck.model import DeckIdentity, Note, PlacedCard, SiteSettings
from build_deck.pipeline.citations import Citations
from build_deck.pipeline.committed import Committed
from build_deck.pipeline.compiled_file import Rules
from build_deck.pipeline.files import compile_files
from build_deck.pipeline.media import Media
from build_deck.pipeline.neighbours import NeighbourFinder
from build_deck.pipeline.notes import notes_of
from build_deck.pipeline.options import Options
from build_deck.pipeline.placement import in_subset, place_cards
from build_deck.pipeline.quoted_math import quoted_math_findings
from build_deck.pipeline.settings import load_config
from build_deck.pipeline.site import loaded_site
from build_deck.pipeline.stamping import Stamper
from build_deck.source.choice import Chooser, LeftOut
from build_deck.source.locate import Project, lies_in, shown


class Deck(NamedTuple):
    project: Project
    identity: DeckIdentity
    rules: Rules
    paths: Mapping[str, Path]  # each file, by the name that cards and diagnostics give it
    cards: Sequence[PlacedCard]
    notes: Sequence[Note]
    media: Mapping[str, bytes]
    figures: int
    citations: Citations
    image_folders: frozenset[Path]
    is_subset: bool
    guids: frozenset[str]  # of the whole deck, also in a subset
    records: Records
    lock: Lock
    notices: Sequence[str]
    diagnostics: Sequence[Diagnostic]
    left_out: Sequence[LeftOut] = ()
    site: SiteSettings = SiteSettings()
    media_version: str = ""

    @property
    def has_errors(self) -> bool:
        return has_errors(self.diagnostics)


def load(project: Project, options: Options) -> Deck:
    findings: list[Diagnostic] = []
    now = int(time.time())
    config, description = load_config(project, findings)
    name = config.name or project.default_name
    strict = options.run_checks and (options.strict or config.strict)
    heading = options.card_heading or config.card_heading
    rules = Rules(heading, config.macros, strict, config.card_rules, options.run_checks)

    # The files outside the target are read too, unchecked: ids are unique in the whole deck.
    chooser = Chooser(project, config, options.build_dir)
    files, left_out = chooser.choose()
    paths = {shown(file): file for file in files if lies_in(file, project.target)}
    targeted, unchecked = set(paths.values()), rules._replace(run_checks=False)
    jobs = [(file, rules if file in targeted else unchecked) for file in files]
    compiled = compile_files(jobs, NeighbourFinder(chooser), options.cache, options.progress)
    findings += (found for file in compiled if file.path in paths for found in file.diagnostics)

    subdecks = map(project.default_subdeck, files)
    cards = place_cards(zip(compiled, subdecks, strict=True), set(paths), findings)
    recall = Recall(project, name, config.id, cards, now)
    stamper = Stamper(
        recall, {c.path: f for c, f in zip(compiled, files, strict=True)}, options, findings
    )
    lock = stamper.records.lock
    cards = [card for card in stamper.cards if card.path in paths]
    if is_filtered := bool(options.tags or options.decks):
        cards = [card for card in cards if in_subset(card, name, options.tags, options.decks)]
    if not cards and not has_errors(findings):
        findings.append(error(shown(project.target), 1, _no_cards(is_filtered, heading)))

    media = Media(chooser, options, findings, lock.reads)
    media.gather(cards, paths)
    citations = Citations(project, options.cache, findings)
    notes = [citations.linked(note, paths) for card in cards for note in notes_of(card, media)]
    quoting = (note for note in notes if note.card.compiled.quoting and not note.is_drill)
    for note in quoting if options.run_scripts else ():
        findings += quoted_math_findings(note, strict=strict)
    if config.css:
        notes = [replace(note, digest=digest(note.digest, config.css)) for note in notes]
    is_subset = is_filtered or (project.target != project.root and not project.is_lone_file)
    if strict and not is_subset and not has_errors(findings):
        citations.report_unused()
    config_path = shown(project.config_path or project.root)
    site = loaded_site(config.site, config_path, name, notes, is_subset, findings)

    if strict:
        findings[:] = [replace(found, severity="error") for found in findings]
    notices: list[str] = []
    if not has_errors(findings):
        committed = Committed(project, options, Lock(lock.deck_id, reads=media.reads), load)
        # Its warnings stay so in a strict deck: as errors, no build could ever record the change.
        lock, notices = stamper.stamp(notes, media.reads, is_subset, committed.entry)
    identity = DeckIdentity(lock.deck_id, name, description, config.css)
    return Deck(
        project, identity, rules, paths, cards, notes, media.files, len(media.figures),
        citations, frozenset(media.folders), is_subset, stamper.guids, stamper.records, lock,
        notices, capped(findings), left_out, site, media.files.version(),
    )  # fmt: skip


def _no_cards(is_filtered: bool, heading: int) -> str:
    if is_filtered:
        return "no card has that tag or lies in that deck; check the spelling of --tag and --deck"
    return f"there is no card here; start one with '{'#' * heading} ' in a .md file"
