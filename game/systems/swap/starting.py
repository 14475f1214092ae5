"""Boards that wait for their player."""

import esper

from game.components.swap.events import SwapStarted
from game.components.swap.garbage import Shake
from game.components.swap.stack import Stack
from game.components.swap.state import Rise, StopTime, Swaps
from game.engine.commands import Command
from game.engine.tick import Tick
from game.rules.swap.values import SwapRules


class StartOnCue(esper.Processor):
    """Wakes a frozen board as the scenario's `start` says. The first swap sets any `stop` and `shake` running."""

    wakes_on = (Command, SwapStarted)

    def process(self, tick: Tick[SwapRules]) -> None:
        rise, scenario = tick.one(Rise), tick.scenario
        presses = {command.action for command in tick.commands if command.pressed} - {"hint"}
        if rise.frozen and ("swap" in presses or (presses and scenario.start == "input")):
            rise.frozen = False
            tick.one(Stack).touch()
        if tick.events(SwapStarted) and tick.one(Swaps).made == 1:
            stop, shake = tick.one(StopTime), tick.one(Shake)
            rise.waits_for_a_swap, stop.ticks = False, max(stop.ticks, scenario.stop)
            shake.ticks = shake.peak = max(shake.ticks, scenario.shake)
