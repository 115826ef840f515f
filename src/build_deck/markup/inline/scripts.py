"""Single tildes and carets: Pandoc's `H~2~O` and `m^2^`, GitHub's `~gone~`, or only `5~10 mg`."""

import re

from build_deck.markup.blocks.tree import Block
from build_deck.markup.inline.run import Run

# Not `1~3岁，4~6岁`, `T1~T2~T3` or `a~z,A~Z`.
SUBSCRIPT = re.compile(
    r"(?<=[a-zA-Zα-ωΑ-Ω)\]])~([-+−]?[a-zA-Zα-ω0-9.()+-]{1,12}+|\w{1,3},\w{1,3}(?=~(?!\w)))~(?!~)"
)
# Not `x^2+y^2` or `a^b^c`, but the isotope `^14^C` and `SO~4~^2-^`.
SUPERSCRIPT = re.compile(
    r"(?<=[\w)~])\^([-+−]|[-+−]?[a-zA-Z0-9.]{1,12}+[-+−]?)\^(?![\w({\\]|-\w)"
    r"|(?<![^\s(])\^([0-9]{1,3}m?)\^(?=[A-Z])"
)
STRUCK = re.compile(r"(?<![^\s(\[*_\"«>])~(?![\s\d/.~$€£])[^~]*+(?<![\s(])~(?![\w~])")
# Not the patterns `^[a-z]+` and `^[aeiou]`, nor `x^[n]`.
INLINE_FOOTNOTE = re.compile(r"\^\[((?:[^\[\]]++|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\]){1,200}+)\]")


def _is_footnote(found: re.Match[str]) -> bool:
    text, before = found[1], found.string[max(found.start() - 2, 0) : found.start()]
    if found.string.startswith(("+", "*", "{", "$"), found.end()):
        return False
    has_words = re.search(
        r"[^\W\d_]{2}[^\W_]*[.,:;]? \S| [^\W\d_]{2}|[^\x00-\u03ff]|://|\[\[", text
    )
    follows_word = re.fullmatch(r"\S[^\s^(/\"']", before) and re.search("[a-zA-Z]{3}", text)
    return bool(has_words or follows_word)


def read_caret(run: Run, found: re.Match[str]) -> int:
    note = INLINE_FOOTNOTE.match(run.text, found.start())
    if note and _is_footnote(note):
        line = run.line(found.start())
        text = Block("paragraph", line, line, note[1])
        run.hold(run.context.cite(Block("footnote", line, line, children=(text,))))
        return note.end()
    if raised := SUPERSCRIPT.match(run.text, found.start()):
        run.hold(f"<sup>{raised[1] or raised[2]}</sup>")
        return raised.end()
    return run.plain(found)


def read_tilde(run: Run, found: re.Match[str]) -> int:
    if found.end() == run.strike_end:
        return run.plain(found)
    if lowered := SUBSCRIPT.match(run.text, found.start()):
        run.hold(f"<sub>{lowered[1]}</sub>")
        return lowered.end()
    if struck := STRUCK.match(run.text, found.start()):
        run.strike_end = struck.end()
        return run.plain(found)
    return run.literal(found)
