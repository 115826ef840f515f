"""What the compiler has to say about a source, and where."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from msgspec import Struct

from build_deck import limits

Severity = Literal["error", "warning"]


class Diagnostic(Struct, frozen=True):
    """A finding at a line of a file. The message says how to mend it, and may run over lines."""

    path: str
    line: int
    severity: Severity
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.severity}: {self.message}"


def error(path: str, line: int, message: str) -> Diagnostic:
    return Diagnostic(path, line, "error", message)


def warning(path: str, line: int, message: str) -> Diagnostic:
    return Diagnostic(path, line, "warning", message)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


class Report:
    """Collects the findings in one file."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.found: list[Diagnostic] = []

    def error(self, line: int, message: str) -> None:
        self.add(error(self.path, line, message))

    def warning(self, line: int, message: str) -> None:
        self.add(warning(self.path, line, message))

    def add(self, diagnostic: Diagnostic) -> None:
        self.found.append(diagnostic)


class CardReport(Report):
    """Gives up on a card that is nothing but faults."""

    def add(self, diagnostic: Diagnostic) -> None:
        if len(self.found) == limits.FINDINGS_PER_CARD:
            message = (
                f"this card has over {limits.FINDINGS_PER_CARD:,} faults; is it a card at all?"
            )
            raise SourceError(
                self.found[0].line, f"{message} If it is data, put it in a code block"
            )
        super().add(diagnostic)


class SourceError(Exception):
    """A fault after which the rest of a card or file cannot be read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
        self.message = message


class UsageError(Exception):
    """The command line asks for something that cannot be done."""


def excerpt(text: str, width: int = 60) -> str:
    """An author's text, short enough to quote in a message."""
    text = " ".join(text[: 20 * width].split())
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100], list(known), n=1, cutoff=cutoff)), None)


def capped(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The diagnostics by file and line; past a file's first hundred, only their count."""
    shown = []
    ordered = sorted(dict.fromkeys(diagnostics), key=lambda found: (found.path, found.line))
    for path, group in groupby(ordered, key=lambda found: found.path):
        of_file = list(group)
        shown += of_file[: limits.DIAGNOSTICS_PER_FILE]
        if rest := of_file[limits.DIAGNOSTICS_PER_FILE :]:
            make = error if has_errors(rest) else warning
            message = f"{len(rest)} more from here on; mend those above and run again to see them"
            shown.append(make(path, rest[0].line, message))
    return shown
