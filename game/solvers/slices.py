"""Long searches are generators that yield the work done since they last yielded, so a frame can stop them."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[int, None, T]


def finish(work: Work[T]) -> T:
    """Runs a search to its end."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


class Job(Generic[T]):
    """A search that is run a slice at a time. `result` is None until `done`."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.done = False
        self.result: T | None = None

    def advance(self, nodes: int) -> bool:
        """Does about this much work, or less if the search yields 0 to say that it waits. True when done."""
        while nodes > 0 and not self.done:
            try:
                nodes -= next(self._work) or nodes
            except StopIteration as end:
                self.done, self.result = True, end.value
        return self.done
