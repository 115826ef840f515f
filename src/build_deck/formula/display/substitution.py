"""A worked example as the learner sees it: the formula with its numbers put in."""

from functools import partial
from itertools import pairwise, product

from msgspec import Struct
from msgspec.structs import replace

from build_deck.formula.compute.values import number, sized
from build_deck.formula.display import line_breaking
from build_deck.formula.display.entries import entries_of
from build_deck.formula.display.line_breaking import OPERATOR_WIDTH, Binding, Box, Chunk, box
from build_deck.formula.display.printing import Detail, Printer, negated, number_box
from build_deck.formula.display.units import UnitPrinter, with_unit
from build_deck.formula.errors import FormulaError, Source
from build_deck.formula.examples.computed import Computed, Worked, stated_of
from build_deck.formula.examples.constants import constant
from build_deck.formula.parsing.cells import Given
from build_deck.formula.parsing.stated import ROUNDING, Stated, is_exactly, literal_of
from build_deck.formula.parsing.symbols import Row
from build_deck.formula.parsing.units import NO_UNIT
from build_deck.formula.syntax.tokenizer import tokenize
from build_deck.formula.syntax.tokens import Tokens
from build_deck.formula.syntax.tree import Number

LINE_WIDTH = 31  # digits that fit across a phone of 320 px
_MAX_LINES = 3  # of one calculation, before its result
_MAX_STEPS = 10_000  # an example that takes more has too many terms to show
_MIN_FIRST_LINE = 3  # less detail reads better than "1" alone above "- a wide fraction"
_MAX_NAME_WIDTH = 8  # a wider name gets a line to itself
_EQUAL = 1e-12  # tight enough that adding 10^{-8} to a divisor shows as \approx
_CONTINUATION = r"&\quad {}"  # the braces make the + that follows an operator, not a sign


class _Calculation(Struct, frozen=True):
    name: Chunk
    relation: str
    body: Box
    result: Chunk  # with its relation

    @property
    def width(self) -> float:
        return self.name.width + OPERATOR_WIDTH + self.body.width + self.result.width


def substituted(example: Worked, *, by_entry: bool = False) -> str | None:
    """None where the numbers would not fit or would add nothing.

    A result that is a list is left out, or worked `by_entry`.
    """
    if example.machine.steps > _MAX_STEPS:
        return None
    scalars = []
    for claim in (claim for claim in example.reading.claims if claim.results):
        sides = [side for side in example.computed if side.claim is claim]
        if isinstance(stated_of(claim.results[0]).value, float):
            scalars.append([side for side in sides if isinstance(side.value, float)])
        elif by_entry and not any(row.unit for row in example.reading.rows):
            scalars += entries_of(example, sides)
    calculations = [found for sides in scalars if (found := _calculation(example, sides))]
    if not calculations:
        return None
    if len(calculations) == 1 and (only := calculations[0]).width <= LINE_WIDTH:
        return f"{only.name.tex} {only.relation} {only.body.tex} {only.result.tex}"
    indent = max(calculation.name.width for calculation in calculations)
    beside, below = (
        [_rows(calculation, at) for calculation in calculations] for at in (indent, None)
    )
    is_beside = indent <= _MAX_NAME_WIDTH and all(beside) and _breaks(beside) <= _breaks(below)
    rows = [row for block in (beside if is_beside else below) for row in block or ()]
    return r"\begin{aligned} " + _stacked(rows) + r" \end{aligned}"


def _stacked(rows: list[str]) -> str:
    """MathJax leaves next to no room above and below a fraction."""
    tex = rows[0]
    for above, below in pairwise(rows):
        gap = 3 * sum(r"\frac" in row or r"\binom" in row for row in (above, below))
        tex += rf" \\[{gap}pt] {below}" if gap else rf" \\ {below}"
    return tex


def _breaks(blocks: list[list[str] | None]) -> int:
    return sum(row.startswith(_CONTINUATION) for block in blocks for row in block or ())


def _rows(calculation: _Calculation, indent: float | None) -> list[str] | None:
    """With no `indent` the name stands on a line of its own."""
    name, relation, result = calculation.name, calculation.relation, calculation.result
    if indent is None and calculation.width <= LINE_WIDTH:
        return [f"&{name.tex} {relation} {calculation.body.tex} {result.tex}"]
    room = LINE_WIDTH - (indent or 0) - OPERATOR_WIDTH
    lines = line_breaking.lines_of(calculation.body, room)
    if lines is None or len(lines) > _MAX_LINES or (lines[1:] and lines[0].width < _MIN_FIRST_LINE):
        return None
    inner = [line for line in lines[1:] if line.depth and r"\biggr" not in line.tex]
    if inner and not all(line.depth for line in lines[1:]):
        return None  # a line from inside a small bracket would look like a term of the whole
    rows = [f"&{name.tex}", f"&{relation} "] if indent is None else [f"{name.tex} &{relation} "]
    rows[-1] += lines[0].tex
    rows += [_CONTINUATION + line.tex for line in lines[1:]]
    if len(lines) == 1 and lines[0].width + result.width <= room:
        return [*rows[:-1], f"{rows[-1]} {result.tex}"]
    return [*rows, f"&{result.tex}"]


