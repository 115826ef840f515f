"""From a path on the command line to a deck's root and its files."""

import os
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from build_deck.diagnostics import UsageError

CONFIG, LOCK = "deck.yaml", "deck.lock"
MARKDOWN = (".md", ".markdown")
PACKAGE = Path(__file__).parents[1]


class Project(NamedTuple):
    root: Path
    target: Path  # the root, or the file or folder in it that was asked for
    is_lone_file: bool = False
    is_bundled: bool = False
    is_content_of_parent: bool = False  # the folder above was asked for, and content/ was taken
    copy_of: Path | None = None  # for an older version in a scratch folder, the deck's real root

    @property
    def config_path(self) -> Path | None:
        return None if self.is_lone_file else named(self.root, CONFIG)

    @property
    def lock_path(self) -> Path:
        path = self.target.with_suffix(".lock") if self.is_lone_file else self.root / LOCK
        return named(self.root, path.name) or path

    @property
    def default_name(self) -> str:
        if self.is_lone_file:
            return text_of(self.target.stem)
        return text_of(
            (self.root.parent if self.root.name == "content" else self.root).name or "deck"
        )

    def default_subdeck(self, file: Path) -> str:
        if self.is_lone_file:
            return ""
        return text_of("::".join([*file.parts[len(self.root.parts) : -1], file.stem]))


def locate(path: Path | None, *, allow_bundled: bool = False) -> Project:
    if path is None:
        if Path("content").is_dir():
            return locate(Path("content"))._replace(is_content_of_parent=True)
        if not allow_bundled:
            raise UsageError("there is no content/ folder here; name the deck's folder or file")
        installed = PACKAGE / "bundled" / "content"
        bundled = installed if installed.is_dir() else PACKAGE.parents[1] / "content"
        return Project(bundled, bundled, is_bundled=True)
    if not path.exists():
        raise UsageError(f"{path} does not exist; name a folder of Markdown, or one file")
    target = Path(os.path.abspath(path))  # noqa: PTH100  (resolving would follow a linked file)
    if is_content := (target / "content").is_dir() and not is_root(target):
        target /= "content"
    folder = target if target.is_dir() else target.parent
    if target.is_file() and target.name.lower() in (CONFIG, LOCK):
        target = folder
    root = _nearest_root(folder)
    if target.is_file() and (root is None or _has_own_lock(target)):
        return Project(folder, target, is_lone_file=True)
    root = root or folder
    is_bundled = root == PACKAGE / "bundled" / "content"
    return Project(root, target, is_bundled=is_bundled, is_content_of_parent=is_content)


def named(folder: Path, name: str) -> Path | None:
    """The file of that name in any letter case, as Windows and macOS would find it."""
    if (folder / name).is_file():
        return folder / name
    try:
        names = [found for found in os.listdir(folder) if found.lower() == name.lower()]  # noqa: PTH208
    except OSError:
        return None
    return folder / min(names) if names else None


def text_of(name: str) -> str:
    """A file's name as text, whatever the locale made of its bytes."""
    if name.isascii():
        return name
    return normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))


def folded(name: str) -> str:
    return text_of(name).casefold()


def lies_in(path: Path, folder: Path) -> bool:
    """As `is_relative_to`, in a quarter of the time. Both are absolute."""
    start = os.path.normcase(folder).rstrip(os.sep) + os.sep
    return (os.path.normcase(path) + os.sep).startswith(start)


def path_of(text: str) -> Path:
    return Path(os.fsdecode(text.encode()))


def shown(path: Path) -> str:
    """From the current folder, if it lies there. On text, as pathlib takes ten times as long."""
    here = os.getcwd().rstrip(os.sep) + os.sep  # noqa: PTH109
    name = "." if f"{path}{os.sep}" == here else str(path).removeprefix(here)
    return text_of(name.replace(os.sep, "/"))


def is_root(folder: Path) -> bool:
    return bool(named(folder, CONFIG) or named(folder, LOCK))


def _has_own_lock(file: Path) -> bool:
    """The lock of a lone deck.md is called deck.lock, yet makes no root of its folder."""
    lock = file.with_suffix(".lock")
    if lock.name != LOCK or not lock.is_file() or named(file.parent, CONFIG):
        return False
    return b'basic ""' in (content := lock.read_bytes()) or b'cloze ""' in content


def _nearest_root(start: Path) -> Path | None:
    for folder in (start, *start.parents):
        if folder == Path.home():
            return None
        if is_root(folder):
            return folder
        if (folder / ".git").exists():
            return None
    return None
