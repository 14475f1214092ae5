"""A timeline that a script plays, beside the bots that its scenario seats."""

from collections.abc import Collection, Sequence
from typing import Any, Self

from game.engine import script
from game.engine.bots import Bot
from game.engine.commands import Command
from game.engine.errors import BadInput
from game.engine.registry import Blueprint
from game.engine.timeline import MOST_KEYFRAMES, Timeline


class Scripted(Timeline):
    """What `sim` and the rig play on. A bot starts afresh after a rewind, and in a copy.

    A bot plays only a seat for which the scenario's script presses nothing, so that a game written out as a
    scenario is not played twice over.
    """

    def __init__(
        self,
        blueprint: Blueprint,
        *,
        only: Collection[str] | None = None,
        most_keyframes: int = MOST_KEYFRAMES,
    ) -> None:
        self.opening = script.parse(blueprint.scenario.script, blueprint)
        super().__init__(blueprint, only=only, most_keyframes=most_keyframes)
        presses = (step.commands for step in self.opening if isinstance(step, script.Press))
        scripted = {command.seat for commands in presses for command in commands}
        # A name such as `YOU vs HARD` seats a bot only in the window, as it always has.
        listed = blueprint.seats if blueprint.scenario.seats else ()
        self._bot_seats = [
            number for number, seat in enumerate(listed) if seat.bot and number not in scripted
        ]
        self._bots = [self._bot(seat) for seat in self._bot_seats]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = super().__deepcopy__(memo)
        twin._bots = []
        return twin

    def step(self, commands: Sequence[Command] = ()) -> None:
        """Plays and records one new tick, with whatever the bots press."""
        if self._bot_seats:
            self._bots = self._bots or [self._bot(seat) for seat in self._bot_seats]
            commands = [*commands, *(command for bot in self._bots for command in bot.commands())]
        super().step(commands)

    def wait(self, ticks: int) -> None:
        """Plays and records ticks in which only the bots press anything."""
        while ticks and self._bot_seats and not self.match.over:
            self.step()
            ticks -= 1
        super().wait(ticks)

    def cut(self) -> None:
        """Forgets the future, and with it the bots' plans."""
        if self.now < self.length:
            self.close()
        super().cut()

    def close(self) -> None:
        """Lets the bots end whatever they have started."""
        while self._bots:
            self._bots.pop().close()

    def _bot(self, seat: int) -> Bot:
        try:
            return Bot(self.match.worlds[seat], self.blueprint.seats[seat].bot)
        except BadInput as error:
            raise error if error.source else error.within(place=f"seats[{seat}], bot") from None
