"""What a Vary column draws."""

import json
import math

import numpy as np
import pytest
from msgspec.structs import replace

from build_deck.formula.api import FormulaError, variants_of
from support.formulas import table


def variants(tex, rows, seed="q"):
    """`rows` as for `table`, with the Vary cell after `~`."""
    typed, _, ranges = zip(*(row.partition("~") for row in rows.split(";;")), strict=True)
    plain = table(";;".join(typed))
    varied = (replace(row, vary=text.strip()) for row, text in zip(plain.rows, ranges, strict=True))
    return variants_of(tex, replace(plain, rows=tuple(varied)), seed)


def values(tex, rows):
    return [
        [json.loads(text.removeprefix("≈ ")) for _, text in sorted(variant.cells.items())]
        for variant in variants(tex, rows)
    ]


RATIO = r"P = \frac{a}{a + b}", "a: 7 ~ 6..9;; b: 4 ~ 1..5;; P: **0.636**"


def test_sixteen_differ_from_the_example_and_one_another_and_are_right():
    drawn = values(*RATIO)
    assert len({(a, b) for a, b, _ in drawn} - {(7, 4)}) == 16
    for a, b, result in drawn:
        assert (a in range(6, 10), b in range(1, 6)) == (True, True)
        assert result == pytest.approx(a / (a + b), abs=5.1e-4)


def test_the_seed_alone_decides_on_any_python():
    assert variants(*RATIO) == variants(*RATIO) != variants(*RATIO, seed="other")
    assert values(*RATIO)[:2] == [[7, 2, 0.778], [9, 1, 0.9]]  # or every drill would change


@pytest.mark.parametrize(
    ("cell", "allowed"),
    [
        ("0.21..0.39", {n / 100 for n in range(21, 40)}),
        ("100..900 by 50", set(range(100, 901, 50))),
        ("-9..-2 or 2..9", {*range(-9, -1), *range(2, 10)}),
        ("2..90, multiple of 7", set(range(7, 91, 7))),
        ("2..90, if $y < 40$", set(range(2, 14))),
    ],
)
def test_a_number_keeps_to_its_range_and_demands(cell, allowed):
    assert {x for x, _ in values("y = 3 x", f"x: 1.5 ~ {cell};; y: **4.5**")} <= allowed


@pytest.mark.parametrize(
    ("cell", "holds"),
    [
        ("[0.1..0.6, 0.1..0.6, rest]", lambda x: math.isclose(sum(x), 1) and min(x) > 0),
        ("ascending [1..9, 1..9, 1..9]", lambda x: x == sorted(x)),
        ("descending [1..9, 1..9, 1..9]", lambda x: x == sorted(x)[::-1]),
        ("shuffled [2..9, 0, 0]", lambda x: x.count(0) == 2),
        ("[1..5, 1..5, 1..5], if $x_i > 2$", lambda x: min(x) > 2),
    ],
)
def test_a_list_has_its_form(cell, holds):
    for x, y in values(r"y = \sum_i x_i^2", f"x_i: [1, 2, 4] ~ {cell};; y: **21**"):
        assert holds(x)
        assert y == pytest.approx(np.dot(x, x))


def test_a_symmetric_matrix():
    rows = "A: [[2, 1], [1, 3]] ~ symmetric [[2..9, 1..3], [0, 2..9]];; d: **5**"
    for matrix, determinant in values(r"d = \det A", rows):
        assert matrix[0][1] == matrix[1][0] > 0
        assert determinant == pytest.approx(np.linalg.det(matrix))


def test_an_input_follows_from_others_that_follow_in_turn():
    rows = "c: 8 ~ $2 b$;; b: 4 ~ $a + 1$;; a: 3 ~ 2..30;; y: **35**"
    for c, b, a, y in values("y = a + b c", rows):
        assert (b, c, y) == (a + 1, 2 * b, a + b * c)


def test_a_rounded_input_is_used_as_it_is_shown():
    for k, r, y in values(
        "y = 1000 r + k", r"k: 4 ~ 2..40;; r: 2 ~ about $\sqrt{k}$;; y: **2004**"
    ):
        assert (r, y) == (float(f"{k**0.5:.4g}"), round(1000 * r + k))


def test_a_given_row_has_that_variants_value():
    for z, aid, _ in values("s = 3 e^{-z}", "z: 1.5 ~ 0.1..2.0;; e^{-z}: ~ given;; s: **0.669**"):
        assert aid == pytest.approx(math.exp(-z), abs=5.1e-5)


