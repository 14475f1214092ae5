"""The live board on the handling page."""

from typing import TYPE_CHECKING

import msgspec

from game.components.drop.modern import Hold, Keys
from game.engine.clock import thirds
from game.engine.commands import Command
from game.engine.events import Cue
from game.engine.world import World
from game.rules.drop.handling import Handling
from game.titles import built_in
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.inputs import Input
from game.ui.modern.well import ModernWell
from game.ui.play import controls
from game.ui.play.pacer import Pacer

if TYPE_CHECKING:
    from game.ui.app import App

ROWS = 14
CELL = 24
HEADROOM = 2
STACK = ("XX......XX", "X........X", "X........X")


class Tryout:
    """A real game that starts again whenever it ends or the handling changes. Nothing of it is stored."""

    def __init__(self, app: "App", area: Box, handling: Handling) -> None:
        self.app, self.area = app, area
        self._pacer = Pacer()
        self._pending: list[Command] = []
        self._games = 0
        self.restart(handling)

    def restart(self, handling: Handling) -> None:
        """Starts afresh."""
        self.handling, self._games = handling, self._games + 1
        scenario = {
            "game": "drop",
            "mode": "custom",
            "seed": self._games,
            "handling": msgspec.to_builtins(handling),
        }
        # The built-in games alone, so that a mod can neither change the feel nor fail here.
        blueprint = built_in().blueprint(
            {**scenario, "board": STACK, "rules": {"height": ROWS, "gravity": "slow"}}
        )
        self.world = World(blueprint)
        x, y = self.area.cx - blueprint.rules.width * CELL / 2, self.area.y + HEADROOM * CELL + 8
        self.well = ModernWell(self.app.settings, self.world, x, y, CELL, HEADROOM)

    def on_input(self, event: Input) -> None:
        """Takes a key or button under the player's bindings."""
        actions = self.world.blueprint.actions.values()
        names = () if event.repeat else controls.actions_for(self.app.settings, "drop", actions, event)
        self._pending += (Command(name, event.pressed) for name in names)

    def let_go(self) -> None:
        """Releases whatever is held."""
        self._pending.clear()
        self.world.step([Command(action, False) for action in sorted(self.world.held)])

    def update(self, seconds: float) -> None:
        """Plays the ticks that are due."""
        self.well.update(seconds)
        for _ in range(self._pacer.ticks(seconds, urgent=bool(self._pending))):
            commands, self._pending = self._pending, []
            for cue in dict.fromkeys(event for event in self.world.step(commands) if isinstance(event, Cue)):
                if not self.world.over:
                    self.app.sound(cue.sound, cue.pitch)
            self.well.on_tick()
            if self.world.over:
                self.restart(self.handling)

    def draw(self, canvas: Canvas) -> None:
        """Draws the well, the held piece, and how far each direction has charged."""
        board = self.well.box
        self.well.draw(canvas)
        if held := self.world.one(Hold).kind:
            self.well.draw_piece(canvas, Box(self.area.x + 6, self.area.y + 8, 64, 40), held, 12)
        repeats, y = self.world.one(Keys).repeats, board.bottom + 22
        canvas.text("DAS", board.cx, y, theme.LABEL, font=NARROW, align="center")
        for direction in (-1, 1):
            track = Box(board.x if direction < 0 else board.cx + 24, y - 5, board.w / 2 - 24, 10)
            canvas.rect(track, theme.RAISED)
            if repeat := repeats.get(direction):
                width = track.w * (
                    1 if repeat.charged else 1 - repeat.due_in / max(thirds(self.handling.das), 1)
                )
                bar = Box(track.x if direction > 0 else track.right - width, track.y, width, track.h)
                canvas.rect(bar, theme.GOLD if repeat.charged else theme.ACCENT)
