"""Handing exceptions to a function."""

from collections.abc import Callable


class Catching:
    """A `with` block whose exception goes to `handle`, which may raise it again.

    Every frame enters several, and a generator's context manager costs eight times as much.
    """

    def __init__(self, handle: Callable[[Exception], object]) -> None:
        self._handle = handle

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        self._handle(error)
        return True
