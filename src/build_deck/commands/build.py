"""build-deck build: check, then write the package and the lock."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from build_deck.atomic import staged
from build_deck.commands.reporting import may_be_written, summary
from build_deck.diagnostics import UsageError, counted
from build_deck.identity.packages import is_package
from build_deck.identity.stored import save_lock
from build_deck.model import Note
from build_deck.output.names import download_stem, file_stem, free_stem
from build_deck.pipeline import Deck, Options, load
from build_deck.source.locate import MARKDOWN, Project, shown


def build(project: Project, options: Options, output: Path | None, split: bool) -> int:
    if not options.run_scripts:
        raise UsageError("a package needs its figures; use --no-scripts with check or preview")
    if output and output.suffix.lower() in (".csv", ".tsv"):
        from build_deck.commands.export import export

        return export(project, options, output, split)
    if output:
        _refuse_to_replace(output)
    deck = load(project, options._replace(output=output))
    if not may_be_written(deck):
        return 1
    from build_deck.output.apkg import write_package

    stem = file_stem(deck.identity.name + "-subset" * deck.is_subset)
    output = output or options.build_dir / f"{stem}.apkg"
    packages = {output: deck.notes} | (_by_subdeck(deck, output) if split else {})
    # The lock goes first: a package with dates that it lacks could block a later correction.
    with ExitStack() as pending:
        for number, (path, notes) in enumerate(packages.items()):
            options.progress("Writing packages", number, len(packages))
            write = partial(write_package, deck.identity, notes, deck.lock, deck.media)
            if path == output:  # the cache keeps one package's part
                write = partial(write, cached=(options.cache, deck.media_version))
            pending.enter_context(staged(path, write))
        options.progress("Writing packages", len(packages), len(packages))
        if not options.locked and not project.is_bundled:
            record_in_lock(deck)
    print(summary(deck))
    beside = f", and {counted(len(packages) - 1, 'subdeck')} beside it" if split else ""
    size = output.stat().st_size
    amount = f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"
    print(f"Wrote {shown(output)} ({amount}){beside}.")
    return 0


def _refuse_to_replace(path: Path) -> None:
    """An .apkg is replaced even if it is damaged, and an empty file, as mktemp makes one."""
    is_source = path.suffix.lower() in (*MARKDOWN, ".yaml", ".lock", ".py")
    if is_source or (path.exists() and not path.is_file()):
        raise UsageError(f"-o names the package to write, such as deck.apkg, not {path}")
    is_precious = path.exists() and path.stat().st_size and path.resolve().suffix.lower() != ".apkg"
    if is_precious and not is_package(path):
        raise UsageError(f"-o replaces only a package, and {path} is none; choose another name")


def _by_subdeck(deck: Deck, whole: Path) -> dict[Path, Sequence[Note]]:
    groups: dict[str, list[Note]] = {}
    for note in deck.notes:
        groups.setdefault(note.card.subdeck, []).append(note)
    packages: dict[Path, Sequence[Note]] = {}
    taken = {whole.stem.casefold()}
    for subdeck, notes in groups.items():
        title = f"{shown(Path(whole.stem))} {subdeck or deck.identity.name}"
        name = free_stem(str(download_stem(title)), taken)
        packages[whole.with_name(f"{name}.apkg")] = notes
    return packages


def record_in_lock(deck: Deck) -> None:
    records = deck.records
    try:
        save_lock(deck.lock, records.stored, int(time.time()))
        if records.renamed_from:  # or a new file of the old name would become the same deck
            records.renamed_from.unlink(missing_ok=True)
    except OSError as fault:
        message = (
            f"cannot write the lock ({fault.strerror}), and without it learners would lose edits "
            "or corrections; make its folder writable"
        )
        raise OSError(fault.errno, message, shown(records.stored.path)) from None
