"""The end of the story."""

import math

from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.effects import CONFETTI_SECONDS, draw_confetti
from game.ui.games.swap.page import PalsPage
from game.ui.games.swap.skin import GOLD
from game.ui.games.swap.studio import paint_scenery
from game.view import WIDTH, Box, Canvas, Shell


class Finale(PalsPage):
    """Everyone has been dug out."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seconds = 0.0

    def update(self, seconds: float) -> bool:
        self._seconds += seconds * (not self.settings.reduced_motion)
        return not self.settings.reduced_motion

    def draw(self, canvas: Canvas) -> None:
        pen, story = self.pen, self.studio.story
        canvas.backdrop(paint_scenery, "beth", 3)
        pen.text("ALL CLEAR!", WIDTH / 2, 72, GOLD, 64, outline=INK)
        pen.text("Every last friend is out, thanks to you.", WIDTH / 2, 136, outline=INK)
        stars = sum(map(self.progress.stars, story.stages))
        tally = Box.around(WIDTH / 2, 536, 400, 52)
        pen.box(tally, GOLD)
        pen.text(f"{stars} OF {3 * len(story.stages)} STARS", tally.cx, tally.cy, GOLD)
        self.button("back", Box.around(WIDTH / 2, 604, 240, 48), "HOORAY!", self.back)
        count = len(story.rounds)
        for turn in sorted(range(count), key=lambda each: each % 2):
            x = WIDTH / 2 + (turn - (count - 1) / 2) * min(146, 730 / max(count - 1, 1))
            hop = 2 * round(7 * abs(math.sin(self._seconds * 4 + turn)))
            pen.character(turn, Pose.HAPPY, Box.around(x, 300 + 70 * (turn % 2) - hop, 200, 280))
        draw_confetti(canvas, self._seconds / CONFETTI_SECONDS, endless=True)
