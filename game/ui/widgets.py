"""Controls in the dark pixel style, and a menu made of them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.ui import fonts, theme
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW, PIXEL
from game.ui.geometry import Box
from game.ui.screen import HEIGHT, WIDTH, Look, Screen

if TYPE_CHECKING:
    from game.ui.app import App

Item = tuple[str, Callable[[], object]]

BUTTON_HEIGHT = 48
GAP = 10
MOST_MESSAGE_LINES = 10


def plate(canvas: Canvas, box: Box, look: Look, accent: str = theme.ACCENT) -> None:
    """The box behind anything that can be chosen."""
    fill = (
        theme.mix(theme.RAISED, accent, 0.3)
        if look.pressed
        else theme.RAISED
        if look.focused
        else theme.PANEL
    )
    canvas.panel(box, fill, accent if look.focused else theme.BORDER)


def fitted(canvas: Canvas, text: str, box: Box, color: str = theme.TEXT) -> None:
    """One line centred in a box, at half width if it would not fit otherwise."""
    font = PIXEL if fonts.measure(text) <= box.w else NARROW
    canvas.text(text, box.cx, box.cy, color, font=font, align="center", width=box.w)


def button(
    screen: Screen, canvas: Canvas, box: Box, text: str, activate: Callable[[], object], key: Hashable = None
) -> None:
    """A labelled button. Its text is its focus key unless one is given."""
    look = screen.spot(text if key is None else key, box, activate)
    plate(canvas, box, look)
    fitted(canvas, text, box.inset(8), theme.TEXT if look.focused else theme.LABEL)


def stepper(
    screen: Screen, canvas: Canvas, box: Box, name: str, value: str, adjust: Callable[[int], object]
) -> None:
    """A named value that left and right change. The pointer can click either arrow."""
    look = screen.spot(name, box, adjust=adjust)
    plate(canvas, box, look)
    field = Box(box.right - min(box.w / 2, 260) - 8, box.y, min(box.w / 2, 260), box.h)
    canvas.text(
        name,
        box.x + 16,
        box.cy,
        theme.TEXT if look.focused else theme.LABEL,
        font=NARROW,
        width=field.x - box.x - 16,
    )
    fitted(canvas, value, field.inset(36, 0), theme.GOLD if look.focused else theme.TEXT)
    for arrow, step, x in (("◀", -1, field.x), ("▶", 1, field.right - 36)):
        area = Box(x, box.y, 36, box.h)
        canvas.text(arrow, area.cx, area.cy, theme.ACCENT if look.focused else theme.DIM, align="center")
        screen.click_area(area, partial(adjust, step))


def heading(screen: Screen, canvas: Canvas, title: str) -> None:
    """A page's title, with a way back for the pointer."""
    canvas.text(title, WIDTH / 2, 48, size=24, align="center", width=WIDTH - 300)
    back = Box(32, 28, 96, 40)
    canvas.panel(back)
    canvas.text("← BACK", back.cx, back.cy, theme.LABEL, font=NARROW, align="center")
    screen.click_area(back, screen.back)


def hints(canvas: Canvas, *pairs: tuple[str, str], y: float = HEIGHT - 22) -> None:
    """A centred line of keys and what they do."""
    x = (WIDTH - sum(fonts.measure(f"{key} {does}", font=NARROW) + 28 for key, does in pairs) + 28) // 2
    for key, does in pairs:
        canvas.text(key, x, y, theme.TEXT, font=NARROW)
        x += fonts.measure(f"{key} ", font=NARROW)
        canvas.text(does, x, y, theme.LABEL, font=NARROW)
        x += fonts.measure(does, font=NARROW) + 28


class Menu(Screen):
    """A titled list of choices over the screen beneath. It closes before the chosen one runs."""

    overlay = True

    def __init__(
        self, app: "App", title: str, items: Sequence[Item], message: str = "", color: str = theme.TEXT
    ) -> None:
        super().__init__(app)
        self.title, self.items, self.message, self.color = title, items, message, color
        self.on_back: Callable[[], object] = lambda: None

    def back(self) -> None:
        self._choose(self.on_back)

    def draw(self, canvas: Canvas) -> None:
        width = 680 if self.message else 380
        lines = min(len(fonts.wrap(self.message, width - 64)), MOST_MESSAGE_LINES) if self.message else 0
        height = 100 + lines * 22 + bool(lines) * 20 + len(self.items) * (BUTTON_HEIGHT + GAP)
        box = Box.around(WIDTH / 2, HEIGHT / 2, width, height)
        canvas.rect(canvas.window, theme.SHADE)
        canvas.panel(box, theme.BOARD, radius=12)
        canvas.text(self.title, box.cx, box.y + 44, self.color, 24, align="center", width=width - 32)
        y = box.y + 80
        if lines:
            y += canvas.paragraph(self.message, (box.x + 32, y, width - 64, lines * 22), align="center") + 20
        for text, action in self.items:
            area = Box(box.cx - 162, y, 324, BUTTON_HEIGHT)
            button(self, canvas, area, text, partial(self._choose, action))
            y += BUTTON_HEIGHT + GAP

    def _choose(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()
