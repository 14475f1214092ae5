"""Finds the recipe behind a sound's name."""

from functools import cache
from pathlib import Path

from game.engine import reader
from game.engine.folders import RESOURCES
from game.engine.registry import Registry
from game.engine.sounds import Voice

Recipe = tuple[Voice, ...]

ARCADE_FILES = {"menu": RESOURCES / "sounds" / "menu.json"}


def recipe(registry: Registry, name: str) -> Recipe | None:
    """The voices of a sound. One registered by a mod takes the place of one in a file."""
    group, _, entry = name.partition(".")
    return registry.sounds.get(name) or recipes_of(registry, group).get(entry) or None


def recipes_of(registry: Registry, group: str) -> dict[str, Recipe]:
    """The entries of one registered file."""
    path = registry.sound_files.get(group) or ARCADE_FILES.get(group)
    return _read(path) if path else {}


@cache
def _read(path: Path) -> dict[str, Recipe]:
    return reader.load(path, dict[str, Recipe])
