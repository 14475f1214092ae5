"""The end of the story."""

import math

from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.effects import CONFETTI_SECONDS, draw_confetti
from game.ui.games.swap.page import PalsPage
from game.ui.games.swap.progress import UNAIDED
from game.ui.games.swap.skin import GOLD
from game.ui.games.swap.studio import paint_scenery
from game.view import Box, Canvas, Shell


class Finale(PalsPage):
    """Everyone has been dug out, or beaten."""

    def __init__(self, shell: Shell, *, is_versus: bool = False) -> None:
        super().__init__(shell)
        self._seconds, self._is_versus = 0.0, is_versus

    def update(self, seconds: float) -> bool:
        self._seconds += seconds * (not self.settings.reduced_motion)
        return not self.settings.reduced_motion

    def draw(self, canvas: Canvas) -> None:
        pen, story = self.pen, self.studio.story
        canvas.backdrop(paint_scenery, "beth", 3)
        title, words = "ALL CLEAR!", "Every last friend is out, thanks to you."
        stars, most = sum(map(self.progress.stars, story.stages)), 3 * len(story.stages)
        if self._is_versus:
            title, words = "CHAMPION!", "You buried them all, and they are still your friends."
            turns = range(len(story.rounds))
            stars, most = sum(map(self.progress.rival_stars, turns)), UNAIDED * len(turns)
        middle, (across, down) = self.middle, pen.size
        pen.text(title, middle, 72, GOLD, 64, outline=INK, width=across - 64)
        for row, line in enumerate(pen.lines(words, across - 64, narrow=False)):
            pen.text(line, middle, 136 + 26 * row, outline=INK)
        tally = Box.around(middle, down - 144, 400, 52)
        pen.box(tally, GOLD)
        pen.text(f"{stars} OF {most} STARS", tally.cx, tally.cy, GOLD)
        self.button("back", Box.around(middle, down - 76, 240, 48), "HOORAY!", self.back)
        count = len(story.rounds)
        for turn in sorted(range(count), key=lambda each: each % 2):
            x = middle + (turn - (count - 1) / 2) * min(146, (across - 230) / max(count - 1, 1))
            hop = 2 * round(7 * abs(math.sin(self._seconds * 4 + turn)))
            pen.character(
                turn,
                Pose.HAPPY,
                Box.around(x, 300 + 60 * self.reflows + (down - 540) // 2 * (turn % 2) - hop, 200, 280),
            )
        draw_confetti(canvas, self._seconds / CONFETTI_SECONDS, endless=True)
