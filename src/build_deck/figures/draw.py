"""Run one figure script. This happens in a worker process, and only there is matplotlib loaded."""

import gc
import io
import os
import random
import re
import site
import sys
import sysconfig
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from functools import cache, partial
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from build_deck.diagnostics import suggestion
from build_deck.figures.essence import is_plain
from build_deck.figures.messages import DEFAULT_FUNCTION, Drawing, Failure, Request
from build_deck.figures.scripts import STYLE
from build_deck.figures.values import quotable

NOT_DATA = (".pyc", ".ttf", ".otf", ".ttc", ".afm")


class _UnusableScriptError(Exception):
    pass


class _FreshLoader(SourceFileLoader):
    """Python trusts compiled files by size and second, which misses a quick edit."""

    def get_code(self, fullname: str) -> CodeType:
        return _compiled(self.get_data(self.path), self.path)


@cache
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec")


def draw(request: Request) -> Drawing | Failure:
    opened = _opened_files()
    try:
        with _clean_slate(request.folders):
            opened.clear()
            svg, returned = _run(request)
            return Drawing(svg, sorted(filter(_may_be_data, list(opened))), quotable(returned))
    except _UnusableScriptError as fault:
        return Failure(str(fault))
    except BaseException as fault:  # sys.exit() in a script is a failure like any other
        return _failure(fault, request)
    finally:
        gc.collect(0)  # a figure is all cycles, and quickest to free while it is fresh


def _run(request: Request) -> tuple[str, object]:
    from matplotlib.figure import Figure

    script, name = request.script, request.function
    module = sys.modules["figure_script"] = ModuleType("figure_script")
    module.__file__ = str(script)
    source = script.read_bytes()
    run = partial(exec, _compiled(source, str(script)), vars(module))
    if not is_plain(source, name):
        run()
    elif svg := _run_plain(run, module, script):
        return svg, None
    function = getattr(module, name, None)
    if not callable(function):
        meant = suggestion(name, (key for key, value in vars(module).items() if callable(value)))
        other_way = ", or draw with pyplot" * (name == DEFAULT_FUNCTION)
        advice = f"did you mean #{meant}?" if meant else f"add def {name}(fig){other_way}"
        raise _UnusableScriptError(f"{script.name} has no function '{name}'; {advice}")
    figure = Figure()
    returned = function(figure) if request.seed is None else function(figure, seed=request.seed)
    if len(figure.get_children()) == 1:  # its own background
        message = f"{name}() in {script.name} drew nothing on the figure that it was given"
        raise _UnusableScriptError(f"{message}; start with axes = fig.subplots(), not with pyplot")
    return _svg(figure), returned


def _run_plain(run: Callable[[], None], module: ModuleType, script: Path) -> str:
    from build_deck.figures.plain import shown_by

    module.__name__ = "__main__"
    pictures = shown_by(run, partial(_svg, bbox_inches="tight"))
    if len(pictures) > 1:
        message = f"{script.name} draws {len(pictures)} figures, and an image shows one"
        raise _UnusableScriptError(f"{message}; give each a script, or join them with subplots")
    return "".join(pictures)


def _svg(figure: Any, **options: str) -> str:
    from build_deck.figures.saving import save_svg

    svg = io.StringIO()
    metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
    save_svg(figure, svg, metadata=metadata, **options)
    return _compact(svg.getvalue())


def _compact(svg: str) -> str:
    """Without indentation, and with paths and positions to a hundredth of a point."""

    def rounded(attribute: re.Match[str]) -> str:
        return "".join(re.split(r"(\.[0-9]{2})[0-9]++(?!e)", attribute[0]))

    lines = [line.strip(" ") for line in svg.split("\n")]
    return re.sub(r' [dxy]="[^"]*"', rounded, " ".join(lines))


@cache
def _opened_files() -> set[str]:
    opened: set[str] = set()

    def record(event: str, arguments: tuple[Any, ...]) -> None:
        is_path = event == "open" and isinstance(arguments[0], str | os.PathLike)
        if is_path and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            opened.add(os.path.realpath(arguments[0]))

    sys.addaudithook(record)
    return opened


def _may_be_data(file: str) -> bool:
    """Libraries load lazily, so which of their files a script opens depends on what ran before."""
    is_metadata = Path(file).parent.name.endswith((".dist-info", ".egg-info"))
    is_of_library = is_metadata or file.startswith(_library_folders())
    return not (is_of_library or file.lower().endswith(NOT_DATA))


@cache
def _library_folders() -> tuple[str, ...]:
    import matplotlib

    homes = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    homes += [site.getusersitepackages(), matplotlib.get_cachedir(), matplotlib.get_configdir()]
    return (f"{STYLE.parents[1]}{os.sep}", *(os.path.realpath(home) + os.sep for home in homes))


@cache
def _set_style() -> None:
    import matplotlib.style

    matplotlib.style.use(["default", STYLE])


@contextmanager
def _clean_slate(folders: tuple[Path, ...]) -> Iterator[None]:
    """Make a figure come out the same whichever others this process drew before it."""
    import matplotlib
    import numpy

    matplotlib.use("svg")
    _set_style()
    random.seed(0)
    numpy.random.seed(0)
    sys.dont_write_bytecode = True
    for folder in map(str, folders):
        sys.path_importer_cache[folder] = FileFinder(folder, (_FreshLoader, [".py"]))
    path, modules = list(sys.path), set(sys.modules)
    sys.path[:0] = map(str, folders)
    try:
        with matplotlib.rc_context(), chdir(folders[0]), warnings.catch_warnings():
            yield
    finally:
        sys.path[:] = path
        for name in set(sys.modules) - modules:
            if _is_own(getattr(sys.modules[name], "__file__", None) or "", folders[-1]):
                del sys.modules[name]


def _is_own(file: str, folder: Path) -> bool:
    path = Path(file)
    return path.is_relative_to(folder) and "site-packages" not in path.relative_to(folder).parts


def _failure(fault: BaseException, request: Request) -> Failure:
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(fault.__traceback__)]
    detail = str(fault)
    if isinstance(fault, SyntaxError):
        places.append((fault.filename or "", fault.lineno))
        detail = fault.msg
    own = [(Path(file), line or 1) for file, line in places if _is_own(file, request.folders[-1])]
    path, line = own[-1] if own else (request.script, 1)
    seed = "" if request.seed is None else f" (with seed {request.seed})"
    return Failure(f"{type(fault).__name__}: {detail[:500]}{seed}", path, line)
