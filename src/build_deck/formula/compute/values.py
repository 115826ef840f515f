"""The values that formulas have, and how to describe them to an author.

A number is a Python float, which is far quicker than a numpy scalar. A vector is a column with one
axis; a row is a matrix of one row.
"""

import math
from typing import Literal, TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from build_deck.formula.errors import FormulaError, ShapeMismatch

Array: TypeAlias = NDArray[np.float64]


class Unsized(Struct, frozen=True):
    """A multiple of I or of a vector of ones, which takes its size from what it meets."""

    form: Literal["identity", "column", "row"]
    scale: float = 1.0


class Ragged(Struct, frozen=True):
    """A family whose members differ in length, such as the points of each cluster."""

    members: tuple["Value", ...]


Value: TypeAlias = float | Array | Unsized | Ragged


def tidy(result: ArrayLike) -> float | Array:
    """What numpy returned, with a 1×1 matrix as a number and a lone column as a vector."""
    array = np.asarray(result, dtype=np.float64)
    if array.shape in ((), (1, 1)):
        return float(array.item())
    return array[:, 0] if array.ndim == 2 and array.shape[1] == 1 else array


def shape_of(value: Value) -> tuple[int, ...]:
    if isinstance(value, Ragged):
        return (len(value.members), *max((shape_of(member) for member in value.members), key=len))
    return value.shape if isinstance(value, np.ndarray) else ()


def members_of(value: Value) -> list[Value]:
    """The entries of a vector, the rows of a matrix, or the members of a family."""
    if isinstance(value, Ragged):
        return list(value.members)
    if isinstance(value, np.ndarray):
        return list(value) if value.ndim > 1 else value.tolist()
    raise FormulaError(f"this needs a list, but is given {describe(value)}")


def describe(value: Value) -> str:
    if isinstance(value, Unsized):
        kind = "an identity matrix" if value.form == "identity" else "a constant vector"
        return f"{kind} of unknown size (give it a row in the table)"
    if isinstance(value, Ragged):
        return f"{len(value.members)} lists of unequal length"
    match shape_of(value):
        case ():
            return "a number"
        case (length,):
            return f"a vector of {length}"
        case (1, length):
            return f"a row vector of {length}"
        case (rows, columns):
            return f"a {rows}×{columns} matrix"
        case shape:
            return f"a {'×'.join(map(str, shape))} array"


def show(value: Value, digits: int = 6) -> str:
    """As an author would type it into a cell."""
    if isinstance(value, float):
        is_whole = abs(value) < 1e15 and value.is_integer()
        return str(int(value)) if is_whole else f"{value:.{digits}g}"
    if isinstance(value, Unsized):
        return describe(value)
    members = members_of(value)
    shown = [show(member, digits) for member in members[:12]]
    return "[" + ", ".join(shown + ["…"] * (len(members) > 12)) + "]"


def sized(value: Value) -> float | Array:
    if isinstance(value, Unsized | Ragged):
        raise FormulaError(f"this cannot work on {describe(value)}")
    return value


def number(value: Value, role: str = "this") -> float:
    if not isinstance(value, float):
        raise ShapeMismatch(f"{role} needs a number, but is given {describe(value)}")
    return value


def whole(value: Value, role: str) -> int:
    exact = snapped(number(value, role))
    if not exact.is_integer():
        raise FormulaError(f"{role} needs a whole number, but is given {show(value)}")
    return int(exact)


def snapped(value: float) -> float:
    """Undoes rounding error next to a whole number, so that the floor of 0.29 · 100 is 29."""
    if math.isfinite(value) and abs(value - round(value)) <= 1e-13 * abs(value):
        return float(round(value))
    return value


def without_noise(
    result: float | Array, terms: float | Array, noise: float = 1e-13
) -> float | Array:
    """0 where `terms`, the summed sizes of what was added up, cancel down to rounding error.

    Only here is it known that 5e-17 is what is left of 0.1 + 0.2 - 0.3, and not a small number.
    """
    if isinstance(result, float):
        return 0.0 if abs(result) < noise * terms < math.inf else result
    return np.where(abs(result) < noise * terms, 0.0, result)


def square_matrix(value: Value, role: str) -> Array:
    if isinstance(value, float):
        return np.array([[value]])
    if not isinstance(value, np.ndarray) or value.shape != (len(value),) * 2:
        raise FormulaError(f"{role} needs a square matrix, but is given {describe(value)}")
    return value


def are_close(first: Value, second: Value, relative: float) -> bool:
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second, rel_tol=relative)
    if not isinstance(first, np.ndarray) or not isinstance(second, np.ndarray):
        return False
    if first.shape != second.shape:
        return False
    with np.errstate(all="ignore"):
        allowed = relative * np.maximum(abs(first), abs(second))
        return bool((abs(first - second) <= allowed).all())
