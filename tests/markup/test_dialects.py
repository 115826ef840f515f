"""Markdown as other editors write it, and text that only looks like Markdown."""

import re

import pytest

from build_deck.diagnostics import Report
from build_deck.render.notes import render_notes
from build_deck.source.card import read_card
from build_deck.source.outline import outline
from support.browser import Reviewer, browser_page
from support.learner import Seen
from support.workspace import png


def back(typed):
    report = Report("")
    file = outline(f"## Q {{#q}}\n{typed}\n", 2, report)
    drafts, _ = render_notes(read_card(file.sections[0], file, {}, report), {}, ())
    assert report.found == []
    return re.sub(r'\x02\d+\x03|\n|src="|(?<=\x03)"', "", "".join(drafts[0].fields[1:]))


@pytest.mark.parametrize(
    "typed",
    [
        "5~10 mg or 20~30 mg, 5%~10% and 20%~30%, 1~3岁，4~6岁, ~5 to ~10",
        "a~z,A~Z, ~/a and ~/b, T1~T2~T3, y ~ x and z ~ w",
        "x^2+y^2, a^b^c, 2^10 and 2^20",
        *(">95 %", "> 95 %", ">= 3", ">$5", "Normal:\n>95 %", ">5 high\n>9 very high"),
        *("1989.", "0.", "7.", "42)", "1989. That November", "-", "+", "*", "#", ">"),
        *("US$5 is about R$ 25", "US$ 1 = R$ 5", "$5 or 10$", "^a$ or ^b$"),
        *("cheap ($) or dear ($$) or very ($$$)", "$$ is the shell, and $$ stays"),
        '[[1, 2], [3, 4]] [[1]] [[a, b]] df[["a"]] x[[name]] [[ -f x ]] [[:alpha:]]',
        *("10 ^3", "type ^C", "the pattern ^[a-z]+ or ^[aeiou] or [^abc]"),
        *("[^abc]: any other letter", "##ing", "<aside>", "#flashcards"),
        "Use std::vector\nand std::map, as in\nf :: Int -> Int",
    ],
)
def test_text_that_is_no_markup_shows_as_typed(typed):
    html = back(typed)
    assert Seen(html).text == typed.replace("\n", "")
    assert {tag for tag, _ in Seen(html).tags} <= {"p"}


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("C~6~H~12~ SO~4~^2-^", "C<sub>6</sub>H<sub>12</sub> SO<sub>4</sub><sup>2-</sup>"),
        ("m^2^ and ^14^C ~gone~", "m<sup>2</sup> and <sup>14</sup>C <del>gone</del>"),
        ("**注意：**水叫**「冰」**。", "<strong>注意：</strong>水叫<strong>「冰」</strong>。"),
        ("是==重点==的**`a`**です", "是<mark>重点</mark>的<strong><code>a</code></strong>です"),
        ("[[cell]]s [[a|*b*]] [[c#d]] [[e/f#^g1]]", "cells <em>b</em> c &gt; d f"),
        ("[[#h]] [[1984]] [[__init__]] [[TCP/IP]]", "h 1984 __init__ TCP/IP"),
        ("[[1]](https://a.org)", '<a href="https://a.org">[1]</a>'),
        ("The ribosome. ^k3x9ab", "The ribosome."),
        ("a\n\n^quote-1", "a"),
        ("[$]a_1[/$] <anki-mathjax>b&lt;c</anki-mathjax>", r"\(a_1\) \(b&lt;c\)"),
        (r"$\ce{A^{2+} ->[a $k$] B}$", r"\(\ce{A^{2+} -&gt;[a $k$] B}\)"),
    ],
)
def test_inline_markup(typed, html):
    assert back(typed) == f"<p>{html}</p>"


def test_a_lone_sign_at_the_end_of_a_quote_stays():
    assert back("> Its sign is\n>\n> -") == "<blockquote><p>Its sign is</p><p>-</p></blockquote>"


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("> [!NOTE]\n> a", "<blockquote><p><strong>Note</strong></p><p>a</p></blockquote>"),
        ("> [!x]+ T\n> - a", "<blockquote><p><strong>T</strong></p><ul><li>a</li></ul>"),
        ("<aside>\n💡 **a**\n</aside>", "<blockquote><p>💡 <strong>a</strong></p></blockquote>"),
        ('<div markdown="1">\n**a**\n</div>', "<div><p><strong>a</strong></p></div>"),
        ("<table border>\n<tr><td nowrap>a</table>", "<table><tbody><tr><td>a</td>"),
        ("- a\n| b |\n|---|\n| c |", "<ul><li>a</li></ul><table>"),
        ("- >5\n- -\n- b ^item1", "<ul><li>&gt;5</li><li>-</li><li>b</li></ul>"),
        ("|a|b|\n|-|-|\n|[[c|d]]|e|\n^table1", "<tr><td>d</td><td>e</td></tr></tbody>"),
        ("> $$a\n1) b\n- c$$\n\nd", r"\[a1) b- c\]</span></p></blockquote><p>d</p>"),
        ("[$$]a[/$$]", r"\[a\]"),
        ('<anki-mathjax block="true">a</anki-mathjax>', r"\[a\]"),
        ("a\n#### B {#b .unnumbered}", "<h4>B</h4>"),
    ],
)
def test_blocks(typed, html):
    assert html in back(typed)


