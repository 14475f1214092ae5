"""The sounds of the falling-block game."""

from typing import ClassVar

from game.components.drop.events import PieceLocked, Rotated, RowsCleared, Shifted
from game.components.versus import Cancelled, GarbageRose
from game.engine.events import Cue, GameEnded
from game.systems.audio import Audio, CueTable


def _clear(cleared: RowsCleared) -> Cue:
    return (
        Cue("drop.quad") if len(cleared.rows) >= 4 else Cue("drop.clear", pitch=2 * (len(cleared.rows) - 1))
    )


def _ending(ended: GameEnded) -> Cue:
    return Cue("drop.win" if ended.won else "drop.over")


class DropAudio(Audio):
    """Gives moves, turns, locks, clears, garbage and the end of the game each a sound."""

    cues: ClassVar[CueTable] = {
        Shifted: "drop.move",
        Rotated: "drop.rotate",
        PieceLocked: "drop.lock",
        RowsCleared: _clear,
        Cancelled: "versus.block",
        GarbageRose: "versus.rise",
        GameEnded: _ending,
    }
    wakes_on = (*cues,)
