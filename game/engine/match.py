"""The worlds of one game, stepped together: one for most modes, two for versus."""

import json
import zlib
from collections.abc import Collection, Sequence

from game.engine.commands import Command
from game.engine.definition import Result
from game.engine.faults import blame
from game.engine.registry import Blueprint
from game.engine.world import Snapshot, World


class Match:
    """A world per seat. They step in seat order and meet only through `tick.send`."""

    def __init__(self, blueprint: Blueprint, *, only: Collection[str] | None = None) -> None:
        self.blueprint = blueprint
        self.worlds = [World(blueprint, seat, only=only) for seat in range(len(blueprint.seats))]

    @property
    def over(self) -> bool:
        """Whether every seat's game has ended."""
        return all(world.over for world in self.worlds)

    def step(self, commands: Sequence[Command] = ()) -> None:
        """Plays one tick. Each world's events are then in its `emitted`."""
        if len(self.worlds) == 1:
            self.worlds[0].step(commands)
            return
        for seat, world in enumerate(self.worlds):
            world.step([command for command in commands if command.seat == seat])
        # Delivering only after all have stepped gives no seat a head start.
        for world in self.worlds:
            if sent := world.take_sent():
                for other in self.worlds:
                    if other is not world:
                        other.receive(sent)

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
        fingerprint = self.blueprint.game.fingerprint or result_of
        return zlib.crc32(json.dumps([fingerprint(world) for world in self.worlds], default=str).encode())


def result_of(world: World) -> Result:
    """One world's result: its game's own keys, its mode's, and those that every game has."""
    own: Result = {}
    try:
        for describe in filter(None, (world.blueprint.game.result, *world.mode.results)):
            own.update(describe(world))
    except Exception as error:
        raise blame(error, world.blueprint.mods) or error from error.__cause__
    return {**own, "over": world.over, "won": own.get("won", world.won), "ticks": world.ticks}
