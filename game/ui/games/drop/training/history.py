"""What each day's games added up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta

from game.api import TICKS_PER_SECOND, World
from game.components.drop.events import LockScored
from game.components.drop.modern import Stats
from game.components.drop.state import Progress
from game.rules.drop.attack import attack
from game.ui.games.drop.modern.figures import Details
from game.view import Shell

NAME = "drop.history"
FEWEST_PIECES, MOST_RECORDS = 10, 2000


def today() -> date:
    """The player's own day."""
    return date.today()


@dataclass
class History:
    """What is stored: counts by day and mode.

    They are `games`, `ticks` and `pieces`; `judged` pieces and the `clean` ones, for finesse; rows of `attack`
    by the `armed` pieces, in modes that have spins; and `analysed` pieces with each kind of mistake.
    """

    version: int = 1
    days: dict[date, dict[str, dict[str, int]]] = field(default_factory=dict)

    @classmethod
    def load(cls, shell: Shell) -> "History":
        """What is stored now."""
        return shell.progress(NAME, cls)

    @classmethod
    def with_records(cls, shell: Shell) -> "History":
        """The same, and for days that it lacks, what the records know: games and their speed. It is never stored."""
        history = cls.load(shell)
        noted = {(day, mode) for day, modes in history.days.items() for mode in modes}
        for mode in (mode.name for mode in shell.modes("drop") if mode.record):
            for run in shell.records({"game": "drop", "mode": mode}, MOST_RECORDS):
                with suppress(OverflowError, OSError, ValueError):  # An edited row may hold any figure.
                    day, pps = date.fromtimestamp(run.played), Details.stored(run.details).pps
                    pieces = round(pps * run.ticks / TICKS_PER_SECOND)
                    if (day, mode) not in noted and pieces >= FEWEST_PIECES and not run.marks:
                        counts = history.days.setdefault(day, {}).setdefault(mode, {})
                        for name, count in {"games": 1, "ticks": run.ticks, "pieces": pieces}.items():
                            counts[name] = counts.get(name, 0) + count
        return history

    @property
    def modes(self) -> list[str]:
        """Those that have been played, the most played first."""
        pieces = Counter[str]()
        for modes in self.days.values():
            pieces.update({mode: counts.get("pieces", 0) for mode, counts in modes.items()})
        return [mode for mode, _ in pieces.most_common()]

    def total(self, first: date, days: int, mode: str = "") -> Counter[str]:
        """The counts of some days in a row, in one mode or in all."""
        total = Counter[str]()
        for day in range(days):
            for name, counts in self.days.get(first + timedelta(day), {}).items():
                total.update(counts if mode in ("", name) else {})
        return total


def add(shell: Shell, day: date, mode: str, counts: Mapping[str, int]) -> None:
    """Stores some more counts."""
    history = History.load(shell)
    stored = history.days.setdefault(day, {}).setdefault(mode, {})
    stored |= {name: stored.get(name, 0) + count for name, count in counts.items() if count}
    shell.save_progress(NAME, history)


def counts_of(world: World) -> dict[str, int]:
    """What one finished game adds, before it has been analysed."""
    locks, stats = [lock for _, lock in world.history(LockScored)], world.first(Stats)
    counts = {"games": 1, "ticks": world.elapsed, "pieces": len(locks)}
    if stats:
        counts |= {"judged": world.one(Progress).pieces, "clean": stats.clean_pieces}
    if "modern" in world.mode.labels:
        sent = (
            attack(e.lines, e.spin, back_to_back=e.back_to_back, combo=e.combo, perfect=e.perfect)
            for e in locks
        )
        counts |= {"armed": len(locks), "attack": sum(sent)}
    return counts


def speed(counts: Counter[str]) -> float | None:
    """Pieces a second."""
    return _share(counts["pieces"] * TICKS_PER_SECOND, counts["ticks"])


def finesse(counts: Counter[str]) -> float | None:
    """Of 100 pieces, those with no wasted press."""
    return _share(100 * min(counts["clean"], counts["judged"]), counts["judged"])


def power(counts: Counter[str]) -> float | None:
    """Rows of attack for 100 pieces."""
    return _share(100 * counts["attack"], counts["armed"])


def mistakes(counts: Counter[str], kinds: Iterable[str]) -> float | None:
    """Mistakes of some kinds in 100 pieces."""
    return _share(100 * sum(counts[kind] for kind in kinds), counts["analysed"])


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole > 0 else None
