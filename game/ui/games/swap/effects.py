"""Sparks, badges and confetti, to be given to a view's `effects`. Each is drawn at a `share` of its life."""

import math
from random import Random

from game.rules.swap.panels import COLORS
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.panels import HUES
from game.ui.games.swap.art.pixels import INK, WHITE, lighter
from game.ui.games.swap.skin import PalsSkin
from game.view import Box, Canvas, Shell, easing, shapes

SPARK_SECONDS = 0.42
DUST_SECONDS = 0.5
BADGE_SECONDS = 1.1
BADGE_CLIMB = 30
CONFETTI_SECONDS = 3.2
CONFETTI_PIECES = 44
DUST_COLOR = "#f4e8d8"
COMBO_COLOR = "#2c8cff"
CHAIN_COLORS = ("#ff8a24", "#f23a4c", "#e838b8", "#9848f0")


def draw_sparks(panel: Box, letter: str, chain: int, canvas: Canvas, share: float) -> None:
    """Sparks fly from a panel, farther in a longer chain."""
    out, size = (36 + 8 * min(chain, 6)) * easing.ease_out(share), 28 if share < 0.55 else 14
    color = lighter(HUES.get(letter, WHITE))
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        box = Box.around(panel.cx + across * out, panel.cy + down * out + 24 * share**2, size, size)
        canvas.art(chrome.spark, box, tint=color)


def draw_dust(foot: Box, shake: int, canvas: Canvas, share: float) -> None:
    """Puffs along the foot of a block that has landed, larger for a heavier one."""
    out, puffs = easing.ease_out(share), int(foot.w // 48) + 2
    size = (12 + shake / 4) * (1 - share / 2)
    for puff in range(puffs):
        along = puff / (puffs - 1)
        x, y = foot.x + along * foot.w + 40 * (along - 0.5) * out, foot.y - (8 + 10 * (puff % 2)) * out
        canvas.art(shapes.disc, Box.around(x, y, size, size), 8, 8, tint=DUST_COLOR, alpha=0.9 * (1 - share))


def draw_badge(shell: Shell, panel: Box, number: int, is_chain: bool, canvas: Canvas, share: float) -> None:
    """A chain's length or a combo's size, which climbs from the top of a panel."""
    climbed = 0 if shell.settings.reduced_motion else easing.ease_out(share, power=3)
    x, y = panel.cx, max(round(panel.y - BADGE_CLIMB * climbed), 36)
    alpha = min((1 - share) * BADGE_SECONDS * 6, 1)
    look = (CHAIN_COLORS[min(number - 2, len(CHAIN_COLORS) - 1)], 10) if is_chain else (COMBO_COLOR, 0)
    canvas.art(chrome.burst, Box.around(x, y, 80, 80), *look, alpha=alpha)
    text = f"×{number}" if is_chain else number
    PalsSkin(canvas, shell).text(text, x + 1, y, size=24, width=52, outline=INK, alpha=alpha)


def draw_confetti(canvas: Canvas, share: float, *, endless: bool = False) -> None:
    """Paper that falls through the window, once or without end."""
    luck, area, seconds = Random(0), canvas.window, share * CONFETTI_SECONDS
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
