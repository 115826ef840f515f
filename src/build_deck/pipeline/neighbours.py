"""Gather each file's neighbours, so that its result rests on nothing but what it is handed."""

import os
import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from build_deck import limits
from build_deck.diagnostics import SourceError
from build_deck.pipeline.by_name import NameIndex
from build_deck.pipeline.images import SUFFIXES
from build_deck.source.choice import HIDDEN, Chooser
from build_deck.source.locate import text_of
from build_deck.source.neighbours import Neighbour, Neighbours
from build_deck.source.text import read_source

# More than the embeds: it cannot tell those in code or comments, which are never asked for.
EMBED = re.compile(
    rb"!\[\[([^\[\]|#\n]{0,999}?)(?:\]\]|#|\\?\|)"
    rb"|!\[[^\[\]]{0,200}\]\(<?([^()<>:#\n]{1,999}?\.md)[#)> ]",
    re.I,
)


class NeighbourFinder:
    """For one build."""

    def __init__(self, chooser: Chooser) -> None:
        self.chooser = chooser
        self._vault = cache(chooser.vault)
        self._embeds = cache(self._embeds_in)
        self._content = cache(read_source)

    def of_each(self, contents: Mapping[Path, bytes]) -> dict[Path, Neighbours]:
        embedding = [file for file, content in contents.items() if b"![" in content]
        notes = {file: self._notes(file) for file in embedding if _names(contents[file])}
        embedded = {
            paths[0] for file in notes for paths in self._embeds(file).values() if len(paths) == 1
        }
        found = {}
        for file in contents:
            vault = self._vault(file.parent)
            breaks_lines = bool(vault and self.chooser.surroundings.breaks_lines(vault))
            found[file] = Neighbours(
                bool(vault), breaks_lines, file in embedded, notes.get(file, {})
            )
        return found

    @cached_property
    def _reasons(self) -> dict[Path, str]:
        return self.chooser.notes()

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex(self._reasons)

    def _embeds_in(self, file: Path) -> dict[str, list[Path]]:
        top = self._vault(file.parent) or self.chooser.project.root
        found = {}
        for name in _names(self._content(file)):
            typed = normalize("NFC", name)
            names = (
                [typed] if typed.lower().endswith(".md") else [f"{typed}.md", f"{typed}.markdown"]
            )
            paths = (
                [p for n in names for p in self._index.matches(n, file.parent, top)]
                if name
                else [file]
            )
            # A namesake in the trash makes no doubt about which note is meant.
            found[name] = [path for path in paths if self._reasons.get(path) != HIDDEN] or paths
        return found

    def _notes(self, file: Path) -> dict[tuple[str, str], Neighbour]:
        notes: dict[tuple[str, str], Neighbour] = {}
        seen: set[Path] = set()
        wave = [("", file)]
        for _ in range(limits.EMBED_NESTING + 1):
            wave, embedding = [], wave
            for key, origin in embedding:
                for name, paths in self._embeds(origin).items():
                    if not paths:
                        continue
                    note = notes[key, name] = self._neighbour(paths, file.parent)
                    if not note.fault and paths[0] not in seen:
                        seen.add(paths[0])
                        wave.append((note.path, paths[0]))
        return notes

    def _neighbour(self, paths: list[Path], folder: Path) -> Neighbour:
        name = text_of(Path(os.path.relpath(paths[0], folder)).as_posix())
        if len(paths) > 1:
            return Neighbour(name, fault="several folders have such a note; name the folder too")
        if reason := self._reasons.get(paths[0]):
            advice = "copy the text here, or name the file under include in deck.yaml"
            return Neighbour(name, fault=f"{name} is left out ({reason}); {advice}")
        try:
            return Neighbour(name, self._content(paths[0]))
        except SourceError as fault:
            return Neighbour(name, fault=fault.message)


def _names(content: bytes) -> list[str]:
    found = [
        (unquote(path) if path else wiki.decode(errors="replace")).strip()
        for wiki, path in EMBED.findall(content)
    ]
    return [n for n in dict.fromkeys(found) if not n.lower().endswith((*SUFFIXES, ".py"))]
