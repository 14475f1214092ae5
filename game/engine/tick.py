"""What a system is given each time it runs."""

import copy
from collections.abc import Collection, Sequence
from typing import Any, Generic

from typing_extensions import TypeVar

from game.engine.commands import Command
from game.engine.errors import BadInput, unknown
from game.engine.events import GameEnded, Milestone, Shown
from game.engine.ledger import Ledger
from game.engine.rng import Rng

T = TypeVar("T")
Rules = TypeVar("Rules", default=Any, covariant=True)


class Tick(Generic[Rules]):
    """A system's view of the present tick: time, input, rule values, events and randomness.

    Attributes:
        number: Ticks played before this one, not counting a countdown. During one it is negative.
        commands: This tick's presses and releases, in order.
        held: The actions that are down once this tick's commands have happened.
        rules: The mode's rule values. Annotate a tick as `Tick[MyRules]` to have them type-checked.
        scenario: The scenario that the game started from.
        seat: Which world of a match this is, from 0.
        seats: How many worlds the match has.
        travel: The ticks that `send` takes: 1 on one machine, and up to 60 over a network.
    """

    __slots__ = (
        "_actions",
        "_entities",
        "_fresh",
        "_holders",
        "_ledger",
        "_live",
        "commands",
        "held",
        "number",
        "rules",
        "scenario",
        "seat",
        "seats",
        "travel",
    )

    def __init__(
        self,
        scenario: Any,
        rules: Rules,
        seat: int,
        actions: Collection[str],
        ledger: Ledger,
        seats: int = 1,
        travel: int = 1,
    ) -> None:
        self.number: int = -scenario.countdown
        self.commands: Sequence[Command] = ()
        self.held: set[str] = set()
        self.rules = rules
        self.scenario = scenario
        self.seat = seat
        self.seats = seats
        self.travel = travel
        self._actions = actions
        self._ledger = ledger
        self._live, self._fresh = ledger.live, ledger.fresh
        self._entities, self._holders = ledger.entities, ledger.holders

    @property
    def over(self) -> bool:
        """Whether the game has ended in this tick."""
        return self._ledger.ended is not None

    def pressed(self, action: str) -> bool:
        """Whether an action went down in this tick."""
        if action not in self._actions:
            raise BadInput(unknown("action", action, self._actions))
        return any(command.pressed and command.action == action for command in self.commands)

    def emit(self, event: object) -> None:
        """Publishes an event. Later systems see it this tick; earlier ones, and this one, next tick."""
        ledger = self._ledger
        if ledger.owner:
            _check_event(event)
        self._fresh.append(event)
        if isinstance(event, Milestone):
            ledger.history = (self.number, event, ledger.history)

    def emit_after(self, ticks: int, event: object) -> None:
        """Publishes an event at the start of the tick that is so many later. A countdown does not count."""
        if not isinstance(ticks, int) or ticks < 1:
            raise ValueError(f"emit_after takes a whole number of ticks from 1, not {ticks!r}")
        _check_event(event)
        self._ledger.timers.setdefault(max(self.number, 0) + ticks, []).append(event)

    # With a plain list, mypy expects the class A on the right of `events(A) or events(B)`.
    def events(self, kind: type[T]) -> list[T] | Any:
        """The events of a class or its subclasses since this system's last turn, oldest first."""
        if kind is object:
            return self._live.copy()
        found = []
        for event in self._live:
            if isinstance(event, kind):
                found.append(event)
        return found

    def send(self, event: object, to: int | None = None) -> None:
        """Publishes an event in one other world of the match, or in all of them, `travel` ticks later."""
        if to is not None and (to == self.seat or to not in range(self.seats)):
            raise ValueError(f"send goes to another of the {self.seats} seats, counted from 0, not to {to!r}")
        sent = self._ledger.sent
        # No reader is further behind than this, since a world waits for the others in its turn.
        while sent and (oldest := next(iter(sent))) < self.number - 2 * self.travel:
            del sent[oldest]
        # Over a network it is read sooner on one machine than on another, so it must not change meanwhile.
        sent.setdefault(self.number, []).append((to, event if self.travel == 1 else copy.deepcopy(event)))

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
        name = f"owner:{self._ledger.owner}" if stream is None else stream
        streams = self._ledger.streams
        if name not in streams:
            streams[name] = Rng(self.scenario.seed, name)
        return streams[name]

    def end(self, *, won: bool = False) -> None:
        """Ends the game once this tick's remaining systems have run. Only the first call counts."""
        if self._ledger.ended is None:
            self._ledger.ended = (self.number + 1, won)
            self.emit(GameEnded(won))


def _check_event(event: object) -> None:
    if isinstance(event, type):
        raise TypeError(f"emit takes an event, not its class; write {event.__name__}(...)")
    if isinstance(event, Shown):
        raise TypeError(
            f"{type(event).__name__} is a component, not an event; pass it to esper.create_entity"
        )
