"""The scenery of one game: where it is now, and the fireworks with which it answers good play."""

import math
import random
from collections.abc import Sequence

from PIL import Image, ImageDraw

from game.api import LevelReached, LockScored, Progress, World
from game.rules.drop.attack import is_difficult
from game.ui.games.drop.scenery.places import PLACES, after, paint_glow, paint_place
from game.view import Box, Canvas, Effects, Settings, easing, shapes, theme

FIRST_PLACES = {"sprint": "city", "ultra": "coast", "dig": "desert", "survival": "volcano", "zen": "lake"}
FIRST_PLACES |= {"practice": "aurora", "custom": "orbit"}
SPARKS, DOTS, DOT, STEPS, FIREWORK_SECONDS = 14, 41, 4, 12, 0.8
LONG_COMBO = 3


def wants_scenery(settings: Settings) -> bool:
    """Whether the player has left it on."""
    return "drop.scenery" not in settings.declared or bool(settings["drop.scenery"])


class Landscape:
    """Moves on with each level. Reduce flashing keeps it in one place, and Reduce motion keeps its sky empty."""

    def __init__(self, settings: Settings, world: World) -> None:
        self.settings, self.world = settings, world
        self.sky = Effects(settings)
        self._random, self._fired = random.Random(0), 0

    @property
    def place(self) -> str:
        """The name of where the game is."""
        steps = 0 if self.settings.reduced_flashing else max(self.world.one(Progress).level - 1, 0)
        return after(FIRST_PLACES.get(self.world.mode.name, "dusk"), steps)

    @property
    def accent(self) -> str:
        """The colour that goes with it."""
        return PLACES[self.place].accent if wants_scenery(self.settings) else theme.ACCENT

    def on_tick(self, skies: Sequence[Box]) -> None:
        """Sends up fireworks for the tick that has just been played."""
        for event in self.world.emitted:
            if isinstance(event, LevelReached):
                self.fire(skies, [self.accent])
            elif isinstance(event, LockScored) and event.perfect:
                self.fire(skies, [theme.GOLD, theme.TEXT])
            elif isinstance(event, LockScored) and is_difficult(event.lines, event.spin):
                self.fire(skies, [theme.GOLD if event.back_to_back else self.accent])
            elif isinstance(event, LockScored) and event.combo >= LONG_COMBO:
                self.fire(skies, [theme.GOOD])

    def draw(self, canvas: Canvas) -> None:
        """Draws what is behind everything else."""
        if wants_scenery(self.settings):
            canvas.backdrop(paint_place, self.place)
        else:
            canvas.backdrop(paint_glow)
        self.sky.draw(canvas)

    def draw_coming(self, canvas: Canvas) -> None:
        """Draws every place and firework, to have them painted ahead."""
        if wants_scenery(self.settings):
            for steps in range(1, 1 if self.settings.reduced_flashing else len(PLACES)):
                canvas.art(paint_place, canvas.window, *canvas.size, after(self.place, steps))
            for step in range(STEPS):
                canvas.art(paint_firework, canvas.window, step)

    def fire(self, skies: Sequence[Box], colors: Sequence[str]) -> None:
        """Sends up a firework of each colour, in each patch of sky by turns."""
        for color in colors if wants_scenery(self.settings) and not self.settings.reduced_motion else ():
            self._fired += 1
            sky = skies[self._fired % len(skies)]
            x, y = sky.x + self._random.random() * sky.w, sky.y + self._random.random() * sky.h
            self._add_firework(x, y, color)

    def _add_firework(self, x: float, y: float, color: str) -> None:
        area = Box.around(x, y, DOTS * DOT, DOTS * DOT)
        self.sky.add(
            FIREWORK_SECONDS,
            lambda canvas, share: canvas.art(paint_firework, area, int(share * STEPS), tint=color),
        )


def paint_firework(step: int) -> Image.Image:
    """One of its few pictures, so that most frames have nothing of it to draw again."""
    light, share, middle = Image.new("L", (DOTS, DOTS)), (step + 1) / STEPS, DOTS // 2
    pen, glow = ImageDraw.Draw(light), 255 * min(2.2 * (1.1 - share), 1)
    for spark in range(2 * SPARKS):
        turn, far = spark * math.pi / SPARKS, (middle - 3) * (1, 0.6)[spark % 2]
        tail, head = (
            (
                middle + far * easing.ease_out(age, 3) * math.cos(turn),
                middle - 2 + far * easing.ease_out(age, 3) * math.sin(turn) + 5 * age**2,
            )
            for age in (max(share - 0.2, 0), share)
        )
        pen.line([tail, head], round(glow * 0.45))
        pen.point(head, round(glow))
    return shapes.white(light)
