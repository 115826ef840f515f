"""Places in TeX, and the errors that point at them."""

from typing import NamedTuple

from msgspec import Struct

from build_deck.diagnostics import excerpt


class Source(Struct, frozen=True):
    """A piece of TeX: the formula itself, or a cell in the table's row at position `row`."""

    tex: str
    row: int | None = None


class Span(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.tex[self.start : self.end]

    @property
    def excerpt(self) -> str:
        """The text on one line, short enough to quote in a sentence."""
        return excerpt(self.text)

    def through(self, last: "Span") -> "Span":
        return Span(self.source, self.start, max(self.end, last.end))


class FormulaError(Exception):
    """Something that the author must mend, said in the author's terms.

    Code that works on values alone raises it without a place; the evaluator adds that.
    """

    def __init__(self, message: str, span: Span | None = None, row: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.span = span
        self.row = row


class UndeclaredSymbol(FormulaError):
    """The table gives no value for a symbol."""


class ShapeMismatch(FormulaError):
    """A value is not of the shape that an operation needs."""


class LimitExceeded(FormulaError):
    """The formula asks for more than `limits` allows."""


class Overflow(FormulaError):
    def __init__(self) -> None:
        super().__init__("this overflows (the limit is 1.8e308); choose smaller example values")


class DivisionByZero(FormulaError):
    def __init__(self) -> None:
        super().__init__("this divides by zero; choose other example values")


class LogOfZero(FormulaError):
    """Forgiven where the logarithm is multiplied by zero."""
