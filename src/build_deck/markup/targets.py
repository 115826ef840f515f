"""Where a link or an image points: `(address "title")`, or the same after `[label]:`."""

import re
from html import unescape
from html.entities import html5
from typing import NamedTuple


class Link(NamedTuple):
    address: str
    title: str


def _bare(depth: int) -> str:
    """An address whose brackets pair up, and nest no deeper than this."""
    nested = rf"|\({_bare(depth - 1)}*+\)" if depth else ""
    return rf"(?:[^\x00-\x20\x7f()\\]++|\\[^ ]{nested})"


_TITLE = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\((?:[^()\\]|\\.)*+\)"""
_TARGET = rf"(?:<((?:[^\n<>\\]|\\.)*+)>|(?!<)({_bare(5)}++))(?:[ \t\n]++({_TITLE}))?"
INLINE = re.compile(rf"\([ \t\n]*+(?:{_TARGET})?[ \t\n]*+\)", re.S)
ENTITY = re.compile(r"&(?:#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|(\w{1,32};))")
RUNS_CODE = re.compile(r"\s*(?:javascript:|vbscript:|file:|data:(?!image/))", re.I)


def label_key(label: str) -> str:
    return " ".join(label.split()).casefold()


def character_of(entity: re.Match[str]) -> str:
    """For a match of ENTITY. An unknown name stays as typed."""
    return unescape(entity[0]) if entity[1] is None or entity[1] in html5 else entity[0]


def unescaped(text: str) -> str:
    if "\\" not in text and "&" not in text:
        return text
    pieces = re.split(r"\\([!-/:-@\[-`{-~])", text)
    return "".join(
        piece if at % 2 else ENTITY.sub(character_of, piece) for at, piece in enumerate(pieces)
    )


def inline_link(text: str, position: int) -> tuple[Link, int] | None:
    """The link in the round brackets at `position`, and where they end."""
    found = INLINE.match(text, position)
    return (_link(found), found.end()) if found else None


def defined_link(text: str, position: int) -> tuple[Link, int] | None:
    """The link that fills the rest of a line, or of the next ones, and where it ends."""
    found = re.compile(rf"[ \t\n]*+{_TARGET}[ \t]*+$", re.S | re.M).match(text, position)
    if not found or RUNS_CODE.match((link := _link(found)).address):
        return None
    return link, found.end()


def _link(found: re.Match[str]) -> Link:
    angled, bare, title = found.groups("")
    return Link(unescaped(angled or bare), unescaped(title[1:-1]))
