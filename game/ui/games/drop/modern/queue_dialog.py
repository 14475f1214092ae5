"""Choosing the coming pieces in practice."""

from collections.abc import Callable
from functools import partial

from game.components.drop.modern import Hold
from game.rules.drop.pieces import kinds_named
from game.ui.games.drop.board import BoardView
from game.view import HEIGHT, NARROW, WIDTH, Box, Canvas, Input, Page, Shell, cycled, theme

CARD = Box.around(WIDTH / 2, HEIGHT / 2, 680, 420)
INSIDE = CARD.inset(32)
LONGEST_QUEUE = 1000
SHOWN = 11
KEYS_ACROSS = 9


class QueueDialog(Page):
    """Pieces are typed or picked. `apply` gets the queue, of which the first is in hand, and the held piece."""

    overlay = True

    def __init__(self, shell: Shell, well: BoardView, apply: Callable[[str, str | None], None]) -> None:
        super().__init__(shell)
        self.well, self._apply = well, apply
        self.kinds: tuple[str, ...] = well.world.rules.pieces.kinds
        self.queue = ""
        self.held = well.world.one(Hold).kind
        self.focus = "set"

    def back(self) -> None:
        self.shell.pop()
        self._apply("", self.well.world.one(Hold).kind)

    def on_text(self, text: str) -> None:
        self.queue = (self.queue + "".join(kinds_named(text, self.kinds)))[:LONGEST_QUEUE]

    def on_input(self, event: Input) -> None:
        if event.is_key("BACKSPACE"):
            self._erase()
        elif event.ctrl and event.is_key("V"):
            self.on_text(self.shell.paste())
        elif event.is_key("ENTER", "NUM_ENTER") and self.focus not in ("erase", "cancel"):
            self._finish()
        else:
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        self.pen.card(CARD, "SET THE QUEUE")
        self._draw_queue(canvas, Box(INSIDE.x, INSIDE.y + 44, INSIDE.w, 68))
        across = max(min(len(self.kinds), KEYS_ACROSS), -(-len(self.kinds) // 2))
        rows = -(-len(self.kinds) // across)
        width, height = (INSIDE.w + 8) // across, 96 // rows
        for number, kind in enumerate(self.kinds):
            row, col = divmod(number, across)
            box = Box(INSIDE.x + col * width, INSIDE.y + 128 + row * height, width - 8, height - 8)
            self.pen.plate(box, self.spot(kind, box, partial(self.on_text, kind)))
            self.well.draw_piece(canvas, box.inset(4)._replace(h=box.h - 8 - 26 * (rows == 1)), kind, 14)
            if rows == 1:
                canvas.text(kind, box.cx + 1, box.bottom - 18, theme.LABEL, align="center")
        hold = Box(INSIDE.x, INSIDE.y + 234, INSIDE.w, 48)
        self.stepper("hold", hold, "IN HOLD", self.held or "NOTHING", self._change_hold)
        step = (INSIDE.w + 8) / 3
        for number, (text, action) in enumerate(
            (("SET", self._finish), ("ERASE", self._erase), ("CANCEL", self.back))
        ):
            self.button(
                text.lower(), Box(INSIDE.x + number * step, INSIDE.bottom - 48, step - 8, 48), text, action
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
        self.shell.pop()
        self._apply(self.queue, self.held)
