"""Finds the recipe behind a sound's name."""

import difflib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from game.engine import reader
from game.engine.folders import RESOURCES
from game.engine.registry import Registry
from game.engine.sounds import Voice

Recipe = tuple[Voice, ...]

ARCADE_FILES = {"menu": RESOURCES / "sounds" / "menu.json"}
SONGS = RESOURCES / "songs"
TENSE = ".tense"
"""Ends the name of what a tune becomes in danger."""


def recipe(registry: Registry, name: str) -> Recipe | None:
    """The voices of a sound. One registered by a mod takes the place of one in a file, or of a song."""
    for each in lineage(name):
        group, _, entry = each.partition(".")
        if found := registry.sounds.get(each) or recipes_of(registry, group).get(entry):
            return found
    return _song(name) or None if name in _song_names() else None


def lineage(name: str) -> list[str]:
    """The names that replace a sound, nearest first: whoever replaces `drop.tune` replaces `drop.tune.versus` too."""
    shorter = name.rpartition(".")[0]
    return [name, *lineage(shorter)] if name in _song_names() and shorter in _song_names() else [name]


def recipes_of(registry: Registry, group: str) -> dict[str, Recipe]:
    """The entries of one registered file."""
    path = registry.sound_files.get(group) or ARCADE_FILES.get(group)
    return read(path) if path else {}


def names(registry: Registry) -> list[str]:
    """The name of every sound."""
    groups = {**ARCADE_FILES, **registry.sound_files}
    in_files = (f"{group}.{entry}" for group in groups for entry in recipes_of(registry, group))
    return sorted(
        {*in_files, *registry.sounds, *(each for each in _song_names() if not each.endswith(TENSE))}
    )


def near_miss(registry: Registry, name: str) -> str | None:
    """The sound in a file that a new name looks like a misspelling of."""
    group, dot, entry = name.partition(".")
    if not dot or entry in recipes_of(registry, group) or name in _song_names():
        return None
    in_files = [each for each in names(registry) if each not in registry.sounds]
    # The group is most of a name, so in a known group only the rest is compared.
    entries = [each.removeprefix(f"{group}.") for each in in_files if each.startswith(f"{group}.")]
    close = difflib.get_close_matches(entry, entries, n=1, cutoff=0.7)
    elsewhere = [each for each in in_files if each.endswith(f".{entry}")]
    found = [f"{group}.{each}" for each in close] or difflib.get_close_matches(
        name, elsewhere, 1, cutoff=0.85
    )
    return found[0] if found else None


def read(path: Path) -> dict[str, Recipe]:
    """The recipes in a file, which is read again only once it has changed."""
    saved = 0
    with suppress(OSError):  # Reading it names the cause.
        saved = path.stat().st_mtime_ns
    return _read(path, saved)


@cache
def _song_names() -> frozenset[str]:
    return frozenset(path.stem + ending for path in SONGS.glob("*.json") for ending in ("", TENSE))


@cache
def _song(name: str) -> Recipe:
    from game.engine.songs import Song  # Headless commands never need it.

    return reader.load(SONGS / f"{name.removesuffix(TENSE)}.json", Song).voices(is_tense=name.endswith(TENSE))


@lru_cache(maxsize=64)
def _read(path: Path, saved: int) -> dict[str, Recipe]:
    return reader.load(path, dict[str, Recipe])
