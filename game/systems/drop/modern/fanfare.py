"""The sounds that the modern modes play on top of the classic ones."""

from typing import ClassVar

from game.components.drop.events import Landed, LevelReached, LockScored
from game.components.drop.modern_events import Held
from game.engine.events import Cue
from game.engine.tick import Tick
from game.rules.drop.values import DropRules
from game.systems.audio import Audio, CueTable

# A combo climbs a major scale for two octaves.
COMBO_PITCHES = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24)


class Fanfare(Audio):
    """Gives holds, hard drops, levels, spins, back-to-back, combos and perfect clears each a sound."""

    cues: ClassVar[CueTable] = {
        Held: "modern.hold",
        Landed: lambda landed: Cue("modern.slam") if landed.cause == "hard" else None,
        LevelReached: "modern.level",
    }
    wakes_on = (*cues, LockScored)

    def process(self, tick: Tick[DropRules]) -> None:
        super().process(tick)
        for lock in tick.events(LockScored):
            if lock.spin != "none":
                tick.emit(Cue("modern.spin" if lock.spin == "full" else "modern.mini", pitch=2 * lock.lines))
            if lock.back_to_back:
                tick.emit(Cue("modern.back_to_back"))
            if lock.combo:
                tick.emit(Cue("modern.combo", pitch=COMBO_PITCHES[min(lock.combo, len(COMBO_PITCHES)) - 1]))
            if lock.perfect:
                tick.emit(Cue("modern.perfect"))
