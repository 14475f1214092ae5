"""Sparks, badges and confetti. They trail behind play and take no part in it."""

import math
from dataclasses import dataclass
from random import Random

from game.components.swap.events import Matched
from game.rules.swap.panels import COLORS
from game.rules.swap.tables import SMALLEST_COMBO
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.panels import HUES
from game.ui.games.swap.art.pixels import INK, WHITE, lighter
from game.ui.games.swap.pen import Pen
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.geometry import Box

SPARK_SECONDS = 0.42
BADGE_SECONDS = 1.1
BADGE_CLIMB = 30
CONFETTI_SECONDS = 3.2
CONFETTI_PIECES = 44
COMBO_COLOR = "#2c8cff"
CHAIN_COLORS = ("#ff8a24", "#f23a4c", "#e838b8", "#9848f0")


@dataclass
class _Pop:
    x: float
    y: float
    color: str
    reach: int
    age: float = 0


@dataclass
class _Badge:
    x: float
    y: float
    number: int
    is_chain: bool
    age: float = 0


class Effects:
    """What is in the air over a board."""

    def __init__(self) -> None:
        self._pops: list[_Pop] = []
        self._badges: list[_Badge] = []

    def pop(self, box: Box, letter: str, chain: int) -> None:
        """Sparks fly from a panel, farther in a longer chain."""
        self._pops.append(_Pop(box.cx, box.cy, lighter(HUES.get(letter, WHITE)), 36 + 8 * min(chain, 6)))

    def match(self, box: Box, match: Matched) -> None:
        """Puts up a combo's size, a chain's length, or both."""
        y = box.y
        for number, is_chain, least in ((match.size, False, SMALLEST_COMBO), (match.chain, True, 2)):
            if number >= least:
                self._badges.append(_Badge(box.cx, y, number, is_chain))
                y -= 56

    def update(self, seconds: float) -> bool:
        """Returns whether there was anything in the air."""
        flying: list[_Pop | _Badge] = [*self._pops, *self._badges]
        for each in flying:
            each.age += seconds
        self._pops = [pop for pop in self._pops if pop.age < SPARK_SECONDS]
        self._badges = [badge for badge in self._badges if badge.age < BADGE_SECONDS]
        return bool(flying)

    def draw(self, pen: Pen, *, still: bool) -> None:
        """With `still`, badges stay where they are and there are no sparks."""
        for badge in self._badges:
            climbed = 0 if still else ease_out(badge.age / BADGE_SECONDS, power=3)
            x, y = badge.x, max(round(badge.y - BADGE_CLIMB * climbed), 36)
            alpha = min((BADGE_SECONDS - badge.age) * 6, 1)
            color = CHAIN_COLORS[min(badge.number - 2, len(CHAIN_COLORS) - 1)]
            look = (color, 10) if badge.is_chain else (COMBO_COLOR, 0)
            pen.canvas.art(chrome.burst, Box.around(x, y, 80, 80), *look, alpha=alpha)
            text = f"×{badge.number}" if badge.is_chain else badge.number
            pen.text(text, x + 1, y, size=24, width=52, outline=INK, alpha=alpha)
        for pop in () if still else self._pops:
            along = pop.age / SPARK_SECONDS
            out, size = pop.reach * ease_out(along), 28 if along < 0.55 else 14
            for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                box = Box.around(pop.x + across * out, pop.y + down * out + 24 * along**2, size, size)
                pen.canvas.art(chrome.spark, box, tint=pop.color)


def draw_confetti(canvas: Canvas, area: Box, seconds: float, *, endless: bool = False) -> None:
    """Paper that falls through an area, once or without end."""
    luck = Random(0)
    for piece in range(CONFETTI_PIECES):
        x, delay, sway = luck.random(), luck.random() * 1.4, luck.uniform(3, 7)
        fallen = (seconds - delay) / luck.uniform(1.2, CONFETTI_SECONDS - 1.4)
        fallen = fallen / 2 % 1 if endless else fallen
        if 0 <= fallen < 1:
            swing = math.sin(seconds * sway + piece)
            box = Box.around(
                area.x + x * area.w + 10 * swing, area.y + fallen * area.h, 10, 10 - 6 * abs(swing)
            )
            canvas.rect(box, lighter(HUES[COLORS[piece % len(COLORS)]], 0.2))
