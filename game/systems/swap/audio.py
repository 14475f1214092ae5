"""The sounds of Panel Pals."""

from typing import ClassVar

from game.components.swap.events import (
    Alarm,
    ChainEnded,
    CursorMoved,
    Matched,
    PanelsLanded,
    Popped,
    RaisedByHand,
    SpedUp,
    SwapStarted,
)
from game.components.swap.garbage import BlockLanded, BlockSent, BlocksHit, CellCracked
from game.engine.events import Cue, GameEnded
from game.rules.swap.tables import SMALLEST_COMBO
from game.systems.audio import Audio, CueTable

# Semitones. Each pop of a group is the next note, and each link of a chain starts a tone higher.
POP_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16)
HIGHEST_LINK = 6
FANFARE_CHAIN = 4
HEAVY_SHAKE = 66


def _lift(chain: int) -> int:
    return 2 * (min(chain, HIGHEST_LINK) - 1)


def _pop(popped: Popped) -> Cue:
    return Cue("swap.pop", POP_SCALE[min(popped.place, len(POP_SCALE)) - 1] + _lift(popped.chain))


def _landing(landed: BlockLanded) -> Cue:
    """The heavier the block, the deeper. One that has only slipped down lands lightly."""
    if landed.shake >= HEAVY_SHAKE:
        return Cue("swap.crash")
    return Cue("swap.thud", 7 - landed.shake // 6)


def _match(match: Matched) -> Cue:
    if match.shocks:
        return Cue("swap.shock")
    if match.chain > 1:
        return Cue("swap.chain", _lift(match.chain - 1))
    return Cue("swap.combo" if match.size >= SMALLEST_COMBO else "swap.match")


class SwapAudio(Audio):
    """Gives the cursor, swaps, matches, pops, garbage, danger and the end of the game each a sound."""

    cues: ClassVar[CueTable] = {
        CursorMoved: lambda moved: None if moved.repeated else Cue("swap.move"),
        SwapStarted: "swap.swap",
        PanelsLanded: "swap.land",
        Matched: _match,
        Popped: _pop,
        ChainEnded: lambda ended: Cue("swap.fanfare") if ended.length >= FANFARE_CHAIN else None,
        BlockSent: "swap.send",
        BlockLanded: _landing,
        BlocksHit: "swap.crack",
        CellCracked: lambda cracked: Cue("swap.open", POP_SCALE[(cracked.place - 1) % len(POP_SCALE)]),
        RaisedByHand: "swap.raise",
        SpedUp: "swap.faster",
        Alarm: lambda alarm: Cue("swap.alarm", 5 * alarm.topped_out),
        GameEnded: lambda ended: Cue("swap.win" if ended.won else "swap.over"),
    }
    wakes_on = tuple(cues)
