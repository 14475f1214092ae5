"""Clearing away what a killed process could not: drafts of files, and the folders of zipped mods."""

import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

DRAFT = re.compile(r"\..+\.([1-9]\d{0,8})\.tmp")
UNPACKED_MOD = re.compile(r"block-drop-mod\.([1-9]\d{0,8})\.\w+")
# No write takes this long, so an older draft's process number has been given to another program.
OLDEST_DRAFT_SECONDS = 600


def sweep(home: Path) -> None:
    """Removes them from the data folder and the temporary one, unless the process that made them still runs."""
    for folder in [home, *(entry for entry in _entries(home) if entry.is_dir())]:
        for entry in _entries(folder):
            with suppress(OSError):
                if (found := DRAFT.fullmatch(entry.name)) and (
                    not is_running(int(found[1]))
                    or time.time() - entry.stat().st_mtime > OLDEST_DRAFT_SECONDS
                ):
                    Path(entry).unlink()
    with suppress(OSError):  # A full disk has no usable temporary folder.
        for entry in _entries(Path(tempfile.gettempdir())):
            if (found := UNPACKED_MOD.fullmatch(entry.name)) and not is_running(int(found[1])):
                shutil.rmtree(entry, ignore_errors=True)


def is_running(process: int) -> bool:
    """Whether any process has that number."""
    if sys.platform == "win32":
        import ctypes

        kernel, may_wait, timed_out = ctypes.windll.kernel32, 0x100000, 0x102
        handle = kernel.OpenProcess(may_wait, False, process)
        is_alive = bool(handle) and kernel.WaitForSingleObject(handle, 0) == timed_out
        kernel.CloseHandle(handle)
        return is_alive
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


def _entries(folder: os.PathLike[str]) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from entries
