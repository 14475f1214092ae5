"""The on-screen buttons that the modern modes add."""

from collections.abc import Callable

from game.rules.drop.values import DropRules
from game.ui.games.drop.touch import BUTTON, BUTTON_GAP, MARKS, TouchControls
from game.view import Box

STRIP_WIDTH = 680
EXTRA_MARKS = {
    "ccw": tuple(row[::-1] for row in MARKS["cw"]),
    "flip": (".#..###.###", "##..#.#.#.#", ".#..###.#.#", ".#..#.#.#.#", "###.###.###"),
    "hold": ("##...##", "##...##", "##...##", "#######", "#######", "##...##", "##...##", "##...##"),
}


class ModernTouch(TouchControls):
    """Puts buttons for the other turns and for hold, where the rules have them, beside the classic turn."""

    marks = MARKS | EXTRA_MARKS

    def __init__(self, board: Box, strip: Box | None, tap: Callable[[str], None], rules: DropRules) -> None:
        super().__init__(board, strip, tap)
        step = BUTTON + BUTTON_GAP
        names = ["ccw", *["flip"] * rules.half_turns, *["hold"] * rules.hold]
        for number, name in enumerate(names if strip else (), 1):
            self.buttons[name] = self.buttons["cw"].moved(-number * step)
