"""`@name@` in a card's HTML: a value that its figure returns."""

import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape

from build_deck.render.escaping import disarm

_PLACEHOLDER = re.compile(r"@([A-Za-z][A-Za-z0-9_]*)@")
_PIECES = re.compile(
    r"(?P<code><code>.*?</code>)|(?P<math>\\\((?:[^\\]|\\.)*?\\\)|\\\[(?:[^\\]|\\.)*?\\\])"
    r"|(?P<tag><[^<>]*>)|[^<\\]+",
    re.S,
)
_FIT_FOR_MATH = re.compile(r"[^\W_]*(?:[-+−.,/%() ][^\W_]*)*")


class UnfitForMath(Exception):
    """Its argument is the name of a value that TeX would take for markup."""


def placeholders(html: str) -> list[str]:
    if not _PLACEHOLDER.search(html):
        return []
    pieces = (piece[0] for piece in _PIECES.finditer(html) if not piece["code"])
    return [name for piece in pieces for name in _PLACEHOLDER.findall(piece)]


@lru_cache(maxsize=1000)
def _as_text(value: str) -> str:
    text = re.sub(r"(?<![\w-])-(?=[0-9])", "−", value)
    return disarm(escape(text), in_cloze=True).replace(":", "&#58;")


def with_values(html: str, values: Mapping[str, str]) -> str:
    """A value is text, whatever it holds. Code shows a placeholder as typed."""

    def in_text(found: re.Match[str]) -> str:
        return _as_text(values[found[1]])

    def in_tag(found: re.Match[str]) -> str:
        return re.sub(r"[^\w .,%-]", lambda sign: f"&#{ord(sign[0])};", values[found[1]])

    def in_math(found: re.Match[str]) -> str:
        if not _FIT_FOR_MATH.fullmatch(text := values[found[1]]):
            raise UnfitForMath(found[1])
        tex, before = text.replace("%", r"\%"), found.string[: found.start()]
        if before.rstrip().endswith(("^", "_")):
            return f"{{{tex}}} "  # the space keeps it from closing a cloze
        return " " * bool(re.search(r"\\[a-zA-Z]+$", before)) + tex

    def filled(piece: re.Match[str]) -> str:
        if "@" not in piece[0] or piece["code"]:
            return piece[0]
        spell = in_math if piece["math"] else in_tag if piece["tag"] else in_text
        return _PLACEHOLDER.sub(spell, piece[0])

    return _PIECES.sub(filled, html) if _PLACEHOLDER.search(html) else html
