"""Gather the images and figures of the cards, and name each."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from pathlib import Path

from build_deck.diagnostics import Diagnostic, error, excerpt, warning
from build_deck.digest import digest
from build_deck.figures.gallery import Picture
from build_deck.figures.messages import Failure, Request
from build_deck.model import PlacedCard
from build_deck.pipeline.images import (
    ImageError,
    ImageFinder,
    Remote,
    Still,
    StoredPlot,
    media_name,
)
from build_deck.pipeline.options import Options
from build_deck.render.escaping import disarm
from build_deck.source.choice import Chooser
from build_deck.source.locate import shown

Use = tuple[str, str]  # the path of a card's file, and an image's source as typed there


class MediaFiles(Mapping[str, bytes]):
    """Contents by name. A photograph stays on disk, and a figure packed, until it is asked for."""

    def __init__(self) -> None:
        self.places: dict[str, bytes | Path | Picture] = {}

    def __getitem__(self, name: str) -> bytes:
        match place := self.places[name]:
            case Path():
                return place.read_bytes()
            case Picture():
                return place.svg
            case _:
                return place

    def version(self) -> str:
        """It changes with any SVG, yet needs none unpacked."""
        held = (place for place in self.places.values() if not isinstance(place, Path))
        return digest(*(p.packed if isinstance(p, Picture) else p for p in held))

    def __contains__(self, name: object) -> bool:
        return name in self.places

    def __iter__(self) -> Iterator[str]:
        return iter(self.places)

    def __len__(self) -> int:
        return len(self.places)


class Media:
    def __init__(
        self,
        chooser: Chooser,
        options: Options,
        findings: list[Diagnostic],
        last_reads: Mapping[str, tuple[str, ...]],
    ) -> None:
        self.images = ImageFinder(chooser)
        self.options = options
        self.findings = findings
        self.gallery = options.gallery(options.cache, chooser.real_root.parent)
        self.files = MediaFiles()
        self.names: dict[Use, str] = {}
        self.essences: dict[Use, str] = {}  # of the figures, whose names change more often
        self.stored: set[Use] = set()  # the plots whose values no picture's name stands for
        self.last_reads = last_reads
        self.reads: dict[str, tuple[str, ...]] = {}
        self.folders: set[Path] = set()
        self.figures: dict[Request, list[tuple[Use, int]]] = {}
        self.drawn: dict[Use, list[tuple[Request, Picture]]] = {}  # one for each seed

    def gather(self, cards: Iterable[PlacedCard], paths: Mapping[str, Path]) -> None:
        resolved: dict[Use, Remote | Still | Request | StoredPlot | ImageError] = {}
        for card in cards:
            for image in card.compiled.images:
                use = (card.path, image.source)
                if use not in resolved:
                    try:
                        resolved[use] = self.images.resolve(image.source, paths[card.path].parent)
                    except ImageError as fault:
                        resolved[use] = fault
                self._record(use, image.line, resolved[use])
                if isinstance(still := resolved[use], Still):  # it is recorded, and may be large
                    resolved[use] = still._replace(content=b"")
        self._draw()

    def _record(
        self, use: Use, line: int, image: Remote | Still | Request | StoredPlot | ImageError
    ) -> None:
        match image:
            case ImageError():
                self.findings.append(error(use[0], line, str(image)))
            case Remote(address):
                message = f"the image '{excerpt(address)}' is remote and will not show offline"
                self.findings.append(warning(use[0], line, f"{message}; save it beside the cards"))
                self.names[use] = disarm(escape(address), in_cloze=True)
            case Still(name, content, path):
                self.folders.update([path.parent] if path else [])
                self.names[use] = name
                # An SVG is packed as cleaned, not as it is on disk.
                is_as_saved = path and not name.endswith(".svg")
                self.files.places.setdefault(name, path if path and is_as_saved else content)
            case StoredPlot():
                self._keep_stored(use, image)
            case Request():
                self.folders.add(image.script.parent)
                self.figures.setdefault(image, []).append((use, line))

    def _keep_stored(self, use: Use, plot: StoredPlot) -> None:
        self.folders.add(plot.path.parent)
        self.names[use] = plot.variants[0][0].name
        self.essences[use] = digest(*(f"{still.name}{values}" for still, values in plot.variants))
        self.files.places |= {still.name: still.content for still, _ in plot.variants}
        self.drawn[use] = [
            (
                Request(plot.path, plot.path.name, (), seed),
                Picture(digest(still.content), zlib.compress(still.content, 0), values, {}),
            )
            for seed, (still, values) in enumerate(plot.variants)
        ]
        self.stored.add(use)

    def _draw(self) -> None:
        variants = {figure: self.gallery.scripts.variants(figure) for figure in self.figures}
        firsts = {many[0]: figure for figure, many in variants.items()}
        outcomes: dict[Request, Picture | Failure] = {}

        def arriving() -> Iterator[Request]:
            """Fills `outcomes`. A figure's code is so hashed while the workers draw the next."""
            requests = [one for many in variants.values() for one in many]
            for request, outcome in self._pictures(requests):
                outcomes[request] = outcome
                if request in firsts:
                    yield firsts[request]

        essences = self.gallery.essences(arriving()) if variants else {}
        for figure, uses in self.figures.items():
            drawn = []
            for request in variants[figure]:
                if isinstance(outcome := outcomes[request], Failure):
                    self.findings += (error(use[0], line, _told(outcome)) for use, line in uses)
                    break
                drawn.append((request, outcome))
            else:
                self._keep(figure, drawn, essences[figure])

    def _keep(self, figure: Request, drawn: list[tuple[Request, Picture]], essence: str) -> None:
        data = {path: hashed for _, picture in drawn for path, hashed in picture.data.items()}
        if data:
            self.reads[self.gallery.place(figure)] = tuple(sorted(data))
        for _, picture in drawn:
            if picture.packed:
                self.files.places[media_name(picture.key, "svg")] = picture
        for use, _ in self.figures[figure]:
            self.names[use] = media_name(drawn[0][1].key, "svg")
            self.essences[use] = digest(essence, *sorted(data.values()))
            self.drawn[use] = drawn

    def _pictures(self, requests: list[Request]) -> Iterator[tuple[Request, Picture | Failure]]:
        if self.options.run_scripts:
            return self.gallery.pictures(requests, self.options.progress)
        reads = {**self.options.assumed_lock.reads, **self.last_reads}
        return (
            (request, self.gallery.undrawn(request, reads.get(self.gallery.place(request), ())))
            for request in requests
        )


def _told(failure: Failure) -> str:
    if failure.path is None:
        return failure.message
    return f"the figure failed at {shown(failure.path)}:{failure.line}: {failure.message}"
