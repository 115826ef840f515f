"""Results kept between builds. An entry that is damaged or cannot be stored is merely a miss."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from build_deck.atomic import bytes_of, write_atomically
from build_deck.digest import digest

PACKAGE = Path(__file__).parent
CHECKSUM_LENGTH = 16
CODE = (".py", ".json", ".mplstyle")


class Cache:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder

    def get(self, name: str, kind: Any = Any) -> Any:
        if self.folder is None:
            return None
        try:
            entry = bytes_of(f"{self.folder}/{name}")
        except OSError:
            return None
        checksum, content = entry[:CHECKSUM_LENGTH], memoryview(entry)[CHECKSUM_LENGTH:]
        if checksum != digest(name, content).encode():
            return None
        try:
            return _decoder(kind).decode(content)
        except msgspec.DecodeError:  # another version of this tool wrote it
            return None

    def put(self, name: str, value: object) -> None:
        if self.folder is not None:
            with suppress(OSError, UnicodeEncodeError):
                content = msgspec.msgpack.encode(value)
                entry = digest(name, content).encode() + content
                write_atomically(self.folder / name, entry, durable=False)


@cache
def _decoder(kind: Any) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(kind)


@cache
def tool_fingerprint(subpackage: str = "") -> str:
    """Changes with this tool's code and with the version of any installed library."""
    code = []
    for folder, subfolders, names in os.walk(PACKAGE / subpackage):
        subfolders[:] = sorted(set(subfolders) - {"bundled", "__pycache__"})
        code += [bytes_of(f"{folder}/{name}") for name in sorted(names) if name.endswith(CODE)]
    return digest(sys.version, *code, *_libraries())


@cache
def _libraries() -> list[str]:
    """The names of these folders hold the versions; importlib.metadata takes 100 times as long."""
    names = set()
    for entry in sys.path:
        with suppress(OSError):
            names.update(os.listdir(entry or "."))  # noqa: PTH208
    return sorted(name for name in names if name.endswith(".dist-info"))
