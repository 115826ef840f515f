"""Which files go into a deck, and why each of the others stays out."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from build_deck.source.config import Config
from build_deck.source.ignored import GitIgnored, Patterns
from build_deck.source.labels import labels_of
from build_deck.source.locate import MARKDOWN, Project, lies_in, text_of
from build_deck.source.surroundings import Surroundings

HIDDEN, IGNORED, EXCLUDED = "hidden", "ignored by git", "excluded in deck.yaml"
INSTALLED, LINKED_OUT = "installed packages", "linked from outside the repository or vault"
FOLDERS = {"node_modules": INSTALLED, "site-packages": INSTALLED, "_drafts": "in _drafts"}
FILES = {
    # History.md and Security.md may be subjects, so such names count only in capitals.
    "about the project": re.compile(
        r"^(?:(?i:readme|contributing|changelog|licen[cs]e|code[-_]of[-_]conduct"
        r"|(?:issue|pull_request)_template)"
        r"|AGENTS|AUTHORS|CHANGES|CLAUDE|CONTRIBUTORS|COPYING|GOVERNANCE|HISTORY|INSTALL"
        r"|MAINTAINERS|NEWS|NOTICE|RELEASE[-_]NOTES|ROADMAP|SECURITY|SUPPORT|TODO)"
        r"(?:[._-][a-zA-Z]{2}(?:[_-][a-zA-Z]{2,4})?)?$"
    ),
    # As Dropbox, Nextcloud, Obsidian Sync, Syncthing, ownCloud and git mergetool name them.
    "conflicted copy": re.compile(
        r"(?i:\([^()]*(?:conflicted copy|case conflict)|[._](?:sync-)?conflict-\d{8})"
        r"|_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+$"
    ),
    "Excalidraw drawing": re.compile(r"\.excalidraw$", re.I),
}


class LeftOut(NamedTuple):
    path: Path
    reason: str
    is_folder: bool = False  # one that was not entered, so its files were not counted


class Choice(NamedTuple):
    files: list[Path]  # of the whole deck, in path order
    left_out: list[LeftOut]  # of the part that was asked for


class Chooser:
    def __init__(self, project: Project, config: Config, build_dir: Path) -> None:
        self.project = project
        self.output = build_dir.resolve()
        self.patterns = Patterns(project.root, config.exclude, config.include)
        self.surroundings = Surroundings()
        self.real = cache(self._real)
        self._folder_refusal = cache(self._refusal_of_folder)
        self.real_root: Path = self.real(project.root)

    def _real(self, path: Path) -> Path:
        """With no link in it. Most paths share their folders, and each is looked at once."""
        if path.name in ("", "..") or os.path.islink(path) or os.name == "nt":  # noqa: PTH114
            return Path(os.path.realpath(path))
        folder = self.real(path.parent)
        return path if folder == path.parent else folder / path.name

    @cached_property
    def _ignored(self) -> GitIgnored:
        return GitIgnored(self.real_root, self.surroundings)

    @cached_property
    def _verdicts(self) -> dict[Path, LeftOut]:
        return self._judged(self.project.root)

    def vault(self, folder: Path) -> Path | None:
        return self.surroundings.vault(self._original(folder))

    def reachable_vault(self, folder: Path) -> Path | None:
        """The vault, unless the folder is in a repository within it, which nothing may leave."""
        vault = self.vault(folder)
        return vault if vault == self.surroundings.fence(self._original(folder)) else None

    def notes(self) -> dict[Path, str]:
        """The files that an embed may name, each with the reason why it stays out, if it does."""
        found = dict(self._verdicts)
        vault, root = self.reachable_vault(self.project.root), self._original(self.project.root)
        if vault and vault != root:
            around = Chooser(Project(vault, vault), Config(), self.output)
            for path, entry in around._verdicts.items():
                if not path.is_relative_to(root):
                    found[path] = self._last_word(entry)
        named = {self.project.target: ""} if self.project.target.is_file() else {}
        return {path: e.reason for path, e in found.items() if not e.is_folder} | named

    def choose(self) -> Choice:
        target = self.project.target
        found = {} if self.project.is_lone_file else dict(self._verdicts)
        if target.is_file():
            found[target] = LeftOut(target, "")
        entries = sorted(found.values(), key=lambda e: [normalize("NFC", p) for p in e.path.parts])
        left_out = [e for e in entries if e.reason and lies_in(e.path, target)]
        return Choice([e.path for e in entries if not e.reason], left_out + self._beside_content())

    def refusal(self, image: Path, card_folder: Path) -> str:
        """Why an image must stay out, if it must. Neither path holds a link."""
        reason = self._folder_refusal(image.parent, card_folder)
        reason = reason or IGNORED * self._ignored.holds(image)
        if self.real_root != self.project.root and lies_in(image, self.real_root):
            image = self.project.root / image.relative_to(self.real_root)
        return self._last_word(LeftOut(image, reason)).reason

    def _refusal_of_folder(self, folder: Path, card_folder: Path) -> str:
        """Only the folders that the card is not in count."""
        between = []
        while not lies_in(card_folder, folder) and folder.name:
            between.append(folder)
            folder = folder.parent
        if any(step.name.startswith(".") for step in between):
            return "in a hidden folder"
        return IGNORED * any(map(self._ignored.holds, between))

    def _judged(self, root: Path) -> dict[Path, LeftOut]:
        """Every Markdown file; the reason is empty for one that goes in."""
        entries = list(self._walk(root, "", set()))
        if (target := self.project.target) != root and target.is_dir():
            entries += self._walk(target, "", set())  # a named folder is entered, whatever it is
        found = {entry.path: entry for entry in entries}
        vaults = {
            path: self.vault(path.parent)
            for path, entry in found.items()
            if entry.reason in ("", IGNORED)
        }
        labels = {path: labels_of(path, in_vault=bool(vault)) for path, vault in vaults.items()}
        tagging = {vaults[path] for path, label in labels.items() if label.is_flashcards}
        for path, label in labels.items():
            is_untagged = vaults[path] in tagging and not label.is_flashcards
            reason = found[path].reason or label.withheld or "not tagged flashcards" * is_untagged
            found[path] = LeftOut(path, reason)
        return {path: self._last_word(entry) for path, entry in found.items()}

    def _last_word(self, entry: LeftOut) -> LeftOut:
        is_wanted = self.patterns.verdict(entry.path)
        if is_wanted is None or entry.is_folder or entry.reason == LINKED_OUT:
            return entry
        return entry._replace(reason="" if is_wanted else EXCLUDED)

    def _walk(self, folder: Path, inherited: str, seen: set[tuple[str, bool]]) -> Iterator[LeftOut]:
        real = self.real(folder)
        if (visit := (str(real), bool(inherited))) in seen:
            return
        seen.add(visit)
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            if inherited or self.patterns.verdict(folder / "any.md") is False:
                return
            raise
        for entry in entries:
            is_link = entry.is_symlink()
            is_folder = os.path.isdir(entry) if is_link else entry.is_dir()  # noqa: PTH112
            is_markdown = entry.name.lower().endswith(MARKDOWN)
            if entry.name == ".git" or not (is_folder or is_markdown):
                continue
            path = folder / entry.name
            place = path if real == folder else real / entry.name
            own = self._by_target(place, is_folder) if is_link else ""
            own = own or self._by_place(path, place, is_folder)
            if own == LINKED_OUT or (own == INSTALLED and not self.patterns.has_includes):
                yield LeftOut(path, own, is_folder)
            elif is_folder:
                yield from self._walk(path, inherited or own, seen)
            else:
                yield LeftOut(path, inherited or own)

    def _by_target(self, link: Path, is_folder: bool) -> str:
        """A link is no way into what would stay out under its own name."""
        real = self.real(link)
        fence = self.surroundings.fence(link.parent)
        if fence and not lies_in(real, fence):
            return LINKED_OUT
        inside = [step for step in (real, *real.parents) if self.real_root in step.parents]
        reasons = (self._by_place(step, step, is_folder or step != real) for step in inside)
        if reason := next(filter(None, reasons), ""):
            return reason
        is_excluded = inside and self.patterns.excludes(real.relative_to(self.real_root), is_folder)
        return EXCLUDED if is_excluded else ""

    def _by_place(self, path: Path, place: Path, is_folder: bool) -> str:
        """What speaks against one file or folder. `place` is `path` with no link above it."""
        if is_folder and ((place / "pyvenv.cfg").exists() or (place / "conda-meta").exists()):
            return INSTALLED
        if path.name.startswith("."):
            return HIDDEN
        if not is_folder:
            reason = next((why for why, name in FILES.items() if name.search(path.stem)), "")
        elif (original := self._original(path)) == self.output:
            reason = "in the output folder"
        else:
            reason = FOLDERS.get(text_of(path.name).lower()) or self.surroundings.purpose(original)
        return reason or IGNORED * self._ignored.holds(place)

    def _original(self, path: Path) -> Path:
        """A copy from git lacks the vault's settings, unless they were committed."""
        project = self.project
        if project.copy_of and path.is_relative_to(project.root):
            path = project.copy_of / path.relative_to(project.root)
        return self.real(path)

    def _beside_content(self) -> list[LeftOut]:
        if not self.project.is_content_of_parent or self.project.target != self.project.root:
            return []
        around = self.project.root.parent
        chooser = Chooser(Project(around, around), Config(), self.output)
        beside = []
        with suppress(OSError):  # these files are only counted
            for entry in chooser._walk(around, "", {(str(self.real_root), False)}):
                beside += [] if entry.reason else [entry._replace(reason="beside content/")]
        return beside
