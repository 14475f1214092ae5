"""Seeded random input for any game, to test it with."""

from collections.abc import Iterator

from game.engine.commands import Command, tap
from game.engine.registry import Blueprint
from game.engine.rng import Rng


def random_input(blueprint: Blueprint, seed: int) -> Iterator[list[Command]]:
    """Endless ticks of taps, holds, releases and pauses, over every action and seat of a mode."""
    rng = Rng(seed, "random input")
    actions = [action for action in blueprint.actions.values() if action.works_bare or action.sample]
    down: list[Command] = []
    while True:
        commands: list[Command] = []
        if down and rng.chance(1, 8):
            commands.append(down.pop(rng.below(len(down)))._replace(pressed=False))
        while actions and rng.chance(1, 3):
            action, seat = rng.choice(actions), rng.below(len(blueprint.seats))
            if action.sample and (not action.works_bare or rng.chance(1, 2)):
                commands += tap(action.name, *action.sample(rng), seat=seat)
            elif rng.chance(1, 8):
                down.append(Command(action.name, seat=seat))
                commands.append(down[-1])
            else:
                commands += tap(action.name, seat=seat)
        yield commands
