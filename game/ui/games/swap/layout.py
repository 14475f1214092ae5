"""Where things lie around one board, in a wide window and in a tall one."""

from typing import NamedTuple

from game.view import HEIGHT, WIDTH, Box, Fit

# The part of the view's units that a tall window shows. It has the same middle, where dialogs open.
TALL_AREA = Box.around(WIDTH / 2, HEIGHT / 2, 480, 800)
# How much larger the board must come out for the tall layout to be used.
WORTH_IT = 1.2


class Layout(NamedTuple):
    """`bubble` has the width and the foot of the friend's speech. `buttons` are a puzzle's."""

    heading: Box
    stats: Box
    overflow: Box
    buttons: tuple[Box, Box, Box]
    raise_button: Box
    portrait: Box
    bubble: Box
    hints_y: float
    is_tall: bool = False


WIDE = Layout(
    heading=Box(100, 28, 212, 100),
    stats=Box(648, 28, 172, 560),
    overflow=Box(828, 64, 128, 580),
    buttons=(Box(648, 116, 172, 48), Box(648, 172, 172, 48), Box(648, 228, 172, 48)),
    raise_button=Box(648, 596, 172, 48),
    portrait=Box(108, 336, 200, 280),
    bubble=Box(60, 346, 256, 0),
    hints_y=HEIGHT - 13,
)
TALL = Layout(
    heading=Box(252, -52, 400, 44),
    stats=Box(640, 28, 78, 616),
    overflow=Box(242, 28, 78, 400),
    buttons=(Box(324, 648, 100, 40), Box(430, 648, 100, 40), Box(536, 648, 100, 40)),
    raise_button=Box(324, 648, 312, 40),
    portrait=Box(240, 528, 80, 112),
    bubble=Box(244, 714, 472, 0),
    hints_y=714,
    is_tall=True,
)


def is_tall(window: tuple[int, int]) -> bool:
    """Whether a window is better filled by the board with its figures squeezed in beside it."""
    return _tall_scale(window) >= WORTH_IT * Fit.of((WIDTH, HEIGHT), window, snap=True).scale


def tall_fit(window: tuple[int, int]) -> Fit:
    """Fills a window with `TALL_AREA`."""
    scale = _tall_scale(window)
    return Fit(scale, int(window[0] - WIDTH * scale) // 2, int(window[1] - HEIGHT * scale) // 2)


def _tall_scale(window: tuple[int, int]) -> float:
    """In eighths, so that a cell is a whole number of pixels."""
    scale = Fit.of(TALL_AREA[2:], window, snap=False).scale
    return int(scale * 8) / 8 or scale
