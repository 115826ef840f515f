"""What a figure is made of, found without running it."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from build_deck.atomic import bytes_of
from build_deck.digest import digest
from build_deck.figures.messages import Request

STYLE = Path(__file__).with_name("style.mplstyle")
IMPORT = re.compile(rb"[\n;:][ \t]*+(?:from[ \t]+(\w+)|import[ \t]+([\w \t,.]+))")
# A seed with a default is the script's own affair.
SEEDED = re.compile(rb"\bdef ([^\s(]+)\s*\([^,()]+,\s*(?:\*\s*,\s*)?seed\s*(?::[^=,()]*)?[,)]")
SEEDS = range(6)


class _Module(NamedTuple):
    source: bytes
    digest: str
    imports: list[str]
    seeded: set[str]  # the functions that need a seed


def portable(content: bytes) -> bytes:
    """Text as it is on every system: git and editors change line ends, and may add a mark."""
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def import_folders(own: Path, boundary: Path) -> tuple[Path, ...]:
    """A script's own folder and, below a `figures` folder of the project, each up to that one."""
    above = [own, *own.parents][: len(own.relative_to(boundary).parts) + 1]
    names = [folder.name for folder in above]
    return tuple(above[: names.index("figures") + 1 if "figures" in names else 1])


class Scripts:
    """Hashes scripts, reading each file once however many figures use it."""

    def __init__(self) -> None:
        self._modules: dict[Path, _Module] = {}
        self._keys: dict[Path, str] = {}
        self._listing = cache(lambda folder: {entry.name for entry in os.scandir(folder)})
        self._imported_by = cache(self._modules_imported_by)
        self._style = portable(STYLE.read_bytes())

    def files(self, request: Request) -> list[Path]:
        """The script, and the modules of the project that it imports, directly or not."""
        found = [request.script]
        for path in found:
            found += [m for m in self._imported_by(path, request.folders) if m not in found]
        return found

    def sources(self, request: Request) -> list[bytes]:
        """Those files as they were when they were hashed."""
        return [self._module(path).source for path in self.files(request)]

    def key(self, request: Request) -> str:
        if request.script not in self._keys:
            own, *others = (self._module(path).digest for path in self.files(request))
            self._keys[request.script] = digest(self._style, own, *sorted(others))
        seed = () if request.seed is None else (str(request.seed),)
        return digest(request.function, self._keys[request.script], *seed)

    def imports(self, request: Request, library: str) -> bool:
        return any(library in self._module(path).imports for path in self.files(request))

    def variants(self, request: Request) -> list[Request]:
        """One for each seed if the function takes one, else only the request itself."""
        if request.function not in self._module(request.script).seeded:
            return [request]
        return [request._replace(seed=seed) for seed in SEEDS]

    def _module(self, path: Path) -> _Module:
        if path not in self._modules:
            source = portable(bytes_of(path))
            imports = list(dict.fromkeys(_imported(source)))
            seeded = {name.decode(errors="replace") for name in SEEDED.findall(source)}
            self._modules[path] = _Module(source, digest(source), imports, seeded)
        return self._modules[path]

    def _modules_imported_by(self, path: Path, folders: tuple[Path, ...]) -> list[Path]:
        return [found for name in self._module(path).imports for found in self._find(name, folders)]

    def _find(self, name: str, folders: tuple[Path, ...]) -> list[Path]:
        for folder in folders:
            names = self._listing(folder)
            if f"{name}.py" in names:
                return [folder / f"{name}.py"]
            if name in names:
                return sorted((folder / name).rglob("*.py"))
        return []


def _imported(source: bytes) -> Iterator[str]:
    for package, modules in IMPORT.findall(b"\n" + source):
        for clause in (package or modules).decode().split(","):
            yield from clause.replace(".", " ").split()[:1]
