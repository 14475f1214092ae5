"""The built-in games. Each registers through the same API as a mod."""

from game.api import ModApi
from game.engine.registry import Registry
from game.titles import basics, coffee, drop, modern, swap, versus


def built_in() -> Registry:
    """A registry of the built-in games, with no mods."""
    registry = Registry(furnish=basics.furnish)
    for title in (drop, modern, versus, coffee, swap):
        title.register(ModApi(registry))
    return registry
