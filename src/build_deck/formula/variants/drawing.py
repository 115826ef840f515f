"""Draws until a drill has enough variants that are worth doing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from random import Random as Chance

import numpy as np
from msgspec.structs import replace

from build_deck.card_math import SymbolTable
from build_deck.diagnostics import excerpt
from build_deck.formula.compute.values import Value, are_close, members_of, shape_of, show, sized
from build_deck.formula.display.substitution import substituted
from build_deck.formula.errors import FormulaError, LimitExceeded
from build_deck.formula.examples.computed import Worked
from build_deck.formula.examples.rows import values_of
from build_deck.formula.examples.tables import WorkedTable
from build_deck.formula.parsing.cells import Given, Random
from build_deck.formula.syntax.tree import Apply, Cases, Reduce, rows_used, walk
from build_deck.formula.variants.plans import Plan, read_plan
from build_deck.formula.variants.ranges import UnusableDraw
from build_deck.formula.variants.trial import Trial, draw_inputs, try_inputs

WANTED, FEWEST = 16, 8
_MAX_DRAWS = 3_000
_MAX_STEPS = 3_000_000
_PLAIN_BRANCHES = 4  # of the variants, where an answer of 0, 1 or an input is a case to learn
_SAME_ANSWER = 8
_BRANCHING = frozenset({"max", "min", "argmax", "argmin", "clip", "clamp", "relu", "sign", "sgn"})


def draw_variants(worked: WorkedTable, table: SymbolTable, seed: str) -> list[Trial]:
    """Of the table's first shown example."""
    shown = table.shown_examples[0]
    example, typed = worked.examples[shown], [row.cells[shown].text for row in table.rows]
    plans = _plans(example, [row.vary for row in table.rows])
    branches = _has_branches(example)
    has_working = bool(_working(example))
    kept: list[Trial] = []
    spare: list[Trial] = []
    answers: Counter[str] = Counter()
    passed_over: Counter[str] = Counter()
    plain = 0
    for trial in _trials(example, plans, typed, Chance(seed), passed_over):
        answer = " ".join(show(value, 9) for value in trial.worked.results.values())
        is_plain = _is_trivial(trial.worked)
        if is_plain and not branches:
            passed_over["make the answer 0, 1 or one of the inputs"] += 1
        elif (is_plain and plain == _PLAIN_BRANCHES) or answers[answer] == _SAME_ANSWER:
            spare.append(trial)
        elif not (working := _working(trial.worked)) and has_working:
            spare.append(trial)  # its steps do not come out in short decimals
        else:
            kept.append(replace(trial, working=working))
            answers[answer] += 1
            plain += is_plain
        if len(kept) == WANTED or len(spare) == 20 * WANTED:
            break
    kept += (replace(t, working=_working(t.worked)) for t in spare[: WANTED - len(kept)])
    if len(kept) < FEWEST:
        reason = f"; most draws {passed_over.most_common(1)[0][0]}" if passed_over else ""
        raise _poor_ranges(plans, f"yield {len(kept)} of the {FEWEST} variants needed{reason}")
    if all(_same_results(trial.worked, kept[0].worked) for trial in kept):
        raise _poor_ranges(plans, "always give the same answer")
    return kept


def _working(worked: Worked) -> str:
    return substituted(worked, by_entry=True) or ""


def _plans(example: Worked, vary: Sequence[str]) -> list[Plan]:
    plans = []
    for row, text in zip(example.reading.rows, vary, strict=True):
        try:
            plans += [read_plan(row, text, example)] if text else []
        except FormulaError as error:
            error.row = row.position
            raise
    following = {plan.row.name: plan for plan in plans if plan.follows}
    needs = {
        name: sorted(rows_used(plan.follows) & following.keys())
        for name, plan in following.items()
        if plan.follows
    }
    try:
        ordered = [following[name] for name in TopologicalSorter(needs).static_order()]
    except CycleError as cycle:
        row = following[cycle.args[1][0]].row
        raise FormulaError(
            f"{row.tex} follows from itself; give it a range", row=row.position
        ) from None
    return [plan for plan in plans if not plan.follows] + ordered


def _trials(
    example: Worked,
    plans: Sequence[Plan],
    typed: Sequence[str],
    chance: Chance,
    passed_over: Counter[str],
) -> Iterator[Trial]:
    """Those that work out, each with other inputs than the example and all before it."""
    texts: set[tuple[str, ...]] = set()
    seen = {_inputs(example)}
    affordable = max(_MAX_STEPS // (2 * example.machine.steps + 1), WANTED)
    for _ in range(_MAX_DRAWS):
        try:
            drawn = draw_inputs(plans, typed, chance)
            if tuple(drawn.values()) in texts:
                continue
            if len(texts) == affordable:
                return
            texts.add(tuple(drawn.values()))
            trial = try_inputs(example, plans, drawn)
        except UnusableDraw as reason:
            passed_over[str(reason)] += 1
        except FormulaError as error:
            passed_over[f"fail ({error.message.partition(';')[0]})"] += 1
            if isinstance(error, LimitExceeded):
                affordable = max(affordable - 20, len(texts))  # it cost as much as so many
        else:
            if (inputs := _inputs(trial.worked)) not in seen:
                seen.add(inputs)
                yield trial


def _inputs(worked: Worked) -> str:
    values: list[Value | None] = []
    for row in worked.reading.rows:
        if isinstance(row.content, Given):
            values.append(row.content.value)
        elif isinstance(row.content, Random):
            values += [row.content.outcomes, row.content.probabilities]
    return repr([_listed(value) for value in values if value is not None])


def _listed(value: Value) -> object:
    return [_listed(member) for member in members_of(value)] if shape_of(value) else value


def _has_branches(example: Worked) -> bool:
    return any(
        isinstance(node, Cases)
        or (isinstance(node, Apply | Reduce) and node.operation in _BRANCHING)
        for side in example.computed
        for node in walk(side.node)
    )


def _is_trivial(worked: Worked) -> bool:
    known = [1.0, *values_of(worked.reading.rows).values()]
    return all(
        np.allclose(sized(result), 0, atol=1e-12)
        or any(are_close(result, value, worked.precision) for value in known)
        for result in worked.results.values()
    )


def _same_results(first: Worked, second: Worked) -> bool:
    return all(
        are_close(value, second.results[name], first.precision)
        for name, value in first.results.items()
    )


def _poor_ranges(plans: Sequence[Plan], fault: str) -> FormulaError:
    ranged = [plan for plan in plans if plan.range]
    if not ranged:
        return FormulaError("no input has a range; give one, such as 12..60", row=0)
    named = "; ".join(f"{plan.row.tex}: {excerpt(plan.text)}" for plan in ranged)
    return FormulaError(
        f"the ranges ({named}) {fault}; widen or move them", row=ranged[0].row.position
    )
