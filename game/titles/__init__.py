"""The built-in games. Each registers through the same API as a mod."""

import importlib
import importlib.util
import sys

from game.api import ModApi
from game.engine.registry import Registry

TITLES = ("drop", "modern", "versus", "coffee", "swap")


def built_in() -> Registry:
    """A registry of the built-in games, with no mods."""
    registry = Registry()
    for title in TITLES:
        if importlib.util.find_spec(f"{__name__}.{title}") is None:
            continue
        trial = registry.copy()
        try:
            importlib.import_module(f"{__name__}.{title}").register(ModApi(trial))
            registry = trial
        except Exception as error:
            print(f"title {title} is broken just now: {error!r}", file=sys.stderr)
    return registry
