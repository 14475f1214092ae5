"""A game's workbench together with what the arcade knows of that game."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from game.engine.definition import Game
from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.registry import Blueprint, Registry
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box, Fit
from game.ui.kit.shell import Request, Shell
from game.ui.kit.workbench import Workbench
from game.ui.shell.scene import Scene


def plain(puzzle: Mapping[str, Any]) -> dict[str, Any]:
    """A puzzle as it would come back from a file, so that equal ones compare equal."""
    data: dict[str, Any] = json.loads(json.dumps(dict(puzzle)))
    return data


class Easel:
    """Starts and draws a game's puzzles. A game that lends no workbench gets one with no brushes."""

    def __init__(self, shell: Shell, registry: Registry, game: Game) -> None:
        self.game, self._shell, self._registry = game, shell, registry
        self._match = lru_cache(maxsize=2)(lambda text: Match(self.blueprint(json.loads(text))))
        self._scene = lru_cache(maxsize=1)(lambda match: Scene(shell, match))
        lent = game.parts_of("workbench")
        kind = lent[-1].load() if lent else Workbench
        if not (isinstance(kind, type) and issubclass(kind, Workbench)):
            raise BadInput(f"the workbench of {game.name} must be a subclass of game.view.Workbench")
        self.can_edit = bool(lent)
        self.bench = kind(shell, lambda puzzle: self._match(json.dumps(dict(puzzle))).worlds[0])

    def blueprint(self, puzzle: Request) -> Blueprint:
        """What a puzzle is played from, or `BadInput`."""
        return self._registry.blueprint({**puzzle, "game": self.game.name})

    def draw(self, canvas: Canvas, room: Box, puzzle: Request) -> Fit:
        """Draws a puzzle in the middle of some room, and returns where the bench's units lie in the window."""
        bench, outer, scene = self.bench, canvas.fit, self._scene_of(puzzle)
        canvas.panel(room, bench.background, radius=10)
        size = scene.view.size if scene else bench.size
        margin = 16 * bool(scene)
        scale = min((room.w - margin) / size[0], (room.h - margin) / size[1])
        # Pixel art stays even at its own size, and at half of it.
        scale = 1 if 1 <= scale < 1.2 else 0.5 if 0.5 <= scale < 0.6 else scale
        left, top, _, _ = outer.pixels(Box.around(room.cx, room.cy, size[0] * scale, size[1] * scale))
        inner = Fit(outer.scale * scale, left, top)
        with canvas.clip(room):
            try:
                canvas.use(inner)
                if scene:
                    scene.draw_watchers(canvas, inner)
                elif self.can_edit:
                    bench.draw(canvas, puzzle)
            finally:
                canvas.use(outer)
        return inner

    def _scene_of(self, puzzle: Request) -> Scene | None:
        """The game's own view of a puzzle, for a bench that draws none itself."""
        if type(self.bench).draw is Workbench.draw:
            with suppress(BadInput):
                scene = self._scene(self._match(json.dumps(dict(puzzle))))
                self.bench.size, self.bench._view_board = scene.view.size, scene.view.board
                return scene
        return None
