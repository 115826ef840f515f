"""Plain Markdown comes out as from GitHub's own parser."""

import random
import re
from html.parser import HTMLParser
from urllib.parse import unquote

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options

from build_deck.diagnostics import Report
from build_deck.markup.blocks.document import parse_blocks
from build_deck.markup.context import Context
from build_deck.markup.convert import Converter
from build_deck.render.slots import Filler

BLOCKS = r"(?:p|li|ul|ol|blockquote|h\d|hr|br|table|thead|tbody|tr|td|th|pre)"


class Canonical(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text = ""
        self.feed(html.replace("\n</code></pre>", "</code></pre>"))
        self.close()

    def handle_starttag(self, tag, attrs):
        kept = [
            f" {key}={unquote(value)}"
            for key, value in attrs
            if key not in ("class", "lang", "rel")
        ]
        self.text += "" if tag == "span" else f"⟨{tag}{''.join(sorted(kept))}⟩"

    def handle_startendtag(self, tag, attrs):
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag):
        self.text += "" if tag == "span" else f"⟨/{tag}⟩"

    def handle_data(self, data):
        self.text += data

    def __str__(self):
        pieces = re.split(r"(⟨pre⟩.*?⟨/pre⟩)", self.text, flags=re.S)
        pieces[::2] = (
            re.sub(rf" ?(⟨/?{BLOCKS}\b[^⟩]*⟩) ?", r"\1", " ".join(piece.split()))
            for piece in pieces[::2]
        )
        return "".join(pieces)


def ours(markdown):
    document = parse_blocks(markdown)
    context = Context(Report(""), document.references)
    html = Converter(context).part(document.blocks)
    return str(Canonical(Filler(context.atoms, highlight=False).fill(html)))


def githubs(markdown):
    extensions = ["table", "autolink", "strikethrough"]
    html = cmarkgfm.markdown_to_html_with_extensions(markdown, Options.CMARK_OPT_UNSAFE, extensions)
    return str(Canonical(html))


@pytest.mark.parametrize(
    "markdown",
    [
        "Causes:\n- few rows\n  - rare classes\n- many weights",
        "3. three\n4. four\n\n   more of four",
        "1) a\n\n2) b",
        "- a\n\n\n- b\n+ c",
        "-\ttab\n\t- nested",
        "> quote\nlazy\n> - item\n>\n> ```\n> code\n> ```",
        "> 1. one",
        "> a quote\nwrapped lazily\n" * 9,
        "> ```\nno lazy code\n" * 9,
        "> > lazy\n    # text",
        "two spaces  \nbackslash\\\nsoft\nend",
        "snake_case_name and 2*3*4 and a * b and __init__",
        "***both*** **a *b* c** *a **b** c* ~~gone~~ ~one~ ~~~kept~~~",
        "`` a ` b `` and ` spaced ` and `a\nb` and \\`not code\\`",
        "&copy; &#35; &#x3B1; &nosuch; AT&T a < b > c",
        '[text](https://example.com/a_(b) "title") [*it* `x`](<a b>) [empty]()',
        "[ref][one] [One] [one][] [none]\n\n[one]: https://example.com 'T'",
        "See https://example.com/a_b_c?x=1&y=2, (www.example.com/x) or <https://example.com>.",
        "Write to me@example.com or <you@example.com>.",
        "[https://example.com](https://example.com)",
        "| a | b |\n|:--|--:|\n| 1 \\| 2 | `x \\| y` |\n| only |",
        "a | b\n-|:-:\n**1** | 2\n\nafter",
        "Before\n| a |\n|---|\n| 1 |\n> quote",
        "    indented\n\n      code\n\ntext",
        "~~~python\n```\n~~~",
        "```\n|-----|\n| box |\n```",
        "[a [b] c](https://example.com) [d [e [f]]][one]\n\n[one]:\n  <a b>\n  'T'",
        "Title\n=====\n\n#### Small ####",
        "H<sub>2</sub>O<br>x<sup>*2*</sup> <kbd>Ctrl</kbd>",
        "<details>\n<summary>More</summary>\n\n*hidden*\n\n</details>",
        "<table><tbody><tr><td>a*b*c</td></tr></tbody></table>",
        "\\*not\\* \\_it\\_ \\# \\a C:\\dir",
        "**学习**和*éa*, «**x**»",
        "a\n\n***\n\nb",
    ],
)
def test_ordinary_markdown(markdown):
    assert ours(markdown) == githubs(markdown)


