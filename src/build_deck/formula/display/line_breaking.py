"""TeX with an estimate of its width, so that a calculation can be broken to fit a phone.

Widths are in digits. Brackets are `\\bigl(` and its like, never `\\left(`, as only those may span
a line break.
"""

import re
from collections.abc import Iterable
from enum import IntEnum

from msgspec import Struct

OPERATOR_WIDTH = 2.4
_BRACKET_WIDTH = 0.8
_NUMERIC_FRACTION = re.compile(r"\\frac\{([0-9.]+)\}\{([0-9.]+)\}")
_SCRIPT_SCALE = 0.72
_CONTINUATION_INDENT = 2.0


class Binding(IntEnum):
    """How tightly a piece holds together; a looser one needs brackets inside a tighter one."""

    SUM = 0
    NEGATIVE = 1
    PRODUCT = 2
    FRACTION = 3
    POWER = 4
    ATOM = 5


class Chunk(Struct, frozen=True):
    """What must stay on one line."""

    tex: str
    width: float
    depth: int = 0  # brackets that are open where it starts


class Box(Struct, frozen=True):
    chunks: tuple[Chunk, ...]
    binding: Binding = Binding.ATOM
    is_tall: bool = False

    @property
    def tex(self) -> str:
        return " ".join(chunk.tex for chunk in self.chunks)

    @property
    def width(self) -> float:
        return sum(chunk.width for chunk in self.chunks)


def box(tex: str, width: float, binding: Binding = Binding.ATOM, *, is_tall: bool = False) -> Box:
    return Box((Chunk(tex, width),), binding, is_tall)


def wrapped(
    inner: Box, before: str, after: str, widths: tuple[float, float], binding: Binding
) -> Box:
    chunks = list(inner.chunks)
    chunks[0] = Chunk(before + chunks[0].tex, chunks[0].width + widths[0], chunks[0].depth)
    chunks[-1] = Chunk(chunks[-1].tex + after, chunks[-1].width + widths[1], chunks[-1].depth)
    return Box(tuple(chunks), binding, inner.is_tall)


def bracketed(inner: Box, opener: str = "(", closer: str = ")") -> Box:
    width = _BRACKET_WIDTH
    if inner.is_tall:
        opener, closer, width = r"\biggl" + opener, r"\biggr" + closer, 1.5
    deeper = [Chunk(chunk.tex, chunk.width, chunk.depth + 1) for chunk in inner.chunks[1:]]
    inner = Box((inner.chunks[0], *deeper), inner.binding, inner.is_tall)
    opener += " " * opener[-1].isalpha()
    return wrapped(inner, opener, closer, (width, width), Binding.ATOM)


def at_least(binding: Binding, inner: Box) -> Box:
    return inner if inner.binding >= binding else bracketed(inner)


def infix(left: Box, sign: str, right: Box, binding: Binding) -> Box:
    """A line may break before the sign, and sooner before a + than before a product's dot."""
    width = 1.45 if sign == r"\cdot" else OPERATOR_WIDTH
    first = right.chunks[0]
    joint = Chunk(f"{sign} {first.tex}", first.width + width, int(binding > Binding.SUM))
    return Box((*left.chunks, joint, *right.chunks[1:]), binding, left.is_tall or right.is_tall)


def beside(left: Box, right: Box, binding: Binding, gap: str = "") -> Box:
    last, first = left.chunks[-1], right.chunks[0]
    joint = Chunk(
        last.tex + gap + first.tex, last.width + first.width + 0.35 * len(gap), last.depth
    )
    return Box(
        (*left.chunks[:-1], joint, *right.chunks[1:]), binding, left.is_tall or right.is_tall
    )


def listed(items: Iterable[Box]) -> Box:
    chunks: list[Chunk] = []
    is_tall = False
    for item in items:
        if chunks:
            chunks[-1] = Chunk(chunks[-1].tex + ",", chunks[-1].width + 0.9)
        chunks.append(Chunk(item.tex, item.width))
        is_tall |= item.is_tall
    return box(" ".join(c.tex for c in chunks), sum(c.width for c in chunks), is_tall=is_tall)


def _flattened(part: Box) -> Box:
    """7/12 reads better than a small stacked fraction inside another."""
    match = _NUMERIC_FRACTION.fullmatch(part.tex)
    return box(f"{match[1]}/{match[2]}", len(match[1] + match[2]) + 1) if match else part


def fraction(top: Box, bottom: Box) -> Box:
    top, bottom = _flattened(top), _flattened(bottom)
    tex = rf"\frac{{{top.tex}}}{{{bottom.tex}}}"
    tex = tex.replace(r"\bigg", r"\big")  # fractions inside it are set smaller
    return box(tex, max(top.width, bottom.width) + 0.9, Binding.FRACTION, is_tall=True)


def raised(base: Box, exponent: Box) -> Box:
    tex = exponent.tex.replace(r"\biggl", "").replace(r"\biggr", "")
    widths = (0, exponent.width * _SCRIPT_SCALE)
    return wrapped(at_least(Binding.ATOM, base), "", f"^{{{tex}}}", widths, Binding.POWER)


def lines_of(content: Box, room: float) -> list[Chunk] | None:
    """The fewest lines, broken outside brackets if possible, and evenly. None if it cannot fit."""
    fullest = _filled(content, room)
    if fullest is None or len(fullest) == 1:
        return fullest
    candidates = [fullest, *(_filled(content, room * share) for share in (0.9, 0.8, 0.7, 0.6))]
    return min(
        (lines for lines in candidates if lines and len(lines) == len(fullest)),
        key=lambda lines: (sum(line.depth for line in lines), -min(line.width for line in lines)),
    )


def _filled(content: Box, room: float) -> list[Chunk] | None:
    lines: list[Chunk] = []
    rest = list(content.chunks)
    while rest:
        count, width = 0, _CONTINUATION_INDENT * bool(lines)
        while count < len(rest) and width + rest[count].width <= room:
            width += rest[count].width
            count += 1
        if not count:
            return None
        if count < len(rest):
            count = min(range(count, count // 3, -1), key=lambda at: rest[at].depth)
        taken, rest = rest[:count], rest[count:]
        lines.append(
            Chunk(" ".join(c.tex for c in taken), sum(c.width for c in taken), taken[0].depth)
        )
    return lines
