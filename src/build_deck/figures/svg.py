"""An SVG without its scripts. Inert in a card, they would run if the site's copy were opened."""

import re
from base64 import b64decode
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

# The second row is HTML, which a foreignObject may hold beside the labels of a diagram.
ACTIVE_ELEMENTS = {
    *("script", "handler", "listener"),
    *("applet", "base", "embed", "form", "frame", "iframe", "link", "meta", "object"),
}
# An XSL style sheet can write a script, and a parameter entity can hide one from the parser.
ACTIVE_PROLOG = re.compile(rb"<\?xml-stylesheet|<!ENTITY[^<>]*(?:%|SYSTEM|PUBLIC)")
SCRIPT = re.compile(r"(?:java|vb)script:")
ACTIVE_STYLE = re.compile(r"@import|expression\(|-moz-binding|(?<![\w-])behavior:")
CSS_ESCAPE = re.compile(r"\\([0-9a-fA-F]{1,6})\s?|\\|/\*[^*]*\*/")
PASSIVE_DATA = re.compile(r"data:(?:image|img)/(?:png|jpe?g|gif|webp|avif|bmp)[;,]")
# Inkscape notes where on the author's disk a drawing's files are.
LOCAL_PATHS = {"absref", "docbase", "export-filename"}

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def without_scripts(svg: bytes) -> bytes:
    """The same bytes, if there is nothing to remove. Raises ValueError if they are no SVG."""
    try:
        root = ElementTree.fromstring(svg)
        if _local(root.tag) != "svg":
            raise ValueError("its outermost element is not <svg>")
        removed = sum(_disarm(element) for element in root.iter())
        if removed or ACTIVE_PROLOG.search(svg):
            return bytes(ElementTree.tostring(root, encoding="utf-8"))
    except (ElementTree.ParseError, LookupError, RecursionError) as fault:
        raise ValueError(str(fault)) from None
    return svg


def _disarm(element: Element) -> bool:
    """Whether an attribute or a child had to go."""
    names = [name for name, value in element.items() if _must_go(_local(name), value)]
    for name in names:
        del element.attrib[name]
    kept = [child for child in element if not _is_active(child)]
    has_lost_child = len(kept) < len(element)
    element[:] = kept
    return bool(names) or has_lost_child


def _is_active(element: Element) -> bool:
    name, animated = _local(element.tag), _local(element.get("attributeName", ""))
    if name == "style":
        return _is_active_style("".join(element.itertext()))
    return name in ACTIVE_ELEMENTS or animated == "href" or animated.startswith("on")


def _must_go(name: str, value: str) -> bool:
    if name in LOCAL_PATHS:
        return bool(re.match(r"[/\\]|[a-zA-Z]:", value))
    if name.startswith("on") or name == "srcdoc":
        return True
    if name == "style":
        return _is_active_style(value)
    address = _squeezed(value) if ":" in value else ""
    if name in ("href", "src") and address.startswith("data:") and not PASSIVE_DATA.match(address):
        return not _is_clean_drawing(value)
    return bool(SCRIPT.search(address))


def _is_active_style(css: str) -> bool:
    plain = _squeezed(CSS_ESCAPE.sub(lambda e: chr(min(int(e[1] or "0", 16), 0xFF)), css))
    return bool(SCRIPT.search(plain) or ACTIVE_STYLE.search(plain))


def _is_clean_drawing(address: str) -> bool:
    kind, _, data = address.partition(",")
    try:
        svg = b64decode(unquote_to_bytes(data)) if "base64" in kind else unquote_to_bytes(data)
        return _squeezed(kind).startswith("data:image/svg+xml") and without_scripts(svg) == svg
    except ValueError:
        return False


def _squeezed(text: str) -> str:
    return re.sub(r"[\x00-\x20]+", "", text).lower()


def _local(name: str) -> str:
    return re.split(r"[}:]", name)[-1].strip().lower()
