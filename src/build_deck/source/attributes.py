"""The `{#id flag key=value}` that closes a card's heading."""

import re
from unicodedata import category, normalize

from msgspec import Struct

from build_deck.diagnostics import Report, excerpt, suggestion
from build_deck.markup.obsidian import split_block_id
from build_deck.source.names import tag_names

GROUP = re.compile(r"(?<![\\{])\{[ \t]*+((?:(?:\.[\w-]++|-)[ \t]++)*+)#([^{}]*)\}$")
# What Pandoc's headings carry beside an id.
PANDOC = re.compile(r"-|\.[\w-]+|(?:class|data-[\w-]+|dir|label|lang|number|style)=.+")
WITHOUT_ID = re.compile(r"(?<=\s)\{(?:reverse|drill|unchecked|tags=|tested=)[^{}]*\}$")
MISPLACED = re.compile(r"(?<!\S)\{#[\w-]+(?: [^{}]*)?(?:\}|$)")
WORD = re.compile(r'(?:[^\s"]++|"[^"]*"|")+')
FLAGS = ("reverse", "drill", "unchecked")
KNOWN = "reverse, tags=a,b, drill, tested=NAME and unchecked"


class Attributes(Struct, frozen=True):
    id: str = ""
    tags: tuple[str, ...] = ()
    reverse: bool = False
    drill: bool = False
    unchecked: bool = False
    tested: str | None = None


def split_attributes(heading: str, line: int, report: Report) -> tuple[str, Attributes]:
    """The heading's own text, and its attributes."""
    # Obsidian puts a block id after the attributes when a note links to the heading.
    text = split_block_id(heading)[0]
    group = GROUP.match(text, text.rfind("{"))
    if not group:
        outside_code = re.sub(r"`[^`]*`|\$[^$]*\$", "", heading)
        if stray := WITHOUT_ID.search(heading) or MISPLACED.search(outside_code):
            report.warning(
                line,
                f"'{excerpt(stray[0])}' shows as text; attributes start with the id and close the "
                "heading, as in {#my-id reverse}",
            )
        return heading, Attributes()
    typed = normalize("NFC", f"#{group[2]} {group[1]}")
    card_id, *words = WORD.findall(typed)
    card_id = card_id[1:]
    letters = card_id.replace("-", "").replace("_", "")
    if not (letters.isalnum() or (card_id and all(category(s)[0] in "LMN" for s in letters))):
        report.error(line, f"the id '{excerpt(card_id)}' must be letters, digits, - and _")
    flags, tags, tested = set(), [], None
    for word in words:
        key, _, value = word.partition("=")
        if word.lower() in FLAGS:
            flags.add(word.lower())
        elif key.lower() == "tags" and value:
            tags += value.split(",")
        elif key.lower() == "tested" and value:
            tested = value
        elif not PANDOC.fullmatch(word) or word[1:].lower() in FLAGS:
            meant = suggestion(key.lower(), (*FLAGS, "tags=", "tested="))
            advice = f"did you mean {meant}?" if meant else f"use {KNOWN}, with no space in a value"
            report.error(line, f"'{excerpt(word)}' is no attribute; {advice}")
    return heading[: group.start()].rstrip(), Attributes(
        id=card_id,
        tags=tag_names(tags, line, report) if tags else (),
        reverse="reverse" in flags,
        drill="drill" in flags,
        unchecked="unchecked" in flags,
        tested=tested,
    )
