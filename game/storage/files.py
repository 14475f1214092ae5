"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import sys
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from game.engine.errors import BadInput

WAITS_FOR_A_READER = (0.01, 0.04, 0.15)


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Replaces a file in one step. On `OSError` the old file is untouched."""
    data = contents.encode() if isinstance(contents, str) else contents
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        if not _written_unseen(draft, data):
            with draft.open("wb") as file:
                write_through(file, data)
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_through(file: BinaryIO, data: bytes) -> None:
    """Writes all the way to the disk."""
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def write_output(path: Path, contents: str | bytes) -> None:
    """Writes a file that a person asked for, or says why it cannot."""
    try:
        write_atomically(path, contents)
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path | str, error: OSError) -> BadInput:
    """What to tell a person about a write that failed."""
    return BadInput(f"cannot be written: {reason(error)}", source=str(path))


def fresh_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name in a folder, with the present time in it, that no file has."""
    stamp = f"{stem}-{datetime.now():%Y%m%d-%H%M%S}"
    path, copy = folder / f"{stamp}{suffix}", 1
    while os.path.lexists(path):
        copy += 1
        path = folder / f"{stamp}-{copy}{suffix}"
    return path


def reason(error: Exception) -> str:
    """The system's own words for a failure."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """Something that changes when a file is written or replaced. It is `None` if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _written_unseen(draft: Path, data: bytes) -> bool:
    """Linux can give a file its name once it is whole, so that a kill meanwhile leaves nothing."""
    if sys.platform == "linux":
        with (
            suppress(OSError),
            os.fdopen(os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file,
        ):
            write_through(file, data)
            os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
            return True
    return False


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a scanner or a sync tool has the old file open, which is seldom for long."""
    for seconds in WAITS_FOR_A_READER if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)
