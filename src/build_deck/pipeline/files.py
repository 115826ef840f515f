"""Compile a deck's files: from the cache where it can, in workers where there is much to do."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from build_deck.cache import Cache, tool_fingerprint
from build_deck.diagnostics import SourceError, error
from build_deck.digest import digest
from build_deck.pipeline.compiled_file import CacheEntry, CompiledFile, Rules
from build_deck.pipeline.neighbours import NeighbourFinder
from build_deck.pipeline.options import Progress
from build_deck.source.locate import shown
from build_deck.source.neighbours import Neighbours
from build_deck.source.text import read_source
from build_deck.workers import Lost, run_jobs, worker_count

# Below this, starting workers takes longer than the work.
BYTES_WORTH_WORKERS = 300_000


class _Task(NamedTuple):
    cache: Cache
    key: str  # one for each file and set of rules, so that edits do not fill the cache
    path: str
    content: bytes
    rules: Rules
    neighbours: Neighbours

    @property
    def source(self) -> str:
        return digest(self.content, repr(self.neighbours))

    def last(self) -> CacheEntry | None:
        entry: CacheEntry | None = self.cache.get(self.key, CacheEntry)
        return entry if entry and entry.tool == tool_fingerprint() else None


def compile_files(
    files: Sequence[tuple[Path, Rules]], finder: NeighbourFinder, cache: Cache, progress: Progress
) -> list[CompiledFile]:
    results: dict[int, CompiledFile] = {}
    tasks: dict[int, _Task] = {}
    contents = {}
    for position, (file, _) in enumerate(files):
        try:
            contents[file] = read_source(file)
        except SourceError as fault:
            path = shown(file)
            results[position] = CompiledFile(path, diagnostics=(error(path, 1, fault.message),))
    neighbours = finder.of_each(contents)
    for position, (file, rules) in enumerate(files):
        if position in results:
            continue
        path = shown(file)
        key = f"file-{digest(path, repr(rules))}"
        task = _Task(cache, key, path, contents[file], rules, neighbours[file])
        if (entry := task.last()) and entry.source == task.source:
            results[position] = entry.file
        else:
            tasks[position] = task
    positions = list(tasks)
    for done, (number, result) in enumerate(_run(list(tasks.values())), start=1):
        progress("Checking cards", done, len(tasks))
        if isinstance(result, Lost):
            path = tasks[positions[number]].path
            message = "the process that read this file died; free some memory, or split the file"
            result = CompiledFile(path, diagnostics=(error(path, 1, message),))
        results[positions[number]] = result
    return [results[position] for position in range(len(files))]


def _run(tasks: list[_Task]) -> Iterator[tuple[int, CompiledFile | Lost]]:
    size = sum(len(task.content) for task in tasks)
    if size >= BYTES_WORTH_WORKERS and min(worker_count(), len(tasks)) > 1:
        return run_jobs(_compile, tasks)
    return enumerate(map(_compile, tasks))


def _compile(task: _Task) -> CompiledFile:
    # A build that the cache serves whole never loads the parsers.
    from build_deck.pipeline.compile_file import Job, compile_file

    reusable = {}
    if entry := task.last():
        reusable = dict(zip(entry.file.card_keys, entry.file.cards, strict=True))
    compiled = compile_file(Job(task.path, task.content, task.rules, reusable, task.neighbours))
    task.cache.put(task.key, CacheEntry(tool_fingerprint(), task.source, compiled))
    return compiled
