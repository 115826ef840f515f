"""The markers of a cloze, `{{c1::text::hint}}`, and the rules that hold wherever one stands.

Which braces close a cloze depends on the text around them: see `markup/clozes.py` for prose and
code, and `tex/clozes.py` for a formula.
"""

import re
from collections.abc import Sequence

from msgspec import Struct

from build_deck import limits

OPENER = re.compile(r"\{\{c[0-9]++(?:, ?[0-9]++)*+::")
MARKER = re.compile(rf"({OPENER.pattern}|::|\}}\}})")
_SEVERAL = re.compile(r"\{\{c[0-9]+,")


class ClozeError(Exception):
    pass


class Cloze(Struct):
    """One whose end has not been reached."""

    numbers: tuple[int, ...]
    has_hint: bool = False


def opened(opener: str, around: Sequence[Cloze]) -> Cloze:
    """The cloze that `opener` starts inside those `around` it. Raises ClozeError."""
    typed = re.findall("[0-9]+", opener)
    if not all(len(digits) < 10 and 1 <= int(digits) <= limits.CLOZE_NUMBER for digits in typed):
        raise ClozeError(f"number a cloze from c1 to c{limits.CLOZE_NUMBER}")
    if any(outer.has_hint for outer in around):
        raise ClozeError("a cloze stands in another's hint; close the first with }}")
    cloze = Cloze(tuple(dict.fromkeys(map(int, typed))))
    if sum(len(each.numbers) for each in (*around, cloze)) > limits.CLOZE_NESTING:
        message = f"more than {limits.CLOZE_NESTING} clozes are open here, which is the limit"
        raise ClozeError(message + "; close each with }}")
    return cloze


def opener_of(numbers: Sequence[int]) -> str:
    return f"{{{{c{','.join(map(str, numbers))}::"


def with_single_numbers(field: str) -> str:
    """`{{c1,2::x}}` as `{{c1::{{c2::x}}}}`, which older Ankis read too."""
    if not _SEVERAL.search(field):
        return field
    pieces: list[str] = []
    stack: list[tuple[int, list[str]]] = []  # for each cloze, how many it stands for, and its hint
    for position, piece in enumerate(MARKER.split(field)):
        if position % 2 and piece.startswith("{{"):
            numbers = re.findall("[0-9]+", piece)
            stack.append((len(numbers), []))
            pieces += [opener_of([int(number)]) for number in numbers]
        elif stack and piece == "}}":
            count, hint = stack.pop()
            pieces += [*hint, piece] * count
        elif stack and (piece == "::" or stack[-1][1]):
            stack[-1][1].append(piece)
        else:
            pieces.append(piece)
    return "".join(pieces)


def without_markers(source: str) -> str:
    """A cloze's source less its markers and hints. Derived ids rest on this: it cannot change."""
    kept = []
    in_hint: list[bool] = []
    for number, piece in enumerate(MARKER.split(source)):
        is_marker = number % 2
        if is_marker and piece.startswith("{{"):
            in_hint.append(False)
        elif is_marker and in_hint and piece == "}}":
            in_hint.pop()
        elif is_marker and in_hint:
            in_hint[-1] = True
        elif not (in_hint and in_hint[-1]):
            kept.append(piece)
    return "".join(kept)
