"""A child process that speaks in lines and is not trusted to behave.

Nothing here blocks the caller for long, memory is bounded whatever the child writes, and closing it ends
everything that it started.
"""

import contextlib
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import weakref
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import IO

from game.engine.errors import BadInput, quote
from game.solvers.drop.tbp import read_lines

MOST_LINES_WAITING = 256
# How long a child may take to leave by itself once its input is closed.
GRACE_SECONDS = 0.15


def split_command(command: str) -> list[str]:
    """A command line as words; no shell is involved. Raises `BadInput` if it names no program."""
    try:
        words = [command] if _find(command) else words_of(command, is_windows=os.name == "nt")
    except ValueError as error:
        raise BadInput(str(error).lower(), source=f"bot command {quote(command)}") from None
    program = words and _find(words[0])
    if not program:
        raise BadInput("no such program, or it may not be run", source=f"bot command {quote(command)}")
    return [program, *words[1:]]


def words_of(command: str, *, is_windows: bool) -> list[str]:
    """On Windows a backslash is part of a path, and a word may be in cmd's quotes or in PowerShell's."""
    words = shlex.split(command, posix=not is_windows)
    return [word[1:-1] if is_windows and word[0] in "\"'" else word for word in words]


class Child:
    """One running program."""

    def __init__(self, words: list[str]) -> None:
        pipe = subprocess.PIPE
        # A session of its own lets one signal reach whatever the child starts in turn.
        self._process = subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        self._flooded = threading.Event()
        self._heard: queue.Queue[bytes] = queue.Queue()
        self._unsent: queue.Queue[bytes] = queue.Queue()
        self._complaints: deque[bytes] = deque(maxlen=1)
        # The threads hold no reference to this object, so dropping it, or exiting, ends the child too.
        self.close = weakref.finalize(self, _end, self._process, self._unsent)
        _in_background(_listen, self._process.stdout, self._heard, self._flooded)
        _in_background(_speak, self._process.stdin, self._unsent)
        self._complaint_reader = _in_background(_keep_last, self._process.stderr, self._complaints)

    @property
    def flooded(self) -> bool:
        """Whether it has written more than anyone has asked for."""
        return self._flooded.is_set()

    def send(self, line: bytes) -> None:
        """Queues a line for the child."""
        self._unsent.put(line)

    def receive(self, wait: float) -> bytes | None:
        """The next line; None if none comes in `wait` seconds, and empty once the child has stopped."""
        try:
            return self._heard.get(timeout=wait)
        except queue.Empty:
            return None

    def last_words(self) -> str:
        """Closes the child, and says how it ended: its exit code and the last line of its standard error."""
        self.close()
        self._complaint_reader.join(GRACE_SECONDS)
        said = [quote(line.decode(errors="replace").strip()) for line in list(self._complaints)]
        return ": ".join([f"exit code {self._process.returncode}", *said])


def _find(program: str) -> str | None:
    home = str(Path.home()) + program[1:] if program.startswith("~/") else program
    return shutil.which(home) or shutil.which(str(Path.cwd() / program))


def _in_background(target: Callable[..., None], *args: object) -> threading.Thread:
    thread = threading.Thread(target=target, args=args, daemon=True)
    thread.start()
    return thread


def _listen(stream: IO[bytes], heard: queue.Queue[bytes], flooded: threading.Event) -> None:
    with stream:
        for line in read_lines(stream):
            if heard.qsize() >= MOST_LINES_WAITING:
                flooded.set()
                break
            heard.put(line)
    heard.put(b"")


def _keep_last(stream: IO[bytes], last: deque[bytes]) -> None:
    with stream:
        while chunk := os.read(stream.fileno(), 1 << 16):
            last.extend(chunk.strip().splitlines()[-1:])


def _speak(stream: IO[bytes], unsent: queue.Queue[bytes]) -> None:
    with contextlib.suppress(OSError), stream:
        while line := unsent.get():
            stream.write(line)
            stream.flush()


def _end(process: subprocess.Popen[bytes], unsent: queue.Queue[bytes]) -> None:
    try:
        unsent.put(b"")
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(GRACE_SECONDS)
    finally:  # Ctrl+C during the wait must not spare it.
        _kill_with_descendants(process)


def _kill_with_descendants(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
