"""Write the converted cards as a project, with a lock that keeps their notes' GUIDs."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import yaml
from msgspec.structs import replace

from build_deck import limits
from build_deck.diagnostics import Report, SourceError, excerpt
from build_deck.importers.cards import Card, Converted, Remark, Remarks, UnreadableSourceError
from build_deck.importers.escaping import escaped
from build_deck.importers.media import MediaFolder, plain_stem
from build_deck.importers.mending import Mender
from build_deck.importers.placing import deck_named, placed
from build_deck.lock import Entry, Lock
from build_deck.model import DRILL, CompiledCard
from build_deck.pipeline import Deck, Options, load
from build_deck.pipeline.options import Progress
from build_deck.render.prose import description_html
from build_deck.source.config import parse_config
from build_deck.source.locate import CONFIG, LOCK, Project, path_of
from build_deck.source.names import THE_DECK_ITSELF

CARDS_PER_FILE = 1000


def write_project(
    converted: Converted, media: MediaFolder, remarks: Remarks, progress: Progress
) -> Deck:
    """Into the folder that holds the media. The result is the project as a build reads it."""
    root = media.root
    settings = _settings(converted, remarks.on(CONFIG))
    (root / CONFIG).write_bytes(settings.encode())
    config = parse_config(settings, Report(CONFIG))
    mender, kept = Mender(config.macros, media), []
    for done, card in enumerate(placed(converted.cards, remarks), start=1):
        progress("Converting cards", done, len(converted.cards))
        if outcome := mender.buildable(card, remarks.on(card.place)):
            kept.append(outcome)
    if not kept:
        raise UnreadableSourceError("it holds no card of that kind")
    for name, text in _files([card for card, _ in kept]):
        (root / path_of(name)).write_bytes(text.encode())

    known = dict(entry for card, compiled in kept for entry in _entries(card, compiled))
    (root / LOCK).write_bytes(Lock(config.id, known).text().encode())
    options = Options(root / "build", run_scripts=False, use_cache=False, progress=progress)
    deck = load(Project(root, root), options)
    if fault := next((found for found in deck.diagnostics if found.severity == "error"), None):
        raise UnreadableSourceError(f"its cards would not build together: {fault.message}")
    # Each note keeps its date: converting it is no correction, and must replace no learner's edit.
    entries = {
        guid: replace(entry, date=known[guid].date) if guid in known else entry
        for guid, entry in deck.lock.entries.items()
    }
    (root / LOCK).write_bytes(Lock(config.id, entries).text().encode())
    return deck


def _yaml(settings: Mapping[str, object]) -> str:
    given = {key: value for key, value in settings.items() if value}
    return yaml.safe_dump(given, allow_unicode=True, sort_keys=False, width=100)


def _settings(converted: Converted, remark: Remark) -> str:
    name = deck_named(converted.name, remark) or "Deck"
    settings = {"name": name, "id": converted.id or f"deck-{os.urandom(8).hex()}"}
    description = _description(converted.description, remark)
    macros = {}
    for command, body in converted.macros.items():
        report = Report("")
        parse_config(_yaml({"macros": {command: body}}), report)
        if report.found:
            remark(f"the macro '{command}' is left out: {report.found[0].message}")
        else:
            macros[command] = body
    return _yaml({**settings, "description": description, "css": converted.css, "macros": macros})


def _description(markdown: str, remark: Remark) -> str:
    """Anki shows no image there."""
    report = Report("")
    if len(markdown) > limits.YAML_CHARACTERS // 4:
        remark("the description is cut short")
        markdown = escaped(excerpt(markdown, limits.YAML_CHARACTERS // 20))
    try:
        description_html(markdown, 1, report)
    except SourceError as fault:
        report.error(1, fault.message)
    if faults := [found.message for found in report.found if found.severity == "error"]:
        remark(f"the description shows as typed ({faults[0].partition('; ')[0]})")
        return escaped(" ".join(markdown.split()), in_html=True)
    return markdown


def _files(cards: Sequence[Card]) -> Iterator[tuple[str, str]]:
    groups: dict[tuple[str, str], list[list[str]]] = defaultdict(lambda: [[]])
    sizes: dict[tuple[str, str], int] = defaultdict(int)
    for card in cards:
        key, text = (card.subdeck, card.file or card.subdeck or "cards"), card.markdown()
        sizes[key] += len(text.encode())
        if len(groups[key][-1]) == CARDS_PER_FILE or sizes[key] > limits.FILE_BYTES // 2:
            groups[key].append([])
            sizes[key] = len(text.encode())
        groups[key][-1].append(text)
    files = [(*key, texts) for key, group in groups.items() for texts in group if texts]
    # The number keeps the order, and keeps a name such as README from being left out.
    for number, (subdeck, name, texts) in enumerate(files, start=1):
        matter = f"---\n{_yaml({'deck': subdeck or THE_DECK_ITSELF})}---\n"
        yield f"{number:0{len(str(len(files)))}}-{plain_stem(name)}.md", "\n".join([matter, *texts])


def _entries(card: Card, compiled: CompiledCard) -> Iterator[tuple[str, Entry]]:
    # Even "Update notes: Always" passes over a note of an equal date, so none is dated now.
    latest = int(time.time()) - 1
    for draft in compiled.drafts:
        if note := card.drill if draft.suffix == DRILL else card.note:
            note_id, date = card.id + draft.suffix, max(min(note.date, latest), 1)
            yield note.guid, Entry(note_id, draft.kind, card.subdeck, date=date)
