"""Sums, products and powers of numbers, vectors and matrices. Nothing broadcasts."""

import math

import numpy as np
from msgspec.structs import replace

from build_deck.formula.compute.values import (
    Array,
    Unsized,
    Value,
    describe,
    number,
    shape_of,
    show,
    sized,
    snapped,
    square_matrix,
    tidy,
    without_noise,
)
from build_deck.formula.errors import DivisionByZero, FormulaError, LimitExceeded, ShapeMismatch
from build_deck.formula.limits import MAX_ARRAY_ENTRIES

_EXACT_COUNTS = 2.0**53
_MATRIX_NOISE = 1e-11  # a factor may be an inverse, which loses a few digits


def _fitted(value: Value, other: Value) -> float | Array:
    """Gives I or a vector of ones the shape of what it is combined with entry by entry."""
    if isinstance(value, Unsized):
        shape = shape_of(sized(other))
        if not shape:
            return value.scale
        if value.form == "identity" and shape == (shape[0],) * 2:
            return value.scale * np.eye(shape[0])
        if value.form != "identity":
            return np.full(shape, value.scale)
    return sized(value)


def _alike(left: Value, right: Value, verb: str) -> tuple[float | Array, float | Array]:
    first, second = _fitted(left, right), _fitted(right, left)
    if shape_of(first) != shape_of(second):
        has_number = isinstance(first, float) or isinstance(second, float)
        advice = (
            r"nothing broadcasts, so index the entries (x_i), or multiply the number by \mathbf{1}"
            if has_number
            else "their shapes must be the same"
        )
        raise ShapeMismatch(f"cannot {verb} {describe(first)} and {describe(second)}; {advice}")
    return first, second


def add(left: Value, right: Value) -> Value:
    if isinstance(left, float) and isinstance(right, float):
        return _sum(left, right)
    return _sum(*_alike(left, right, "add"))


def subtract(left: Value, right: Value) -> Value:
    first, second = (
        (left, right)
        if isinstance(left, float) and isinstance(right, float)
        else _alike(left, right, "subtract")
    )
    return _sum(first, -second)


def _sum(first: float | Array, second: float | Array) -> float | Array:
    total = first + second
    if isinstance(first, float) and isinstance(total, float):
        is_count = total.is_integer() and abs(first) < _EXACT_COUNTS
        return total if is_count else without_noise(total, abs(first))
    return without_noise(total, np.abs(first))


def scaled(value: Value, factor: float) -> Value:
    if isinstance(value, Unsized):
        return replace(value, scale=value.scale * factor)
    return sized(value) * factor


def multiply(left: Value, right: Value) -> Value:
    if isinstance(left, float):
        return left * right if isinstance(right, float) else scaled(right, left)
    if isinstance(right, float):
        return scaled(left, right)
    if isinstance(left, Unsized) and left.form == "identity":
        return scaled(right, left.scale)
    if isinstance(right, Unsized) and right.form == "identity":
        return scaled(left, right.scale)
    if isinstance(left, Unsized) and left.form == "row" and isinstance(right, np.ndarray):
        left = np.full((1, len(right)), left.scale)
    if isinstance(right, Unsized) and right.form == "column" and len(shape_of(left)) == 2:
        right = np.full(shape_of(left)[1], right.scale)
    first, second = _as_matrix(left), _as_matrix(right)
    if first.shape[1] != second.shape[0]:
        advice = (
            r"write a^\top b for the inner product, or a \odot b for entry by entry"
            if len(shape_of(left)) == len(shape_of(right)) == 1
            else "the first needs as many columns as the second has rows, and vectors are columns"
        )
        raise ShapeMismatch(f"cannot multiply {describe(left)} by {describe(right)}; {advice}")
    require_room(first.shape[0] * second.shape[1])
    return tidy(without_noise(first @ second, abs(first) @ abs(second), _MATRIX_NOISE))


def _as_matrix(value: Value) -> Array:
    array = np.asarray(sized(value))
    if array.ndim > 2:
        raise FormulaError(f"this needs a vector or a matrix, but is given {describe(value)}")
    return array.reshape(-1, 1) if array.ndim < 2 else array


def require_room(entries: int) -> None:
    if entries > MAX_ARRAY_ENTRIES:
        raise LimitExceeded(
            f"this has {entries:,} entries, and the limit is {MAX_ARRAY_ENTRIES:,}; "
            "choose a smaller example"
        )


def inner(left: Value, right: Value) -> Value:
    first, second = _alike(left, right, "take the inner product of")
    terms = first * second
    return without_noise(float(np.sum(terms)), float(np.sum(np.abs(terms))), _MATRIX_NOISE)


