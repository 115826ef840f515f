"""Find what an image's source names."""

import os
import re
from base64 import b64decode
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from build_deck import limits, sounds
from build_deck.diagnostics import excerpt, suggestion
from build_deck.digest import digest
from build_deck.figures import stored
from build_deck.figures.messages import DEFAULT_FUNCTION, Request
from build_deck.figures.scripts import SEEDS, import_folders, portable
from build_deck.figures.svg import without_scripts
from build_deck.pipeline.by_name import NameIndex
from build_deck.source.choice import FOLDERS, Chooser
from build_deck.source.locate import folded, lies_in, path_of, text_of

REMOTE = re.compile(r"(?:https?:)?//", re.I)
EMBEDDED = re.compile(r"data:image/[\w.+-]+;base64,", re.I)
SIGNATURES = {
    "png": rb"\x89PNG",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"(?s)RIFF....WEBP",
    "avif": rb"(?s)....ftypavi",
    "bmp": rb"BM",
    "svg": rb"(?s)(?:\xef\xbb\xbf)?\s*<(?:svg|.{0,4000}?<svg)",
}
SUFFIXES = {".jpeg", *(f".{kind}" for kind in SIGNATURES)}
TYPES = "PNG, JPEG, GIF, WebP, AVIF, BMP or SVG"


class ImageError(Exception):
    pass


class Remote(NamedTuple):
    address: str


class Still(NamedTuple):
    name: str
    content: bytes
    path: Path | None = None


class StoredPlot(NamedTuple):
    path: Path
    variants: list[tuple[Still, dict[str, str]]]


def media_name(key: str, extension: str) -> str:
    """By content: Anki's media folder is flat, and a file's name may give an answer away."""
    return f"bd-{key}.{extension}"


def _too_large(what: str) -> ImageError:
    size = limits.IMAGE_BYTES // limits.MEGABYTE
    return ImageError(f"{what} is larger than {size} MB, which is the limit; scale it down")


def still_of(content: bytes, what: str) -> Still:
    if len(content) > limits.IMAGE_BYTES:
        raise _too_large(what)
    kind = next((kind for kind, start in SIGNATURES.items() if re.match(start, content)), None)
    if kind is None:
        raise ImageError(f"{what} does not hold an image; save it as {TYPES}")
    content = _safe_svg(portable(content), what) if kind == "svg" else content
    return Still(media_name(digest(content), kind), content)


def embedded(source: str) -> Still:
    try:
        return still_of(b64decode(unquote(EMBEDDED.sub("", source, 1))), "the embedded image")
    except ValueError:
        raise ImageError("the embedded image is not valid base64; embed it again") from None


def sound_of(content: bytes, what: str) -> Still:
    if len(content) > limits.IMAGE_BYTES:
        raise _too_large(what)
    kind = next((k for k, start in sounds.SIGNATURES.items() if re.match(start, content)), None)
    if kind is None:
        raise ImageError(f"{what} does not hold a sound; save it as {sounds.TYPES}")
    return Still(media_name(digest(content), kind), content)


def _safe_svg(content: bytes, what: str) -> bytes:
    try:
        return without_scripts(content)
    except ValueError as fault:
        raise ImageError(f"{what} is no valid SVG ({fault}); export it again") from None


