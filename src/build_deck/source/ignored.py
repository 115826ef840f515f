"""Gitignore patterns: git's own, and those of deck.yaml."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from build_deck.git import git
from build_deck.source.locate import lies_in, text_of
from build_deck.source.surroundings import Surroundings

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def _spec(patterns: Iterable[str]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(filter(is_pattern, patterns))


def is_pattern(text: str) -> bool:
    from pathspec import GitIgnoreSpec

    try:
        GitIgnoreSpec.from_lines([text])
    except ValueError:
        return False
    return True


class Patterns:
    """`exclude` and `include`, in any letter case, so that a deck builds alike on every system."""

    def __init__(self, root: Path, exclude: Sequence[str], include: Sequence[str]) -> None:
        self.root = root
        self.has_includes = bool(include)
        exclude, include = (
            [pattern.casefold() for pattern in given] for given in (exclude, include)
        )
        self._exclude = _spec(exclude) if exclude else None
        self._include = _spec(include) if include else None
        # Where both match, `include` wins only as an exception: Diary/cards.md within Diary.
        exceptions = [p for p in include if p not in exclude and self.excludes(Path(p), True)]
        self._exceptions = _spec(exceptions) if exceptions else None

    def verdict(self, file: Path) -> bool | None:
        """Whether the file is wanted; None if no pattern says."""
        if not (self._exclude or self._include):
            return None
        name = Path(os.path.relpath(file, self.root))
        is_included = _matches(self._include, name)
        if self.excludes(name, False):
            return is_included and _matches(self._exceptions, name)
        return is_included or None

    def excludes(self, name: Path, is_folder: bool) -> bool:
        return _matches(self._exclude, name, "/" * is_folder)


def _matches(spec: "GitIgnoreSpec | None", name: Path, ending: str = "") -> bool:
    return spec is not None and spec.match_file(text_of(name.as_posix()).casefold() + ending)


class GitIgnored:
    """What git ignores below a deck's root. No path may have a link above it."""

    def __init__(self, root: Path, surroundings: Surroundings) -> None:
        self.root = root
        self.surroundings = surroundings
        self._listing = cache(_listing)
        self._rules = cache(_rules)

    def holds(self, path: Path) -> bool:
        """Whether git ignores this very entry; ask for the folders above it too."""
        if path == self.root or not lies_in(path, self.root):
            return False
        if (repository := self.surroundings.repository(path.parent)) is None:
            return False
        top = max(self.root, repository)
        if (listing := self._listing(top)) is not None:
            return text_of("/".join(path.parts[len(top.parts) :])) in listing
        for folder in path.parents:
            if folder.is_relative_to(repository) and (rules := self._rules(folder)):
                # Above the root, a rule counts only if it does not take in the whole deck.
                if folder in top.parents and rules.match_file(f"{top.relative_to(folder)}/"):
                    continue
                name = path.relative_to(folder).as_posix() + "/" * path.is_dir()
                if (verdict := rules.check_file(name).include) is not None:
                    return verdict
        return False


def _listing(folder: Path) -> set[str] | None:
    """None if git is missing, distrusts the repository's owner, or ignores the whole folder."""
    options = ("-z", "--others", "--ignored", "--exclude-standard", "--directory")
    # In a hook, these would make git take the folder for the top of the work tree.
    env = {key: value for key, value in os.environ.items() if key not in HOOK_VARIABLES}
    listed = None
    with suppress(OSError):
        listed = git(folder, "-c", "core.fsmonitor=", "ls-files", *options, env=env)
    if listed is None:
        return None
    names = {text_of(os.fsdecode(name)).rstrip("/") for name in listed.split(b"\0")}
    return None if "." in names else names


def _rules(folder: Path) -> "GitIgnoreSpec | None":
    path = folder / ".gitignore"
    return _spec(path.read_text("utf-8-sig", "replace").splitlines()) if path.is_file() else None
