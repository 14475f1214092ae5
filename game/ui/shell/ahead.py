"""Painting ahead: what is slow to paint is drawn unseen, a little in each frame, so that it is ready in time."""

from collections import deque

from game.ui.kit import fonts
from game.ui.kit.canvas import Canvas, Picture

LETTERS_A_FRAME = 6


class Ahead:
    """Pictures that are waiting to be painted."""

    def __init__(self) -> None:
        self.waiting = deque[Picture]()
        self.is_held_up = False
        """Set during a drag, which a slow frame would jolt."""

    @property
    def is_due(self) -> bool:
        """Whether the next frame will paint any."""
        return bool(self.waiting) and not self.is_held_up

    def add(self, scratch: Canvas) -> None:
        """Queues every picture that has been drawn on a canvas."""
        drawn = (quad[0] for layer in scratch.finish().layers for quad in layer.quads)
        self.waiting = deque(dict.fromkeys([*self.waiting, *drawn]))

    def paint_next(self, canvas: Canvas) -> None:
        """Paints one picture, or a few letters."""
        for _ in range(min(LETTERS_A_FRAME, len(self.waiting)) * self.is_due):
            painter, args = self.waiting.popleft()
            canvas.art(painter, (8, 8, 0, 0), *args, alpha=0)
            if painter is not fonts.paint_glyph:
                break
