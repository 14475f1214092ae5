"""Choosing the coming pieces in practice."""

import re
from collections.abc import Callable
from functools import partial

from game.api import BadInput
from game.components.drop.modern import Hold
from game.rules.drop.patterns import LONGEST_QUEUE, Pattern, size_text
from game.rules.drop.pieces import kinds_named
from game.ui.games.drop.board import BoardView
from game.view import NARROW, Box, Canvas, Input, Page, Shell, cycled, theme

WIDE, TALL = (680, 452), (584, 584)
SHOWN = 11
KEYS_ACROSS = 9
ANY = "*"


class QueueDialog(Page):
    """Pieces or a pattern are typed or picked. `apply` gets the pattern, if there is one, and the held piece."""

    overlay = reflows = True

    def __init__(
        self,
        shell: Shell,
        well: BoardView,
        apply: Callable[[Pattern | None, str | None], None],
        queue: str = "",
    ) -> None:
        super().__init__(shell)
        self.well, self._apply = well, apply
        self.kinds: tuple[str, ...] = well.world.rules.pieces.kinds
        self.queue = queue
        self.held = well.world.one(Hold).kind
        self.focus = "set"

    def back(self) -> None:
        self.shell.pop()
        self._apply(None, self.well.world.one(Hold).kind)

    def on_text(self, text: str) -> None:
        """Whatever can have no place in a pattern is passed over."""
        for mark in text[: 4 * LONGEST_QUEUE]:
            last = self.queue[-1:]
            if (mark in "pP" and last in ("*", "]")) or (mark.isdigit() and re.search(r"p\d*$", self.queue)):
                self.queue += mark.lower()
            elif mark in "*[]^!" or (mark == "," and last not in ","):
                self.queue += mark
            else:
                self.queue += "".join(kinds_named(mark, self.kinds))
        self.queue = self.queue[:LONGEST_QUEUE]

    def on_input(self, event: Input) -> None:
        if event.is_key("BACKSPACE"):
            self._erase()
        elif event.is_key(event.name) and event.hotkey == "CTRL+V":
            self.on_text(self.shell.paste())
        elif event.is_key("ENTER", "NUM_ENTER") and self.focus not in ("erase", "cancel"):
            self._finish()
        else:
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        pen, keys = self.pen, (*self.kinds, ANY)
        is_tall = pen.size[1] > pen.size[0]
        card = Box.around(pen.size[0] // 2, pen.size[1] // 2, *(TALL if is_tall else WIDE))
        inside = card.inset(16 if is_tall else 32, 32)
        pen.card(card, "SET THE QUEUE")
        self._draw_queue(canvas, Box(inside.x, inside.y + 44, inside.w, 68))
        words, color = self._verdict()
        canvas.paragraph(
            words, (inside.x, inside.y + 122, inside.w, 22 + 22 * is_tall), color, align="center"
        )
        pad = Box(inside.x, inside.y + 160 + 16 * is_tall, inside.w, 212 if is_tall else 96)
        across = max(min(len(keys), KEYS_ACROSS // (1 + is_tall)), -(-len(keys) // 2))
        width, height = (pad.w + 8) // across, pad.h // -(-len(keys) // across)
        has_letters = height >= 96
        for number, kind in enumerate(keys):
            row, col = divmod(number, across)
            box = Box(inside.x + col * width, pad.y + row * height, width - 8, height - 8)
            self.pen.plate(box, self.spot(kind, box, partial(self._pick, kind)))
            face = box.inset(4)._replace(h=box.h - 8 - 26 * has_letters)
            if kind == ANY:
                canvas.text("?", face.cx + 2, face.cy, theme.GOLD, 24, align="center")
            else:
                self.well.draw_piece(canvas, face, kind, 22 if is_tall else 14)
            if has_letters:
                canvas.text(kind, box.cx + 1, box.bottom - 18, theme.LABEL, align="center")
        hold = Box(inside.x, pad.bottom + 10, inside.w, 48)
        self.stepper("hold", hold, "IN HOLD", self.held or "NOTHING", self._change_hold)
        step = (inside.w + 8) / 3
        for number, (text, action) in enumerate(
            (("SET", self._finish), ("ERASE", self._erase), ("CANCEL", self.back))
        ):
            self.button(
                text.lower(), Box(inside.x + number * step, inside.bottom - 48, step - 8, 48), text, action
            )

    def _draw_queue(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.PAGE)
        if not self.queue:
            hint = "Type or pick pieces.\nThe first is in hand; random ones follow the last."
            self.pen.paragraph(hint, box.inset(12), theme.LABEL)
            return
        if not set(self.queue) <= set(self.kinds):
            most = int(box.w - 32) // 16
            shown = self.queue if len(self.queue) <= most else "…" + self.queue[1 - most :]
            canvas.text(shown, box.cx, box.cy, align="center")
            return
        step, shown = (box.w - 16) // (SHOWN + 1), self.queue[-SHOWN:]
        for number, kind in enumerate(shown):
            self.well.draw_piece(canvas, Box(box.x + 8 + number * step, box.y + 4, step, box.h - 8), kind, 11)
        canvas.text(len(self.queue), box.right - 14, box.cy, theme.LABEL, font=NARROW, align="right")

    def _verdict(self) -> tuple[str, str]:
        try:
            size = Pattern.read(self.queue, self.kinds).size if self.queue else 1
        except BadInput as error:
            return error.cause, theme.DANGER
        if size == 1:
            return "Or a pattern, such as *p4 for any four different pieces, or I,[SZ]!", theme.LABEL
        return f"One of {size_text(size)} queues. Each restart deals another.", theme.GOOD

    def _pick(self, kind: str) -> None:
        """Picking `*` again draws one more from the same bag, so a controller can write `*p4`."""
        drawn = re.search(r"\*(?:p(\d\d?))?$", self.queue) if kind == ANY else None
        if drawn and (count := int(drawn[1] or 1)) < len(self.kinds):
            self.queue = f"{self.queue[: drawn.start()]}*p{count + 1}"
        else:
            self.on_text(kind)

    def _change_hold(self, step: int) -> None:
        self.held = cycled([None, *self.kinds], self.held, step)

    def _erase(self) -> None:
        self.queue = self.queue[:-1]

    def _finish(self) -> None:
        try:
            pattern = Pattern.read(self.queue, self.kinds) if self.queue else None
        except BadInput:
            self.shell.sound("menu.back")  # The card says why.
            return
        self.shell.pop()
        self._apply(pattern, self.held)
