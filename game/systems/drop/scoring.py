"""Keeps the score and the streaks."""

import esper

from game.components.common import Award, Score
from game.components.drop.events import Descended, LockScored, PieceLocked, RowsCleared
from game.components.drop.modern import Streaks
from game.components.drop.modern_events import Spun
from game.components.drop.state import Progress
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.attack import is_difficult
from game.rules.drop.points import lock_points
from game.rules.drop.values import DROP_POINTS, DropRules, line_points


class Scoring(esper.Processor):
    """Pays for drops, awards and clears. A clear pays at the level from before it.

    A clear that a mod causes, and not the piece, pays as plain lines and leaves the streaks alone.
    """

    wakes_on = (Descended, Award, RowsCleared, PieceLocked)

    def process(self, tick: Tick[DropRules]) -> None:
        earned = own_lines = other_lines = points = 0
        locked, spin = False, "none"
        for event in tick.events(object):
            if isinstance(event, Descended):
                earned += event.rows * DROP_POINTS.get(event.cause, 0)
            elif isinstance(event, PieceLocked):
                locked = True
            elif isinstance(event, Award):
                earned += event.points
            elif isinstance(event, Spun):
                spin = event.spin
            elif isinstance(event, RowsCleared) and locked and not own_lines:
                own_lines = len(event.rows)
            elif isinstance(event, RowsCleared):
                other_lines += len(event.rows)
                points += line_points(len(event.rows))
        if locked:
            combo, back_to_back = _extend(tick.one(Streaks), own_lines, spin)
            perfect = own_lines > 0 and tick.one(Well).board.is_empty()
            if own_lines or spin != "none":
                points += self.worth(own_lines, spin, combo, back_to_back, perfect)
        if points:
            points *= tick.one(Progress).level
        if locked:
            tick.emit(LockScored(own_lines + other_lines, points, spin, combo, back_to_back, perfect))
        if earned or points:
            tick.one(Score).points += earned + points

    def worth(self, lines: int, spin: str, combo: int, back_to_back: bool, perfect: bool) -> int:
        """What a piece's own clear pays at level 1."""
        return line_points(lines)


class StreakScoring(Scoring):
    """Pays for drops, awards, clears, spins and streaks, at the level from before the clear."""

    wakes_on = Scoring.wakes_on

    def worth(self, lines: int, spin: str, combo: int, back_to_back: bool, perfect: bool) -> int:
        return lock_points(lines, spin, combo=combo, back_to_back=back_to_back, perfect=perfect)


def _extend(streaks: Streaks, lines: int, spin: str) -> tuple[int, bool]:
    """Adds a piece to the streaks. Returns its combo, and whether it is back-to-back."""
    if not lines:
        streaks.clears = 0
        return 0, False
    streaks.clears += 1
    streaks.difficult = streaks.difficult + 1 if is_difficult(lines, spin) else 0
    return streaks.clears - 1, streaks.difficult > 1
