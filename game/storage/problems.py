"""Trouble with the disk is told to the player, and never stops play."""

import os
from pathlib import Path

from game.engine.errors import printable
from game.storage.files import fresh_path


class Problems:
    """Short messages waiting to be shown. Each is given out once, however often it recurs."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._waiting: list[str] = []

    def add(self, message: object) -> None:
        """Queues a message."""
        text = printable(str(message))
        if text not in self._seen:
            self._seen.add(text)
            self._waiting.append(text)

    def take(self) -> list[str]:
        """The messages since the last call."""
        waiting, self._waiting = self._waiting, []
        return waiting


def aside_path(path: Path) -> Path:
    """An unused name for a damaged file, beside it."""
    return fresh_path(path.parent, f"{path.stem}.damaged", path.suffix)


def set_aside(path: Path, *companion_endings: str) -> Path:
    """Renames a damaged file, with any journals that belong to it. Raises `OSError` if it cannot."""
    aside = aside_path(path)
    path.rename(aside)
    for ending in companion_endings:
        if os.path.lexists(companion := f"{path}{ending}"):
            Path(companion).rename(f"{aside}{ending}")
    return aside
