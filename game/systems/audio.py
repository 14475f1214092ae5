"""Events in, sound cues out."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar

import esper

from game.engine.events import Cue
from game.engine.tick import Tick

CueTable = Mapping[type, str | Callable[[Any], Cue | None]]

_plain_cue = cache(Cue)


class Audio(esper.Processor):
    """Asks for a sound for each event in `cues`. A game subclasses it with a table of its own.

    An entry is a sound's name, or a function from the event to a `Cue` or `None`.
    """

    cues: ClassVar[CueTable] = {}

    def process(self, tick: Tick) -> None:
        cues = self.cues
        for event in tick.events(object):
            if type(event) in cues:
                entry = cues[type(event)]
                if cue := _plain_cue(entry) if isinstance(entry, str) else entry(event):
                    tick.emit(cue)
