"""Obsidian's wiki links, block ids and callouts, and what only looks like them."""

import re
from typing import NamedTuple

WIKI_LINK = re.compile(r"\[\[([^\[\]|\n]{1,999}?)(?:\\?\|([^\[\]\n]{0,999}))?\]\]")
# `[[1, 2]]`, `[[a, b]]`, `[["name"]]`, `[[ -f x ]]`, `[[:alpha:]]` and `[[...]]`
DATA = re.compile(
    r"""[-−]?[0-9.]{0,3}|(?:[-−]?[0-9.]+|[a-zA-Z]\d?|…)(?:[,;] ?(?:[-−]?[0-9.]+|[a-zA-Z]\d?|…))+"""
    r"""|(["']).*\1| .* |:\w+:"""
)
LONE_BLOCK_ID = re.compile(r"\^[a-zA-Z0-9-]+[ \t]*")
BLOCK_ID = re.compile(r"(?:(?<=\s)|(?<=\]\])|(?<=\$\$)|^)\^([a-zA-Z0-9-]+)\Z")
EXPONENT = re.compile(r"-?(?:[0-9]{1,5}[a-z]?|[a-zA-Z])(?:-\w)?|th|st|nd|rd")
CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\]([-+]?)(?!\()[ \t]*([^\n]*)\n?")
CARD_TAG = r"(?<!\S)#flashcards(?:/[\w/-]+)?(?![\w-])\s*"
NOTE_PATH = re.compile(r"[^:#]+\.md(?:#.*)?", re.I)


class WikiLink(NamedTuple):
    note: str  # empty for the file in which it stands
    places: tuple[str, ...]  # headings, one within the other, or `^block-id`

    @classmethod
    def parse(cls, target: str) -> "WikiLink":
        note, *places = (piece.strip() for piece in target.split("#"))
        return cls(note, tuple(filter(None, places)))

    @property
    def words(self) -> str:
        name = self.note.rpartition("/")[2] if _is_path(self.note) else self.note
        headings = [place for place in self.places if not place.startswith("^")]
        return " > ".join(filter(None, [name.removesuffix(".md"), *headings]))


def _is_path(note: str) -> bool:
    """`Biology/Cell`, but not `TCP/IP` or `I/O`, which other editors allow as names."""
    return "/" in note and not re.search(r"(?:^|[ (])[A-Z0-9]{1,4}/[A-Z0-9]{1,4}\b", note)


def wiki_words(link: re.Match[str], in_vault: bool) -> str | None:
    """What a match of WIKI_LINK shows, or None if it is no link."""
    before = link.string[link.start() - 1 : link.start()]
    is_index = before.isascii() and (before.isalnum() or before == ")")  # `x[[name]]` in R
    if link[2] is None and (DATA.fullmatch(link[1]) or (is_index and not in_vault)):
        return None
    if link[2] and link[1].startswith(" ") and link[2].endswith(" "):  # `[[ a || b ]]`
        return None
    if link[1].endswith("#"):  # `[[C#]]`
        return (link[2] or link[1]).strip()
    return (link[2] or "").strip() or WikiLink.parse(link[1]).words


def split_block_id(text: str) -> tuple[str, str]:
    """A paragraph less the id that ends it, and that id. `10 ^3` and `type ^C` have none."""
    if "^" not in text or not (found := BLOCK_ID.match(text, text.rfind("^"))):
        return text, ""
    rest = text[: found.start()]
    ends_sentence = rest.rstrip(" ")[-1:] in "\n.!?。]$"
    if EXPONENT.fullmatch(found[1]) and not (rest and ends_sentence):
        return text, ""
    return rest.rstrip(), found[1]
