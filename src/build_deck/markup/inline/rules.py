"""The inline syntax.

The text is read from left to right, and at each place the first of `RULES` that matches takes over.
To add a piece of syntax, add a rule and its reader; the tests try every rule's example.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from build_deck.cloze import OPENER
from build_deck.markup import obsidian
from build_deck.markup.clozes import NEAR_MISS
from build_deck.markup.context import Context
from build_deck.markup.inline import (
    brackets,
    cloze_markers,
    elements,
    links,
    pictures,
    scripts,
    verbatim,
)
from build_deck.markup.inline.run import Reader, Run, Syntax
from build_deck.markup.spans import ANKI_MATH


class Rule(NamedTuple):
    name: str
    example: str
    signs: str  # the characters with which it may start, by which plain text is skipped quickly
    pattern: str
    read: Reader
    in_html: bool = False  # whether it also holds in a block of HTML


FOOTNOTE = r"\[\^[^\s\[\]]{1,200}\]"
ADDRESS = r"(?<![a-zA-Z0-9./])(?:https?://|www\.)"
RULES = (
    Rule("math_or_escape", "$x$", "$\\", r"[$\\]", verbatim.read_span, in_html=True),
    Rule("anki_math", "[$]x[/$]", "[<", ANKI_MATH.pattern, verbatim.read_anki_math, in_html=True),
    Rule("tag_or_autolink", "<b>a</b>", "<", "<", elements.read_angle_bracket, in_html=True),
    Rule("entity", "&copy;", "&", r"&#?\w{1,32};", elements.read_entity, in_html=True),
    Rule("cloze", "{{c1::a}}", "{", OPENER.pattern, cloze_markers.read_opener, in_html=True),
    Rule("mistyped_cloze", "{{c1:a}}", "{", NEAR_MISS, cloze_markers.read_near_miss, in_html=True),
    Rule("video", "{{video https://a.org}}", "{", pictures.VIDEO_MACRO, elements.read_video),
    Rule("opening_brace", "{a}", "{", r"\{", cloze_markers.read_opening_brace, in_html=True),
    Rule("closing_braces", "}}", "}", r"\}+", cloze_markers.read_closing_braces, in_html=True),
    Rule("cloze_hint", "::hint", ":", "::", cloze_markers.read_colons, in_html=True),
    Rule("own_bracket", "⸨0⸩", "⸨⸩", "[⸨⸩]", Run.literal, in_html=True),
    Rule("code", "`a`", "`", "`", verbatim.read_span),
    Rule("image", "![alt](a.png)", "!", r"!\[", elements.read_image),
    Rule("wiki_link", "[[note|words]]", "[", r"\[\[", brackets.read_wiki_link),
    Rule("footnote", "[^1]", "[", FOOTNOTE, brackets.read_footnote),
    Rule("link_text", "[text](address)", "[", r"\[", brackets.read_opening_bracket),
    Rule("link_target", "](address)", "]", r"\]", brackets.read_closing_bracket),
    Rule("line_end", "a  \nb", "\n", r"\n[ \t\n]*", elements.read_line_end),
    Rule("no_emphasis", "a === b", "~=", "~{3,}|={3,}", Run.literal),
    Rule("subscript_or_range", "H~2~O", "~", "(?<!~)~(?!~)", scripts.read_tilde),
    Rule("superscript_or_footnote", "m^2^", "^", r"\^", scripts.read_caret),
    Rule("card_tag", "#flashcards", "#", obsidian.CARD_TAG, elements.read_card_tag),
)
# These start at a letter, so no text can be skipped; they are tried only where `has_address`.
ADDRESSES = (
    Rule("bare_address", "www.example.org", "", ADDRESS, brackets.read_address),
    Rule("email", "a@example.org", "", rf"(?<![a-zA-Z0-9.+/-]){links.EMAIL}", brackets.read_email),
)
AT_SIGN = re.compile(r"@(?<=[a-zA-Z0-9_.+-]@)")


def _signs(rules: Iterable[Rule]) -> str:
    return re.escape("".join(dict.fromkeys("".join(rule.signs for rule in rules))))


# Beside the rules' signs: those of emphasis, and one that HTML escapes.
ANY_SIGN = re.compile(f"[{_signs(RULES)}*_>]")


@cache
def _syntax(is_html: bool, has_address: bool) -> Syntax:
    """One pattern for all the rules that apply."""
    rules = [rule for rule in (*RULES, *ADDRESSES * has_address) if rule.in_html or not is_html]
    at_signs = "|".join(f"(?P<{rule.name}>{rule.pattern})" for rule in rules if rule.signs)
    anywhere = "".join(f"|(?P<{rule.name}>{rule.pattern})" for rule in rules if not rule.signs)
    pattern = re.compile(f"(?=[{_signs(rules)}])(?:{at_signs}){anywhere}")
    plain = re.compile("" if anywhere else f"[^{_signs(rules)}]*")
    return Syntax(plain, pattern, {rule.name: rule.read for rule in rules}, is_html)


def has_address(text: str) -> bool:
    return "://" in text or "www." in text or ("@" in text and bool(AT_SIGN.search(text)))


def inline_html(context: Context, text: str, line: int, *, cell: bool = False) -> str:
    if not ((may_link := has_address(text)) or ANY_SIGN.search(text)):
        return text
    return Run(context, text, line, _syntax(False, may_link), cell).html()


def html_block(context: Context, text: str, line: int) -> str:
    return Run(context, text, line, _syntax(True, False), False).html()
