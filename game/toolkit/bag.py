"""Dealing from shuffled bags."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from game.engine.rng import Rng

T = TypeVar("T")


class BagRandomizer(Generic[T]):
    """Deals every item once in a random order, then starts a new bag. It is an endless iterator.

    The same `seed` gives the same sequence on every machine. Pass `tick.rng()` to draw on a world's stream.
    """

    __slots__ = ("_items", "_rng", "_waiting")

    def __init__(self, items: Iterable[T], seed: int | Rng = 0) -> None:
        self._items = tuple(items)
        if not self._items:
            raise ValueError("a bag needs at least one item")
        self._rng = seed if isinstance(seed, Rng) else Rng(seed)
        self._waiting: list[T] = []

    def peek(self, count: int = 1) -> tuple[T, ...]:
        """The next items, without dealing them or changing the sequence."""
        while len(self._waiting) < count:
            bag = list(self._items)
            self._rng.shuffle(bag)
            self._waiting += bag
        return tuple(self._waiting[: max(count, 0)])

    def next(self) -> T:
        """Deals one item."""
        self.peek()
        return self._waiting.pop(0)

    __next__ = next

    def __iter__(self) -> "BagRandomizer[T]":
        return self
