"""The public names for games with several seats. Import them from `game.api`."""

from game.components.rounds import Counted, KnockedOut, RoundEnded, Rounds, RoundSetUp, Target
from game.engine.events import SeatLeft
from game.systems.rounds import Referee, Targeting

__all__ = [
    "Counted",
    "KnockedOut",
    "Referee",
    "RoundEnded",
    "RoundSetUp",
    "Rounds",
    "SeatLeft",
    "Target",
    "Targeting",
]
