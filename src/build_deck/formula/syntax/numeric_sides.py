"""Finds the sides of an equation that are numbers alone, without computing them."""

import re

from build_deck.formula.errors import FormulaError, Source
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.commands import FUNCTION_LETTERS
from build_deck.formula.syntax.equations import Equation, equations_of
from build_deck.formula.syntax.tokenizer import PIECE
from build_deck.formula.syntax.tokens import Tokens

_VARIABLES = (commands.GREEK | {*"abcdfghijklmnopqrstuvwxyz"}) - {r"\pi", *FUNCTION_LETTERS}
_BEFORE_A_WORD = (
    commands.TEXT | commands.UPRIGHT | commands.IGNORED_WITH_ARGUMENT | {r"\begin", r"\end"}
)
_EQUATION_NUMBERS = re.compile(r"\([0-9.]+\)(?:[-+/]\([0-9.]+\))*")  # as in (1) - (2) = (3)
_BREAKS = commands.RELATIONS | commands.WIDE_SPACES | {",", ";", r"\\", r"\implies", r"\iff"}
_ROLES = {
    **dict.fromkeys(_VARIABLES, "variable"),
    **dict.fromkeys(_BREAKS, "break"),
    **dict.fromkeys(_BEFORE_A_WORD, "word"),
    "}": "closer",
}
_ROLES |= {typed: _ROLES.get(meant, "") for typed, meant in commands.SYNONYMS.items()}


def may_hold_arithmetic(tex: str) -> bool:
    """Whether some equation has two sides that are numbers alone."""
    return _stretches_of_numbers(tex) > 1 and any(
        sum(map(is_numbers_alone, equation.sides)) > 1 for equation in equations_in_prose(tex)
    )


def equations_in_prose(tex: str) -> list[Equation]:
    try:
        return equations_of(Source(tex), at_every_comma=True)
    except FormulaError:
        return []  # TeX that is only shown need not be TeX that we can compute


def _stretches_of_numbers(tex: str) -> int:
    """No fewer than the numeric sides. It spares most formulas of a large deck the tokenizer."""
    count, has_digit, has_variable, in_word = 0, False, False, False
    for piece in PIECE.findall(tex):
        role = _ROLES.get(piece)
        if role == "break" or role == "word":
            count += has_digit and not has_variable
            has_digit, has_variable, in_word = False, False, role == "word"
        elif in_word:
            in_word = role != "closer"
        elif role == "variable":
            has_variable = True
        elif piece.isdigit():
            has_digit = True
    return count + (has_digit and not has_variable)


def is_numbers_alone(tokens: Tokens) -> bool:
    """Without a table, e may be an error and π a policy: they count only as in e^x, 1/e and 2π."""
    if _EQUATION_NUMBERS.fullmatch("".join(token.key for token in tokens)):
        return False
    keys = ["", "", *(token.key for token in tokens), ""]
    for at, token in enumerate(tokens, start=2):
        before, after = keys[at - 1], keys[at + 1]
        if token.key == "e":
            is_number = after == "^" or before == "/" or keys[at - 2 : at + 2] == [*"}{e}"]
        elif token.key == r"\pi":
            is_number = before[:1].isdigit() or after == "/" or keys[at - 2] == r"\frac"
        else:
            is_number = token.kind != "letter" or token.key in FUNCTION_LETTERS
        if not is_number:
            return False
    return any(token.kind == "number" for token in tokens)
