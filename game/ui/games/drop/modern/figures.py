"""The rates and curves that are worked out from a run."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

import msgspec

from game.api import TICKS_PER_SECOND, World
from game.components.drop.events import LockScored
from game.components.drop.modern import Stats
from game.components.drop.state import Progress

PACE_POINTS = 60
SHORTEST_PACE_WINDOW = 4 * TICKS_PER_SECOND


class Details(msgspec.Struct, frozen=True):
    """What is stored with a run, so that later ones can be compared with it."""

    pps: float = 0.0
    kpp: float = 0.0
    faults: int = 0
    splits: tuple[int, ...] = ()
    pace: tuple[float, ...] = ()

    @classmethod
    def of(cls, world: World) -> "Details":
        """The figures of a run so far."""
        stats, locks = stats_of(world), [tick + 1 for tick, _ in world.history(LockScored)]
        rates = round(pieces_per_second(world), 2), round(keys_per_piece(world), 2)
        return cls(*rates, stats.faults, tuple(stats.splits), pace(locks, world.elapsed))

    @classmethod
    def stored(cls, data: dict[str, Any]) -> "Details":
        """The figures as the saves hold them. Any that cannot be read count as none."""
        try:
            return msgspec.convert(data, cls)
        except msgspec.ValidationError:
            return cls()


def title_of(world: World) -> str:
    """The name of a preset or a scenario, or else of the mode, in capitals."""
    title: str = world.scenario.name or world.mode.title
    return title.upper()


def stats_of(world: World) -> Stats:
    """A world's counts, which are all zero if a mod has disabled them."""
    return world.first(Stats) or Stats()


def pieces_per_second(world: World) -> float:
    """The average over the run so far."""
    return world.one(Progress).pieces * TICKS_PER_SECOND / max(world.elapsed, 1)


def keys_per_piece(world: World) -> float:
    """The average over the run so far."""
    pieces = world.one(Progress).pieces
    return stats_of(world).keys / pieces if pieces else 0.0


def pace(locks: Sequence[int], ticks: int) -> tuple[float, ...]:
    """Pieces per second at even steps through a run, each over the few seconds round it."""
    if not locks or ticks <= 0:
        return ()
    reach = max(SHORTEST_PACE_WINDOW, ticks / PACE_POINTS * 2) / 2
    points = []
    for step in range(PACE_POINTS + 1):
        middle = ticks * step / PACE_POINTS
        start, end = max(0.0, middle - reach), min(float(ticks), middle + reach)
        placed = _placed_by(locks, end) - _placed_by(locks, start)
        points.append(round(placed * TICKS_PER_SECOND / (end - start), 2))
    return tuple(points)


def _placed_by(locks: Sequence[int], tick: float) -> float:
    """Counts the piece in hand in part, which keeps the curve smooth."""
    whole = bisect_right(locks, tick)
    if whole == len(locks):
        return whole
    previous = locks[whole - 1] if whole else 0
    return whole + (tick - previous) / (locks[whole] - previous)


def gap_text(ticks: int) -> str:
    """A difference in time as signed seconds."""
    seconds = ticks / TICKS_PER_SECOND
    return f"{seconds:+.2f}" if abs(seconds) < 100 else f"{seconds:+.0f}"
