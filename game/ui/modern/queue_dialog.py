"""Choosing the coming pieces in practice."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.components.drop.modern import Hold
from game.rules.drop.pieces import kinds_named
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.choices import cycled
from game.ui.drop.board import BoardView
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.inputs import Input
from game.ui.screen import HEIGHT, WIDTH, Screen

if TYPE_CHECKING:
    from game.ui.app import App

CARD = Box.around(WIDTH / 2, HEIGHT / 2, 680, 420)
INSIDE = CARD.inset(32)
LONGEST_QUEUE = 1000
SHOWN = 11
KEYS_ACROSS = 9


class QueueDialog(Screen):
    """Pieces are typed or picked. `apply` gets the queue, of which the first is in hand, and the held piece."""

    overlay = True

    def __init__(self, app: "App", well: BoardView, apply: Callable[[str, str | None], None]) -> None:
        super().__init__(app)
        self.well, self.apply = well, apply
        self.kinds: tuple[str, ...] = well.world.rules.pieces.kinds
        self.queue = ""
        self.held = (well.world.first(Hold) or Hold()).kind
        self.focus = "SET"

    def on_text(self, text: str) -> None:
        self.queue = (self.queue + "".join(kinds_named(text, self.kinds)))[:LONGEST_QUEUE]

    def on_input(self, event: Input) -> None:
        if event.is_key("BACKSPACE"):
            self._erase()
        elif event.ctrl and event.is_key("V"):
            self.on_text(self.app.host.paste())
        elif event.is_key("ENTER", "NUM_ENTER") and self.focus not in ("ERASE", "CANCEL"):
            self._finish()
        else:
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.rect(canvas.window, theme.SHADE)
        canvas.panel(CARD, theme.BOARD, radius=12)
        canvas.text("SET THE QUEUE", CARD.cx, INSIDE.y + 10, size=24, align="center")
        self._draw_queue(canvas, Box(INSIDE.x, INSIDE.y + 44, INSIDE.w, 68))
        across = max(min(len(self.kinds), KEYS_ACROSS), -(-len(self.kinds) // 2))
        rows = -(-len(self.kinds) // across)
        width, height = (INSIDE.w + 8) // across, 96 // rows
        for number, kind in enumerate(self.kinds):
            row, col = divmod(number, across)
            box = Box(INSIDE.x + col * width, INSIDE.y + 128 + row * height, width - 8, height - 8)
            widgets.plate(canvas, box, self.spot(kind, box, partial(self.on_text, kind)))
            self.well.draw_piece(canvas, box.inset(4)._replace(h=box.h - 8 - 26 * (rows == 1)), kind, 14)
            if rows == 1:
                canvas.text(kind, box.cx + 1, box.bottom - 18, theme.LABEL, align="center")
        hold = Box(INSIDE.x, INSIDE.y + 234, INSIDE.w, 48)
        widgets.stepper(self, canvas, hold, "IN HOLD", self.held or "NOTHING", self._change_hold)
        step = (INSIDE.w + 8) / 3
        for number, (text, action) in enumerate(
            (("SET", self._finish), ("ERASE", self._erase), ("CANCEL", self.back))
        ):
            widgets.button(
                self, canvas, Box(INSIDE.x + number * step, INSIDE.bottom - 48, step - 8, 48), text, action
            )

    def _draw_queue(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.PAGE)
        if not self.queue:
            hint = "Type or pick pieces. The first is in hand; random ones follow the last."
            canvas.text(hint, box.cx, box.cy, theme.DIM, font=NARROW, align="center")
            return
        step, shown = (box.w - 16) // (SHOWN + 1), self.queue[-SHOWN:]
        for number, kind in enumerate(shown):
            self.well.draw_piece(canvas, Box(box.x + 8 + number * step, box.y + 4, step, box.h - 8), kind, 11)
        canvas.text(len(self.queue), box.right - 14, box.cy, theme.LABEL, font=NARROW, align="right")

    def _change_hold(self, step: int) -> None:
        self.held = cycled([None, *self.kinds], self.held, step)

    def _erase(self) -> None:
        self.queue = self.queue[:-1]

    def _finish(self) -> None:
        self.app.pop()
        self.apply(self.queue, self.held)
