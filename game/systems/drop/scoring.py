"""Keeps the score and the streaks."""

from typing import Any

import esper

from game.components.common import Award, Score
from game.components.drop.events import Descended, LockScored, PieceLocked, RowsCleared
from game.components.drop.modern import Streaks
from game.components.drop.modern_events import Spun
from game.components.drop.state import Progress
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.attack import is_difficult
from game.rules.drop.points import CLASSIC_SCORING, Clear, ScoreRule
from game.rules.drop.values import DropRules


class Scoring(esper.Processor):
    """Pays for drops, awards and clears. A clear pays at the level from before it.

    A clear that a mod causes, and not the piece, pays as plain lines and leaves the streaks alone.
    """

    wakes_on = (Descended, Award, RowsCleared, PieceLocked)
    rule: ScoreRule | None = CLASSIC_SCORING

    def process(self, tick: Tick[DropRules]) -> None:
        rule = self.rule or tick.rules.scoring
        earned = own_lines = other_lines = points = 0
        locked, spin = False, "none"
        for event in tick.events(object):
            if isinstance(event, Descended):
                if event.cause == "hard":
                    earned += event.rows * rule.hard
                elif event.cause == "soft":
                    earned += event.rows * rule.soft
                    tick.one(Streaks).soft_rows += event.rows
            elif not isinstance(event, _PAID):
                continue
            elif isinstance(event, PieceLocked):
                locked = True
            elif isinstance(event, Award):
                earned += event.points
            elif isinstance(event, Spun):
                spin = event.spin
            elif locked and not own_lines:
                own_lines = len(event.rows)
            else:
                other_lines += len(event.rows)
                points += _worth(tick, rule, len(event.rows), len(event.rows))
        if locked:
            streaks = tick.one(Streaks)
            combo, back_to_back = _extend(streaks, own_lines, spin)
            perfect = own_lines > 0 and tick.one(Well).board.is_empty()
            if own_lines or spin != "none":
                facts = (combo, spin, back_to_back, perfect, streaks.soft_rows)
                points += _worth(tick, rule, own_lines, streaks.lines, *facts)
            streaks.soft_rows = 0
            tick.emit(LockScored(own_lines + other_lines, points, spin, combo, back_to_back, perfect))
        if earned or points:
            tick.one(Score).points += earned + points


class StreakScoring(Scoring):
    """Pays for drops, awards, clears, spins and streaks, as the rule `scoring` says."""

    wakes_on = Scoring.wakes_on
    rule = None


_PAID = (PieceLocked, Award, Spun, RowsCleared)


def _worth(tick: Tick[DropRules], rule: ScoreRule, lines: int, combo_lines: int, *facts: Any) -> int:
    progress = tick.one(Progress)
    clear = Clear(lines, progress.level, progress.level_after(lines, tick.rules), combo_lines, *facts)
    return Award(rule.points(clear)).points  # An award refuses whatever is not a whole number.


def _extend(streaks: Streaks, lines: int, spin: str) -> tuple[int, bool]:
    """Adds a piece to the streaks. Returns its combo, and whether it is back-to-back."""
    if not lines:
        streaks.clears = streaks.lines = 0
        return 0, False
    streaks.lines = lines + streaks.lines * bool(streaks.clears)
    streaks.clears += 1
    streaks.difficult = streaks.difficult + 1 if is_difficult(lines, spin) else 0
    return streaks.clears - 1, streaks.difficult > 1
