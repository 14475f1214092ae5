"""The on-screen buttons that the modern modes add."""

from collections.abc import Callable

from game.rules.drop.values import DropRules
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.drop.touch import BUTTON, BUTTON_GAP, FILL, MARKS, OUTLINE, PRESSED_FILL, TouchControls
from game.ui.geometry import Box
from game.ui.inputs import Pointer

STRIP_WIDTH = 680
EXTRA_MARKS = {
    "ccw": tuple(row[::-1] for row in MARKS["cw"]),
    "flip": (".#..###.###", "##..#.#.#.#", ".#..###.#.#", ".#..#.#.#.#", "###.###.###"),
    "hold": ("##...##", "##...##", "##...##", "#######", "#######", "##...##", "##...##", "##...##"),
}


class ModernTouch(TouchControls):
    """Puts buttons for the other turns and for hold, where the rules have them, beside the classic turn."""

    def __init__(self, board: Box, strip: Box | None, tap: Callable[[str], None], rules: DropRules) -> None:
        super().__init__(board, strip, tap)
        step = BUTTON + BUTTON_GAP
        names = ["ccw", *["flip"] * rules.half_turns, *["hold"] * rules.hold]
        self.extras = {
            name: self.buttons["cw"].moved(-number * step) for number, name in enumerate(names, 1) if strip
        }

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        for name, box in self.extras.items():
            if pointer.kind == "press" and not pointer.secondary and box.contains(pointer.x, pointer.y):
                self.held = name
                self.tap(name)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for name, box in self.extras.items():
            pressed, mark = name == self.held, EXTRA_MARKS[name]
            canvas.picture(shapes.disc, box, tint=PRESSED_FILL if pressed else FILL)
            canvas.picture(
                shapes.disc, box, max(round(2 * canvas.scale), 1), tint=theme.TEXT if pressed else OUTLINE
            )
            canvas.art(
                shapes.bitmap,
                Box.around(box.cx, box.cy, 3 * len(mark[0]), 3 * len(mark)),
                mark,
                tint=theme.TEXT,
            )
