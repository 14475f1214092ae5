"""Putting bots in their seats."""

from contextlib import suppress

from game.engine.bots import Bot
from game.engine.errors import BadInput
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
