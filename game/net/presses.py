"""Commands as they cross the wire, and the check of those that come off it."""

import re

from game.engine.commands import Command, timed
from game.engine.registry import Blueprint
from game.engine.script import MOST_PER_TICK, Batch
from game.net.messages import LONGEST_ARGUMENT, MOST_ARGUMENTS, Moves, Press

LARGEST_NUMBER = 10**18
_WORD = re.compile(r"[^\s,:]+")


class Presses:
    """Lets through only what a replay of this mode can hold."""

    def __init__(self, blueprint: Blueprint) -> None:
        self._actions, self._names = blueprint.actions, list(blueprint.actions)
        self.most = MOST_PER_TICK // len(blueprint.seats) - 1
        """The commands that one seat may have in a tick."""

    def allows(self, command: Command) -> bool:
        """Whether it is one of the mode's actions, with the arguments that go with it."""
        action, args = self._actions.get(command.action), command.args
        if action is None or not args:
            return action is not None and (action.works_bare or not command.pressed)
        return tuple(map(type, args)) == action.args and len(args) <= MOST_ARGUMENTS and all(map(_fits, args))

    def packed(self, command: Command, offset: int) -> Press:
        """An allowed command, for the wire."""
        code = 2 * self._names.index(command.action) + bool(command.pressed)
        return Press(offset, code, command.args, command.early)

    def unpacked(self, moves: Moves) -> dict[int, Batch] | None:
        """A message's commands by tick, or `None` if any is not allowed."""
        batches: dict[int, Batch] = {}
        for press in moves.presses:
            place, pressed = divmod(press.code, 2)
            if place >= len(self._names) or press.offset >= moves.count:
                return None
            command = timed(
                Command(self._names[place], bool(pressed), press.args, moves.seat), press.early * pressed
            )
            tick = moves.start + press.offset
            batches[tick] = (*batches.get(tick, ()), command)
            if not self.allows(command) or len(batches[tick]) > self.most:
                return None
        return batches


def _fits(argument: int | str) -> bool:
    if isinstance(argument, int):
        return abs(argument) < LARGEST_NUMBER
    return len(argument) <= LONGEST_ARGUMENT and argument.isprintable() and bool(_WORD.fullmatch(argument))
