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
from game.rules.drop.values import DROP_POINTS, line_points


class StreakScoring(esper.Processor):
    """Pays for drops, awards, clears and spins, at the level from before the clear.

    A clear that a mod causes, and not the piece, pays as plain lines and leaves the streaks alone.
    """

    def start(self, tick: Tick) -> None:
        esper.create_entity(Streaks())

    def process(self, tick: Tick) -> None:
        earned, locked, spin = 0, False, "none"
        own_lines = other_lines = other_points = 0
        for event in tick.events(object):
            if isinstance(event, Descended):
                earned += event.rows * DROP_POINTS.get(event.cause, 0)
            elif isinstance(event, Award):
                earned += event.points
            elif isinstance(event, Spun):
                spin = event.spin
            elif isinstance(event, PieceLocked):
                locked = True
            elif isinstance(event, RowsCleared) and locked and not own_lines:
                own_lines = len(event.rows)
            elif isinstance(event, RowsCleared):
                other_lines += len(event.rows)
                other_points += line_points(len(event.rows))
        if not (earned or locked or other_lines):
            return
        level, lines, points = tick.one(Progress).level, own_lines + other_lines, other_points
        if locked:
            combo, back_to_back = _extend(tick.one(Streaks), own_lines, spin)
            perfect = own_lines > 0 and tick.one(Well).board.is_empty()
            points += lock_points(own_lines, spin, combo=combo, back_to_back=back_to_back, perfect=perfect)
            tick.emit(LockScored(lines, points * level, spin, combo, back_to_back, perfect))
        tick.one(Score).points += earned + points * level


def _extend(streaks: Streaks, lines: int, spin: str) -> tuple[int, bool]:
    """Adds a piece to the streaks. Returns its combo, and whether it is back-to-back."""
    if not lines:
        streaks.clears = 0
        return 0, False
    streaks.clears += 1
    streaks.difficult = streaks.difficult + 1 if is_difficult(lines, spin) else 0
    return streaks.clears - 1, streaks.difficult > 1
