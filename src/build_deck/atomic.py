"""Write files so that a reader, or a crash, meets the old bytes or the new and never a mixture."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def staged(
    path: Path, write: Callable[[BinaryIO], object], *, durable: bool = True
) -> Iterator[None]:
    """Write a file beside `path` now, and move it into place if the block ends without error."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("x+b") as file:
                write(file)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
        except OSError as fault:
            raise OSError(fault.errno, fault.strerror, str(path)) from None
        if path.is_file():
            draft.chmod(path.stat().st_mode)
        yield
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()


def bytes_of(path: str | Path) -> bytes:
    """For the many files of a build: with pathlib and a buffer it takes twice as long."""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return file.readall()


def write_atomically(path: Path, content: bytes, *, durable: bool = True) -> None:
    with staged(path, lambda file: file.write(content), durable=durable):
        pass
