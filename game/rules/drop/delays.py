"""Delays, in milliseconds: one number, or a function of the level."""

import inspect
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from game.engine.errors import quote
from game.toolkit import FallingBlockPiece

Delay = float | Callable[[int], float]
Delays = Callable[[FallingBlockPiece, int, int], tuple[float, float]]
"""From the piece that locked, the well's height and the level: the wait for the next, and the wait for a clear."""
LONGEST = {"lock_delay": 60_000, "entry_delay": 5000, "clear_delay": 5000}

LockDelayRule = Annotated[int, Meta(ge=0, le=LONGEST["lock_delay"])] | Callable[[int], float]
PauseRule = Annotated[int, Meta(ge=0, le=LONGEST["entry_delay"])] | Callable[[int], float]


def no_delays(locked: FallingBlockPiece, height: int, level: int) -> tuple[float, float]:
    """The next piece comes at once."""
    return 0, 0


def at_level(rule: str, delay: Delay, level: int) -> float:
    """The milliseconds that a delay lasts at a level."""
    if not callable(delay):
        return delay
    found = delay(level)
    if not isinstance(found, int | float) or not 0 <= found <= LONGEST[rule]:
        cause = f"must return milliseconds from 0 to {LONGEST[rule]}, not {quote(found)} as at level {level}"
        raise ValueError(f"the function for the rule '{rule}' {cause}")
    return found


def check_delay(rule: str, delay: Delay) -> None:
    """Refuses a function that cannot be called with the level alone."""
    try:
        if callable(delay):
            inspect.signature(delay).bind(1)
    except TypeError:
        example = "lambda level: max(100, 500 - 20 * level)"
        raise TypeError(
            f"the rule '{rule}' takes a function of the level alone, such as `{example}`"
        ) from None
    except ValueError:
        pass  # Some built-in functions do not tell their parameters.
