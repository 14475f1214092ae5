"""The part of the `Shell` that looks up what is registered and what is stored."""

from typing import Any, TypeVar

from game.engine.definition import Mode
from game.engine.registry import Registry
from game.session.mods import ModManager
from game.storage.runs import Run
from game.storage.saves import Saves
from game.ui.kit.shell import Player, Request

T = TypeVar("T")


class Catalogue:
    """The base of `App`. `Shell` says what each method does."""

    mods: ModManager
    saves: Saves

    @property
    def registry(self) -> Registry:
        """The games and mods now loaded."""
        return self.mods.registry

    def modes(self, game: str) -> list[Mode]:
        return list(self.registry.game(game).modes.values())

    def bots(self, request: Request) -> list[Player]:
        blueprint = self.registry.blueprint(dict(request))
        return [
            Player(part.title, part.name, part.blurb)
            for part in blueprint.game.parts_of("bot", blueprint.mode)
        ]

    def options_of(self, game: str, rule: str) -> dict[str, Any]:
        return {
            name: option.value
            for (each, name), option in self.registry.game(game).options.items()
            if each == rule
        }

    def records(self, request: Request, limit: int = 10) -> list[Run]:
        return self.saves.top(self.registry.blueprint(dict(request)), limit)

    def progress(self, name: str, shape: type[T]) -> T:
        return self.saves.progress(name, shape)

    def save_progress(self, name: str, value: object) -> None:
        self.saves.set_progress(name, value)
