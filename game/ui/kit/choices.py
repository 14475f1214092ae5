"""Stepping through a list of choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def cycled(choices: Sequence[T], value: object, step: int) -> T:
    """The choice that many steps on from a value, round the ends. From a value that is none of them, the first."""
    return choices[(choices.index(value) + step) % len(choices)] if value in choices else choices[0]
