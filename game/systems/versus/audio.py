"""The sounds of a match."""

from typing import ClassVar

from game.components.rounds import Counted, RoundEnded
from game.components.versus import GarbageSent
from game.engine.events import Cue
from game.systems.audio import Audio, CueTable

HIGHEST_PITCH = 10


def _sent(sent: GarbageSent) -> Cue:
    return Cue("versus.send", pitch=min(sent.rows, HIGHEST_PITCH))


def _round(ended: RoundEnded) -> Cue | None:
    return None if ended.final else Cue("versus.round")


def _count(counted: Counted) -> Cue:
    return Cue("versus.count", pitch=0 if counted.seconds else 12)


class VersusAudio(Audio):
    """Sounds attacks, the end of a round and the count before the next."""

    cues: ClassVar[CueTable] = {
        GarbageSent: _sent,
        RoundEnded: _round,
        Counted: _count,
    }
    wakes_on = (*cues,)
