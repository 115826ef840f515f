"""Valid Markdown that most likely loses a card or an answer against its author's will."""

import re
from collections.abc import Sequence
from itertools import islice

from build_deck.cloze import OPENER
from build_deck.diagnostics import Report, excerpt
from build_deck.markup.blocks.tree import Block, walk
from build_deck.markup.spans import Scanner
from build_deck.splice import spliced

QUESTION = re.compile(r"[?？](?: *\{#[^{}]*\})?$")
BOLD_QUESTION = re.compile(
    r"^(?:[0-9]+[.)] )?(\*\*|__)(?:(?:Q|Question) ?[0-9]*[:.]|[^\n*]{1,300}?(?:[?？؟]\1|\1[?？؟]))",
    re.M,
)
# One `::` or `:::` between two texts, or the `?` between the sides of a longer card.
SEPARATED = re.compile(r"(?P<front>[^:]*[^:\s])(?P<separator> ?:::? ?)(?P<back>[^:\s](?:(?!::).)*)")
PROGRAM = re.compile(r"\b(?:std|boost|crate|self|super)::|::[\w~]+[(<]|->|\[[^\]]*::|^[\w-]+:: ")


def report_hidden_cards(
    blocks: Sequence[Block], lines: Sequence[str], level: int, report: Report
) -> None:
    hashes = "#" * level
    heading = re.compile(f"^{hashes} ", re.M)
    for block in blocks:
        if block.kind == "fence":
            _check_fence(block, lines[block.line - 1], bool(heading.search(block.text)), report)
        elif block.kind == "paragraph" and hashes in block.text and level > 1:
            for number, line in enumerate(block.text.split("\n"), start=block.line):
                found = re.match(rf"({hashes}#?)([^#\t ].*)", line)
                # A lone `##ing` is more likely a piece of a word, as tokenizers write it.
                if found and (line != block.text or not re.fullmatch("[a-z]+", found[2])):
                    message = f"this is no heading; put a plain space after {found[1]}"
                    report.warning(number, message)
        elif block.kind in ("ul", "ol"):
            for child in block.children[-1].children[1:]:
                if child.kind == "heading" and child.number == level:
                    report.warning(
                        child.line, "this heading is part of the list above; unindent it"
                    )


def report_underlined_questions(blocks: Sequence[Block], level: int, report: Report) -> None:
    for block, rule, answer in zip(blocks, blocks[1:], blocks[2:], strict=False):
        is_underlined = rule.kind == "rule" and rule.line == block.line + 1
        is_question = is_underlined and block.kind == "paragraph" and QUESTION.search(block.text)
        if is_question and answer.kind != "heading":
            message = f"the line under '{excerpt(block.text)}' makes no heading here"
            report.warning(block.line, f"{message}; start a card with '{'#' * level} '")


def _check_fence(fence: Block, opening: str, holds_card: bool, report: Report) -> None:
    if not fence.closed:
        message = "this code fence is never closed, so it takes the rest of the file; close it"
        (report.error if holds_card else report.warning)(fence.line, message)
    elif holds_card and re.search(rf"^{re.sub('[^`~]', '', opening)} *\w", fence.text, re.M):
        message = "this code block holds a card's heading and another fence"
        report.warning(fence.line, f"{message}; close it before them, or make its fence longer")


def report_lost_text(
    heading: Block, below: Sequence[Block], level: int, after_card: bool, report: Report
) -> None:
    """`heading` is higher than a card's, so nothing `below` it is on any card."""
    title = excerpt(heading.text)
    for block in (heading, *below):
        if block.kind == "heading" and QUESTION.search(block.text):
            fault = "too high" if block is heading else "too low"
            report.warning(
                block.line,
                f"'{excerpt(block.text)}' reads like a card, but its heading is {fault}; "
                f"start it with '{'#' * level} ', or set card_heading",
            )
    if after_card and heading.end - heading.line > 1:
        message = f"the === under '{title}' makes it a title, which ends the card above"
        report.warning(heading.line, f"{message}; put a blank line before ===, or write # {title}")
    elif after_card and below and below[0].line == heading.end and heading.text[:1].islower():
        message = f"'{title}' is a title, which ends the card above and leaves out what follows"
        report.warning(heading.line, f"{message}; if it is a comment in code, fence the code")


def report_other_syntax(
    card: Block | None, blocks: Sequence[Block], level: int, report: Report
) -> bool:
    """Whether the blocks, under a card's heading or on no card, hold cards of another program."""
    is_question = bool(card and QUESTION.search(card.text))
    bold, separated, certain = [], [], False
    for block in walk(blocks):
        if block.kind != "paragraph":
            continue
        if not is_question and ("**" in block.text or "__" in block.text):
            starts = (found.start() for found in BOLD_QUESTION.finditer(block.text))
            bold += [block.line + block.text.count("\n", 0, at) for at in islice(starts, 2)]
        if ("::" in block.text or "\n?" in block.text) and not OPENER.search(block.text):
            for number, line in enumerate(_prose(block.text).split("\n"), start=block.line):
                found = None if PROGRAM.search(line[:1000]) else SEPARATED.fullmatch(line)
                # In a sentence, such as one on `thread::sleep`, it joins two names.
                is_sure = found and (found["front"][-1] in "?？" or len(found["separator"]) > 3)
                if (found and (is_sure or line.count(" ") < 8)) or (
                    line.strip() in ("?", "??") and number > block.line
                ):
                    separated.append(number)
                    certain |= bool(is_sure or not found)
    start = f"start each with '{'#' * level} ', or convert the notes with 'build-deck import"
    if has_bold := len(bold) > bool(card):
        report.warning(bold[0], f"questions in bold make no cards; {start} --from bold'")
    if has_separated := len(separated) > bool(card and not certain):
        message = f"a line with :: or a lone ? makes no card; {start} --from obsidian'"
        report.warning(separated[0], message)
    return has_bold or has_separated


def _prose(text: str) -> str:
    """With a word for each formula or piece of code, line for line."""
    spans = (span for span in Scanner(text) if span.kind not in ("text", "unclosed"))
    return spliced(text, ((s.start, s.end, "x" + "\n" * s.body.count("\n")) for s in spans))
