"""The events that the engine itself knows about."""

from dataclasses import dataclass


class Milestone:
    """Base for events that a world remembers for the whole game, in `world.history`. Keep them rare."""

    __slots__ = ()


class Shown:
    """Base of the components that a view draws, so that one emitted by mistake can be refused."""

    __slots__ = ()


class Turn(Milestone):
    """A milestone that ends one move of the player's. Replays step by it, and practice undoes to it."""

    __slots__ = ()


class SetUp(Turn):
    """A turn that arranges the position instead of playing it. In practice, a restart comes back to the last one."""

    __slots__ = ()


class TakenBack(Milestone):
    """A game's own `undo` has taken back one turn. Once none stands, the next `undo` takes back a restart."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Move(Milestone):
    """Says that undo goes back to the tick numbered `pressed`, in a game whose moves take time to play out."""

    pressed: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    """`tick.end` was called."""

    won: bool


@dataclass(frozen=True, slots=True)
class SeatLeft:
    """The player of another world has gone away, which ended that world."""

    seat: int


@dataclass(frozen=True, slots=True)
class Cue:
    """Asks the speaker for a registered sound, `pitch` semitones up."""

    sound: str
    pitch: int = 0
