"""Writing files so that a crash or a full disk never leaves half of one."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.engine.errors import BadInput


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
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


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