WORDS = ["one", "two", "é", "学习", "x_i", "a.", "(b)", "3", "&", "<", "`c`", "\\*", "[d]", "!"]
WRAPS = ["*{}*", "**{}**", "_{}_", "__{}__", "~~{}~~", "[{}](http://e.org)", "({})", '"{}"']
STARTS = ["", "", "", "- ", "* ", "1. ", "2) ", "> ", "  ", "   ", "    ", "\t", "### ", "  - "]
# A known difference: a quote goes on at a > of any indentation, on GitHub up to three.
INDENTED_QUOTE = re.compile(r">.*\n(?:.+\n)*?[> ]*(?: {4}|\t)[ \t]*>")
# Another: a sign before a number is text here.
BARE_SIGN = re.compile(r"> 3 ?\S* *$", re.M)


def phrase(rng, wraps=WRAPS):
    words = []
    for _ in range(rng.randint(1, 3)):
        wrap = rng.choice(wraps)
        others = [other for other in wraps if other[0] != wrap[0]]
        nests = len(others) > 3 and rng.random() < 0.35
        words.append(wrap.format(phrase(rng, others)) if nests else rng.choice(WORDS))
    return " ".join(words)


def document(rng):
    lines = []
    for _ in range(rng.randint(1, 7)):
        start = "".join(rng.choices(STARTS, k=rng.randint(1, 2)))
        kind = rng.random()
        if kind < 0.2:
            lines.append("")
        elif kind < 0.26:
            lines += ["", f"| {phrase(rng)} | b |", "|---|:-:|", f"| c | {phrase(rng)} |", ""]
        elif kind < 0.32:
            lines += ["```", phrase(rng), "```"]
        else:
            lines.append(start + phrase(rng) + rng.choice(["", "", "", "  "]))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("seed", range(4))
def test_random_documents(seed):
    rng = random.Random(seed)
    for _ in range(400):
        markdown = document(rng)
        if not (INDENTED_QUOTE.search(markdown) or BARE_SIGN.search(markdown)):
            assert ours(markdown) == githubs(markdown), markdown


LEAVES = ["one", "two words", "```", "~~~", "````py", "***", "_ _ _", "# title", "## title ##"]
# GitHub counts that tab as one column, and so leaves a stray space on each line of the code.
FENCE_AFTER_TAB = re.compile(r"\t[ \t]*[`~]")
# On GitHub, though not in CommonMark, a list stays tight if its blank line follows a rule.
BLANK_AFTER_RULE = re.compile(r"[*_]\n\n")


@pytest.mark.parametrize("seed", range(4))
def test_random_blocks_in_lists_and_quotes(seed):
    rng = random.Random(seed)
    for _ in range(1000):
        lines = [
            "".join(rng.choices(STARTS, k=rng.randint(0, 3))) + rng.choice(LEAVES)
            for _ in range(rng.randint(1, 6))
        ]
        markdown = "".join(line + rng.choice(["\n", "\n", "\n\n"]) for line in lines)
        if not any(p.search(markdown) for p in (INDENTED_QUOTE, FENCE_AFTER_TAB, BLANK_AFTER_RULE)):
            # Unlike GitHub, a card drops the blank lines that end its code.
            expected = re.sub("\n+(?=⟨/code⟩⟨/pre⟩)", "", githubs(markdown))
            assert ours(markdown) == expected, markdown
