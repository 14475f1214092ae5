"""What a system is given each time it runs."""

from collections.abc import Collection, Sequence
from typing import Any, Generic

from typing_extensions import TypeVar

from game.engine.commands import Command
from game.engine.errors import BadInput, unknown
from game.engine.events import GameEnded, Milestone, Shown
from game.engine.rng import Rng

T = TypeVar("T")
Rules = TypeVar("Rules", default=Any, covariant=True)

History = tuple[int, Milestone, "History"] | None
"""Milestones, newest first, as a linked list: every snapshot shares it instead of copying it."""


class Tick(Generic[Rules]):
    """A system's view of the present tick: time, input, rule values, events and randomness.

    Attributes:
        number: Ticks played before this one, not counting a countdown. During one it is negative.
        commands: This tick's presses and releases, in order.
        held: The actions that are down once this tick's commands have happened.
        rules: The mode's rule values. Annotate a tick as `Tick[MyRules]` to have them type-checked.
        scenario: The scenario that the game started from.
        seat: Which world of a match this is, from 0.
    """

    __slots__ = (
        "_actions",
        "_emitted",
        "_ended",
        "_entities",
        "_history",
        "_holders",
        "_live",
        "_owner",
        "_sent",
        "_streams",
        "commands",
        "held",
        "number",
        "rules",
        "scenario",
        "seat",
    )

    def __init__(self, scenario: Any, rules: Rules, seat: int, actions: Collection[str]) -> None:
        self.number: int = -scenario.countdown
        self.commands: Sequence[Command] = ()
        self.held: set[str] = set()
        self.rules = rules
        self.scenario = scenario
        self.seat = seat
        self._live: list[object] = []
        self._emitted: list[object] = []
        self._sent: list[object] = []
        self._history: History = None
        self._streams: dict[str, Rng] = {}
        self._ended: tuple[int, bool] | None = None
        self._owner = ""
        self._actions = actions
        self._entities: dict[int, dict[Any, Any]] = {}
        self._holders: dict[Any, set[int]] = {}

    @property
    def over(self) -> bool:
        """Whether the game has ended in this tick."""
        return self._ended is not None

    def pressed(self, action: str) -> bool:
        """Whether an action went down in this tick."""
        if action not in self._actions:
            raise BadInput(unknown("action", action, self._actions))
        return any(command.pressed and command.action == action for command in self.commands)

    def emit(self, event: object) -> None:
        """Publishes an event. Later systems see it this tick; earlier ones, and this one, next tick."""
        if self._owner and isinstance(event, type | Shown):
            raise TypeError(_not_an_event(event))
        self._emitted.append(event)
        if isinstance(event, Milestone):
            self._history = (self.number, event, self._history)

    def events(self, kind: type[T]) -> list[T]:
        """The events of a class or its subclasses since this system last ran, oldest first."""
        if kind is object:
            return self._live.copy()  # type: ignore[return-value]
        found = []
        for event in self._live:
            if isinstance(event, kind):
                found.append(event)
        return found

    def send(self, event: object) -> None:
        """Publishes an event in the other worlds of the match, at the start of their next step."""
        self._sent.append(event)

    def one(self, kind: type[T]) -> T:
        """The component of a class that exactly one entity has, such as the score."""
        # Not a query, because esper empties its query cache whenever any entity comes or goes.
        try:
            (entity,) = self._holders[kind]
        except KeyError:
            raise LookupError(f"no entity has a {kind.__name__} now") from None
        except ValueError:
            entity = min(self._holders[kind])
        found: T = self._entities[entity][kind]
        return found

    def rng(self, stream: str | None = None) -> Rng:
        """A seeded generator that rewinds with the game. By default each mod has a stream of its own."""
        name = f"owner:{self._owner}" if stream is None else stream
        if name not in self._streams:
            self._streams[name] = Rng(self.scenario.seed, name)
        return self._streams[name]

    def end(self, *, won: bool = False) -> None:
        """Ends the game once this tick's remaining systems have run. Only the first call counts."""
        if self._ended is None:
            self._ended = (self.number + 1, won)
            self.emit(GameEnded(won))


def _not_an_event(mistake: object) -> str:
    if isinstance(mistake, type):
        return f"emit takes an event, not its class; write {mistake.__name__}(...)"
    return f"{type(mistake).__name__} is a component, not an event; pass it to esper.create_entity"
