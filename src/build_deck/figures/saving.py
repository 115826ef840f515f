"""`savefig`, less the work that matplotlib repeats. The tests hold the result against its own.

Left alone, it draws a figure twice, places the ticks a dozen times, and measures and shapes each
label anew in every figure.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Any

import matplotlib
import numpy as np
from matplotlib.axis import Axis
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.font_manager import FontManager, FontProperties
from matplotlib.ft2font import FT2Font
from matplotlib.markers import MarkerStyle
from matplotlib.mathtext import MathTextParser
from matplotlib.spines import Spine
from matplotlib.textpath import TextToPath
from matplotlib.transforms import Bbox, BboxBase

Method = Callable[..., Any]

TEXT_SETTINGS = [name for name in matplotlib.rcParams if name.startswith(("font", "math", "text"))]
# For each choice of those settings, the answers of each method.
_answers: dict[tuple[str, str], dict[Hashable, Any]] = defaultdict(dict)


def save_svg(figure: Any, file: IO[str], **options: Any) -> None:
    with ExitStack() as stack:
        for owner, name, shortcut in SHORTCUTS:
            stack.enter_context(_replaced(owner, name, shortcut))
        if "bbox_inches" not in options:
            _lay_out(figure)
        figure.savefig(file, format="svg", **options)


def _lay_out(figure: Any) -> None:
    """For good: `savefig` would rehearse the whole drawing to get this done."""
    if matplotlib.rcParams["savefig.bbox"] or not (engine := figure.get_layout_engine()):
        return
    canvas, dpi = figure.canvas, figure.dpi
    figure.dpi = FigureCanvasSVG(figure).fixed_dpi
    if figure.axes:
        with suppress(ValueError):  # as in Figure.draw
            engine.execute(figure)
    figure.set_canvas(canvas)
    figure.dpi = dpi
    with matplotlib.rc_context(
        {"figure.autolayout": False, "figure.constrained_layout.use": False}
    ):
        figure.set_layout_engine(None)


@contextmanager
def _replaced(owner: type, name: str, shortcut: Callable[[Method], Method]) -> Iterator[None]:
    """Some of the methods are private, and a matplotlib without one is merely slower."""
    if method := vars(owner).get(name):
        setattr(owner, name, shortcut(method))
    try:
        yield
    finally:
        if method:
            setattr(owner, name, method)


def _once(method: Method, whose: Callable[[Any], Hashable] = type) -> Method:
    """For a method whose answer follows from its arguments, `whose(self)` and the text settings."""
    answers = _answers[repr([matplotlib.rcParams[name] for name in TEXT_SETTINGS]), method.__name__]

    def remembering(self: object, *given: Any, **named: Any) -> Any:
        frozen = [a.copy() if isinstance(a, FontProperties) else a for a in given]
        key = (whose(self), *frozen, repr(named) if named else "")
        if key not in answers:
            answers[key] = method(self, *given, **named)
        return answers[key]

    return remembering


def _shaped_once(method: Method) -> Method:
    shape = _once(method)

    def shaped(
        self: object,
        font: object,
        s: str,
        glyph_map: Any = None,
        return_new_glyphs_only: bool = False,
        **style: Any,
    ) -> Any:
        if not return_new_glyphs_only:
            return method(self, font, s, glyph_map, **style)
        places, outlines, rules = shape(self, font, s, **style)
        return places, {k: v for k, v in outlines.items() if k not in (glyph_map or ())}, rules

    return shaped


def _until_moved(method: Method) -> Method:
    """For a part of axes. In a finished figure, nothing changes but the axes' places."""
    last: dict[object, tuple[object, Any]] = {}

    def remembering(part: Any, *given: Any, **named: Any) -> Any:
        axes = part.axes
        if axes.name != "rectilinear":
            return method(part, *given, **named)
        # The second pass of a layout mostly differs from the first by rounding errors alone.
        place = axes.bbox.get_points().round(9).tobytes(), axes.viewLim.get_points().tobytes()
        if part not in last or last[part][0] != place:
            last[part] = place, method(part, *given, **named)
        return last[part][1]

    return remembering


def _shared_marker(method: Method) -> Method:
    """Each new tick takes a deep copy of the first one's marker, which never changes."""

    def set_marker(self: MarkerStyle, marker: object) -> None:
        if isinstance(marker, MarkerStyle):
            vars(self).update(vars(marker))
        else:
            method(self, marker)

    return set_marker


def _union_at_once(method: Method) -> Method:
    """In place of four calls to numpy for each box."""

    def union(boxes: Sequence[BboxBase]) -> Any:
        if not len(boxes):
            return method(boxes)
        corners = np.concatenate([box.get_points() for box in boxes])
        return Bbox(np.array([corners.min(axis=0), corners.max(axis=0)]))

    return staticmethod(union)


SHORTCUTS: list[tuple[type, str, Callable[[Method], Method]]] = [
    (FontManager, "_find_fonts_by_props", _once),
    (FT2Font, "get_sfnt_table", lambda method: _once(method, whose=lambda font: font)),
    (MathTextParser, "parse", lambda method: _once(method, whose=lambda parser: str(vars(parser)))),
    (TextToPath, "get_text_width_height_descent", _once),
    (TextToPath, "get_glyphs_with_font", _shaped_once),
    (Axis, "_update_ticks", _until_moved),
    (Axis, "_get_ticklabel_bboxes", _until_moved),
    (Spine, "get_window_extent", _until_moved),
    (MarkerStyle, "_set_marker", _shared_marker),
    (BboxBase, "union", _union_at_once),
]
