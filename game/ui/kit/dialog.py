"""A list of choices over whatever is beneath, and the card that ends a game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.session.inputs import Input
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.kit.skin import LINE, Skin
from game.ui.kit.surface import Action

WIDE = 680
MOST_MESSAGE_LINES = 10
FIGURE_HEIGHT = 26


class Item(NamedTuple):
    """A choice. `key`, such as `A` or `CTRL+C`, also chooses it."""

    id: str
    label: str
    action: Action = lambda: None
    key: str = ""
    color: str = ""


class Dialog(Page):
    """A title, any of stars, a note, a message and figures, then choices and small print. It closes before one runs."""

    overlay = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        items: Sequence[Item],
        message: str = "",
        *,
        color: str = "",
        figures: Sequence[tuple[str, object]] = (),
        stars: int = 0,
        note: str = "",
        footer: str = "",
        skin: type[Skin] | None = None,
    ) -> None:
        self.skin = skin or self.skin
        super().__init__(shell)
        # Whatever draws a dialog in its own way may count on its skin's units.
        is_plain = (type(self).draw, self.skin.card, self.skin.size) == (Dialog.draw, Skin.card, Skin.size)
        self.reflows |= is_plain
        self.title, self.items, self.message, self.color = title, list(items), message, color
        self.figures, self.stars, self.note, self.footer = figures, stars, note, footer

    def choose(self, item: Item) -> None:
        """Closes the dialog and does what was chosen."""
        self.shell.pop()
        item.action()

    def item_button(self, item: Item, box: Box, color: str = "", note: str = "") -> None:
        """The button of one choice. A `note` that is the item's key is shown as the keyboard has it."""
        if note and note == item.key and not self.shell.uses_pad:
            note = self.settings.key_label(note)
        self.button(item.id, box, item.label, partial(self.choose, item), color or item.color, note)

    def on_input(self, event: Input) -> None:
        if event.is_key(event.name) and (
            item := next((each for each in self.items if each.key == event.hotkey), None)
        ):
            self.choose(item)
        else:
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        pen, (across, down) = self.pen, self.pen.size
        is_long = len(pen.lines(self.message, pen.dialog_width - 64)) > 2
        width = min(WIDE, across - 24) if is_long else pen.dialog_width
        lines = min(len(pen.lines(self.message, width - 64)), MOST_MESSAGE_LINES) if self.message else 0
        parts = (36 * bool(self.stars), 18 * bool(self.note), LINE * lines, FIGURE_HEIGHT * len(self.figures))
        above = pen.dialog_heading + sum(part + 12 for part in parts if part)
        below = LINE * len(pen.lines(self.footer, width - 40)) if self.footer else 0
        pitch = min(pen.row_height + pen.row_gap, (down - 40 - above - below) // max(len(self.items), 1))
        box = Box.around(across / 2, down / 2, width, (above + pitch * len(self.items) + below + 20) // 2 * 2)
        pen.card(box, self.title, self.color)
        y = box.y + pen.dialog_heading
        if self.stars:
            pen.stars(self.stars, box.cx, y + 14, 28)
            y += 48
        if self.note:
            pen.text(self.note, box.cx, y + 10, pen.gold, width=width - 32)
            y += 30
        if lines:
            y += pen.paragraph(self.message, (box.x + 32, y, width - 64, lines * LINE)) + 12
        row = Box.around(box.cx, 0, pen.dialog_width - 2 * pen.dialog_margin, pitch - pen.row_gap)
        for place, (name, value) in enumerate(self.figures):
            middle = y + (place + 0.5) * FIGURE_HEIGHT
            pen.text(name, row.x + 4, middle, pen.soft, align="left", narrow=True)
            pen.text(value, row.right - 4, middle, align="right", width=row.w / 2 + 8)
        for place, item in enumerate(self.items):
            self.item_button(item, row._replace(y=box.y + above + place * pitch))
        if below:
            pen.paragraph(self.footer, (box.x + 20, box.bottom - 20 - below, width - 40, below), pen.soft)


class Card(Dialog):
    """The result of a game. The play screen shows it, and it stays while its choice runs.

    `board` is the view's, in the card's units. One that is no `overlay` hides the view.
    """

    board = Box(0, 0, 0, 0)

    def choose(self, item: Item) -> None:
        item.action()
