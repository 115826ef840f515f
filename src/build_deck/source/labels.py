"""What a file says of itself that decides whether it is read, found without parsing its cards."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from build_deck.diagnostics import Report, SourceError
from build_deck.source.front_matter import find_front_matter
from build_deck.source.settings import compose, is_null
from build_deck.source.text import decode, read_source

# For each key, the answer that keeps a file out. Whatever is not a no counts as a yes.
WITHHOLDING = {
    "draft": (True, "a draft"),
    "private": (True, "private"),
    "publish": (False, "not to be published"),
    "published": (False, "not to be published"),
    "excalidraw-plugin": (True, "Excalidraw drawing"),
}
NO = re.compile(r"(?:false|no?|off|0)(?![\w.-])")
MENTION = re.compile("|".join([*WITHHOLDING, "flashcards"]), re.I)
TAG = r"flashcards(?![\w-])"
FENCE = r"^[ \t>]*+(?P<fence>```+|~~~+)[^`\n]*+$.*?(?:^[ \t>]*+(?P=fence)|\Z)"
CODE_OR_TAG = re.compile(rf"{FENCE}|`[^`\n]*+`|(?<![^\s%])(?P<tag>#{TAG})", re.I | re.M | re.S)


class Labels(NamedTuple):
    withheld: str = ""  # the reason
    is_flashcards: bool = False


def labels_of(path: Path, *, in_vault: bool) -> Labels:
    try:
        content = read_source(path)
    except SourceError:
        return Labels()  # reading its cards reports that
    if not in_vault and b"---" not in content:
        return Labels()
    # A private file stays out even if it is not UTF-8. Any other is refused when it is compiled.
    text = decode(content.decode(errors="replace").replace("\0", "").encode(), Report(""))
    withheld, is_tagged = "", False
    for key, values in _entries(text):
        if key in ("tags", "tag"):
            is_tagged |= any(re.search(rf"(?<![^\s,#]){TAG}", value) for value in values)
        elif key in WITHHOLDING and values:
            answer, reason = WITHHOLDING[key]
            withheld = reason if (not NO.match(values[0])) == answer else withheld
    if in_vault and not is_tagged and "#flashcards" in text.lower():
        is_tagged = any(found["tag"] for found in CODE_OR_TAG.finditer(text))
    return Labels(withheld, in_vault and is_tagged)


def _entries(text: str) -> list[tuple[str, list[str]]]:
    """The front matter's keys and values, in lower case."""
    node = None
    with suppress(SourceError):  # reading the file's cards reports it
        if (found := find_front_matter(text)) and MENTION.search(found.block):
            node = compose(found.block, found.first_line)
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [("".join(_texts(key)), _texts(value)) for key, value in pairs]


def _texts(node: yaml.Node) -> list[str]:
    items = dict.fromkeys(node.value) if isinstance(node, yaml.SequenceNode) else [node]
    scalars = (item for item in items if isinstance(item, yaml.ScalarNode) and not is_null(item))
    return [text for item in scalars if (text := item.value.strip().lower())]
