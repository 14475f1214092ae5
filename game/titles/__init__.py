"""The built-in games. Each registers through the same API as a mod."""

from game.api import ModApi
from game.engine.registry import Registry
from game.titles import (
    basics,
    coffee,
    coffee_window,
    drop,
    drop_school,
    drop_training,
    drop_window,
    master,
    modern,
    retro,
    swap,
    swap_window,
    versus,
    workbenches,
)

# The short names by which a mod's game or mode borrows a look.
VIEWS = {
    "tiles": "game.ui.shell.tiles:TileView",
    "drop": "game.ui.games.drop.view:DropView",
    "modern": "game.ui.games.drop.modern.view:ModernView",
    "versus": "game.ui.games.drop.versus.view:VersusView",
    "coffee": "game.ui.games.coffee.view:CoffeeView",
    "swap": "game.ui.games.swap.view:PalsView",
}


def built_in(bot_command: str = "") -> Registry:
    """A registry of the built-in games, with no mods. `bot_command` starts an outside bot."""
    registry = Registry(views=VIEWS)
    for title in (drop, modern, versus, master, retro, coffee, swap, coffee_window, swap_window):
        title.register(ModApi(registry))
    ModApi(registry).game("drop").widened("attack", "exchange", "garbage", home="versus")
    drop_window.register(ModApi(registry), bot_command)
    drop_school.register(ModApi(registry))
    drop_training.register(ModApi(registry))
    workbenches.register(ModApi(registry))
    registry.furnish = basics.furnish
    return registry
