"""Keeps the figures that a player studies."""

import esper

from game.components.drop.events import LockScored
from game.components.drop.modern import LINES_PER_SPLIT, Stats, Streaks
from game.components.drop.modern_events import FinesseFault
from game.components.drop.state import Progress
from game.engine.commands import Command
from game.engine.tick import Tick
from game.rules.drop.points import QUAD
from game.rules.drop.values import DropRules

PLAYING_KEYS = frozenset({"left", "right", "soft", "floor", "hard", "cw", "ccw", "flip", "hold"})


class Statistics(esper.Processor):
    """Counts keys, faults and notable clears, and notes the time at every tenth line."""

    wakes_on = (Command, LockScored)

    def start(self, tick: Tick[DropRules]) -> None:
        esper.create_entity(Stats())

    def process(self, tick: Tick[DropRules]) -> None:
        for command in tick.commands:
            tick.one(Stats).keys += command.pressed and command.action in PLAYING_KEYS
        for lock in tick.events(LockScored):
            stats, streaks = tick.one(Stats), tick.one(Streaks)
            faults = sum(fault.extra for fault in tick.events(FinesseFault))
            stats.faults += faults
            stats.clean_pieces += not faults
            stats.quads += lock.lines >= QUAD
            stats.spins += lock.spin != "none"
            stats.perfect_clears += lock.perfect
            stats.best_combo = max(stats.best_combo, lock.combo)
            stats.best_back_to_back = max(stats.best_back_to_back, streaks.difficult - 1)
            splits = (tick.one(Progress).lines - tick.scenario.lines) // LINES_PER_SPLIT
            stats.splits += [tick.number + 1] * (splits - len(stats.splits))
