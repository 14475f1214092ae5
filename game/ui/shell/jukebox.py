"""Decides what is heard for a sound's name: the player's own file, or else a recipe."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.engine import sound_bank
from game.engine.errors import BadInput, unknown
from game.engine.registry import Registry
from game.engine.sound_bank import TENSE, Recipe
from game.storage import own_sounds
from game.storage.problems import Problems

Effect = Recipe | bytes
"""A recipe, or mono samples."""


@dataclass(frozen=True)
class Tune:
    """Music to loop, and what it becomes in danger, if anything."""

    calm: Recipe
    tense: Recipe | None = None


@dataclass(frozen=True)
class Album:
    """The player's own recordings. Each time that it is put on, it starts one further along."""

    paths: tuple[Path, ...]
    problems: Problems = field(compare=False)
    _turn: deque[Path] = field(default_factory=deque, compare=False)

    def samples(self) -> Iterator[bytes]:
        """Stereo, without end."""
        self._turn.extend(() if self._turn else self.paths)
        paths = tuple(self._turn)
        self._turn.rotate(-1)
        return own_sounds.in_turn(paths, self.problems)


class Jukebox:
    """The sounds of one registry, with the files in a user's `folder`, if there is one."""

    def __init__(self, registry: Registry, folder: Path | None) -> None:
        self.problems = Problems()
        self._registry = registry
        self._effects: dict[str, Effect | None] = {}
        self._tunes: dict[str, Tune | Album | None] = {}
        own, music = (
            own_sounds.files_in(folder / name, self.problems) if folder else []
            for name in ("sounds", "music")
        )
        self._album = Album(tuple(music), self.problems) if music else None
        self._own = {path.stem.lower(): path for path in own}
        known = [name.lower() for name in sound_bank.names(registry)] if own else []
        for name, path in self._own.items():
            if name not in known:
                self.problems.add(f"{path}: {unknown('sound', name, known)}")

    def effect(self, name: str) -> Effect | None:
        """What to play for a name, if it has anything."""
        if name not in self._effects:
            self._effects[name] = sound_bank.recipe(self._registry, name)
            if path := self._own.get(name.lower()):
                try:
                    self._effects[name] = own_sounds.effect(path)
                except BadInput as error:
                    self.problems.add(error)
        return self._effects[name]

    def tune(self, name: str) -> Tune | Album | None:
        """What to loop for a name. The folder `music` takes the place of every game's tune."""
        if name not in self._tunes:
            self._tunes[name] = self._find_tune(name) if name else None
        return self._tunes[name]

    def _find_tune(self, name: str) -> Tune | Album | None:
        if path := next(filter(None, map(self._own.get, sound_bank.lineage(name.lower()))), None):
            return Album((path,), self.problems)
        if self._album and not name.startswith("menu."):
            return self._album
        calm, tense = (sound_bank.recipe(self._registry, each) for each in (name, name + TENSE))
        return Tune(calm, tense if tense != calm else None) if calm else None
