"""Keeps built-in systems from reading a mod's action or rule that has taken a built-in one's name."""

from collections.abc import Callable

from game.engine.lap import Process
from game.engine.registry import Blueprint
from game.engine.rule_values import with_values
from game.engine.schedule import BUILT_IN
from game.engine.tick import Tick


def shield_of(blueprint: Blueprint) -> Callable[[Process], Process]:
    """What to wrap built-in code in. It is nothing at all unless a mod has taken such a name in this mode."""
    built_in = {offer.action.name for offer in blueprint.game.offers if offer.action.owner == BUILT_IN}
    taken = {name for name, action in blueprint.actions.items() if action.owner != BUILT_IN} & built_in
    displaced = blueprint.mode.displaced

    def shield(process: Process) -> Process:
        def shielded(tick: Tick) -> None:
            shared = tick.commands, tick.held, tick.rules
            tick.commands = [command for command in tick.commands if command.action not in taken]
            tick.held, tick.rules = tick.held - taken, with_values(tick.rules, displaced)
            try:
                process(tick)
            finally:
                tick.commands, tick.held, tick.rules = shared

        return shielded if taken or displaced else process

    return shield
