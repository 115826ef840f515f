"""The variants of a card whose figures take a seed."""

from collections.abc import Iterator, Mapping, Sequence

from build_deck.diagnostics import suggestion
from build_deck.figures.gallery import Picture
from build_deck.figures.messages import Request
from build_deck.figures.values import MOST_DIGITS
from build_deck.render.placeholders import UnfitForMath, placeholders, with_values
from build_deck.render.variants import templates, varying

Fields = tuple[str, ...]
Drawn = Sequence[tuple[Request, Picture]]  # a card's figures, for one seed


class PlotError(Exception):
    pass


def with_figures_values(variants: Sequence[tuple[Fields, Drawn]]) -> tuple[Fields, str]:
    """A note's fields and its templates, from its fields and figures for each seed."""
    first, figures = variants[0]
    names = list(dict.fromkeys(name for field in first for name in placeholders(field)))
    if len(variants) == 1:
        _refuse_values_without_seed(names, figures)
        return first, ""
    _refuse_one_picture([drawn for _, drawn in variants])
    return _as_one_note([_filled(fields, dict(_values(names, of))) for fields, of in variants])


def _refuse_values_without_seed(names: Sequence[str], figures: Drawn) -> None:
    """In a card that does not vary, `@name@` is text, unless it is plainly meant as a value."""
    for request, picture in figures:
        if request.seed is None and (name := next((n for n in names if n in picture.values), "")):
            raise PlotError(
                f"{request.function}() returns @{name}@ but takes no seed; "
                f"write def {request.function}(fig, seed), with no default"
            )


def _refuse_one_picture(variants: Sequence[Drawn]) -> None:
    if len({tuple(picture.packed for _, picture in figures) for figures in variants}) == 1:
        function = next(r.function for r, _ in variants[0] if r.seed is not None)
        raise PlotError(f"{function}() draws the same for every seed; make its data from the seed")


def _values(names: Sequence[str], figures: Drawn) -> Iterator[tuple[str, str]]:
    functions = " and ".join(dict.fromkeys(f"{request.function}()" for request, _ in figures))
    seed = f"with seed {max(request.seed or 0 for request, _ in figures)}"
    for name in names:
        found = {picture.values[name] for _, picture in figures if name in picture.values}
        if not found:
            known = sorted({key for _, picture in figures for key in picture.values})
            meant = suggestion(name, known)
            advice = f"did you mean @{meant}@?" if meant else f'return {{"{name}": …}} from it'
            raise PlotError(f"{seed}, @{name}@ is no value of {functions}; {advice}")
        if len(found) > 1:
            raise PlotError(f"{seed}, {functions} disagree on @{name}@; compute it in one place")
        if (text := found.pop()) is None:
            raise PlotError(
                f"{seed}, a card cannot quote @{name}@ of {functions}; return a short text, "
                f'or a number of at most {MOST_DIGITS} digits: f"{{{name}:.2f}}"'
            )
        yield name, text


def _filled(fields: Sequence[str], values: Mapping[str, str]) -> tuple[str, ...]:
    try:
        return tuple(with_values(field, values) for field in fields)
    except UnfitForMath as unfit:
        (name,) = unfit.args
        raise PlotError(
            f"@{name}@ is '{values[name]}', and math can quote only numbers and plain words; "
            "move it out of the dollars"
        ) from None


def _as_one_note(variants: Sequence[Fields]) -> tuple[Fields, str]:
    first, *others = variants
    # The first field is always among them: the front picks only if it has a part that varies, and
    # Anki empties a field that lacks the card's cloze.
    places = [at for at in range(len(first)) if not at or any(o[at] != first[at] for o in others)]
    fields = [varying(str(at), f, "div") if at in places else f for at, f in enumerate(first)]
    return tuple(fields), templates([{str(at): o[at] for at in places} for o in others], "div")
