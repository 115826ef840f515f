"""What stands in converted HTML as a numbered slot, to be filled when the card is rendered."""

import re
from typing import Literal

from msgspec import Struct

# Sources cannot hold control characters, so no text is mistaken for a slot.
SLOT = re.compile("\x02(\\d+)\x03")


def slot(number: int) -> str:
    return f"\x02{number}\x03"


class Math(Struct, frozen=True):
    tex: str
    line: int
    display: bool


class Code(Struct, frozen=True):
    text: str
    language: str
    line: int
    inserts: tuple[tuple[int, str], ...] = ()  # by offset, the HTML of its clozes' markers


class Image(Struct, frozen=True):
    source: str  # a path or an address; `[[name]]` for a wiki embed
    alt: str
    line: int
    attributes: tuple[tuple[str, str], ...] = ()


class ClozeMark(Struct, frozen=True):
    role: Literal["open", "hint", "close"]
    line: int
    numbers: tuple[int, ...] = ()


class Tag(Struct, frozen=True):
    """A tag of the author's own that may be harmless HTML, if it turns out to have a partner."""

    name: str
    source: str
    closes: bool
    line: int
    is_certain: bool  # in a block of HTML, where it needs no partner


Atom = Math | Code | Image | ClozeMark | Tag
