"""Where each player's things lie, in a wide window, and in a tall one for one person or for two."""

from typing import NamedTuple

from game.ui.games.swap.board import WELL
from game.ui.games.swap.layout import TALL
from game.view import Box


class Place(NamedTuple):
    """One seat's things. `rack` holds the garbage that is coming, and `gauge` shows how high it will reach.

    `keys` is for two people at one keyboard.
    """

    well: Box
    rack: Box
    gauge: Box
    portrait: Box
    name: Box
    figures: Box
    bubble: Box
    keys: Box = Box(0, 0, 0, 0)


class Arena(NamedTuple):
    """Both places, the first for the left seat or the player's own, and what they share."""

    places: tuple[Place, Place]
    clock: Box
    raise_button: Box
    hints_y: float


_TOP = 62
SIDE_BY_SIDE = Arena(
    places=(
        Place(
            well=WELL._replace(x=24, y=_TOP),
            rack=Box(12, 2, 312, 30),
            gauge=Box(326, _TOP, 12, 576),
            portrait=Box(338, 36, 200, 280),
            name=Box(354, 296, 168, 36),
            figures=Box(540, 132, 78, 164),
            bubble=Box(344, 156, 272, 0),
            keys=Box(348, 256, 264, 112),
        ),
        Place(
            well=WELL._replace(x=648, y=_TOP),
            rack=Box(636, 2, 266, 30),
            gauge=Box(622, _TOP, 12, 576),
            portrait=Box(422, 312, 200, 280),
            name=Box(438, 572, 168, 36),
            figures=Box(342, 408, 78, 164),
            bubble=Box(344, 432, 272, 0),
            keys=Box(348, 532, 264, 112),
        ),
    ),
    clock=Box(420, 6, 120, 40),
    raise_button=Box(420, 614, 120, 36),
    hints_y=667,
)
_CAPTION = TALL.bubble
ONE_LARGE = Arena(
    places=(
        Place(
            well=WELL._replace(x=256, y=40),
            rack=Box(244, -26, 312, 30),
            gauge=Box(242, 40, 0, 576),
            portrait=Box(558, 496, 80, 112),
            name=Box(562, 612, 154, 32),
            figures=Box(638, 504, 78, 104),
            bubble=_CAPTION,
        ),
        Place(
            well=Box(568, 40, WELL.w / 2, WELL.h / 2),
            rack=Box(562, 2, 156, 30),
            gauge=Box(560, 40, 0, 288),
            portrait=Box(558, 342, 80, 112),
            name=Box(562, 458, 154, 32),
            figures=Box(638, 350, 78, 104),
            bubble=_CAPTION,
        ),
    ),
    clock=Box(562, 648, 154, 40),
    raise_button=Box(244, 648, 312, 40),
    hints_y=TALL.hints_y,
)


def _under_a_friend(x: int) -> Place:
    return Place(
        well=Box(x + 12, 236, WELL.w * 3 / 4, WELL.h * 3 / 4),
        rack=Box(x + 4, 176, 232, 30),
        gauge=Box(x, 236, 0, 432),
        portrait=Box(x - 2, -60, 160, 224),
        name=Box(x + 4, 140, 232, 34),
        figures=Box(x + 158, -10, 78, 148),
        bubble=_CAPTION,
        keys=Box(x + 4, 112, 232, 112),
    )


SHOULDER_TO_SHOULDER = Arena(
    places=(_under_a_friend(240), _under_a_friend(480)),
    clock=Box(392, -52, 96, 36),
    raise_button=Box(0, 0, 0, 0),
    hints_y=TALL.hints_y,
)
