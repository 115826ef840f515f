"""Clozes inside a formula.

Their markers become control characters, so that their braces are not taken for TeX's while macros
are expanded.
"""

import re
from collections.abc import Callable

from msgspec import Struct

from build_deck.cloze import OPENER, Cloze, ClozeError, opened
from build_deck.tex.tokens import TexError

OPEN, BODY, HINT, CLOSE = "\x04", "\x05", "\x06", "\x07"
MARKED_OPENER = re.compile(f"{OPEN}([0-9,]+){BODY}")
PIECE = re.compile(rf"{OPENER.pattern}|::|\\[a-zA-Z]+|\\.|.", re.S)
INNERMOST = re.compile(
    f"{OPEN}([0-9,]+){BODY}([^{OPEN}{HINT}{CLOSE}]*)(?:{HINT}([^{CLOSE}]*))?{CLOSE}"
)


class _Level(Struct):
    """A cloze, or a brace group."""

    cloze: Cloze | None
    owed_outside: int  # the arguments that a command still expects once this level ends
    is_argument: bool = False


def mark_clozes(tex: str, argument_count: Callable[[str], int]) -> str:
    pieces = PIECE.findall(tex)[::-1]
    done: list[str] = []
    levels: list[_Level] = []
    owed = 0
    while pieces:
        piece = pieces.pop()
        inner = levels[-1] if levels else None
        if piece.startswith("{{"):
            cloze = _opened(piece, levels)
            # Anki hides a cloze as [...], which must neither be split nor pass for an option.
            levels.append(_Level(cloze, max(owed - 1, 0), is_argument=owed > 0))
            done.append(f"{'{' * (owed > 0)}{OPEN}{','.join(map(str, cloze.numbers))}{BODY}")
            owed = 0
        elif inner and inner.cloze and piece == "::" and not inner.cloze.has_hint:
            inner.cloze.has_hint = True
            done.append(HINT)
        elif inner and inner.cloze and piece == "}" and pieces[-1:] == ["}"]:
            pieces.pop()
            done.append(CLOSE + "}" * inner.is_argument)
            owed = levels.pop().owed_outside
        else:
            done.append(piece)
            if piece == "{":
                levels.append(_Level(None, max(owed - 1, 0)))
                owed = 0
            elif piece == "}" and inner and not inner.cloze:
                owed = levels.pop().owed_outside
            elif not piece.isspace():
                starts_next = 1 if piece in ("^", "_", "\\\\") else argument_count(piece)
                owed = starts_next or max(owed - 1, 0)
    if any(level.cloze for level in levels):
        raise TexError("a cloze in this formula is never closed; add }} before the formula ends")
    return "".join(done)


def _opened(opener: str, levels: list[_Level]) -> Cloze:
    try:
        return opened(opener, [level.cloze for level in levels if level.cloze])
    except ClozeError as fault:
        raise TexError(str(fault)) from None


def cloze_numbers(marked: str) -> set[int]:
    if OPEN not in marked:
        return set()
    return {int(n) for numbers in MARKED_OPENER.findall(marked) for n in numbers.split(",")}


def as_shown(marked: str, hidden: int | None = None) -> str:
    """The TeX that MathJax gets on the card that hides the given cloze, or on the back."""

    def resolve(found: re.Match[str]) -> str:
        if str(hidden) in found[1].split(","):
            return f"[{_hint_tex(found[3]) if found[3] else '...'}]"
        return f" {found[2]} "

    while OPEN in marked and INNERMOST.search(marked):
        marked = INNERMOST.sub(resolve, marked)
    return marked


def with_anki_markers(marked: str) -> str:
    """The TeX for a cloze note's text, where only the markers may hold `}}` or `::`."""
    tex = re.sub(
        f"(?<=[}}])(?=[}}{CLOSE}])|(?<=:)(?=[:{HINT}])|(?<=[{BODY}{HINT}])(?=:)", " ", marked
    )
    # Anki drops a marker without a trace, which would join a command to the next letter.
    tex = re.sub(f"(\\\\[a-zA-Z]+)(?=[{OPEN}{HINT}{CLOSE}])", r"\1 ", tex)
    tex = re.sub(f"{HINT}([^{CLOSE}]*)", lambda hint: f"::{_hint_tex(hint[1])} ", tex)
    return MARKED_OPENER.sub(r"{{c\1::", tex).replace(CLOSE, "}}")


def _hint_tex(hint: str) -> str:
    is_prose = re.search(r"[^\W\d_]{2}", hint) and not re.search(
        r"[\\^_{}$]", re.sub(r"\$[^$]*\$", "", hint)
    )
    return f"\\text{{{hint}}}" if is_prose else hint
