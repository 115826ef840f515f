"""Holds every formula of the bundled deck against an oracle, one case for each card."""

import numpy as np
import pytest
from msgspec.structs import replace

from build_deck.checks.formulas import check_formulas
from build_deck.diagnostics import has_errors
from build_deck.formula.api import Inputs, draw_variants, symbol_name, work_table
from build_deck.formula.errors import Source
from build_deck.formula.mutation.equivalence import Trials
from build_deck.formula.mutation.mutants import Mutant
from build_deck.formula.syntax.equations import equations_of
from deck.bundled import cards
from deck.oracle import registry

WITH_TABLES = [card for card in cards() if any(formula.table for formula in card.math.formulas)]
TESTED = [card for card in cards() if card.math.tested]


def cases(chosen, entries, key):
    """Named by card id and by the subdeck of its oracle, so that -k selects by either."""
    return [
        pytest.param(card, id=f"{card.id}:{entries[key(card)].subdeck}")
        if key(card) in entries
        else pytest.param(card, id=card.id)
        for card in chosen
    ]


TABLE_CASES = cases(WITH_TABLES, registry().oracles, lambda card: card.id)


@pytest.mark.parametrize("subdeck", registry().files)
def test_an_oracle_file_loads_and_names_only_cards_that_need_it(subdeck):
    if error := registry().files[subdeck]:
        raise error
    oracles = {key for key, entry in registry().oracles.items() if entry.subdeck == subdeck}
    stand_ins = {key for key, entry in registry().stand_ins.items() if entry.subdeck == subdeck}
    assert oracles - {card.id for card in WITH_TABLES} == set(), "no such card has a table"
    assert stand_ins - {card.math.tested for card in TESTED} == set(), "no card says tested= this"


@pytest.mark.parametrize("card", TABLE_CASES)
def test_the_formula_agrees_with_its_oracle(card):
    oracle = registry().oracles.get(card.id)
    assert oracle, f"{card.path}: add @oracle({card.id!r}, by=...) to its oracles.py"
    formula, *others = [formula for formula in card.math.formulas if formula.table]
    assert not others, "an oracle covers one table; split the card"
    worked = work_table(formula.tex, formula.table)
    assert [error.message for _, error in worked.errors] == []
    examples = list(zip(formula.table.examples, worked.examples, strict=True))
    if formula.table.varies:
        trials = draw_variants(worked, formula.table, card.id)
        examples += [(f"variant {list(trial.cells.values())}", trial.worked) for trial in trials]
    for header, example in examples:
        answer = oracle.compute(Inputs(example))
        if isinstance(answer, dict):
            expected = {symbol_name(tex): value for tex, value in answer.items()}
        else:
            assert len(example.results) == 1, "return a dict from each result's TeX to its value"
            expected = dict.fromkeys(example.results, answer)
        assert expected.keys() == example.results.keys()
        for name, value in example.results.items():
            ours, theirs = np.squeeze(value), np.squeeze(np.asarray(expected[name], dtype=float))
            np.testing.assert_allclose(
                ours,
                theirs,
                rtol=oracle.tolerance,
                # Relative error means nothing at zero.
                atol=oracle.tolerance * (np.abs(ours).max() if np.abs(ours).max() > 1e-12 else 1),
                err_msg=f"{name} in '{header}': actual is the LaTeX, desired is {oracle.route}",
                strict=True,
            )


@pytest.mark.parametrize("card", cases(TESTED, registry().stand_ins, lambda card: card.math.tested))
def test_the_statement_passes_the_test_that_stands_for_it(card):
    stand_in = registry().stand_ins.get(card.math.tested)
    assert stand_in, (
        f"{card.path}: add @stands_for({card.math.tested!r}, tex=...) to an oracle file"
    )
    displayed = [f.tex for f in card.math.formulas if f.display and not f.table]
    assert "".join("".join(displayed).split()) == "".join(stand_in.tex.split()), (
        "the card's TeX has changed; see that the test still proves it, then copy the TeX"
    )
    stand_in.run()


def with_a_sign_flipped(tex):
    """Each + or - turned round, and a minus put before each side but a leading name."""
    for equation in equations_of(Source(tex)):
        for token in (token for side in equation.sides for token in side):
            if token.key in "+-":
                yield tex[: token.start] + {"+": "-", "-": "+"}[token.key] + tex[token.end :]
        for side, relation in zip(equation.sides, (None, *equation.relations), strict=True):
            is_name = (
                relation is None and len(equation.sides) > 1 and equation.relations[0].key == "="
            )
            if not is_name and side[0].key not in "+-":
                start = relation.end if relation else side[0].start
                yield f"{tex[:start]} - {tex[start:]}"


def is_the_same_formula(tex, formula):
    """As x > 0 is with -0, and a covariance with either of its means added instead."""
    ours, theirs = (work_table(text, formula.table).examples[0] for text in (formula.tex, tex))
    trials = Trials(ours, spend=lambda steps: None)
    return all(
        trials.agree(original, Mutant("a flipped sign", (), flipped.node))
        for original, flipped in zip(ours.computed, theirs.computed, strict=True)
    )


@pytest.mark.parametrize("card", TABLE_CASES)
def test_a_flipped_sign_fails_the_check(card):
    def passes(formula):
        math = replace(card.math, formulas=(formula,), tested=None)
        return not has_errors(check_formulas(math, strict=False).diagnostics)

    for formula in (formula for formula in card.math.formulas if formula.table):
        flipped = list(with_a_sign_flipped(formula.tex))
        unnoticed = [tex for tex in flipped if passes(replace(formula, tex=tex))]
        assert len(unnoticed) < len(flipped)
        assert [tex for tex in unnoticed if not is_the_same_formula(tex, formula)] == []


def test_no_formula_is_unchecked():
    assert WITH_TABLES, "the deck did not load"
    unchecked = [card.id for card in cards() if check_formulas(card.math, strict=False).unchecked]
    assert unchecked == []
