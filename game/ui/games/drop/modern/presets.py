"""Mixes of rules that the player has named, and the dialog that names one."""

from collections.abc import Callable
from typing import Any

import msgspec

from game.view import NARROW, Box, Canvas, Input, Page, Shell, theme

SAVED = "custom presets"
LONGEST_NAME = 20


class Mix(msgspec.Struct):
    """A mode, and the rules that differ from its own."""

    mode: str = "custom"
    rules: dict[str, Any] = {}


class Presets(msgspec.Struct):
    """The named mixes, oldest first."""

    version: int = 1
    mixes: dict[str, Mix] = {}


class NameDialog(Page):
    """Takes a typed name. It offers one, for whoever has no keyboard, which the first letter typed replaces."""

    overlay = reflows = True

    def __init__(self, shell: Shell, offered: str, taken: set[str], apply: Callable[[str], None]) -> None:
        super().__init__(shell)
        self.offered, self.typed, self._taken, self._apply = offered, "", taken, apply

    @property
    def chosen(self) -> str:
        """The name as it would be saved."""
        return " ".join(self.typed.split()) or self.offered

    def on_text(self, text: str) -> None:
        self.typed = (self.typed + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST_NAME]

    def on_input(self, event: Input) -> None:
        if event.is_key("BACKSPACE"):
            self.typed = self.typed[:-1]
        elif event.name != "SPACE":
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        card = Box.around(self.pen.size[0] // 2, self.pen.size[1] // 2, 520, 280)
        inside = card.inset(32)
        self.pen.card(card, "NAME THE PRESET")
        field = Box(inside.x, inside.y + 52, inside.w, 56)
        canvas.panel(field, theme.PAGE, theme.ACCENT)
        self.pen.label(
            f"{self.typed}_" if self.typed else self.offered, field, "" if self.typed else theme.LABEL
        )
        is_taken = self.chosen in self._taken
        note = "It will replace the preset of that name." if is_taken else "Type a name, or keep this one."
        color = theme.GOLD if is_taken else theme.LABEL
        canvas.text(note, field.cx, field.bottom + 24, color, font=NARROW, align="center")
        half = Box(inside.x, inside.bottom - 48, inside.w / 2 - 4, 48)
        self.button("save", half, "SAVE", self._finish, theme.GOOD)
        self.button("cancel", half.moved(half.w + 8), "CANCEL", self.back)

    def _finish(self) -> None:
        self.shell.pop()
        self._apply(self.chosen)