def _calculation(example: Worked, sides: list[Computed]) -> _Calculation | None:
    formulas = [side for side in sides if not side.side.is_name] or sides
    ways = [partial(_true_calculation, detail=detail) for detail in sorted(Detail, reverse=True)]
    has_units = any(row.unit for row in example.reading.rows)
    for way, side in product([_with_units] * has_units + ways, formulas):
        try:
            found = way(example, side)
        except FormulaError:
            continue  # what cannot be printed in this way may be in the next
        if found and _rows(found, None):
            return found
    return None


def _with_units(example: Worked, side: Computed) -> _Calculation | None:
    row, stated = side.claim.results[0], stated_of(side.claim.results[0])
    units = {r.name: r.unit for r in example.reading.rows if isinstance(r.content, Given)}
    machine = example.machine_at(side)
    if side.claim.is_update or isinstance(side.node, Number):
        return None
    with machine.guarded(side.node):
        body = UnitPrinter(machine, units).print(side.node)
    value = float(stated.unit.from_base(number(side.value)))
    result = _result(stated, is_exactly(value, number(stated.value), _EQUAL))
    return _Calculation(_name(row), r"\approx" if side.side.is_approximate else "=", body, result)


def _as_typed(example: Worked, side: Computed) -> Computed:
    """Without units, only the numbers of the table make sense to the learner."""
    units = {row.name: row.unit for row in example.reading.rows if row.unit}
    inputs = {
        name: units[name].from_base(sized(value)) if name in units else value
        for name, value in side.inputs.items()
    }
    value = side.claim.results[0].unit.from_base(sized(side.value))
    return replace(side, inputs=inputs, value=value)


def _true_calculation(example: Worked, side: Computed, detail: Detail) -> _Calculation | None:
    """What is printed is read back, and shown only if it comes to the printed result."""
    side, row = _as_typed(example, side), side.claim.results[0]
    stated = stated_of(row)
    spellings = {
        value: tex
        for other in example.reading.rows
        if isinstance(other.content, Given)
        for value, tex in other.content.spellings.items()
    }
    wanted = stated.numerals[0].significant_digits if stated.numerals[0].digits else 3
    for digits in range(max(3, min(wanted, 6)), 9):
        machine = example.machine_at(side)
        with machine.guarded(side.node):
            body = Printer(machine, spellings, detail, digits).print(side.node)
        if line_breaking.lines_of(body, LINE_WIDTH - OPERATOR_WIDTH) is None:
            return None
        source = Source(body.tex)
        tokens = tokenize(source)
        if literal_of(tokens) and r"\cdot" not in body.tex:
            return None
        printed = number(constant(source, tokens))
        if replace(stated, unit=NO_UNIT).agrees(printed, ROUNDING):
            is_unrounded = is_exactly(printed, number(side.value)) and not side.side.is_approximate
            relation = "=" if is_unrounded else r"\approx"
            if side.claim.is_update and is_unrounded:
                relation = r"\leftarrow"
            result = _result(stated, is_exactly(printed, number(stated.value), _EQUAL))
            return _Calculation(_name(row), relation, body, result)
    return None


def _result(stated: Stated, is_exact: bool) -> Chunk:
    text, value, numeral = stated.text, number(stated.value), stated.numerals[0]
    top, slash, bottom = (part.strip() for part in text.lstrip("+-").partition("/"))
    digits = "-" * (value < 0) + numeral.digits
    if slash and top.isdigit() and bottom.isdigit():
        shown = line_breaking.fraction(box(top, len(top)), box(bottom, len(bottom)))
        shown = negated(shown) if value < 0 else shown
    elif numeral.digits and text.endswith("%"):
        shown = box(digits + r"\%", len(digits) + 1 + 0.6 * (value < 0))
    elif numeral.exponent and not text.startswith("10^"):
        power = rf"{digits} \times 10^{{{numeral.exponent}}}"
        shown = box(power, len(digits) + 6.5, Binding.PRODUCT)
    elif "." in digits:
        shown = box(digits, len(digits) + 0.6 * (value < 0))
    else:
        shown = box(text, len(text) / 3 + 1) if "\\" in text else number_box(value, 15)
    shown = with_unit(shown, stated.unit)
    return Chunk(("= " if is_exact else r"\approx ") + shown.tex, shown.width + OPERATOR_WIDTH)


def _name(row: Row) -> Chunk:
    return Chunk(row.source.tex.strip(), _width_of(row.tokens))


def _width_of(tokens: Tokens) -> float:
    """A generous estimate for TeX that we did not lay out ourselves."""
    width, scale = 0.0, [1.0]
    for position, token in enumerate(tokens):
        if token.key == "{":
            is_script = tokens[position - 1].key in ("_", "^")
            scale.append(scale[-1] * (0.72 if is_script else 0.6))  # else half of a fraction
        elif token.key == "}":
            scale.pop()
        elif token.kind in ("word", "number"):
            width += scale[-1] * sum(1.5 if letter.isupper() else 1.0 for letter in token.key)
        elif token.key not in ("_", "^"):
            is_operator = token.key in "+-=<>" or token.detail == "middle"
            width += scale[-1] * (
                OPERATOR_WIDTH if is_operator else 0.8 + 0.6 * (token.kind == "letter")
            )
    return width
