"""What a world's tick and its lap both write to."""

from dataclasses import dataclass, field
from typing import Any

from game.engine.events import Milestone
from game.engine.rng import Rng

History = tuple[int, Milestone, "History"] | None
"""Milestones, newest first, as a linked list: every snapshot shares it instead of copying it."""
Letter = tuple[int | None, object]
"""The seat that an event is for, or `None` for all the others, and the event."""


@dataclass(slots=True)
class Ledger:
    """A world's books. Its lists and dicts are changed in place, since the tick and the lap keep hold of them."""

    entities: dict[int, dict[Any, Any]]
    holders: dict[Any, set[int]]
    """The entities that have each class of component."""
    live: list[object] = field(default_factory=list)
    """The events that the running system sees."""
    fresh: list[object] = field(default_factory=list)
    """The events that the running system has emitted."""
    sent: dict[int, list[Letter]] = field(default_factory=dict)
    """What was lately sent to other worlds, by the number of the tick that sent it. They fetch it from here."""
    timers: dict[int, list[object]] = field(default_factory=dict)
    """Events that are still to come, by the number of their tick."""
    streams: dict[str, Rng] = field(default_factory=dict)
    history: History = None
    ended: tuple[int, bool] | None = None
    """How many ticks the game lasted, and whether it was won."""
    left: bool = False
    """Whether it ended because its player went away."""
    owner: str = ""
    """Whose code is running."""
