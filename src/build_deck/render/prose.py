"""The prose of deck.yaml: the description that Anki shows before the first card, and the site's."""

import re
from html import escape

from build_deck.diagnostics import Report
from build_deck.markup.atoms import SLOT, Atom, Image, Math
from build_deck.markup.blocks.document import parse_blocks
from build_deck.markup.context import Context
from build_deck.markup.convert import Converter
from build_deck.render.slots import Filler


def prose_html(markdown: str, line: int, report: Report) -> str:
    html, atoms = _converted(markdown, line, report)
    if any(isinstance(atom, Image) for atom in atoms):
        report.error(line, "the site's prose takes no image; put it on a card among the samples")
    return Filler(atoms, highlight=False).fill(html)


def description_html(markdown: str, line: int, report: Report) -> str:
    html, atoms = _converted(markdown, line, report)

    def showable(slot: re.Match[str]) -> str:
        atom = atoms[int(slot[1])]
        if isinstance(atom, Image):
            report.error(line, "Anki imports no image for a deck's description; remove it")
        elif isinstance(atom, Math):
            message = "Anki typesets no math in a deck's description, so this shows as TeX"
            report.warning(line, f"{message}; write it as plain text, such as R²")
            return f"<code>{escape(atom.tex.strip(), quote=False)}</code>"
        return slot[0]

    filled = Filler(atoms, highlight=False).fill(SLOT.sub(showable, html))
    # AnkiDroid turns each line end into <br>, and Anki styles a description as pre-wrap.
    filled = re.sub(r"(?s)<pre\b.*?</pre>", lambda code: code[0].replace("\n", "<br>"), filled)
    return '<div style="white-space: normal">{}</div>'.format(filled.replace("\n", " "))


def _converted(markdown: str, line: int, report: Report) -> tuple[str, list[Atom]]:
    document = parse_blocks("\n" * (line - 1) + markdown)
    context = Context(report, document.references)
    return Converter(context).part(document.blocks), context.atoms
