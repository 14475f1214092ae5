"""The base of a mod's systems that change the puzzle."""

import esper

from game.components.coffee import Refereed


class HouseRule(esper.Processor):
    """A system that vetoes or extends drags, changes the board during play, or decides how a level ends.

    With one in the schedule, hints and par come from playing the real systems instead of the plain rules.
    """

    def __init__(self) -> None:
        # Not in `start`, which a subclass should be free to define without calling this one's.
        esper.create_entity(Refereed())
