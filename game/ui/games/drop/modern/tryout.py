"""The live board on the handling page."""

import msgspec

from game.api import TICK, TICKS_PER_SECOND, Cue
from game.components.drop.modern import Hold, Keys
from game.rules.drop.handling import Handling
from game.ui.games.drop.modern.well import ModernWell
from game.view import NARROW, Box, Canvas, Input, Shell, theme

THIRDS_PER_MS = TICK * TICKS_PER_SECOND // 1000
ROWS = 14
CELL = 24
HEADROOM = 2
STACK = ("XX......XX", "X........X", "X........X")


class Tryout:
    """A real game that starts again whenever it ends or the handling changes. Nothing of it is stored."""

    def __init__(self, shell: Shell, handling: Handling) -> None:
        self.shell, self.area = shell, Box(0, 0, 332, 452)
        self.restart(handling)

    def restart(self, handling: Handling) -> None:
        """Starts afresh, with no mods, so that none can change the feel or fail here."""
        request = {
            "game": "drop",
            "mode": "custom",
            "board": STACK,
            "rules": {"height": ROWS, "gravity": "slow"},
        }
        self.handling = handling
        self.session = self.shell.try_out({**request, "handling": msgspec.to_builtins(handling)}, mods=False)
        self.world = self.session.world
        self._place_well()

    def on_input(self, event: Input) -> None:
        """Takes a key or button under the player's bindings."""
        self.session.send(*self.session.controls.commands(event) * (not event.repeat))

    def update(self, seconds: float) -> None:
        """Plays the ticks that are due."""
        self.well.effects.update(seconds)
        for _ in self.session.advance(seconds):
            self.well.on_tick()
            for cue in dict.fromkeys(event for event in self.world.emitted if isinstance(event, Cue)):
                if not self.world.over:
                    self.shell.sound(cue.sound, cue.pitch)
        if self.world.over:
            self.restart(self.handling)

    def _place_well(self) -> None:
        cell = min(int(self.area.h - 50) // (ROWS + HEADROOM), CELL)
        x, y = self.area.cx - self.world.rules.width * cell / 2, self.area.y + HEADROOM * cell + 8
        self.well = ModernWell(self.shell.settings, self.world, x, y, cell, HEADROOM)

    def draw(self, canvas: Canvas, area: Box) -> None:
        """Draws the well, the held piece, and how far each direction has charged."""
        if area != self.area:
            self.area = area
            self._place_well()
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
                    1 if repeat.charged else 1 - repeat.due_in / max(self.handling.das * THIRDS_PER_MS, 1)
                )
                bar = Box(track.x if direction > 0 else track.right - width, track.y, width, track.h)
                canvas.rect(bar, theme.GOLD if repeat.charged else theme.ACCENT)
