"""An image as each editor writes it, with its size, and a video, which becomes a link."""

import re
from collections.abc import Mapping
from html import unescape

from build_deck.markup import tags
from build_deck.markup.atoms import Image
from build_deck.markup.inline import links
from build_deck.markup.targets import Link

Attributes = tuple[tuple[str, str], ...]

ALT_TEXT = re.compile(r"!\[((?:[^\[\]\\]++|\\.|\[[^\[\]]*+\]){0,200}+)\]", re.S)
# Obsidian: `![alt|100x50](a.png)`
SIZED_LABEL = re.compile(r"(?:(.*)\|)? ?([0-9]+)(?:x[0-9]+)? ?", re.S)
# Typora, HackMD and Azure: `![alt](a.png =100x50)`
SIZED_TARGET = re.compile(
    r"""\(<?([^()<>"\n]{1,500}?)>?(?: "([^"\n]{0,500})")? =([0-9]*%?)(?:[x*]([0-9]*%?))?"""
    r"""(?: "([^"\n]{0,500})")?\)"""
)
# Pandoc: `{#fig width=50%}`; Logseq: `{:height 120, :width 200}`; kramdown: `{: width="100"}`
PROPERTY = r"""[.#][\w:-]++|:?[\w-]++(?:=| ++(?=[0-9"]))(?:"[^"{}\n]*+"|'[^'{}\n]*+'|[\w.%\\-]++)"""
PROPERTIES = re.compile(rf"\{{(?:: )? ?(?:(?:{PROPERTY}),? *+){{1,20}}+\}}")
DIMENSION = re.compile(r"""(?<![\w-])(width|height)[= :]+["']?([0-9]{1,5}(?:\.[0-9]+)?)([a-z%]*)""")
PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "em": 16, "rem": 16, "mm": 3.78, "cm": 37.8, "in": 96}
FRAME = re.compile(
    r"<(iframe|video)\b(?:[^<>]{0,2000}>(?:[^<>]{0,200}<source\b[^<>]{0,2000}>){0,9})", re.I
)
FRAME_SOURCE = re.compile(r"""\ssrc\s*=\s*["']?((?:https?:)?//[^\s"'<>]+)""", re.I)
FRAME_END = re.compile(r"[^<>]{0,200}</(?:iframe|video)>", re.I)
VIDEO_MACRO = r"\{\{(?:video|youtube|vimeo|bilibili) +https?://[^\s{}]{1,2000}\}\}"  # Logseq
VIDEO_SITE = re.compile(r"https?://(?:www\.|m\.)?(?:youtube\.com|youtu\.be|vimeo\.com)/", re.I)


def wiki_image(link: re.Match[str], line: int) -> Image:
    """From a match of `obsidian.WIKI_LINK`."""
    sized = SIZED_LABEL.fullmatch(label := (link[2] or "").replace("\\|", "|"))
    alt, size = (sized[1] or "", _size(sized[2], "")) if sized else (label, ())
    return Image(f"[[{link[1].strip()}]]", alt, line, size)


def markdown_image(
    text: str, start: int, line: int, references: Mapping[str, Link], in_vault: bool
) -> tuple[Image, int] | None:
    """The image at `start`, and where it ends."""
    label = ALT_TEXT.match(text, start)
    target = _target(text, label, references) if label else None
    if not label or not target:
        return None
    link, size, end = target
    alt = unescape(re.sub(r"\\([^\w\s])|[*`]", r"\1", label[1]))
    if (sized := SIZED_LABEL.fullmatch(alt)) and (in_vault or sized[1] is not None):
        alt, size = sized[1] or "", _size(sized[2], "")
    if properties := PROPERTIES.match(text, end):
        given = {key: _length(*value) for key, *value in DIMENSION.findall(properties[0])}
        size, end = _size(given.get("width", ""), given.get("height", "")) or size, properties.end()
    title = (("title", link.title),) if link.title else ()
    return Image(link.address, " ".join(alt.split()), line, title + size), end


def _target(
    text: str, label: re.Match[str], references: Mapping[str, Link]
) -> tuple[Link, Attributes, int] | None:
    if sized := SIZED_TARGET.match(text, label.end()):
        link = Link(sized[1].strip(), sized[2] or sized[5] or "")
        return link, _size(sized[3], sized[4] or ""), sized.end()
    if target := links.target_after(text, label.end(), label[1], references):
        return target[0], (), target[1]
    if path := links.PATH_WITH_SPACES.match(text, label.end()):
        return Link(path[1].strip(), ""), (), path.end()
    return None


def _length(number: str, unit: str) -> str:
    if unit == "%":
        return number + unit
    return str(round(float(number) * PIXELS[unit])) if unit in PIXELS else ""


def _size(width: str, height: str) -> Attributes:
    """One side only, so that the image keeps its shape on a narrow screen."""
    if width:
        return (("width", width),)
    return (("style", f"max-height: {height}px"),) if height.isdigit() else ()


def html_image(tag: re.Match[str], line: int) -> Image | None:
    given = tags.attributes_of(tag)
    kept = tuple((key, given[key]) for key in ("width", "height", "title") if key in given)
    return Image(given["src"], given.get("alt", ""), line, kept) if "src" in given else None


def framed_address(text: str, start: int) -> tuple[str, int] | None:
    """What the frame or player at `start` would load, and where it ends."""
    frame = FRAME.match(text, start)
    source = FRAME_SOURCE.search(frame[0]) if frame else None
    if not frame or not source:
        return None
    address = re.sub("^//", "https://", source[1].replace("&amp;", "&"))
    return address, (FRAME_END.match(text, frame.end()) or frame).end()
