"""Putting bots in their seats."""

from contextlib import suppress

from game.engine.bots import Bot
from game.engine.errors import BadInput
from game.engine.registry import Blueprint, Registry
from game.engine.scenario import to_data
from game.engine.schema import fold
from game.engine.world import World


def bot_for(world: World, name: str) -> tuple[Bot, str]:
    """The bot of that name; or if it cannot play, the last of the game's own that can, with a notice that says so."""
    try:
        return Bot(world, name), ""
    except BadInput as error:
        for part in reversed(world.blueprint.game.parts_of("bot", world.mode)):
            with suppress(BadInput):
                if part.owner == world.blueprint.game.owner:
                    cause = str(error).partition(" Known:")[0].rstrip(".")
                    return Bot(world, part.name), f"{cause}. Our {part.title} bot stands in"
        raise


def handed_to(seat: int, blueprint: Blueprint, registry: Registry) -> Blueprint:
    """The same match with one person in it, and the game's middling bot in the place of any other.

    A game with no bot of its own stays as it is.
    """
    game = blueprint.game
    bots = [part.name for part in game.parts_of("bot", blueprint.mode) if part.owner == game.owner]
    if not bots or "seats" in game.own_keys:
        return blueprint
    entries, seats = blueprint.scenario.seats or [{}] * len(blueprint.seats), []
    for number, (entry, was) in enumerate(zip(entries, blueprint.seats, strict=True)):
        who = {"name": was.name, "bot": "" if number == seat else was.bot or bots[(len(bots) - 1) // 2]}
        kept = {key: value for key, value in entry.items() if fold(key) not in who}
        seats.append(kept | {key: text for key, text in who.items() if text})
    return registry.blueprint({**to_data(blueprint.scenario), "seats": seats}, blueprint.rules_version)
