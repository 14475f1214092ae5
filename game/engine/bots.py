"""A registered bot in a seat."""

from collections.abc import Iterator
from typing import Any

from game.engine.commands import Command, tap
from game.engine.errors import BadInput, unknown
from game.engine.faults import blame
from game.engine.parts import Part
from game.engine.schema import pick
from game.engine.world import World


class Bot:
    """Asks a bot's generator for each tick's commands, and checks them as a script's would be.

    An iterator may also have a `name` to show, and a `forfeit` that says why it has given up.
    """

    def __init__(self, world: World, name: str) -> None:
        self._world = world
        blueprint = world.blueprint
        known = {part.name: part for part in blueprint.game.parts_of("bot", blueprint.mode)}
        self._part: Part = known[pick("bot", name, known)]
        try:
            self._moves: Iterator[Any] = iter(self._part.load()(world))
        except Exception as error:
            raise self._explained(error) from error.__cause__

    @property
    def name(self) -> str:
        """What it calls itself."""
        return str(getattr(self._moves, "name", self._part.title))

    @property
    def forfeit(self) -> str:
        """Why it has given up, if it has."""
        return str(getattr(self._moves, "forfeit", ""))

    def commands(self) -> list[Command]:
        """What it presses in the coming tick."""
        try:
            moves = None if self._world.over else next(self._moves, None)
            listed = [moves] if isinstance(moves, str | Command) else moves or ()
            return [command for move in listed for command in self._checked(move)]
        except Exception as error:
            raise self._explained(error) from error.__cause__

    def close(self) -> None:
        """Lets it end whatever it has started."""
        getattr(self._moves, "close", lambda: None)()

    def _checked(self, move: str | Command) -> list[Command]:
        commands = [move] if isinstance(move, Command) else tap(move)
        if commands[0].action not in (actions := self._world.blueprint.actions):
            raise BadInput(
                f"the bot '{self._part.name}' pressed an {unknown('action', commands[0].action, actions)}"
            )
        return [command._replace(seat=self._world.seat) for command in commands]

    def _explained(self, error: Exception) -> Exception:
        owners = [mod for mod in self._world.blueprint.loaded if mod.name == self._part.owner]
        return blame(error, owners, self._part.owner) or error
