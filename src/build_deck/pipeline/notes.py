"""A card's finished notes, with the names of its images and the variants of its plots."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from build_deck.diagnostics import error
from build_deck.digest import digest
from build_deck.figures.scripts import SEEDS
from build_deck.identity.lessons import HASH_DIGITS, TEACHING_FIELDS
from build_deck.markup.atoms import SLOT
from build_deck.model import DRILL, Draft, Note, PlacedCard, Plot, tags_of
from build_deck.pipeline.images import media_name
from build_deck.pipeline.media import Media
from build_deck.pipeline.plots import Drawn, PlotError, with_figures_values
from build_deck.render.placeholders import placeholders

NO_PICTURES = "0"


def notes_of(card: PlacedCard, media: Media) -> Iterator[Note]:
    compiled = card.compiled
    for draft, guid in zip(compiled.drafts, card.guids, strict=True):
        used: list[str] = []
        pictures, plot = NO_PICTURES, None
        if compiled.images:
            pictures = _shown_in(card, media, draft.fields[: TEACHING_FIELDS[draft.kind]])
            draft, used, plot = _with_images(card, media, draft)
        packed = tuple(filter(media.files.__contains__, used))
        if plot:
            uses = [(card.path, image.source) for image in compiled.images]
            used += [media.essences[use] for use in uses if use in media.stored]
        tags = " ".join(sorted(tags_of(compiled, draft.suffix == DRILL)))
        yield Note(
            card.id + draft.suffix, draft.kind, draft.fields, digest(draft.digest, tags, *used),
            draft.ordinals, packed, card, guid, pictures, draft.variants, plot,
        )  # fmt: skip


def _shown_in(card: PlacedCard, media: Media, fields: Iterable[str]) -> str:
    images = [card.compiled.images[int(number)] for number in SLOT.findall("".join(fields))]
    uses = [(card.path, image.source) for image in images]
    contents = [media.essences.get(use) or media.names.get(use, "") for use in uses]
    return digest(*contents, length=HASH_DIGITS) if contents else NO_PICTURES


def _with_images(
    card: PlacedCard, media: Media, draft: Draft
) -> tuple[Draft, list[str], Plot | None]:
    """And the names of those that it uses, in any variant."""
    slots = [int(number) for number in SLOT.findall("".join(draft.fields))]
    uses = {number: (card.path, card.compiled.images[number].source) for number in slots}
    figures = {number: media.drawn[use] for number, use in uses.items() if use in media.drawn}
    # A drill has variants of its own, so it keeps to a figure's first picture.
    varies = not draft.variants and any(len(drawn) > 1 for drawn in figures.values())
    used: list[str] = []
    variants: list[tuple[tuple[str, ...], Drawn]] = []
    for seed in SEEDS if varies else SEEDS[:1]:
        chosen = {number: drawn[seed % len(drawn)] for number, drawn in figures.items()}
        names = {number: media.names.get(use, "") for number, use in uses.items()}
        names |= {number: media_name(one.key, "svg") for number, (_, one) in chosen.items()}
        used += [names[number] for number in slots]
        fields = tuple(_filled(field, names) for field in draft.fields)
        variants.append((fields, list(chosen.values())))
    fields, templates = variants[0][0], ""
    if media.options.run_scripts:
        try:
            fields, templates = with_figures_values(variants)
        except PlotError as fault:
            media.findings.append(error(card.path, card.compiled.line, str(fault)))
    plot = _plot(variants) if varies else None
    return replace(draft, fields=fields, variants=templates or draft.variants), used, plot


def _plot(variants: list[tuple[tuple[str, ...], Drawn]]) -> Plot:
    fields = variants[0][0]
    quoted = {name for field in fields for name in placeholders(field)}
    seeds = [[picture for _, picture in drawn] for _, drawn in variants]
    names = [[media_name(one.key, "svg") for one in figure] for figure in zip(*seeds, strict=True)]
    values = [
        {name: text for one in seed for name, text in one.values.items() if text and name in quoted}
        for seed in seeds
    ]
    return Plot(fields, {all_[0]: all_ for all_ in names if len(set(all_)) > 1}, values)


def _filled(field: str, names: Mapping[int, str]) -> str:
    return SLOT.sub(lambda slot: names[int(slot[1])], field)
