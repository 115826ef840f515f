"""A card's notes, field by field."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from build_deck.card_math import Variant
from build_deck.digest import digest
from build_deck.markup.atoms import slot
from build_deck.model import DRILL, Draft, ImageUse
from build_deck.render.escaping import math_html
from build_deck.render.examples import (
    WORKING,
    as_shown,
    drill_answer,
    drill_question,
    legend_html,
    table_html,
    variant_cells,
)
from build_deck.render.slots import Filler
from build_deck.render.variants import templates, varying
from build_deck.source.card import Card, Example


def render_notes(
    card: Card, substituted: Mapping[int, str], variants: Sequence[Variant]
) -> tuple[tuple[Draft, ...], tuple[ImageUse, ...]]:
    """`substituted` has, by a formula's position, its TeX with the numbers put in."""
    filler = Filler(card.atoms, highlight=False)
    drafts = list(_drafts(card, substituted, variants, filler))
    if any(block.language for block in card.code_blocks):
        # A new version of the highlighter must not give every note a new date.
        coloured = _drafts(card, substituted, variants, Filler(card.atoms, highlight=True))
        drafts = [replace(a, fields=b.fields) for a, b in zip(drafts, coloured, strict=True)]
    return tuple(drafts), tuple(filler.images)


def _drafts(
    card: Card, substituted: Mapping[int, str], variants: Sequence[Variant], filler: Filler
) -> Iterator[Draft]:
    front = filler.fill(card.parts["front"], in_cloze=bool(card.cloze_numbers))
    answer, explanation, hint, source = (
        filler.fill(card.parts[name]) for name in ("answer", "explanation", "hint", "source")
    )
    worked = [_worked(example, substituted, filler) for example in card.examples]
    example = "\n".join(worked)
    fields: tuple[str, ...]
    if card.cloze_numbers:
        fields = (front, f"{answer}\n{explanation}".strip(), example, hint, source)
        ordinals = tuple(sorted(number - 1 for number in card.cloze_numbers))
        yield Draft("", "cloze", fields, digest(*fields), ordinals)
    else:
        reverse = card.attributes.reverse
        fields = (front, answer, explanation, example, hint, source, "y" * reverse)
        yield Draft("", "basic", fields, digest(*fields), (0, 1) if reverse else (0,))
    if card.attributes.drill and card.examples and card.examples[0].table.shown_examples:
        yield _drill(card.examples[0], variants, worked[0], source, filler)


def _drill(
    example: Example, variants: Sequence[Variant], worked: str, source: str, filler: Filler
) -> Draft:
    table = as_shown(example.table, filler.fill)
    first, *others = [variant_cells(table, variant) for variant in variants] or [{}]
    drawn = {key: varying(key, html) for key, html in first.items()}
    question = drill_question(table, drawn)
    answer = drill_answer(table, drawn) + filler.fill(f"<p>{slot(example.formula_atom)}</p>")
    if variants:
        has_working = any(variant.working for variant in variants)
        worked = f"<p>{drawn[WORKING]}</p>" * has_working + legend_html(table)
    fields, held = (question, answer, "", worked, "", source, ""), templates(others)
    return Draft(DRILL, "basic", fields, digest(*fields, *filter(None, [held])), (0,), held)


def _worked(example: Example, substituted: Mapping[int, str], filler: Filler) -> str:
    html = table_html(as_shown(example.table, filler.fill))
    if tex := substituted.get(example.formula):
        html += f"<p>{math_html(tex, display=True)}</p>"
    return html
