"""A source file's text."""

import re
from pathlib import Path

from build_deck import limits
from build_deck.atomic import bytes_of
from build_deck.diagnostics import Report, SourceError

CONTROL_BYTES = bytes([*range(1, 9), 11, 12, *range(14, 32), 127])
CONTROL = re.compile(f"[{CONTROL_BYTES.decode()}]")
UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
NOT_UTF8 = "this file is not UTF-8; save it with the encoding UTF-8"


def read_source(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise SourceError(1, "this is not a readable file; mend or remove the link")
        if path.stat().st_size > limits.FILE_BYTES:
            size = limits.FILE_BYTES // limits.MEGABYTE
            raise SourceError(
                1, f"this file is larger than {size} MB, which is the limit; split it"
            )
        return bytes_of(path)
    except OSError as fault:
        raise SourceError(
            1, f"cannot read this file ({fault.strerror}); check its permissions"
        ) from None


def decode(content: bytes, report: Report) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as fault:
        raise SourceError(fault.object.count(b"\n", 0, fault.start) + 1, NOT_UTF8) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise SourceError(text.count("\n", 0, text.index("\0")) + 1, NOT_UTF8)
    # Joined files keep their byte-order marks, and pasted text its zero-width spaces.
    text = text.replace("\n\ufeff", "\n").replace("\n\u200b#", "\n#")
    if len(content.translate(None, CONTROL_BYTES)) < len(content):  # far quicker than a search
        for number, line in enumerate(text.split("\n"), start=1):
            if found := CONTROL.search(line):
                code = f"U+{ord(found[0]):04X}"
                report.warning(number, f"the control character {code} shows as a space; remove it")
        text = CONTROL.sub(" ", text)
    return text
