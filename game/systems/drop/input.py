"""Turns presses and held keys into requests to move."""

import esper

from game.components.drop.events import Descend, Move, Rotate, Shift
from game.components.drop.modern_events import Swap
from game.components.drop.state import Controls
from game.engine.clock import THIRDS_PER_MS, TICK, thirds
from game.engine.tick import Tick
from game.rules.drop.movement import ALL_THE_WAY
from game.rules.drop.values import DropRules

REQUESTS: dict[str, Move | Swap] = {
    "left": Shift(-1),
    "right": Shift(1),
    "soft": Descend(1, "soft"),
    "cw": Rotate(1),
    "hard": Descend(ALL_THE_WAY, "hard"),
    # Classic has no such actions, but a mode based on it can borrow them.
    "ccw": Rotate(-1),
    "flip": Rotate(2),
    "floor": Descend(ALL_THE_WAY, "soft"),
    "hold": Swap(inside=True),
}
FIRST_REPEAT = {"left": thirds(170), "right": thirds(170), "soft": thirds(50)}
REPEAT_EVERY = thirds(50)


class Input(esper.Processor):
    """Acts once on each press, then repeats what is held. Of left and right, the newer press wins."""

    def start(self, tick: Tick[DropRules]) -> None:
        esper.create_entity(Controls())

    def process(self, tick: Tick[DropRules]) -> None:
        controls = tick.one(Controls)
        repeats, commands = controls.repeats, tick.commands
        if controls.waiting:
            commands, controls.waiting = [*controls.waiting, *commands], []
        for action in repeats:
            repeats[action] -= TICK
        for position, command in enumerate(commands):
            if (action := command.action) in repeats:
                del repeats[action]
            if command.pressed and action in REQUESTS:
                tick.emit(REQUESTS[action])
                if action in FIRST_REPEAT:
                    repeats[action] = FIRST_REPEAT[action] - THIRDS_PER_MS * command.early
                elif action == "hard":
                    controls.waiting += commands[position + 1 :]
                    return
        if repeats:
            _repeat(tick, repeats)


def _repeat(tick: Tick[DropRules], repeats: dict[str, int]) -> None:
    sideways = [action for action in repeats if action != "soft"]
    for action, remaining in repeats.items():
        if remaining <= 0:
            # Carrying the remainder keeps the rate exact although it is not a whole number of ticks.
            repeats[action] = max(remaining, 1 - TICK) + REPEAT_EVERY
            if action == "soft" or action == sideways[-1]:
                tick.emit(REQUESTS[action])
