"""A field of Anki's as a tree, in which math, cloze markers and sounds are slots."""

import re
from html import unescape
from html.parser import HTMLParser
from typing import Literal, NamedTuple

import nh3
from msgspec import Struct

from build_deck import limits, sounds
from build_deck.cloze import OPENER
from build_deck.importers.cards import Remark
from build_deck.markup import tags
from build_deck.markup.atoms import slot
from build_deck.source.text import UNSHOWABLE
from build_deck.tex.tokens import without_comments

MARKUP = r"(?:</?[a-zA-Z](?:[^<>\"]|\"[^\"<]*+\")*+>|<!--(?:(?!<!--).)*?-->)"
LIVE = re.compile(
    rf"(?P<code></?(?:code|pre)\b[^<>]*>)|{sounds.TAG.pattern}"
    r"|\\\((?P<inline>(?:[^\\]|\\[^()])*+)\\\)|\\\[(?P<display>(?:[^\\]|\\[^\[\]])*+)\\\]"
    r"|\[(?P<dollars>\$\$?)\](?P<old>(?:(?!\[/?\$).)*+)\[/(?P=dollars)\]"
    r"|<anki-mathjax(?P<block>[^<>]*)>(?P<new>(?:(?!</?anki-mathjax).)*+)</anki-mathjax>"
    rf"|{MARKUP}|(?P<cloze>{OPENER.pattern}|::|\}}\}})",
    re.S,
)
LATEX = re.compile(r"\[latex\]((?:(?!\[/?latex\]).)*+)\[/latex\]", re.S | re.I)
MATH_IN_LATEX = re.compile(
    r"\$\$([^$]+)\$\$|(?<!\\)\$([^$]+)\$|\\begin\{(?:displaymath|math)\}(.*?)\\end\{\w*math\}"
    r"|(\\begin\{(align|equation|eqnarray|gather)(\*?)\}.*?\\end\{\5\6\})",
    re.S,
)
BREAK_IN_TEX = re.compile(r"</?(?:br|div|p)\b[^<>]*>")
TAG_IN_TEX = re.compile(r"</?(?:b|i|u|em|strong|su[bp])>|</?(?:span|font)\b[^<>]*>")
FOREIGN = re.compile(r"<(script|style|iframe|video|object|embed|svg|math|canvas|input)\b", re.I)
SOUND_ELEMENT = re.compile(r"""<audio\b(?:[^<>]*>\s*<source\b)?[^<>]*\ssrc=["']([^"']+)[^<>]*>""")
KEPT_ATTRIBUTES = {
    **tags.ATTRIBUTES,
    "*": {*tags.ATTRIBUTES["*"], "hidden"},
    "img": {"src", "alt", "width", "height"},
}


class Lifted(NamedTuple):
    kind: Literal["inline", "display", "sound", "cloze"]
    text: str


class Element(Struct):
    name: str
    attributes: dict[str, str] = {}
    children: list["Element | str"] = []

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def is_hidden(self) -> bool:
        style = "".join(self.attributes.get("style", "").lower().split())
        return "hidden" in self.attributes or bool(tags.HIDING_STYLE.search(style))

    def text(self) -> str:
        inner = "".join(c if isinstance(c, str) else c.text() for c in self.children)
        return inner + "\n" * (self.name in ("br", "div", "p") and not inner.endswith("\n"))

    def all(self, *names: str) -> list["Element"]:
        """Those of these names below it, but not within one another."""
        elements = (child for child in self.children if isinstance(child, Element))
        return [e for c in elements for e in ([c] if c.name in names else c.all(*names))]


def parse_field(html: str, lifted: list[Lifted], remark: Remark, *, clozes: bool) -> Element:
    """Adds to `lifted`, by whose positions the slots are numbered."""
    html = SOUND_ELEMENT.sub(r"[sound:\1]", UNSHOWABLE.sub(" ", html))
    html = re.sub(r"&#(?:0*[23]|[xX]0*[23])(?![0-9a-fA-F]);?", " ", html)  # they would be slots
    html = _with_slots(LATEX.sub(lambda tex: _from_latex(tex[1], remark), html), lifted, clozes)
    for name in dict.fromkeys(map(str.lower, FOREIGN.findall(html))):
        remark(f"its <{name}> element is not carried over")
    if "<" not in html:
        return Element("", children=[unescape(html)])
    builder = _Builder()
    # This also closes what is left open, as a browser would.
    builder.feed(
        nh3.clean(
            html,
            tags=tags.HARMLESS_TAGS,
            clean_content_tags={"script", "style", "svg", "template"},
            attributes=KEPT_ATTRIBUTES,
            url_schemes={"http", "https", "mailto", "ftp", "tel", "data"},
            link_rel=None,
        )
    )
    builder.close()
    return builder.open[0]


def _from_latex(source: str, remark: Remark) -> str:
    def spelled(math: re.Match[str]) -> str:
        return rf"\({math[2]}\)" if math[2] else rf"\[{math[1] or math[3] or math[4]}\]"

    html = MATH_IN_LATEX.sub(spelled, source)
    if re.search(r"\\[a-zA-Z]", LIVE.sub("", html)):
        remark("the LaTeX outside its formulas shows as typed")
    return html


def _with_slots(html: str, lifted: list[Lifted], clozes: bool) -> str:
    code_depth = 0
    unclosed: list[int] = []
    has_hint: set[int] = set()

    def lift(found: re.Match[str]) -> str:
        nonlocal code_depth
        tex = found["inline"] or found["display"] or found["old"] or found["new"]
        if found["code"]:
            code_depth = max(code_depth + (-1 if found[0][1] == "/" else 1), 0)
            return found[0]
        if found[0].startswith("[sound:"):
            lifted.append(Lifted("sound", unescape(found[0][7:-1])))
        elif tex and not code_depth:
            is_display = found["display"] or found["dollars"] == "$$"
            is_display = is_display or "true" in (found["block"] or "")
            lifted.append(Lifted("display" if is_display else "inline", _tex(tex)))
        elif tex:
            return found[0][0] + LIVE.sub(lift, found[0][1:])
        elif found["cloze"] and clozes and is_marker(found[0]):
            lifted.append(Lifted("cloze", found[0]))
        else:
            return found[0]
        return slot(len(lifted) - 1)

    def is_marker(marker: str) -> bool:
        if marker.startswith("{{"):
            unclosed.append(len(lifted))
        elif not unclosed or (marker == "::" and unclosed[-1] in has_hint):
            return False
        elif marker == "::":
            has_hint.add(unclosed[-1])
        else:
            unclosed.pop()
        return True

    html = LIVE.sub(lift, html)
    for number in unclosed:  # Anki shows these as typed
        html = html.replace(slot(number), lifted[number].text)
    return html


def _tex(html: str) -> str:
    """On one line. A line end in the HTML is no more to MathJax than a space."""
    tex = unescape(TAG_IN_TEX.sub("", BREAK_IN_TEX.sub("\n", html)))
    tex = " ".join((without_comments(tex) if "\n" in tex else tex).split())
    return tex + " {}" * ((len(tex) - len(tex.rstrip("\\"))) % 2)


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element, parent = Element(tag, {name: value or "" for name, value in attrs}), self.open[-1]
        parent.children.append(element)
        if tag not in (*tags.VOID_TAGS, "img"):
            # Pasting nests elements without end. Past a depth their content joins the parent's.
            is_deep = len(self.open) >= limits.NESTING // 2 and not element.is_hidden
            self.open.append(parent if is_deep else element)

    def handle_endtag(self, tag: str) -> None:
        if len(self.open) > 1:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)
