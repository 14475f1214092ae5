"""Ways to choose the coming pieces."""

from collections.abc import Callable, Sequence

from game.engine.rng import Rng
from game.toolkit import BagRandomizer

Randomizer = Callable[[Sequence[str], Rng, Sequence[str]], Sequence[str]]
"""Given the kinds of piece, a generator and the last few dealt, returns one or more pieces to queue."""

REMEMBERED = 8
HISTORY_LENGTH = 4
HISTORY_DRAWS = 6


def uniform(kinds: Sequence[str], rng: Rng, recent: Sequence[str]) -> Sequence[str]:
    """Each piece is drawn on its own, with no memory."""
    return [rng.choice(kinds)]


def bag(kinds: Sequence[str], rng: Rng, recent: Sequence[str]) -> Sequence[str]:
    """Every kind once, in a random order."""
    return BagRandomizer(kinds, rng).peek(len(kinds))


def double_bag(kinds: Sequence[str], rng: Rng, recent: Sequence[str]) -> Sequence[str]:
    """Every kind twice, in a random order."""
    return bag([*kinds, *kinds], rng, recent)


BAG_COPIES: dict[Randomizer, int] = {bag: 1, double_bag: 2}
"""How many of each kind those that deal from a bag put in it."""


def history(kinds: Sequence[str], rng: Rng, recent: Sequence[str]) -> Sequence[str]:
    """Draws again, a few times at most, to avoid the last few pieces."""
    for _ in range(HISTORY_DRAWS):
        kind = rng.choice(kinds)
        if kind not in recent[-HISTORY_LENGTH:]:
            break
    return [kind]
