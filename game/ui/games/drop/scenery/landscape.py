"""The scenery of one game: where it is now, and the fireworks with which it answers good play."""

import math
import random
from collections.abc import Sequence

from game.api import LevelReached, LockScored, Progress, World
from game.rules.drop.attack import is_difficult
from game.ui.games.drop.scenery.places import PLACES, after, paint_glow, paint_place
from game.view import Box, Canvas, Effects, Settings, easing, theme

FIRST_PLACES = {"sprint": "city", "ultra": "coast", "dig": "desert", "survival": "volcano", "zen": "lake"}
FIRST_PLACES |= {"practice": "aurora", "custom": "orbit"}
SPARKS, REACH, SPARK_SIZE, FIREWORK_SECONDS = 12, 64, 4, 0.9
LONG_COMBO = 3


class Landscape:
    """Moves on with each level. Reduce flashing keeps it in one place, and Reduce motion keeps its sky empty."""

    def __init__(self, settings: Settings, world: World) -> None:
        self.settings, self.world = settings, world
        self.sky = Effects(settings)
        self._random, self._fired = random.Random(0), 0

    @property
    def is_shown(self) -> bool:
        """Whether the player wants scenery."""
        return "drop.scenery" not in self.settings.declared or bool(self.settings["drop.scenery"])

    @property
    def place(self) -> str:
        """The name of where the game is."""
        steps = 0 if self.settings.reduced_flashing else max(self.world.one(Progress).level - 1, 0)
        return after(FIRST_PLACES.get(self.world.mode.name, "dusk"), steps)

    @property
    def accent(self) -> str:
        """The colour that goes with it."""
        return PLACES[self.place].accent if self.is_shown else theme.ACCENT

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
        if self.is_shown:
            canvas.backdrop(paint_place, self.place)
        else:
            canvas.backdrop(paint_glow)
        self.sky.draw(canvas)

    def draw_coming(self, canvas: Canvas) -> None:
        """Draws the next place, to have it painted ahead."""
        if self.is_shown:
            canvas.art(paint_place, canvas.window, *canvas.size, after(self.place, 1))

    def fire(self, skies: Sequence[Box], colors: Sequence[str]) -> None:
        """Sends up a firework of each colour, in each patch of sky by turns."""
        for color in colors if self.is_shown and not self.settings.reduced_motion else ():
            self._fired += 1
            sky = skies[self._fired % len(skies)]
            x, y = sky.x + self._random.random() * sky.w, sky.y + self._random.random() * sky.h
            self._add_firework(x, y, color)

    def _add_firework(self, x: float, y: float, color: str) -> None:
        turns = [spark * math.tau / SPARKS for spark in range(SPARKS)]
        rings = ((1, 0, color), (0.84, 0, color), (0.55, math.pi / SPARKS, theme.TEXT))

        def draw(canvas: Canvas, share: float) -> None:
            share = int(share * 24) / 24  # Few steps suit pixel art, and leave most frames nothing to draw.
            reach, fall, alpha = REACH * easing.ease_out(share, 3), 22 * share**2, min(2.5 * (1 - share), 1)
            for far, twist, ink in rings:
                for turn in turns:
                    across, down = far * reach * math.cos(turn + twist), far * reach * math.sin(turn + twist)
                    canvas.rect((x + across, y + down + fall, SPARK_SIZE, SPARK_SIZE), ink, alpha)

        self.sky.add(FIREWORK_SECONDS, draw)
