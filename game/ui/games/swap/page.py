"""The base of the Panel Pals menus, and a dialog."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.session.inputs import Input
from game.ui.games.swap import progress
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.board import WELL
from game.ui.games.swap.pen import BUTTON, GOLD, LABEL, Pen
from game.ui.games.swap.studio import RELOAD_KEY, Studio, reload_art, studio_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Item
from game.ui.kit.geometry import Box
from game.ui.kit.page import WIDTH, Look, Screen

if TYPE_CHECKING:
    from game.ui.shell.app import App

MENU_KEYS = (("ARROWS", "MOVE"), ("ENTER", "CHOOSE"), ("ESC", "BACK"))
MENU_BUTTONS = (("D-PAD", "MOVE"), ("A", "CHOOSE"), ("B", "BACK"))
ROW = 52


class Page(Screen):
    """A screen in the Panel Pals style. F5 reloads the art on every one."""

    tune: str | None = "swap.tune"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.progress = progress.load(app.saves)

    @property
    def studio(self) -> Studio:
        """The art and story in force."""
        return studio_of(self.app)

    def paint(self, pen: Pen) -> None:
        """Draws the page."""

    def draw(self, canvas: Canvas) -> None:
        self.paint(Pen(canvas, self.studio))

    def on_show(self) -> None:
        self.progress = progress.load(self.app.saves)
        if not self.overlay:
            self.studio.pack.free_backdrops()

    def update(self, seconds: float) -> bool:
        self.studio.report(self.app)
        return False

    def on_input(self, event: Input) -> None:
        if event.is_key(RELOAD_KEY):
            reload_art(self.app)
            self.on_show()
        else:
            super().on_input(event)

    def heading(self, pen: Pen, title: str) -> None:
        """The page's title, a way back for the pointer, and the keys."""
        pen.text(title, WIDTH / 2, 48, WHITE, 32, outline=INK, width=WIDTH - 320)
        back = Box(28, 28, 112, 40)
        pen.button(back, "← BACK", Look(False, False))
        self.click_area(back, self.back)
        pen.legend(MENU_BUTTONS if self.app.pads else MENU_KEYS)

    def button(
        self, pen: Pen, box: Box, text: str, activate: Callable[[], object], color: str = BUTTON
    ) -> None:
        """A button whose text is its focus key."""
        pen.button(box, text, self.spot(text, box, activate), color)

    def stepper(self, pen: Pen, box: Box, name: str, value: object, adjust: Callable[[int], object]) -> None:
        """A named value that left and right change."""
        look = self.spot(name, box, adjust=adjust)
        pen.key(box, GOLD if look.focused else BUTTON)
        color, field = INK if look.focused else WHITE, Box(box.x + 184, box.y, box.w - 192, box.h)
        pen.text(name, box.x + 16, box.cy - 1, color, align="left", width=168)
        pen.text(value, field.cx, box.cy - 1, color, width=field.w - 72)
        for arrow, step, x in (("◀", -1, field.x), ("▶", 1, field.right - 36)):
            pen.canvas.text(arrow, x + 18, box.cy - 1, color, align="center")
            self.click_area(Box(x, box.y, 36, box.h), partial(adjust, step))


class Dialog(Page):
    """A title, some figures and some choices, over the well. It closes before the chosen one runs."""

    overlay = True
    tune = None

    def __init__(
        self,
        app: "App",
        title: str,
        items: Sequence[Item],
        figures: Sequence[tuple[str, object]] = (),
        color: str = WHITE,
    ) -> None:
        super().__init__(app)
        self.title, self.items, self.figures, self.color = title, items, figures, color
        self.stars = 0
        self.note = ""

    def paint(self, pen: Pen) -> None:
        extras = (
            36 * bool(self.stars) + 30 * bool(self.note) + 26 * len(self.figures) + 12 * bool(self.figures)
        )
        box = Box.around(WELL.cx, WELL.cy, 272, 92 + extras + ROW * len(self.items))
        pen.canvas.rect(WELL, INK, 0.45)
        pen.plate(box, self.color)
        pen.text(self.title, box.cx, box.y + 44, self.color, 24, width=box.w - 24, outline=INK)
        y = box.y + 76
        if self.stars:
            pen.stars(self.stars, box.cx, y + 10, 28)
            y += 36
        if self.note:
            pen.text(self.note, box.cx, y + 10, GOLD, width=box.w - 32)
            y += 30
        for name, value in self.figures:
            pen.text(name, box.x + 22, y + 10, LABEL, align="left", narrow=True)
            pen.text(value, box.right - 22, y + 10, align="right", width=128)
            y += 26
        y += 12 * bool(self.figures)
        for text, action in self.items:
            self.button(pen, Box(box.x + 18, y, box.w - 36, ROW - 8), text, partial(self.choose, action))
            y += ROW

    def choose(self, action: Callable[[], object]) -> None:
        """Closes the dialog and does what was chosen."""
        self.app.pop()
        action()
