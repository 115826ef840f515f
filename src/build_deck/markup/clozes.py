"""Follow clozes through prose, and through a code block that is marked `cloze`."""

import re
from collections.abc import Callable
from html import escape

from msgspec import Struct
from msgspec.structs import replace

from build_deck.cloze import OPENER, Cloze, ClozeError, opened, opener_of
from build_deck.diagnostics import Report, SourceError
from build_deck.markup.atoms import ClozeMark, Code

NEAR_MISS = r"\{\{ ?[cC] ?[0-9][0-9, ]{0,20}:"
CODE_PIECE = re.compile(rf"{OPENER.pattern}|::|\}}+|[{{\[\]\n]|[^{{}}\[\]:\n]+|:")
# In these `::` is an operator, so a cloze in their code has no hint.
SCOPING_LANGUAGES = {
    *("c#", "c++", "cc", "clojure", "cpp", "cs", "csharp", "css", "cxx", "fortran", "fsharp"),
    *("haskell", "hpp", "hs", "java", "julia", "kotlin", "ocaml", "perl", "php", "postgresql"),
    *("powershell", "r", "rb", "rs", "ruby", "rust", "scala", "scss", "sql", "tcl"),
}


class _Open(Struct):
    cloze: Cloze
    line: int
    braces: int = 0


class OpenClozes:
    def __init__(self) -> None:
        self._stack: list[_Open] = []

    @property
    def is_in_hint(self) -> bool:
        return bool(self._stack) and self._stack[-1].cloze.has_hint

    def open(self, opener: str, following: str, line: int, report: Report) -> ClozeMark:
        if following.startswith("}}"):
            report.error(line, "this cloze is empty; put the text to hide after ::")
        try:
            cloze = opened(opener, [outer.cloze for outer in self._stack])
        except ClozeError as fault:
            raise SourceError(line, str(fault)) from None
        self._stack.append(_Open(cloze, line))
        return ClozeMark("open", line, cloze.numbers)

    def starts_hint(self) -> bool:
        """Whether a `::` here starts a hint; if so, the hint is open from now on."""
        if not self._stack or self.is_in_hint:
            return False
        self._stack[-1].cloze.has_hint = True
        return True

    def opening_brace(self) -> None:
        if self._stack:
            self._stack[-1].braces += 1

    def closing_braces(self, count: int) -> list[bool]:
        """Read a run of `}`: True for each pair that closes a cloze, False for each literal one."""
        reading = []
        while count and self._stack:
            cloze = self._stack[-1]
            # Braces in a cloze pair up first, unless that would leave half a closer over.
            if count >= 2 and (not cloze.braces or (count, cloze.braces) == (2, 1)):
                self._stack.pop()
                reading.append(True)
                count -= 2
            else:
                cloze.braces = max(cloze.braces - 1, 0)
                reading.append(False)
                count -= 1
        return reading + [False] * count

    def finish(self, report: Report) -> None:
        for left in self._stack:
            opener = opener_of(left.cloze.numbers)
            report.error(left.line, f"the cloze {opener} is never closed; add }}}}")
        self._stack.clear()


def with_clozes(code: Code, add: Callable[[ClozeMark], str], report: Report) -> Code:
    """The code with its markers and hints set apart, as they would mislead the highlighter."""
    clozes, line, brackets = OpenClozes(), code.line, 0
    has_hints = code.language.lower() not in SCOPING_LANGUAGES
    kept: list[str] = []
    length = 0
    inserts: list[tuple[int, str]] = []

    def keep(text: str, in_hint: bool) -> None:
        nonlocal length
        if in_hint:
            inserts.append((length, escape(text, quote=False)))
        else:
            kept.append(text)
            length += len(text)

    for found in CODE_PIECE.finditer(code.text):
        piece, in_hint = found[0], clozes.is_in_hint
        if piece.startswith("{{"):
            following = code.text[found.end() : found.end() + 2]
            inserts.append((length, add(clozes.open(piece, following, line, report))))
            brackets = 0
        elif piece == "::" and has_hints and brackets <= 0 and clozes.starts_hint():  # not v[::2]
            inserts.append((length, add(ClozeMark("hint", line))))
        elif piece[0] == "}":
            for closes in clozes.closing_braces(len(piece)):
                if closes:
                    inserts.append((length, add(ClozeMark("close", line))))
                    in_hint = False
                else:
                    keep("}", in_hint)
        else:
            if piece == "{":
                clozes.opening_brace()
            brackets += (piece == "[") - (piece == "]")
            line += piece == "\n"
            keep(piece, in_hint)
    clozes.finish(report)
    return replace(code, text="".join(kept), inserts=tuple(inserts))
