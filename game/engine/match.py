"""The worlds of one game: one for most modes, and one for each seat in versus."""

import copy
import json
import zlib
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from game.engine.commands import Command
from game.engine.definition import Result
from game.engine.faults import blame
from game.engine.registry import Blueprint
from game.engine.world import Snapshot, World

T = TypeVar("T")

QUIT = "!quit"
"""The command of a player who goes away. Every match has it, under a name that no action can take."""


class Match:
    """A world per seat. They meet only through `tick.send`, so one at tick t needs the others only up to t - travel."""

    def __init__(self, blueprint: Blueprint, *, only: Collection[str] | None = None) -> None:
        self.blueprint = blueprint
        self.worlds = [World(blueprint, seat, only=only) for seat in range(len(blueprint.seats))]
        self._travel = blueprint.travel

    @property
    def over(self) -> bool:
        """Whether every seat's game has ended."""
        for world in self.worlds:  # noqa: SIM110  (Asked each tick, and `all` takes five times as long.)
            if not world.over:
                return False
        return True

    def step(self, commands: Sequence[Command] = ()) -> None:
        """Plays one tick. Each world's events are then in its `emitted`."""
        if len(self.worlds) == 1:
            self.worlds[0].step(commands)
            return
        for seat in range(len(self.worlds)):
            self.step_seat(seat, [command for command in commands if command.seat == seat])

    def step_seat(self, seat: int, commands: Sequence[Command]) -> None:
        """Plays one tick of one world. No other that is still playing may be `travel` or more ticks behind it."""
        world = self.worlds[seat]
        if world.over:
            world.step()
            return
        posted, anybody_left = world.elapsed - self._travel, False
        for other in self.worlds:
            anybody_left |= other.left
            if posted in other.sent and other is not world:
                events = [event for to, event in other.sent[posted] if to in (None, seat)]
                world.receive(events if self._travel == 1 else copy.deepcopy(events))
        played = [command for command in commands if command.action != QUIT] if commands else commands
        world.step(played)
        if len(played) < len(commands):
            world.call_off(won=False)
        elif anybody_left and self._is_left_alone(world, posted):
            world.call_off(won=True)

    def on_the_way(self, seat: int, kind: type[T]) -> list[T]:
        """The events of a class that have been sent to a seat and have yet to arrive, for a view to show."""
        world = self.worlds[seat]
        return [
            event
            for other in self.worlds
            if other is not world and not world.over
            for posted, letters in other.sent.items()
            if posted + self._travel >= world.elapsed
            for to, event in letters
            if to in (None, seat) and isinstance(event, kind)
        ]

    def snapshot(self) -> list[Snapshot]:
        """A copy of this moment."""
        return [world.snapshot() for world in self.worlds]

    def restore(self, snapshots: Sequence[Snapshot]) -> None:
        """Returns to a snapshot's moment."""
        for world, snapshot in zip(self.worlds, snapshots, strict=True):
            world.restore(snapshot)

    def result(self) -> Result:
        """What `sim` prints: the first seat's result, with the others' under `rivals`."""
        first, *rivals = map(result_of, self.worlds)
        return {**first, "rivals": rivals} if rivals else first

    def checksum(self) -> int:
        """A checksum of the facts that the game names, so that it outlives changes to its components."""
        return checksum_of(map(fingerprint_of, self.worlds))

    def _is_left_alone(self, world: World, posted: int) -> bool:
        """Whether all the others are known to have lost. A game need not know that a player can go away."""
        others = (other for other in self.worlds if other is not world)
        return all(other.over and not other.won and other.elapsed <= posted + 1 for other in others)


def fingerprint_of(world: World) -> str:
    """The facts of one world that checksums cover."""
    return json.dumps((world.blueprint.game.fingerprint or result_of)(world), default=str)


def checksum_of(fingerprints: Iterable[str]) -> int:
    """The checksum of a match, from each seat's fingerprint at one tick."""
    return zlib.crc32(f"[{', '.join(fingerprints)}]".encode())


def result_of(world: World) -> Result:
    """One world's result: its game's own keys, its mode's, and those that every game has."""
    own: Result = {}
    try:
        for describe in filter(None, (world.blueprint.game.result, *world.mode.results)):
            own.update(describe(world))
    except Exception as error:
        raise blame(error, world.blueprint.mods) or error from error.__cause__
    return {**own, "over": world.over, "won": own.get("won", world.won), "ticks": world.ticks}
