"""Flashes, trails, sparks and rising words, which fade by themselves and heed the comfort settings."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from game.storage.settings import Settings
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import WHITE, Canvas
from game.ui.kit.geometry import Area, Box

MOST_AT_ONCE = 240
SPARK_FALL = 144
"""How fast a spark gathers speed, in its own sizes."""


@dataclass
class Effect:
    """`draw(canvas, share)` is called with how much of its life has passed."""

    seconds: float
    draw: Callable[[Canvas, float], object]
    age: float = 0.0


class Effects:
    """A view has one as `self.effects`, drawn over it. They never draw from a world's random numbers."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._live: list[Effect] = []
        self._random = random.Random(0)

    def __len__(self) -> int:
        return len(self._live)

    def add(self, seconds: float, draw: Callable[[Canvas, float], object]) -> None:
        """An effect of your own: `draw(canvas, share)` is called as `share` runs from 0 to 1."""
        self._live = [*self._live[1 - MOST_AT_ONCE :], Effect(seconds, draw)]

    def flash(self, area: Area, color: str = WHITE) -> None:
        """A patch of light that narrows and fades."""
        box = Box(*area)
        if not self._settings.reduced_flashing:
            self.add(
                0.22,
                lambda canvas, share: canvas.rect(
                    box.inset(0, min(box.h, 30) * share / 3), color, 0.85 * (1 - share)
                ),
            )

    def trail(self, area: Area, color: str) -> None:
        """The streak above something that has just fallen."""
        if not self._settings.reduced_motion:
            self.add(
                0.18,
                lambda canvas, share: canvas.art(
                    shapes.fade, area, 4, 128, tint=color, alpha=(1 - share) / 2
                ),
            )

    def burst(self, x: float, y: float, color: str, count: int = 8, size: float = 7) -> None:
        """Chips that fly up from a point and fall."""
        for _ in range(0 if self._settings.reduced_motion else count):
            self._spark(
                x, y, self._random.uniform(-20, 20) * size, -self._random.uniform(20, 60) * size, size, color
            )

    def words(self, text: object, x: float, y: float, color: str = theme.GOLD, size: float = 16) -> None:
        """A few words that rise from a point and fade."""
        rise = 0 if self._settings.reduced_motion else 28

        def draw(canvas: Canvas, share: float) -> None:
            alpha = min(3 * (1 - share), 1)
            canvas.text(
                text, x, y - rise * share, color, size, align="center", outline=theme.PAGE, alpha=alpha
            )

        self.add(0.8, draw)

    def clear(self) -> None:
        """Ends them all."""
        self._live = []

    def update(self, seconds: float) -> bool:
        """Ages them. Returns whether there were any."""
        if not self._live:
            return False
        for effect in self._live:
            effect.age += seconds
        self._live = [effect for effect in self._live if effect.age < effect.seconds]
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draws them, oldest first."""
        for effect in self._live:
            effect.draw(canvas, effect.age / effect.seconds)

    def _spark(self, x: float, y: float, across: float, down: float, size: float, color: str) -> None:
        seconds = 0.6

        def draw(canvas: Canvas, share: float) -> None:
            age = share * seconds
            box = Box.around(
                x + across * age, y + down * age + SPARK_FALL * size * math.pow(age, 2) / 2, size, size
            )
            canvas.rect(box, color, min(2 * (1 - share), 1))

        self.add(seconds, draw)
