"""The figures of one build: from the cache where it has them, else drawn by workers."""

import functools
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from msgspec import Struct

from build_deck import limits
from build_deck.cache import Cache, tool_fingerprint
from build_deck.digest import digest
from build_deck.figures.messages import Drawing, Failure, Request
from build_deck.figures.scripts import Scripts, portable
from build_deck.figures.svg import without_scripts
from build_deck.workers import Lost, run_jobs


class Picture(Struct, frozen=True):
    key: str  # of the script, its modules and data, and the style
    packed: bytes  # by zlib, as most builds never look inside; empty if it is not drawn
    values: Mapping[str, str | None]
    data: Mapping[str, str]  # the hash of each data file, by its path in the project

    @property
    def svg(self) -> bytes:
        return zlib.decompress(self.packed)


def _picture(
    key: str, packed: bytes, data: dict[str, str], values: Mapping[str, str | None]
) -> Picture:
    return Picture(digest(key, *sorted(data.values())) if data else key, packed, values, data)


class Gallery:
    def __init__(self, cache: Cache, boundary: Path) -> None:
        self.cache = cache
        self.boundary = boundary
        self.scripts = Scripts()
        self._relative = functools.cache(lambda path: path.relative_to(boundary).as_posix())

    def pictures(
        self, requests: Iterable[Request], progress: Callable[[str, int, int], None]
    ) -> Iterator[tuple[Request, Picture | Failure]]:
        missing = []
        for request in requests:
            if picture := self._cached(request):
                yield request, picture
            else:
                missing.append(request)
        if not missing:
            return
        from build_deck.figures.draw import draw

        # Each takes as long to import as ten figures to draw; so some workers never need to.
        missing.sort(key=lambda one: [self.scripts.imports(one, n) for n in ("sklearn", "scipy")])
        # Taken before drawing: a script saved meanwhile must not be filed under its new text.
        names = [self._entry_name(request) for request in missing]
        results = run_jobs(draw, missing, limits.FIGURE_SECONDS)
        for done, (position, result) in enumerate(results, start=1):
            progress("Drawing figures", done, len(missing))
            yield missing[position], self._outcome(missing[position], names[position], result)

    def undrawn(self, request: Request, data_files: Iterable[str]) -> Picture:
        """All but the image, for a script that is not run and last read these files."""
        inside = [
            n for n in data_files if (self.boundary / n).resolve().is_relative_to(self.boundary)
        ]
        return _picture(self.scripts.key(request), b"", self._data_hashes(inside), {})

    def essences(self, figures: Iterable[Request]) -> dict[Request, str]:
        """For each figure, a hash of the code that decides its picture."""
        name = "essences-" + digest(tool_fingerprint("figures"), str(self.boundary))
        known = self.cache.get(name) or {}
        count, found = len(known), {}
        for figure in figures:
            if (key := self.scripts.key(figure)) not in known:
                from build_deck.figures.essence import essence

                known[key] = essence(self.scripts.sources(figure), figure.function)
            found[figure] = known[key]
        if len(known) > count:
            self.cache.put(name, known)
        return found

    def place(self, request: Request) -> str:
        return f"{self._relative(request.script)}#{request.function}"

    def _entry_name(self, request: Request) -> str:
        version = tool_fingerprint("figures")
        return "figure-" + digest(version, self.place(request), self.scripts.key(request))

    def _cached(self, request: Request) -> Picture | None:
        picture: Picture | None = self.cache.get(self._entry_name(request), Picture)
        is_stale = picture and picture.data and picture.data != self._data_hashes(picture.data)
        return None if is_stale else picture

    def _outcome(
        self, request: Request, name: str, result: Drawing | Failure | Lost
    ) -> Picture | Failure:
        if isinstance(result, Failure):
            return result
        if isinstance(result, Lost):
            what = (
                f"ran past the limit of {limits.FIGURE_SECONDS} s"
                if result.timed_out
                else "crashed"
            )
            return Failure(f"{request.function}() {what}; make it do less", request.script)
        if len(result.svg) > limits.IMAGE_BYTES:
            message = (
                f"the figure is larger than the limit of {limits.IMAGE_BYTES // limits.MEGABYTE} MB"
            )
            return Failure(f"{message}; draw fewer points, or pass rasterized=True", request.script)
        svg = result.svg.encode()
        try:
            # Of all that matplotlib writes, only a link can hold a script.
            packed = zlib.compress(without_scripts(svg) if b"<a " in svg else svg, 1)
        except ValueError as fault:
            message = f"the figure is no valid SVG ({fault}); mend its links and ids"
            return Failure(message, request.script)
        data = self._data_hashes(self._data_files(request, result.opened))
        picture = _picture(self.scripts.key(request), packed, data, result.values)
        self.cache.put(name, picture)
        return picture

    def _data_files(self, request: Request, opened: list[str]) -> Iterator[str]:
        """The project's own files that the script read, such as a table of measurements."""
        code = self.scripts.files(request)
        for path in map(Path, opened):
            if path.is_relative_to(self.boundary) and path not in code and path.is_file():
                yield self._relative(path)

    def _data_hashes(self, names: Iterable[str]) -> dict[str, str]:
        paths = {name: self.boundary / name for name in names}
        return {
            name: digest(portable(path.read_bytes())) if path.is_file() else ""
            for name, path in paths.items()
        }
