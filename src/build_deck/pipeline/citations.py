"""Turn each link to `@key` into a link to a section of that work in the deck's bibliography."""

import functools
import re
from collections.abc import Mapping
from html import escape, unescape
from pathlib import Path

from msgspec.structs import replace

from build_deck.cache import Cache, tool_fingerprint
from build_deck.diagnostics import Diagnostic, Report, SourceError, error, suggestion, warning
from build_deck.digest import digest
from build_deck.model import Note, PlacedCard, Work
from build_deck.render.escaping import disarm
from build_deck.source.locate import Project, named, shown
from build_deck.source.text import decode, read_source

BIBLIOGRAPHY = "bibliography.yaml"
CITATION = re.compile(r'<a href="@([\w-]+)([^"]*)"[^>]*>(.*?)</a>', re.S)
OPENING = 'href="@'


def section_address(work: Work, section: str) -> str:
    return work.address.rstrip("/") + section if section[:1] == "/" else work.address + section


class Citations:
    def __init__(self, project: Project, cache: Cache, findings: list[Diagnostic]) -> None:
        self.findings = findings
        self.path = named(project.root, BIBLIOGRAPHY)
        self.works = self._read(self.path, cache) if self.path else {}
        # Each work's key and section, with the notes that cite it.
        self.cited: dict[tuple[str, str], list[str]] = {}
        self._opening = functools.cache(self._opening_of)

    def _read(self, path: Path, cache: Cache) -> dict[str, Work]:
        report, works = Report(shown(path)), {}
        try:
            content = read_source(path)
            name, version = f"works-{digest(report.path)}", digest(tool_fingerprint(), content)
            if (entry := cache.get(name)) and entry[0] == version:
                return {key: Work(*work) for key, work in entry[1].items()}
            from build_deck.source.bibliography import parse_bibliography

            works = parse_bibliography(decode(content, report), report)
            if not report.found:
                cache.put(name, [version, works])
        except SourceError as fault:
            report.error(fault.line, fault.message)
        self.findings += report.found
        return works

    def linked(self, note: Note, paths: Mapping[str, Path]) -> Note:
        addresses = []

        def link(found: re.Match[str]) -> str:
            key, section, heading = found[1], unescape(found[2]), found[3]
            if key not in self.works:
                self._report_unknown(key, note.card, paths[note.card.path])
                return found[0]
            citing = self.cited.setdefault((key, section), [])
            citing += [note.id] * (note.id not in citing[-1:])
            addresses.append(self._opening(key, section))
            return f"{addresses[-1]}{': ' * bool(heading)}{heading}</a>"

        if OPENING not in " ".join(note.fields):
            return note
        fields = tuple([CITATION.sub(link, f) if OPENING in f else f for f in note.fields])
        whole = digest(note.digest, *addresses)
        variants = CITATION.sub(link, note.variants) if OPENING in note.variants else note.variants
        return replace(note, fields=fields, digest=whole, variants=variants)

    def _opening_of(self, key: str, section: str) -> str:
        work = self.works[key]
        address = escape(section_address(work, section))
        title = f"{escape(work.authors)} ({escape(work.year)}), <cite>{escape(work.title)}</cite>"
        return disarm(f'<a href="{address}">{title}', in_cloze=True)

    def _report_unknown(self, key: str, card: PlacedCard, file: Path) -> None:
        lines = file.read_bytes().splitlines()
        citing = [n for n, text in enumerate(lines, start=1) if f"@{key}".encode() in text]
        line = next((n for n in citing if n >= card.compiled.line), (citing or [1])[0])
        if self.path is None:
            message = f"the link to '@{key}' leads nowhere; list that work in {BIBLIOGRAPHY}"
            self.findings.append(warning(card.path, line, message))
        else:
            meant = suggestion(key, self.works, cutoff=0.6)
            advice = f"did you mean @{meant}?" if meant else "add it there"
            message = f"{BIBLIOGRAPHY} has no work '{key}'; {advice}"
            self.findings.append(error(card.path, line, message))

    def report_unused(self) -> None:
        keys = {key for key, _ in self.cited}
        for key, work in self.works.items():
            if self.path and key not in keys:
                message = f"no card cites '{key}'; remove it"
                self.findings.append(error(shown(self.path), work.line, message))
