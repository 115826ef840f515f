from base64 import b64encode

import pytest

from build_deck.figures.svg import without_scripts

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
HTML = 'xmlns="http://www.w3.org/1999/xhtml"'


def svg(inside, prolog=""):
    return f'{prolog}<svg {NAMESPACES}>{inside}<circle r="7"/></svg>'.encode()


def nested(inside):
    return f'<use href="data:image/svg+xml;base64,{b64encode(svg(inside)).decode()}"/>'


@pytest.mark.parametrize(
    "drawing",
    [
        svg("<g><script>run()</script></g>"),
        svg('<s:script xmlns:s="http://www.w3.org/2000/svg">run()</s:script>'),
        svg('<g onLoad="run()"/>'),
        svg('<a x:href=" java&#9;&#115;cript:run()"/>'),
        svg('<a href="data:text/html,run()"/>'),
        svg('<a><set attributeName="x:href" to="run()"/></a>'),
        svg("&e;", '<!DOCTYPE svg [<!ENTITY e "&#60;script>run()&#60;/script>">]>'),
        svg("", '<!DOCTYPE svg [<!ATTLIST svg onload CDATA "run()">]>'),
        svg("", '<?xml-stylesheet type="text/xsl" href="run()"?>'),
        svg(f'<foreignObject><iframe {HTML} srcdoc="run()"/></foreignObject>'),
        svg(f'<foreignObject><img {HTML} src="a" onerror="run()"/></foreignObject>'),
        svg('<style>@\\69mport "run()";</style>'),
        svg('<g style="fill: url(javascript:run())"/>'),
        svg(nested("<script>run()</script>")),
        svg('<g export-filename="/home/run()"/>'),
    ],
)
def test_no_script_survives(drawing):
    cleaned = without_scripts(drawing)
    assert b"run()" not in cleaned
    assert b"data:" not in cleaned
    assert b'<circle r="7"' in cleaned


def test_a_drawing_without_scripts_keeps_its_bytes():
    label = f"<foreignObject><p {HTML}>javascript: a language</p></foreignObject>"
    drawing = svg(f'{label}<a href="https://example.org"/><style>a {{}}</style>{nested("")}')
    assert without_scripts(drawing) == drawing


def test_images_and_figures_arrive_without_scripts(deck):
    script = "def draw(fig):\n    fig.text(0, 0, 'a', url='javascript:run()')\n"
    _, back = deck.write({"a.svg": svg("<script>run()</script>"), "b.py": script}).sides(
        "![](a.svg) ![](b.py)"
    )
    assert [b"run()" in (deck.learner.media / n).read_bytes() for n in back.images] == [False] * 2


def test_a_figure_whose_links_cannot_be_read_is_refused(deck):
    script = "def draw(fig):\n    fig.text(0, 0, 'a', url='https://a.org/\\x01')\n"
    deck.write({"b.py": script, "cards.md": "## Q\n![a](b.py)"})
    deck.says("cards.md:2: error", "no valid SVG")


def test_an_svg_that_cannot_be_read_is_refused(deck):
    deck.write({"a.svg": "<svg><script>", "cards.md": "## Q\n![](a.svg)"})
    deck.says("cards.md:2: error", "no valid SVG")
