"""The sounds of Coffee Block Rush."""

from typing import ClassVar

from game.components.coffee import CrateMoved, CrateServed, HintShown, MoveRefused, MoveUndone, ToolRefused
from game.systems.audio import Audio, CueTable


class CoffeeAudio(Audio):
    """Gives each move and tool a sound. The window times `fill`, `pack` and `win` to its flying cups."""

    cues: ClassVar[CueTable] = {
        CrateMoved: "coffee.drop",
        CrateServed: "coffee.serve",
        MoveUndone: "coffee.bomb",
        HintShown: "coffee.saw",
        ToolRefused: "coffee.refuse",
        MoveRefused: "coffee.refuse",
    }
    wakes_on = tuple(cues)
