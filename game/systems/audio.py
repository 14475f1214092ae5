"""Events in, sound cues out."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import esper

from game.engine.events import Cue
from game.engine.tick import Tick

CueTable = Mapping[type, str | Callable[[Any], Cue | None]]


class Audio(esper.Processor):
    """Asks for a sound for each event in `cues`. A game subclasses it with a table of its own.

    An entry is a sound's name, or a function from the event to a `Cue` or `None`.
    """

    cues: ClassVar[CueTable] = {}

    def process(self, tick: Tick) -> None:
        for event in tick.events(object):
            entry = self.cues.get(type(event))
            if entry is not None and (cue := Cue(entry) if isinstance(entry, str) else entry(event)):
                tick.emit(cue)
