"""Write ids into the headings of a file, and change no other byte."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate

from build_deck.diagnostics import Report
from build_deck.markup.blocks.document import hidden_in
from build_deck.markup.comments import blanked
from build_deck.source.front_matter import split_front_matter
from build_deck.source.text import decode

HASHES = re.compile(r" *#{1,6}(?=[ \t\n])")
# What follows a heading's text: closing hashes and spaces, or spaces and a line of =.
HASHED_END = re.compile(r"(?<![ \t])(?:[ \t]++#++)?[ \t]*+\n")
UNDERLINED_END = re.compile(r"(?<!\s)\s*?\n {0,3}=+[ \t]*\n")


def with_ids(content: bytes, ids: Mapping[int, str]) -> bytes:
    """`ids` are by the line on which each heading starts."""
    _, body = split_front_matter(decode(content, Report("")), Report(""))
    starts = [0, *accumulate(len(line) + 1 for line in body.split("\n"))]
    shown = blanked(body, hidden_in(body), hides=r"(?s).") + "\n"
    lines = content.splitlines(keepends=True)
    for line, card_id in ids.items():
        hashes = HASHES.match(shown, starts[line - 1])
        end = (HASHED_END if hashes else UNDERLINED_END).search(
            shown, hashes.end() if hashes else starts[line - 1]
        )
        assert end
        number = bisect_right(starts, end.start()) - 1
        typed = lines[number].decode()
        # Counted from the line's end, as decoding drops marks from its start.
        at = len(typed.rstrip("\r\n")) - (starts[number + 1] - 1 - end.start())
        lines[number] = f"{typed[:at]} {{#{card_id}}}{typed[at:]}".encode()
    return b"".join(lines)
