"""Typing a name, or picking its letters with a controller."""

from collections.abc import Callable
from functools import partial

from game.session.inputs import Input
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import HEIGHT, WIDTH, Box, Fit, close_up
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell

LONGEST_NAME = 30
CARD = Box.around(WIDTH / 2, HEIGHT / 2, 584, 432)
INSIDE = CARD.inset(32)
KEYS = ("1234567890", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ'!?-")


class Naming(Page):
    """The old name shows as chosen, so the first letter takes its place."""

    overlay = True

    def __init__(self, shell: Shell, title: str, name: str, done: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._title, self.text, self._done = title, name[:LONGEST_NAME], done
        self._is_chosen, self.focus = True, "done"

    def fit(self, window: tuple[int, int]) -> Fit:
        return close_up(window)

    def on_text(self, text: str) -> None:
        kept, self._is_chosen = self.text * (not self._is_chosen), False
        self.text = (kept + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST_NAME]

    def on_input(self, event: Input) -> None:
        if event.is_key("BACKSPACE", "DELETE") or event.is_button("x"):
            self._erase()
        elif event.is_key("ENTER", "NUM_ENTER") or event.is_button("start"):
            self._finish()
        elif event.pressed and event.hotkey == "CTRL+V":
            self.on_text(self.shell.paste()[:LONGEST_NAME])
        elif event.name != "SPACE":
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        self.pen.card(CARD, self._title)
        field = Box(INSIDE.x, INSIDE.y + 44, INSIDE.w, 52)
        canvas.panel(field, theme.PAGE, theme.ACCENT)
        left, width = field.x + 16, fonts.measure(self.text)
        if self._is_chosen and self.text:
            canvas.rect((left - 4, field.cy - 14, width + 6, 28), theme.ACCENT, 0.3)
        else:
            canvas.rect((left + width + 2, field.cy - 12, 3, 24), theme.GOLD)
        canvas.text(self.text, left, field.cy, width=field.w - 32)
        step = (INSIDE.w + 4) / len(KEYS[0])
        for row, letters in enumerate(KEYS):
            for col, letter in enumerate(letters):
                box = Box(INSIDE.x + col * step, field.bottom + 16 + row * 48, step - 4, 44)
                self.button(letter, box, letter, partial(self._pick, letter))
        actions: dict[str, Callable[[], object]] = {
            "space": partial(self.on_text, " "),
            "erase": self._erase,
            "cancel": self.back,
        }
        step = (INSIDE.w + 4) / 4
        for place, (id, action) in enumerate({**actions, "done": self._finish}.items()):
            self.button(
                id, Box(INSIDE.x + place * step, INSIDE.bottom - 48, step - 4, 48), id.upper(), action
            )

    def _pick(self, letter: str) -> None:
        self.on_text(letter if self._is_chosen or not self.text else letter.lower())

    def _erase(self) -> None:
        self.text, self._is_chosen = self.text[:-1] * (not self._is_chosen), False

    def _finish(self) -> None:
        self.shell.pop()
        if name := self.text.strip():
            self._done(name)
