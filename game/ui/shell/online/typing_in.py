"""A line of text, typed, pasted, or picked letter by letter with a controller."""

from collections.abc import Callable
from functools import partial

from game.session.inputs import Input
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell

KEY_ROWS = ("1234567890.:/", "abcdefghijklm", "nopqrstuvwxyz")
LAST_ROW = "-_[] "
KEY_HEIGHT, GAP = 44, 6


class TextDialog(Page):
    """`accept` may raise `BadInput`, which keeps the dialog open. What it returns is called once that has closed."""

    overlay = reflows = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        advice: str,
        accept: Callable[[str], Callable[[], object]],
        text: str = "",
        longest: int = 200,
    ) -> None:
        super().__init__(shell)
        self.title, self.advice, self.text = title, advice, text
        self._accept, self._longest, self._is_upper = accept, longest, False
        self._is_selected = bool(text)
        """Whether the first thing typed takes the place of all that is there."""
        self.focus = "a" if shell.uses_pad else "ok"

    def on_text(self, text: str) -> None:
        kept = "" if self._is_selected else self.text
        self.text = (kept + "".join(filter(str.isprintable, text[: self._longest * 2])))[: self._longest]
        self._is_selected = False

    def on_input(self, event: Input) -> None:
        if event.is_key("BACKSPACE", "DELETE") or event.is_button("x"):
            self._erase(everything=event.ctrl or event.name == "DELETE")
        elif event.pressed and event.hotkey == "CTRL+V":
            self._paste()
        elif event.is_button("start") or (event.is_key("ENTER", "NUM_ENTER") and self.by_pointer):
            self._finish()
        elif event.name != "SPACE":
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        across, down = self.pen.size
        card = Box.around(across / 2, down / 2, min(720, across - 8), 492)
        inside = card.inset(32 if across > down else 12, 32)
        field = Box(inside.x, inside.y + 44, inside.w, 52)
        self.pen.card(card, self.title)
        self._draw_field(canvas, field)
        self.pen.text(self.advice, field.cx, field.bottom + 22, theme.LABEL, narrow=True, width=field.w)
        pitch, top = (inside.w + GAP) // len(KEY_ROWS[0]), field.bottom + 48
        left = inside.cx - (pitch * len(KEY_ROWS[0]) - GAP) // 2

        def place(row: int, column: int, span: int = 1) -> Box:
            return Box(left + column * pitch, top + row * (KEY_HEIGHT + GAP), span * pitch - GAP, KEY_HEIGHT)

        for row, chars in enumerate((*KEY_ROWS, LAST_ROW)):
            for column, char in enumerate(chars):
                shown = char.upper() if self._is_upper else char
                box = place(row, column, 3 if char == " " else 1)
                self.button(char, box, shown.strip() or "SPACE", partial(self.on_text, shown))
        self.button("case", place(3, 7, 3), "a → A" if not self._is_upper else "A → a", self._change_case)
        self.button("erase", place(3, 10, 3), "ERASE", self._erase)
        self.button("ok", place(4, 0, 5).moved(dy=12), "OK", self._finish, theme.GOOD)
        self.button("paste", place(4, 5, 4).moved(dy=12), "PASTE", self._paste)
        self.button("cancel", place(4, 9, 4).moved(dy=12), "CANCEL", self.back)
        pad = (("X", "erase"), ("START", "ok"), ("B", "cancel"))
        keys = (("CTRL+V", "paste"), ("DEL", "clear"), ("ENTER", "ok"), ("ESC", "cancel"))
        self.pen.hints(pad if self.shell.uses_pad else keys, card.bottom - 24)

    def _draw_field(self, canvas: Canvas, field: Box) -> None:
        canvas.panel(field, theme.PAGE, theme.DIM)
        shown, room = self.text, field.w - 44
        font = fonts.PIXEL if fonts.measure(shown) <= room else NARROW
        while fonts.measure(shown, font=font) > room:
            shown = "…" + shown[2:]
        width = fonts.measure(shown, font=font)
        if self._is_selected:
            canvas.rect((field.x + 12, field.cy - 14, width + 6, 28), theme.RAISED)
        canvas.text(shown, field.x + 16, field.cy, font=font)
        canvas.rect((field.x + 20 + width, field.cy - 12, 4, 24), theme.GOLD)

    def _erase(self, *, everything: bool = False) -> None:
        self.text, self._is_selected = "" if everything else self.text[:-1], False

    def _paste(self) -> None:
        self.on_text(self.shell.paste().strip())

    def _change_case(self) -> None:
        self._is_upper = not self._is_upper

    def _finish(self) -> None:
        then = self._accept(self.text)
        self.shell.pop()
        then()