@pytest.mark.parametrize(
    "typed",
    [
        '<iframe width="560"\n src="https://a.org/v" allowfullscreen></iframe>',
        '<video controls><source src="//a.org/v"></video>',
        "{{video https://a.org/v}}",
    ],
)
def test_a_video_is_a_link(typed):
    assert back(typed) == '<p><a href="https://a.org/v">https://a.org/v</a></p>'


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("![a](p.png){:height 120, :width 200}", {"width": "200"}),
        ('![a](p.png){#fig:a .wide width="2in"}', {"width": "192"}),
        ("![a](p.png){width=50%}", {"width": "50%"}),
        ("![a](p.png =100x50)", {"width": "100"}),
        ("![a](p.png =x50)", {"style": "max-height: 50px"}),
        ("![[p.png|a|30]]", {"width": "30"}),
    ],
)
def test_an_images_size(deck, typed, size):
    _, shown = deck.write({"p.png": png(1)}).sides(typed)
    assert shown.text == "cards Q"
    assert dict(shown.tags)["img"] == {"src": shown.images[0], "alt": "a", **size}


def test_a_footnote_goes_to_the_back_of_each_card_that_cites_it(deck):
    deck.write(
        "## A[^x] {#a}\na^[inline $y$]\n## B {#b}\nb[^1][^x]\n\n[^1]: first\n"
        "## C {#c}\nc[^1]\n\n[^1]: second\n[^x]: shared\n\n    and more\n"
    ).deliver()
    fields = ("Front", "Back", "Explanation")
    assert [[Seen(deck.learner.note(n)[f]).text for f in fields] for n in "abc"] == [
        ["A[1]", "a[2]", r"[1] shared and more [2] inline \(y\)"],
        ["B", "b[1][2]", "[1] first [2] shared and more"],
        ["C", "c[1]", "[1] second"],
    ]


def test_a_comment_in_a_footnote_stays_out():
    assert "secret" not in back("a[^1]\n\n[^1]: b\n\n    c %%secret%%")


def test_a_folded_callout_is_shut_only_on_the_front(deck):
    deck.sides("> [!tip]- T\n> nudge\n### **Answer:**\n> [!note]- N\n> reply")
    note = deck.learner.note("q")
    assert ["open" in dict(Seen(note[f]).tags)["details"] for f in ("Front", "Back")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    "group", ["{#q .unnumbered}", "{.a #q lang=fr -}", "{-} {#q}", "{#q} ^k3x9ab"]
)
def test_pandocs_attributes_leave_the_id(deck, group):
    front, _ = deck.sides("a", heading=f"Q {group}")
    assert (front.text, deck.learner.ids) == ("cards Q", ["q"])


def test_arabic_and_hebrew_read_from_the_right_and_nothing_else_does(deck):
    typed = "SGD هو خوارزمية تحسين `f(x)`\n\nWhat does שלום mean?\n\n- אחד\n  ```\n  x = 1\n  ```"
    deck.sides(typed, heading="ما هو Gradient Descent؟ {#q}")
    with browser_page(width=360) as page:
        Reviewer(page, deck.learner.media).show(deck.learner.cards[0].answer())
        directions = page.locator(".part :is(p, li, code)").evaluate_all(
            "all => all.map(e => getComputedStyle(e).direction)"
        )
    assert directions == ["rtl", "rtl", "ltr", "ltr", "rtl", "ltr"]


@pytest.mark.parametrize(
    ("typed", "line", "words"),
    [
        ("## Water\nagua\n\n##Fire\nfuego", 4, "plain space"),
        ("## Q\na\n###Answer", 3, "after ###"),
        ("## Q\nThe volume\nis w*h*d.", 3, "stars"),
        ("## Q\nx**2 + y**2", 2, "stars"),
        ("## Trees\n\n**A leaf?**\n\nAn end.\n\n**A root?**\nThe start.", 3, "import --from bold"),
        ("# Trees\n**A leaf?**\nAn end.\n## Q\na", 2, "import --from bold"),
        ("## Words\nhola::hello\nder Hund::the dog", 2, "import --from obsidian"),
        ("## Words\nSome.\n\nWhat is $x$?::That", 4, "import --from obsidian"),
        ("## Words\nFront\n?\nBack", 3, "import --from obsidian"),
        ("hola::hello\n## Q\na", 1, "import --from obsidian"),
    ],
)
def test_a_card_that_is_probably_lost_or_misread_is_reported(deck, typed, line, words):
    deck.write(typed).says(f"cards.md:{line}: warning", words)