class ImageFinder:
    """For one build, in which it lists each folder once."""

    def __init__(self, chooser: Chooser) -> None:
        self.chooser = chooser
        self.root, self.around = chooser.real_root, chooser.real_root.parent
        self._listing = cache(_listing)
        self._index = cache(_index)
        self._reach = cache(self._reach_from)
        self._import_folders = cache(import_folders)
        self._suggestions_left = limits.DIAGNOSTICS_PER_FILE  # each compares a whole folder

    def resolve(self, source: str, folder: Path) -> Remote | Still | Request | StoredPlot:
        if REMOTE.match(source):
            if sounds.is_sound(source):
                raise ImageError(f"Anki plays no remote sound; save '{excerpt(source)}' as a file")
            return Remote(source)
        if EMBEDDED.match(source):
            return embedded(source)
        try:
            return self._local(source, folder)
        except (OSError, ValueError) as fault:
            reason = getattr(fault, "strerror", None) or "not a valid path"
            message = f"cannot read the image '{excerpt(source)}' ({reason}); mend it"
            raise ImageError(message) from None

    def _local(self, source: str, folder: Path) -> Still | Request | StoredPlot:
        found, fragment = self._find(source, folder)
        path, (folder, fence, vault) = self.chooser.real(found), self._reach(folder)
        is_script = path.suffix.lower() == ".py"
        is_in_project = lies_in(path, fence) and lies_in(path, self.around)
        if not (is_in_project or (vault and lies_in(path, vault) and not is_script)):
            message = f"the image '{source}' lies outside the project; copy it into the deck"
            raise ImageError(message)
        if reason := self.chooser.refusal(path, folder):
            advice = "move it, or name it under include in deck.yaml"
            raise ImageError(f"the image '{source}' is {reason}, so it stays out; {advice}")
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise _too_large(f"'{source}'")
        if is_script:
            folders = self._import_folders(path.parent, max(fence, self.around))
            return Request(path, fragment or DEFAULT_FUNCTION, folders)
        if path.name.endswith(stored.SUFFIX):
            return self._stored_plot(path, source)
        if sounds.is_sound(source):
            return sound_of(path.read_bytes(), f"'{source}'")._replace(path=path)
        if path.suffix.lower() not in SUFFIXES:
            raise ImageError(f"'{source}' is no image; use {TYPES}, a sound or a Python script")
        return still_of(path.read_bytes(), f"'{source}'")._replace(path=path)

    def _reach_from(self, folder: Path) -> tuple[Path, Path, Path | None]:
        """The real folder, what its cards' images may not leave, and its vault."""
        folder = self.chooser.real(folder)
        fence = self.chooser.surroundings.fence(folder) or self.around
        return folder, fence, self.chooser.reachable_vault(folder)

    def _stored_plot(self, path: Path, source: str) -> StoredPlot:
        try:
            listed = stored.parse_variants(path.read_bytes())
        except ValueError as fault:
            raise ImageError(f"'{source}' is no list of variants ({fault}); mend it") from None
        if len(listed) != len(SEEDS) or not all(
            re.fullmatch(r"[^#?]+\.svg", v.picture) for v in listed
        ):
            raise ImageError(f"'{source}' must list {len(SEEDS)} SVG pictures; mend it")
        pictures = [(self._local(v.picture, path.parent), v.values) for v in listed]
        return StoredPlot(path, [(p, values) for p, values in pictures if isinstance(p, Still)])

    def _find(self, source: str, folder: Path) -> tuple[Path, str]:
        is_wiki = source.startswith("[[") and source.endswith("]]")
        source = source[2:-2] if is_wiki else source
        embedded_from, _, source = source.rpartition("/./")
        if embedded_from:
            folder = Path(os.path.normpath(folder / path_of(embedded_from)))
        address, _, fragment = source.partition("#")
        plain = unquote(address.partition("?")[0])
        if not plain:
            raise ImageError("this image names no file; put its path in the brackets")
        places = [(folder, plain, fragment), (folder, source, ""), (folder, address, fragment)]
        if plain.startswith("/"):  # on GitHub, from the top of the repository
            places += [(top, plain.lstrip("/"), fragment) for top in (self.root, self.around)]
        for start, name, rest in dict.fromkeys(places):
            if path := self._existing(start, name.replace("\\", "/")):
                return path, rest
        wanted = folder / path_of(plain)
        if wanted.suffix.lower() in ("", ".md") and (is_wiki or wanted.suffix):
            raise ImageError(f"there is no note '{excerpt(plain)}' to embed; mend its name")
        top = self.chooser.reachable_vault(folder) or self.root
        elsewhere = self._index(top).matches(normalize("NFC", plain), folder, top)
        if len(elsewhere) == 1:
            return elsewhere[0], fragment
        fault = "exists in several folders" if elsewhere else "does not exist"
        raise ImageError(f"the image '{excerpt(source, 200)}' {fault}; {self._advice(wanted)}")

    def _advice(self, wanted: Path) -> str:
        self._suggestions_left -= 1
        if self._suggestions_left >= 0:
            beside = (
                text_of(p.name) for same in self._listing(wanted.parent).values() for p in same
            )
            if meant := suggestion(text_of(wanted.name), beside, cutoff=0.85):
                return f"did you mean '{meant}'?"
        return "write its path from this file's folder"

    def _existing(self, folder: Path, name: str) -> Path | None:
        """The file as Windows or macOS would find it, so that a deck builds alike everywhere."""
        path = folder / path_of(name)
        if path.is_file():
            return path
        found = Path(path.anchor) if Path(name).is_absolute() else folder
        for part in path_of(name).parts[Path(name).is_absolute() :]:
            matches = self._listing(found).get(folded(part), [])
            candidates = [found / part] if part == ".." else _closest(matches, text_of(part))
            if len(candidates) != 1:
                return None
            found = candidates[0]
        return found if found.is_file() else None


def _listing(folder: Path) -> dict[str, list[Path]]:
    listing: dict[str, list[Path]] = {}
    for path in folder.glob("*"):
        listing.setdefault(folded(path.name), []).append(path)
    return listing


def _closest(paths: list[Path], typed: str) -> list[Path]:
    """Those that end exactly as typed, if any does."""
    ending = "/" + normalize("NFC", typed)
    return [path for path in paths if text_of(path.as_posix()).endswith(ending)] or paths


def _index(top: Path) -> NameIndex:
    """But for the files in folders such as Obsidian's .trash."""
    paths = []
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [n for n in subfolders if not n.startswith(".") and n not in FOLDERS]
        paths += [Path(folder, name) for name in names]
    return NameIndex(paths)
