"""The board beside a lesson's words."""

from game.ui.games.swap.board import WELL
from game.ui.games.swap.layout import WIDE, Layout
from game.ui.games.swap.view import PalsView
from game.view import HEIGHT, Box

PICTURE_HEIGHT = 304
# The words take the friend's side.
BESIDE_WORDS = WIDE._replace(portrait=WIDE.portrait._replace(x=680), bubble=WIDE.bubble._replace(x=656))


class LessonView(PalsView):
    """One board, with room for the school on its left."""

    lesson_area = Box(16, 16, 296, HEIGHT - 32)
    lesson_stage = Box(312, 0, 600, HEIGHT)
    lesson_picture = WELL._replace(y=WELL.y + WELL.h - PICTURE_HEIGHT, h=PICTURE_HEIGHT)

    def layout_for(self, window: tuple[int, int]) -> Layout:
        return BESIDE_WORDS

    def legend(self) -> list[tuple[str, str]]:
        """The school shows the other keys."""
        return super().legend()[:2]
