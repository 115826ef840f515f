"""The formula checks of one card.

Most cards have nothing to compute, and a deck may hold 100,000 of them. So this module only sorts
formulas by cheap tests, and loads the evaluator, and numpy with it, when one needs it.
"""

from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from build_deck.card_math import CardMath, Formula
from build_deck.diagnostics import Diagnostic, error, warning
from build_deck.formula import may_hold_arithmetic


class FormulaReport(Struct, frozen=True):
    """The counts are of displayed formulas."""

    diagnostics: tuple[Diagnostic, ...] = ()
    checked: int = 0
    tested: int = 0
    unchecked: int = 0
    # By position in `CardMath.formulas`: display TeX with the first shown example's numbers put in.
    substituted: Mapping[int, str] = {}


_NOTHING_TO_REPORT = FormulaReport()


def check_formulas(math: CardMath, *, strict: bool, later: Collection[int] = ()) -> FormulaReport:
    """The formulas at the positions `later` are passed over, and count as unchecked."""
    if not math.formulas and not math.tested and not math.unchecked:
        return _NOTHING_TO_REPORT
    displayed = sum(formula.display for formula in math.formulas)
    if math.unchecked and not strict:
        return FormulaReport(unchecked=displayed)
    if later:
        formulas = (replace(f, tex="") if at in later else f for at, f in enumerate(math.formulas))
        math = replace(math, formulas=tuple(formulas))
    diagnostics: list[Diagnostic] = []
    substituted: dict[int, str] = {}
    proved: set[int] = set()
    if any(_needs_the_evaluator(formula, strict) for formula in math.formulas):
        from build_deck.checks.formula_verdicts import judge_formulas

        diagnostics, proved, substituted = judge_formulas(math, strict=strict)
    checked = tested = 0
    for position, formula in enumerate(math.formulas):
        if formula.display and not formula.table and math.tested:
            tested += 1
        elif position in proved:
            checked += 1
        elif position in later:
            continue
        elif formula.display and not formula.table and strict and not math.unchecked:
            diagnostics.append(_missing_table(math, formula))
    diagnostics += _check_attributes(math, tested)
    diagnostics.sort(key=lambda diagnostic: diagnostic.line)
    unchecked = displayed - checked - tested
    return FormulaReport(tuple(diagnostics), checked, tested, unchecked, substituted)


def explain_formulas(math: CardMath) -> str:
    """How each formula was read, its values, its surviving mutants, and why it is unchecked."""
    from build_deck.checks.formula_verdicts import explain

    return explain(math)


def _needs_the_evaluator(formula: Formula, strict: bool) -> bool:
    is_inline_equation = strict and not formula.display and "=" in formula.tex
    return bool(formula.table) or is_inline_equation or may_hold_arithmetic(formula.tex)


def _missing_table(math: CardMath, formula: Formula) -> Diagnostic:
    return error(
        math.path,
        formula.line,
        "in a strict deck a displayed formula must be checked; put a table under it "
        "(| Symbol | Meaning | Example |, with the result in bold), or give the card tested=NAME",
    )


def _check_attributes(math: CardMath, tested: int) -> list[Diagnostic]:
    found = []
    if math.unchecked:
        message = "a strict deck refuses 'unchecked'; give the formula a table, or say tested=NAME"
        found.append(error(math.path, math.line, message))
    if math.tested and not tested:
        message = (
            f"tested={math.tested} stands for nothing, as the card has no displayed formula "
            "without a table; remove it"
        )
        found.append(warning(math.path, math.line, message))
    return found
