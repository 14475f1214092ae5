"""A registered bot in a seat."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.engine import script
from game.engine.commands import Command, tap
from game.engine.errors import BadInput, quote, unknown
from game.engine.faults import blame
from game.engine.parts import Part
from game.engine.schema import pick
from game.engine.world import World

SCRIPT_SIGNS = frozenset("+-,:")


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
        actions = self._world.blueprint.actions
        commands = [move] if isinstance(move, Command) else self._spelled_by(move)
        if wrong := [command.action for command in commands if command.action not in actions]:
            raise BadInput(f"the bot '{self._part.name}' pressed an {unknown('action', wrong[0], actions)}")
        return [command._replace(seat=self._world.seat) for command in commands]

    def _spelled_by(self, word: str) -> Sequence[Command]:
        if word in self._world.blueprint.actions or not SCRIPT_SIGNS.intersection(str(word)):
            return tap(word)
        match script.parse(word, self._world.blueprint, f"the bot '{self._part.name}'"):
            case [script.Press(commands)]:
                return commands
            case [script.Wait(1)]:
                return ()
        raise BadInput(f"the bot '{self._part.name}' yielded {quote(word)}, which does not take one tick")

    def _explained(self, error: Exception) -> Exception:
        owners = [mod for mod in self._world.blueprint.loaded if mod.name == self._part.owner]
        return blame(error, owners, self._part.owner) or error
