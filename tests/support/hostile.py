"""Sources made to be slow or to overflow something: for each name, a function from size to text."""

CARD = "## Q {#q}\n"
UNITS = [
    "$", "$a ", "$5 ", "$$ `", "$`", "\\(", "\\[", "\\\\(", "\\\\[", "$\\text{", "[", "]",
    "![", "![[", "[a](", "[a](<", '[a](b "', "[a]: ", "<!--", "<", "<a ", '<a b="',
    "<b>", "</b>", "<pre>", "{{c1::",
    "{{c1::a}}", "{", "}", ":", "*a ", "_", "~", "`", "` `` ", "&", "&#", "|", "a@", "www.a)", "http://",
    " ", "#", "> ", "- ", "$x$ ", "$1=2$ ", "![](a.png)", "[sound:", "{#", "-->",
    "[[", "[[a|", "[[a]]", "[^", "^[", "^[a b]", "a^", " ~a", "a~", "%%", "[$]", "<anki-mathjax>",
    "$\\ce{", "<iframe ", "![](a){a=b ", "![](a =", "{{c1,", "a::", "**a?", "注**：", "א ",
]  # fmt: skip
LINES = [
    "$$",
    "$a",
    "\\[",
    "\\(",
    "\\\\[",
    "<!--",
    "a <!--",
    "<pre>",
    "```",
    "[a]: /b",
    "[",
    "> $$",
    "- \\[",
    "[^a]: b",
    "> [!a]",
    "![[#Q]]",
    "|a|\n|-|",
]
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


def in_body(unit):
    return lambda size: CARD + "a " + unit * (size // len(unit))


def in_heading(unit):
    return lambda size: "## a " + unit * (size // len(unit)) + "\nb\n"


def in_cell(unit):
    return lambda size: CARD + "|a|\n|-|\n|" + unit * (size // len(unit))


def as_lines(line, end="\n\n"):
    """As many lines as a card may have, in as many cards as it takes."""
    card = "## Q\n" + f"{line}{end}" * 3000
    return lambda size: card * (size // len(card) + 1)


HOSTILE = {
    **{f"body {unit}": in_body(unit) for unit in UNITS},
    **{
        f"heading {unit}": in_heading(unit)
        for unit in ("$", "{#", " ", "<!-- -->", "`", "? ", "{reverse ", "{.a ", "{- ")
    },
    **{f"cell {unit}": in_cell(unit) for unit in ("$a|", "`|", "**", "![[")},
    **{f"lines {line}": as_lines(line) for line in LINES},
    **{f"unbroken {line}": as_lines(line, "\n") for line in ("> ```\na", "> > # a\nb")},
    "one long word": lambda size: CARD + "$ " + "a" * size + "(b) $ \\(" + "a" * size + "\\)",
    "deep braces": lambda size: CARD + "$" + "{" * size + "}" * size + "$",
    "deep scripts": lambda size: CARD + ("$" + "x^\\hat" * 1500 + "$\n") * (size // 9000),
    "macro bombs": lambda size: CARD + "$\\def\\a#1{\\a{#1#1}}\\a x$ " * (size // 26),
    "nested emphasis": lambda size: (
        CARD + ("*a _a " * 250 + "a_ a* " * 250 + "\n\n") * (size // 3000)
    ),
    "yaml laughs": lambda _: f"---\n{LAUGHS}tags: *a59\n---\n{CARD}a",
    "yaml loop": lambda _: f"---\ntags: &a [*a]\n<<: *a\n---\n{CARD}a",
    "yaml aliases": lambda _: f"---\na: &a {'x,' * 20_000}\ntags: [{'*a,' * 15_000}]\n---\n{CARD}a",
    "yaml depth": lambda _: f"---\ntags: {'[' * 90_000}\n---\n{CARD}a",
    "yaml objects": lambda _: f"---\ndeck: !!python/object/apply:len [a]\n---\n{CARD}a",
    "yaml escapes": lambda _: f'---\ndeck: "\\ud800"\nsource: "\\UFFFFFFFF"\n---\n{CARD}a',
    "blank lines": lambda size: "\n" * size + CARD + "a",
    "spaces": lambda size: " " * size + "\n---\n" + CARD + "a",
}
