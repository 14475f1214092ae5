"""The random generator behind all play.

It is SplitMix64, written out here because `random` may change between Python versions and replays must not.
"""

import zlib
from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")

MASK = (1 << 64) - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & MASK
    return value ^ (value >> 31)


class Rng:
    """A seeded generator. Streams of one seed with different names do not affect each other."""

    __slots__ = ("_state",)

    def __init__(self, seed: int = 0, stream: str = "") -> None:
        self._state = _scramble(seed & MASK) ^ _scramble(zlib.crc32(stream.encode()))

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        if limit <= 0:
            raise ValueError(f"there is no whole number from 0 to below {limit}")
        self._state = (self._state + GOLDEN_GAMMA) & MASK
        return _scramble(self._state) * limit >> 64

    def between(self, lowest: int, highest: int) -> int:
        """A whole number from `lowest` to `highest`, both included."""
        return lowest + self.below(highest - lowest + 1)

    def chance(self, times: int, out_of: int) -> bool:
        """True `times` out of `out_of`."""
        return self.below(out_of) < times

    def choice(self, items: Sequence[T]) -> T:
        """One of the items, each as likely as the others."""
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        """Puts the items in a random order, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
