"""Where links and images point: inline targets, references and bare addresses."""

import re
from collections.abc import Mapping
from html import escape

from build_deck.markup.targets import Link, inline_link, label_key

ADDRESS_FOLLOWS = re.compile(r"\([^\s()]{0,2000}?[/#.]\w")  # as in `[[1]](https://…)`
REFERENCE = re.compile(r"\[((?:[^\[\]\\]|\\.){0,999}+)\]")
# GitHub shows this as text, but whoever types it means the file.
PATH_WITH_SPACES = re.compile(r"\(([^()\n<>\"]{1,500}\.[a-zA-Z]{2,4}(?:#\w+)?)\)")
EMAIL = r"[a-zA-Z0-9][a-zA-Z0-9_.+-]{0,63}@[a-zA-Z0-9-]{1,63}(?:\.[a-zA-Z0-9-]{1,63}){1,8}"
AUTOLINK = re.compile(rf"<([a-zA-Z][a-zA-Z0-9+.-]{{1,31}}:(?!:)[^\s<>]*+|{EMAIL})>")
BARE_ADDRESS = re.compile(
    r"(?:https?://|www\.)\w(?:(?!\}\}|\{\{|::)[^\s<`\u3000-\u303f\uff01-\uff20])*+"
)
SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):")
SAFE_SCHEMES = {"http", "https", "mailto", "ftp", "tel"}


def target_after(
    text: str, position: int, label: str, references: Mapping[str, Link]
) -> tuple[Link, int] | None:
    """The target of the `[label]` that ends before `position`, and where the link ends."""
    if inline := inline_link(text, position):
        return inline
    if not references:
        return None
    if second := REFERENCE.match(text, position):
        label, position = second[1] or label, second.end()
    link = references.get(label_key(label))
    return (link, position) if link else None


def bare_address(text: str, start: int) -> str:
    """The address at `start`, less the punctuation that belongs to the sentence."""
    found = BARE_ADDRESS.match(text, start)
    address = found[0] if found else ""
    unopened = {closer: address.count(closer) - address.count(o) for o, closer in ("()", "[]")}
    end = len(address)
    while end and (address[end - 1] in "?!.,:;*_~'\"" or unopened.get(address[end - 1], 0) > 0):
        end -= 1
        if address[end] in unopened:
            unopened[address[end]] -= 1
    return address[:end]


def is_safe(address: str) -> bool:
    scheme = SCHEME.match(re.sub(r"[\x00-\x20]", "", address).lower())
    return not scheme or scheme[1] in SAFE_SCHEMES


def anchor(link: Link, content: str) -> str:
    if not is_safe(link.address):
        return content
    title = f' title="{escape(link.title)}"' if link.title else ""
    return f'<a href="{escape(link.address)}"{title}>{content}</a>'


def self_link(address: str) -> str:
    if address.startswith("www."):
        target = f"http://{address}"
    else:
        target = address if ":" in address else f"mailto:{address}"
    return anchor(Link(target, ""), escape(address, quote=False))
