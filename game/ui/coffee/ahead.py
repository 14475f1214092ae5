"""Painting ahead: what is slow to paint is drawn unseen in quiet frames, so that it is ready when it is needed."""

from collections import deque
from collections.abc import Iterable

from game.ui import fonts
from game.ui.canvas import Canvas, Picture

LETTERS_A_FRAME = 6


def pictures_on(canvas: Canvas) -> list[Picture]:
    """Every picture that has been drawn, once."""
    return list(dict.fromkeys(quad[0] for layer in canvas.finish().layers for quad in layer.quads))


class Ahead:
    """Pictures that are waiting to be painted."""

    def __init__(self, pictures: Iterable[Picture]) -> None:
        self._waiting = deque(pictures)

    def paint_next(self, canvas: Canvas) -> None:
        """Paints one picture, or a few letters."""
        for _ in range(min(LETTERS_A_FRAME, len(self._waiting))):
            painter, args = self._waiting.popleft()
            canvas.art(painter, (8, 8, 0, 0), *args, alpha=0)
            if painter is not fonts.paint_glyph:
                break
