"""Blocks to HTML."""

import re
from collections.abc import Callable, Iterable
from itertools import zip_longest

from msgspec.structs import replace

from build_deck.markup.atoms import SLOT, Code, Math
from build_deck.markup.blocks.tree import Block
from build_deck.markup.clozes import with_clozes
from build_deck.markup.context import Context
from build_deck.markup.direction import directed, is_right_to_left
from build_deck.markup.inline.rules import html_block, inline_html
from build_deck.markup.obsidian import CALLOUT, split_block_id
from build_deck.markup.tags import settle_tags

# Pandoc's `{#id .class}` and `{-}`, which say nothing to a learner.
HEADING_ATTRIBUTES = re.compile(
    r"(?<=\S) ++\{:? ?(?:(?:[.#][^\W\d][\w:.-]*+|-)"
    r"(?: ++(?:[.#][\w:.-]++|[\w-]++(?:=\S[^\s{}]*+)?))*+) ?\}$"
)
EMBED = '<div class="embed">'
FOLDED = '<details class="callout">'
TASK = re.compile(r"\[([ xX])\][ \t]")


def heading_words(text: str) -> str:
    text = split_block_id(text)[0]
    return HEADING_ATTRIBUTES.sub("", text) if text.endswith("}") else text


def unfolded(html: str) -> str:
    return html.replace(FOLDED, FOLDED.replace(">", " open>"))


class Converter:
    """Converts the parts of one card. `divert` may take a table over, returning its stand-in."""

    def __init__(
        self, context: Context, divert: Callable[[Block], str | None] = lambda _: None
    ) -> None:
        self.context = context
        self.divert = divert

    def part(self, blocks: Iterable[Block]) -> str:
        html = self._blocks(blocks)
        self.context.clozes.finish(self.context.report)
        return self._with_tags(html)

    def footnotes(self) -> str:
        """Those cited so far, and those that they cite."""
        cited, notes = self.context.cited, list[str]()
        while len(notes) < len(cited):
            for footnote in list(cited)[len(notes) :]:
                html = self.part(footnote.children)
                mark, opening = f"[{cited[footnote]}] ", re.match(r"<p\b[^>]*>", html)
                notes.append(
                    f"{opening[0]}{mark}{html[opening.end() :]}" if opening else mark + html
                )
        return "\n".join(notes)

    def cell(self, text: str, line: int) -> str:
        return self._with_tags(inline_html(self.context, text, line, cell=True))

    def _with_tags(self, html: str) -> str:
        return settle_tags(html, self.context.atoms) if self.context.has_tags else html

    def _blocks(self, blocks: Iterable[Block], tight: bool = False) -> str:
        elements = []
        for block in blocks:
            if html := self._element(block, tight):
                is_bare = block.kind == "html" or (tight and block.kind == "paragraph")
                elements.append(html if is_bare or html.isascii() else self._directed(block, html))
        return "\n".join(elements)

    def _directed(self, block: Block, html: str) -> str:
        if block.children and is_right_to_left(html):
            html = SLOT.sub(self._code_from_the_left, html)
        return directed(html)

    def _code_from_the_left(self, slot: re.Match[str]) -> str:
        is_code = isinstance(self.context.atoms[int(slot[1])], Code)
        return f'<div dir="ltr">{slot[0]}</div>' if is_code else slot[0]

    def _element(self, block: Block, tight: bool) -> str:
        match block.kind:
            case "paragraph":
                html = inline_html(self.context, split_block_id(block.text)[0], block.line)
                if tight or not html:
                    return html
                return f"<div>{html}</div>" if EMBED in html else f"<p>{html}</p>"
            case "ul" | "ol":
                start = f' start="{block.number}"' if block.number != 1 else ""
                items = "".join([self._item(item, block.tight) for item in block.children])
                return f"<{block.kind}{start}>{items}</{block.kind}>"
            case "html":
                return html_block(self.context, block.text, block.line)
            case "heading":
                html = inline_html(self.context, heading_words(block.text), block.line)
                return f"<h{block.number}>{html}</h{block.number}>"
            case "fence" | "code":
                return self._code(block)
            case "rule":
                return "<hr>"
            case "quote":
                return self._quote(block.children)
            case "table":
                stand_in = self.divert(block)
                return self._table(block) if stand_in is None else stand_in
            case _:  # a footnote shows where it is cited
                return ""

    def _quote(self, blocks: tuple[Block, ...]) -> str:
        callout = (
            CALLOUT.match(blocks[0].text) if blocks and blocks[0].kind == "paragraph" else None
        )
        if not callout:
            return f"<blockquote>{self._blocks(blocks)}</blockquote>"
        first, (kind, fold, title) = blocks[0], callout.groups()
        title = inline_html(self.context, split_block_id(title)[0], first.line) or kind.capitalize()
        rest = replace(first, line=first.line + 1, text=first.text[callout.end() :])
        body = self._blocks([rest, *blocks[1:]])
        if fold == "-" and body:
            summary = f'<summary class="tappable"><strong>{title}</strong></summary>'
            return f"<blockquote>{FOLDED}{summary}{body}</details></blockquote>"
        return f"<blockquote><p><strong>{title}</strong></p>{body}</blockquote>"

    def _item(self, item: Block, tight: bool) -> str:
        children = item.children
        if children and children[0].kind == "paragraph" and (task := TASK.match(children[0].text)):
            text = ("☐ " if task[1] == " " else "☑ ") + children[0].text[task.end() :]
            children = (replace(children[0], text=text), *children[1:])
        return f"<li>{self._blocks(children, tight)}</li>"

    def _code(self, block: Block) -> str:
        words = [word for word in block.info if word.lower() != "cloze"]
        language = words[0] if words else ""
        if language.lower() == "math":
            tex = block.text.rstrip()
            if tex.startswith("$$") and tex.endswith("$$"):
                tex = tex[2:-2]
            return f"<p>{self.context.add(Math(tex, block.line + 1, True))}</p>"
        line = block.line + (block.kind == "fence")
        code = Code(block.text, language, line)
        if len(words) < len(block.info):
            code = with_clozes(code, self.context.add, self.context.report)
        return self.context.add(code)

    def _table(self, table: Block) -> str:
        rows = []
        for number, row in enumerate(table.rows):
            missing = len(table.alignments) - len(row.cells)
            if missing < 0:
                self.context.report.warning(
                    row.line,
                    "this row has more cells than the header; write \\| for a bar in a cell",
                )
            name = "td" if number else "th"
            cells = []
            for text, alignment in zip_longest(row.cells, table.alignments, fillvalue=""):
                align = f' align="{alignment}"' if alignment else ""
                html = inline_html(self.context, text, row.line, cell=True)
                cells.append(f"<{name}{align}>{html}</{name}>")
            rows.append(f"<tr>{''.join(cells)}</tr>")
        body = f"<tbody>{''.join(rows[1:])}</tbody>" if rows[1:] else ""
        return f"<table><thead>{rows[0]}</thead>{body}</table>"
