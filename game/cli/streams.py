"""Standard streams that may be closed, full, or gone with their terminal."""

import errno
import io
import os
import sys
from typing import Any, TextIO


class OutputLost(BaseException):
    """The results cannot be written. Like Ctrl+C, it is for no command to catch."""

    def __init__(self, error: OSError) -> None:
        super().__init__((error.strerror or str(error)).lower())
        # Windows calls a closed pipe an invalid argument.
        self.is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL if os.name == "nt" else errno.EPIPE)


class _Guarded(io.RawIOBase):
    """Drops whatever follows a failed write. That one raises `OutputLost` if the stream `matters`."""

    def __init__(self, raw: Any, number: int, *, matters: bool) -> None:
        self._raw, self._number, self._matters = raw, number, matters
        self._has_failed = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._number

    def isatty(self) -> bool:
        return bool(self._raw and self._raw.isatty())

    def write(self, data: Any) -> int | None:
        try:
            if self._raw is None and not self._has_failed:
                raise OSError(errno.EBADF, "it is closed")
            return len(data) if self._has_failed else self._raw.write(data)
        except OSError as error:
            self._has_failed = True
            if self._matters:
                raise OutputLost(error) from None
            return len(data)


def guard() -> None:
    """After this a lost result raises `OutputLost`, and a lost warning nothing."""
    for number in range(3):
        try:
            os.fstat(number)
        except OSError:  # The next file to be opened would take its number, and be written to by mistake.
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    sys.stdout = _wrapped(sys.stdout, 1, matters=True)
    sys.stderr = _wrapped(sys.stderr, 2, matters=False)


def _wrapped(stream: Any, number: int, *, matters: bool) -> TextIO:
    raw = stream and getattr(stream.buffer, "raw", stream.buffer)
    return io.TextIOWrapper(
        io.BufferedWriter(_Guarded(raw, number, matters=matters)),
        stream.encoding if stream else "utf-8",
        "backslashreplace",
        line_buffering=not stream or stream.line_buffering or stream.write_through or not matters,
    )
