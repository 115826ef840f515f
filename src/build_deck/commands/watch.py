"""build-deck preview --watch: serve the site, and follow the project. It writes only the cache."""

import io
import sys
import threading
import time
from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import unquote

from build_deck.commands.downloads import (
    NO_FIGURES,
    NOT_IN_LOCK,
    contents_of,
    is_in_lock,
    packages_of,
)
from build_deck.commands.reporting import print_diagnostics, summary
from build_deck.diagnostics import Diagnostic, UsageError, counted, error, has_errors
from build_deck.digest import digest
from build_deck.figures.easel import UNDRAWN, Easel
from build_deck.output.preview.server import PreviewServer, Showing
from build_deck.output.preview.site import Site
from build_deck.pipeline import Deck, Options, load
from build_deck.pipeline.despite_errors import shown_despite_errors
from build_deck.source.locate import MARKDOWN, Project, path_of, shown
from build_deck.source.watcher import Watcher

PORTS = range(8100, 8800)
PORTS_TRIED = 20
SECONDS_BETWEEN_FIGURES = 2  # a build for each of many would slow their drawing


def watch(project: Project, options: Options, repository: str, port: int | None) -> int:
    with _server(project, port) as server, closing(Easel()) as easel:
        watcher = Watcher(project, options.build_dir)
        stage = _Stage(server, easel, options._replace(gallery=easel.gallery), repository)
        began = time.time()
        deck = load(project, stage.options)
        stage.show(deck)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving http://127.0.0.1:{server.server_port}/ until Ctrl+C.", flush=True)
        while True:
            inputs = [*_inputs(deck), *easel.inputs]
            watcher.follow(inputs, began, lacks_something=deck.has_errors or bool(easel.awaited))
            _wait_for_news(watcher, easel)
            server.showing = server.showing._replace(work=server.showing.work or "Checking…")
            began = time.time()
            try:
                project.target.stat()
                deck = load(project, stage.options)
                stage.show(deck)
            except UsageError as fault:
                stage.show_fault(error(shown(project.target), 1, str(fault)))
            except OSError as fault:
                path = shown(Path(fault.filename) if fault.filename else project.target)
                message = f"cannot read this ({fault.strerror}); the preview goes on once it can"
                stage.show_fault(error(path, 1, message))


def _server(project: Project, port: int | None) -> PreviewServer:
    """A project has the same port each time, so that an open page finds it again."""
    usual = PORTS[int(digest(shown(project.target), str(Path.cwd())), 16) % len(PORTS)]
    if port is None:
        for candidate in range(usual, usual + PORTS_TRIED):
            with suppress(OSError):
                return PreviewServer(candidate)
    try:
        return PreviewServer(port or 0)
    except (OSError, OverflowError) as fault:
        raise UsageError(f"cannot listen on port {port} ({fault}); choose another") from None


def _inputs(deck: Deck) -> Iterator[Path]:
    """What the build read, and each image's path as typed, whether or not a file is there."""
    yield from (*deck.paths.values(), *deck.image_folders)
    for card in deck.cards:
        for source in (image.source for image in card.compiled.images):
            if ":" not in source and not source.startswith("/"):
                yield deck.paths[card.path].parent / path_of(unquote(source.partition("#")[0]))


def _wait_for_news(watcher: Watcher, easel: Easel) -> None:
    since = time.monotonic()
    while not (changes := watcher.changes()):
        is_due = not easel.drawing or time.monotonic() - since > SECONDS_BETWEEN_FIGURES
        if is_due and easel.has_news.is_set():
            return
        time.sleep(watcher.rest)
    if any(path.suffix.lower() not in MARKDOWN for path in changes):
        easel.doubt_failures()


class _Stage:
    """Puts each build before the author, in the page and in the terminal."""

    def __init__(
        self, server: PreviewServer, easel: Easel, options: Options, repository: str
    ) -> None:
        self.server, self.easel, self.options, self.repository = server, easel, options, repository
        self.on_show: Deck | None = None
        self.last_told: object = None

    def show(self, deck: Deck) -> None:
        problems = [found for found in deck.diagnostics if found.message != UNDRAWN.message]
        awaited = self.easel.awaited
        errors = [found for found in problems if found.severity == "error"]
        self.on_show = shown_despite_errors(deck, self.on_show, errors)
        why_withheld = NO_FIGURES
        if self.options.run_scripts:
            why_withheld = "" if is_in_lock(deck) and not awaited else NOT_IN_LOCK
        packages, downloads = {}, []
        for package in packages_of(self.on_show):
            file = io.BytesIO()
            if not why_withheld:
                package.write(file)
                packages[package.path] = file.getvalue()
            downloads.append(package.download(len(file.getvalue())))
        contents = contents_of(self.on_show, self.repository, downloads, why_withheld)
        site = Site(contents, live=True)
        edition = digest(site["index.html"], site.get("sources.html", b""))
        work = f"Drawing {counted(awaited, 'figure')}…" if awaited else ""
        files = ChainMap(packages, site)  # type: ignore[arg-type]  # nothing is written to it
        self.server.showing = Showing(files, edition, problems, work)
        if errors or not awaited:
            self._tell(problems, summary(deck._replace(diagnostics=problems)), edition)

    def show_fault(self, fault: Diagnostic) -> None:
        self.easel.has_news.clear()
        self.server.showing = self.server.showing._replace(problems=[fault], work="")
        self._tell([fault], "", "")

    def _tell(self, problems: Sequence[Diagnostic], verdict: str, edition: str) -> None:
        """Only news: the terminal's output may go to a file that is itself being watched."""
        if self.last_told != (problems, verdict, edition):
            self.last_told = problems, verdict, edition
            print_diagnostics(problems)
            if verdict:
                print(verdict, file=sys.stderr if has_errors(problems) else sys.stdout, flush=True)
