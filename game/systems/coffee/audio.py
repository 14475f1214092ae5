"""The sounds of Coffee Block Rush."""

from typing import ClassVar

from game.components.coffee import (
    CrateMoved,
    CrateServed,
    HintShown,
    IceCracked,
    MoveRedone,
    MoveRefused,
    MoveUndone,
    ToolRefused,
    Unlocked,
)
from game.engine.events import Cue
from game.systems.audio import Audio, CueTable


class CoffeeAudio(Audio):
    """Gives each move and tool a sound. The window times `fill`, `pack` and `win` to its flying cups."""

    cues: ClassVar[CueTable] = {
        CrateMoved: "coffee.drop",
        CrateServed: "coffee.serve",
        IceCracked: lambda cracked: Cue("coffee.crack" if cracked.left else "coffee.thaw"),
        Unlocked: "coffee.unlock",
        MoveUndone: "coffee.bomb",
        MoveRedone: "coffee.redo",
        HintShown: "coffee.saw",
        ToolRefused: "coffee.refuse",
        MoveRefused: "coffee.refuse",
    }
    wakes_on = tuple(cues)
