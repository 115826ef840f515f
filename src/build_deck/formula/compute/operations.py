"""Everything that an `Apply` node can do to values. A new function is one entry in `FUNCTIONS`."""

import math
from collections.abc import Callable

import numpy as np
from msgspec import Struct

from build_deck.formula.compute import algebra, arrays, elementary
from build_deck.formula.compute.comparisons import COMPARISONS, position_of_best
from build_deck.formula.compute.elementary import entrywise
from build_deck.formula.compute.values import (
    Unsized,
    Value,
    members_of,
    shape_of,
    sized,
    snapped,
    square_matrix,
)

Operation = Callable[..., Value]


def _indicator(holds: Callable[[Value, Value], bool]) -> Operation:
    return lambda left, right: float(holds(left, right))


def _mean(entries: list[float]) -> Value:
    return algebra.divide(algebra.inner(np.array(entries), Unsized("column")), float(len(entries)))


def _trace(value: Value) -> Value:
    return algebra.inner(np.diag(square_matrix(value, "a trace")), Unsized("column"))


class Function(Struct, frozen=True):
    """Notation of the form `name(x)` or `name x`."""

    compute: Operation
    arguments: int | None = 1  # None for any number


# By name in lower case: \operatorname{ReLU}, \mathrm{relu} and \text{ReLU} are all "relu".
FUNCTIONS = {
    "exp": Function(entrywise(math.exp)),
    "log": Function(elementary.log),
    "ln": Function(elementary.natural_log),
    "sin": Function(elementary.periodic(math.sin)),
    "cos": Function(elementary.periodic(math.cos)),
    "tan": Function(elementary.periodic(math.tan)),
    "cot": Function(elementary.periodic(lambda x: 1 / math.tan(x))),
    "sec": Function(entrywise(lambda x: 1 / math.cos(x))),
    "csc": Function(entrywise(lambda x: 1 / math.sin(x))),
    "sinh": Function(entrywise(math.sinh)),
    "cosh": Function(entrywise(math.cosh)),
    "tanh": Function(entrywise(math.tanh)),
    "coth": Function(entrywise(lambda x: 1 / math.tanh(x))),
    "sech": Function(entrywise(lambda x: 1 / math.cosh(x))),
    "arcsin": Function(entrywise(math.asin)),
    "arccos": Function(entrywise(math.acos)),
    "arctan": Function(entrywise(math.atan)),
    "artanh": Function(entrywise(math.atanh)),
    "arctanh": Function(entrywise(math.atanh)),
    "erf": Function(entrywise(math.erf)),
    "abs": Function(entrywise(abs)),
    "sign": Function(entrywise(lambda x: (x > 0) - (x < 0))),
    "sgn": Function(entrywise(lambda x: (x > 0) - (x < 0))),
    "floor": Function(entrywise(lambda x: math.floor(snapped(x)))),
    "ceil": Function(entrywise(lambda x: math.ceil(snapped(x)))),
    "round": Function(entrywise(round)),
    "relu": Function(entrywise(lambda x: max(x, 0.0))),
    "sigmoid": Function(entrywise(elementary.sigmoid)),
    "logit": Function(entrywise(lambda p: math.log(p / (1 - p)))),
    "softplus": Function(entrywise(lambda x: max(x, 0.0) + math.log1p(math.exp(-abs(x))))),
    "softmax": Function(arrays.softmax),
    "logsumexp": Function(arrays.log_sum_exp),
    "max": Function(arrays.largest, None),
    "min": Function(arrays.smallest, None),
    "argmax": Function(
        lambda *x: position_of_best(arrays.entries_of(arrays.vector_of(*x)), max) + 1.0, None
    ),
    "argmin": Function(
        lambda *x: position_of_best(arrays.entries_of(arrays.vector_of(*x)), min) + 1.0, None
    ),
    "clip": Function(lambda x, low, high: arrays.smallest(arrays.largest(x, low), high), 3),
    "clamp": Function(lambda x, low, high: arrays.smallest(arrays.largest(x, low), high), 3),
    "mean": Function(lambda *x: _mean(arrays.entries_of(arrays.vector_of(*x))), None),
    "median": Function(lambda *x: float(np.median(arrays.entries_of(arrays.vector_of(*x)))), None),
    "concat": Function(arrays.vector_of, None),
    "det": Function(arrays.determinant),
    "tr": Function(_trace),
    "trace": Function(_trace),
    "rank": Function(arrays.rank),
    "diag": Function(arrays.diag, None),
    r"\Gamma": Function(entrywise(math.gamma)),
    r"\Phi": Function(entrywise(lambda x: math.erfc(-x / math.sqrt(2)) / 2)),
}


OPERATIONS: dict[str, Operation] = {
    "add": algebra.add,
    "subtract": algebra.subtract,
    "negate": lambda value: algebra.scaled(value, -1.0),
    "plus minus": elementary.plus_minus,
    "multiply": algebra.multiply,
    "times": algebra.times,
    "dot": algebra.dot,
    "star": algebra.star,
    "hadamard": algebra.hadamard,
    "kronecker": algebra.kronecker,
    "inner": algebra.inner,
    "divide": algebra.divide,
    "fraction": algebra.divide,
    "divide entries": algebra.divide_entries,
    "mod": elementary.mod,
    "power": algebra.power,
    "power of T": arrays.power_of_t,
    "entrywise power": algebra.entrywise_power,
    "root": elementary.root,
    "transpose": algebra.transpose,
    "transpose by T": arrays.transpose_by_t,
    "superscript plus": arrays.superscript_plus,
    "percent": lambda value: algebra.divide(value, 100.0),
    "degrees": entrywise(math.radians),
    "factorial": elementary.factorial,
    "binomial": elementary.binomial,
    "bars": arrays.bars,
    "magnitude": lambda value: arrays.norm(value) if shape_of(value) else arrays.bars(value),
    "count": lambda value: float(len(members_of(value))),
    "norm": arrays.norm,
    "frobenius norm": lambda value: float(np.linalg.norm(np.ravel(sized(value)))),
    "nuclear norm": lambda value: float(arrays.singular_values(value).sum()),
    "normal quantile": entrywise(elementary.normal_quantile),
    "normal density": arrays.normal_density,
    "normalize": arrays.normalized,
    "vector": arrays.vector_of,
    "row": arrays.matrix_row,
    "matrix": arrays.matrix_of,
    "set": arrays.set_of,
    "whole numbers": arrays.whole_numbers,
    "intersection": lambda a, b: np.intersect1d(arrays.entries_of(a), arrays.entries_of(b)),
    "union": lambda a, b: np.union1d(arrays.entries_of(a), arrays.entries_of(b)),
    "difference": lambda a, b: np.setdiff1d(arrays.entries_of(a), arrays.entries_of(b)),
    "part": arrays.part_of_tuple,
    "identity": lambda: Unsized("identity"),
    "ones": lambda: Unsized("column"),
    "zeros": lambda: Unsized("column", 0.0),
    "and": lambda left, right: float(bool(left) and bool(right)),
    "or": lambda left, right: float(bool(left) or bool(right)),
    **{relation: _indicator(holds) for relation, holds in COMPARISONS.items()},
    **{name: function.compute for name, function in FUNCTIONS.items()},
}