def test_a_random_variable_gets_outcomes_and_probabilities():
    rows = "X: one of [1, 5] ~ one of [2..4, 6..9] with [0.1..0.9, rest];; m: **3**"
    for variant in variants(r"m = \mathbb{E}[X]", rows):
        outcomes, chances = map(json.loads, variant.cells[0].removeprefix("one of").split("with"))
        assert float(variant.cells[1]) == pytest.approx(np.dot(outcomes, chances))


def test_undefined_and_trivial_draws_are_passed_over():
    for a, b, y in values(r"y = \sqrt{a - b}", "a: 11 ~ 1..12;; b: 2 ~ 1..9;; y: **3**"):
        assert a > b
        assert y not in (0, 1, a, b)


def test_a_draw_that_breaks_the_formulas_own_relation_is_passed_over():
    rows = "a: 7 ~ 1..20;; b: 4 ~ 1..20;; y: **3**"
    assert all(a > b for a, b, _ in values(r"y = a - b, \quad a > b", rows))


def test_the_flat_side_of_a_maximum_is_a_case_to_learn_but_not_the_rule():
    results = [y for _, y in values(r"y = \max(0, 2 x)", "x: 3 ~ -60..30;; y: **6**")]
    assert results.count(0) == 4


def test_a_choice_among_classes_shows_what_is_compared():
    rows = "a_k: [1, 5, 2] ~ shuffled [1..3, 4..6, 7..9];; y: **2**"
    for variant in variants(r"y = \arg\max_k 2 a_k", rows):
        scores = json.loads(variant.cells[0])
        assert int(variant.cells[1]) == np.argmax(scores) + 1
        assert rf"2 \cdot {scores[0]}, 2 \cdot {scores[1]}" in variant.working


def test_a_draw_whose_steps_cannot_be_shown_gives_way():
    rows = (
        "X: one of [1, 2, 6] ~ one of [0..3, 2..5, 6..9];;"
        "Y: one of [4, 1, 7] ~ one of [0..9, 0..9, 0..9];; c: **4** ~ multiple of 1"
    )
    drawn = variants(r"c = \mathbb{E}[(X - \mathbb{E}[X]) (Y - \mathbb{E}[Y])]", rows)
    assert all(variant.working for variant in drawn)


def test_a_list_is_worked_entry_by_entry():
    rows = r"\mathbf{x}: [1, 3] ~ [2..9, -9..-2];; \mathbf{y}: **[2, 6]**"
    for variant in variants(r"\mathbf{y} = 2 \mathbf{x}", rows):
        a, b = json.loads(variant.cells[0])
        assert rf"y_{{1}} &= 2 \cdot {a} = {2 * a} \\ y_{{2}} &= 2 \cdot ({b})" in variant.working


@pytest.mark.parametrize(
    ("a", "y", "words"),
    [
        ("2..5", "", "yield 3 of the 8 variants needed"),
        ("60..12", "", "runs backwards"),
        ("12-60", "", "cannot read '12-60'"),
        ("0,2..0,9", "", "cannot read"),
        ("1..9 by 0", "", "must be above 0"),
        ("[1..9, 1..9]", "", "lacks the example's shape"),
        ("[" * 50, "", "nested at most"),
        ("$a + 1$", "", "follows from itself"),
        ("", "", "no input has a range"),
        ("2..99", "1..9", "is a result"),
        ("2..99", "if $y < 0$", "most draws break the condition y < 0"),
    ],
)
def test_a_faulty_column_says_why(a, y, words):
    with pytest.raises(FormulaError) as raised:
        variants("y = 2 a", f"a: 3 ~ {a};; y: **6** ~ {y}")
    assert words in raised.value.message


def test_ranges_that_never_change_the_answer_are_refused():
    with pytest.raises(FormulaError, match="always give the same answer"):
        variants("y = a - b", "a: 9 ~ 20..90;; b: 4 ~ $a - 7$;; y: **5**")


def test_a_variant_keeps_each_unit_and_converts_its_result():
    rows = "S: 14 GB ~ 10..90;; B: 400 MB/s ~ 100..900 by 100 MB/s;; t: **0.583 min**"
    for variant in variants("t = S / B", rows):
        cells = [variant.cells[at].removeprefix("≈ ").split() for at in range(3)]
        (size, rate, time), units = zip(*cells, strict=True)
        assert units == ("GB", "MB/s", "min")
        assert float(time) == pytest.approx(1000 * float(size) / float(rate) / 60, rel=0.005)
        assert rf"{size}\,\text{{GB}}" in variant.working
