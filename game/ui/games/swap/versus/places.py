"""Where each player's things lie, side by side or, in a tall window, with the rival's board at half size."""

from typing import NamedTuple

from game.ui.games.swap.board import WELL
from game.view import Box


class Place(NamedTuple):
    """One seat's things. `rack` holds the garbage that is coming, and `gauge` shows how high it will reach."""

    well: Box
    rack: Box
    gauge: Box
    portrait: Box
    name: Box
    figures: Box
    bubble: Box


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
        ),
        Place(
            well=WELL._replace(x=648, y=_TOP),
            rack=Box(636, 2, 266, 30),
            gauge=Box(622, _TOP, 12, 576),
            portrait=Box(422, 312, 200, 280),
            name=Box(438, 572, 168, 36),
            figures=Box(342, 408, 78, 164),
            bubble=Box(344, 432, 272, 0),
        ),
    ),
    clock=Box(420, 6, 120, 40),
    raise_button=Box(420, 614, 120, 36),
    hints_y=667,
)
ONE_LARGE = Arena(
    places=(
        Place(
            well=WELL._replace(x=256, y=40),
            rack=Box(244, -24, 312, 30),
            gauge=Box(242, 40, 0, 576),
            portrait=Box(560, 506, 80, 112),
            name=Box(562, 614, 156, 32),
            figures=Box(640, 494, 78, 118),
            bubble=Box(244, 716, 472, 0),
        ),
        Place(
            well=Box(568, 40, WELL.w / 2, WELL.h / 2),
            rack=Box(562, 2, 156, 30),
            gauge=Box(560, 40, 0, 288),
            portrait=Box(560, 344, 80, 112),
            name=Box(562, 452, 156, 32),
            figures=Box(640, 346, 78, 104),
            bubble=Box(244, 716, 472, 0),
        ),
    ),
    clock=Box(420, -60, 120, 32),
    raise_button=Box(244, 656, 312, 48),
    hints_y=726,
)