def dot(left: Value, right: Value) -> Value:
    are_vectors = len(shape_of(left)) == len(shape_of(right)) == 1
    return inner(left, right) if are_vectors else multiply(left, right)


def times(left: Value, right: Value) -> Value:
    """Between two vectors of three, the cross product."""
    if (
        isinstance(left, np.ndarray)
        and isinstance(right, np.ndarray)
        and left.shape == right.shape == (3,)
    ):
        return _sum(left[[1, 2, 0]] * right[[2, 0, 1]], -left[[2, 0, 1]] * right[[1, 2, 0]])
    return multiply(left, right)


def star(left: Value, right: Value) -> Value:
    if shape_of(left) and shape_of(right):
        raise FormulaError(
            r"* between arrays is ambiguous; write \odot, a matrix product, or the sum in full"
        )
    return multiply(left, right)


def hadamard(left: Value, right: Value) -> Value:
    first, second = _alike(left, right, "multiply, entry by entry,")
    return first * second


def kronecker(left: Value, right: Value) -> Value:
    if len(shape_of(left)) == len(shape_of(right)) == 1:
        raise FormulaError(r"\otimes between vectors is ambiguous; write a b^\top or a \odot b")
    first, second = _as_matrix(left), _as_matrix(right)
    require_room(first.size * second.size)
    return tidy(np.kron(first, second))


def divide(left: Value, right: Value) -> Value:
    if not isinstance(right, float):
        raise ShapeMismatch(
            f"cannot divide by {describe(right)}; index the entries (x_i), "
            r"or write \oslash for entry by entry or A^{-1} for an inverse"
        )
    if right == 0:
        raise DivisionByZero
    return scaled(left, 1 / right) if isinstance(left, Unsized) else sized(left) / right


def divide_entries(left: Value, right: Value) -> Value:
    first, second = _alike(left, right, "divide, entry by entry,")
    if not np.all(second):
        raise DivisionByZero
    return first / second


def transpose(value: Value) -> Value:
    if isinstance(value, Unsized):
        if value.form == "identity":
            return value
        return replace(value, form="row" if value.form == "column" else "column")
    return tidy(_as_matrix(value).T)


def real_power(base: float, exponent: float) -> float:
    if base == 0 and exponent < 0:
        raise DivisionByZero
    if base < 0 and not (exponent := snapped(exponent)).is_integer():
        raise FormulaError(f"{show(base)} to the power {show(exponent)} is not a real number")
    return math.pow(base, exponent)


def entrywise_power(base: Value, exponent: Value) -> Value:
    entries, power = np.asarray(sized(base)), number(exponent, "an exponent")
    results = [real_power(entry, power) for entry in entries.ravel().tolist()]
    return tidy(np.reshape(results, entries.shape))


def power(base: Value, exponent: Value) -> Value:
    if isinstance(base, float):
        if isinstance(exponent, np.ndarray) and exponent.ndim == 1:
            return np.array([real_power(base, entry) for entry in exponent.tolist()])
        return real_power(base, number(exponent, "an exponent"))
    if len(shape_of(base)) == 1:
        return entrywise_power(base, exponent)
    matrix = square_matrix(base, "a matrix power")
    times = snapped(number(exponent, "an exponent"))
    if times < 0:
        matrix, times = inverse(matrix), -times
    if times.is_integer():
        return tidy(np.linalg.matrix_power(matrix, int(times)))
    return _fractional_power(matrix, times)


def inverse(matrix: Array) -> Array:
    if np.linalg.matrix_rank(matrix) < len(matrix):
        raise FormulaError("this matrix is singular, so it has no inverse; choose other values")
    found = np.asarray(np.linalg.inv(matrix), dtype=np.float64)
    return np.asarray(without_noise(found, abs(found) @ abs(matrix) @ abs(found), 1e-15))


def _fractional_power(matrix: Array, exponent: float) -> Value:
    eigenvalues, eigenvectors = np.linalg.eig(matrix)
    noise = 1e-12 * abs(eigenvalues).max()
    if (abs(eigenvalues.imag) > noise).any() or (eigenvalues.real < -noise).any():
        raise FormulaError("a root of a matrix needs real eigenvalues, none of them negative")
    if np.linalg.cond(eigenvectors) > 1e6:
        raise FormulaError("a root of a matrix needs a full set of eigenvectors")
    roots = np.where(eigenvalues.real > noise, eigenvalues.real, 0) ** exponent
    left, right = eigenvectors * roots, np.linalg.inv(eigenvectors)
    return tidy(without_noise((left @ right).real, abs(left) @ abs(right), _MATRIX_NOISE))
