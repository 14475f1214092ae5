"""The built-in games. Each registers through the same API as a mod."""

from game.api import ModApi
from game.engine.registry import Registry
from game.titles import basics, coffee, drop, modern, swap, versus

# The short names by which a mod's game or mode borrows a look.
VIEWS = {name: name for name in ("tiles", "drop", "modern", "versus", "coffee", "swap")}


def built_in() -> Registry:
    """A registry of the built-in games, with no mods."""
    registry = Registry(views=VIEWS)
    for title in (drop, modern, versus, coffee, swap):
        title.register(ModApi(registry))
    registry.furnish = basics.furnish
    return registry
