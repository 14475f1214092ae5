"""Versus in a tall window: the rivals are small, in a band over the one large well."""

from game.ui.games.drop.touch import BUTTON
from game.ui.games.drop.versus.side import SIDE_WIDTH
from game.ui.games.drop.view import TALL_WIDTH
from game.view import HEIGHT, WIDTH, Box, Fit

TALL = Box.around(WIDTH / 2, HEIGHT / 2, TALL_WIDTH, 1000)
WIDER = TALL_WIDTH - SIDE_WIDTH - 12
LEAST_UPRIGHT = 1.3
CROWD_BAND, RIVAL_BAND, HEADING = 176, 242, 78


def place(window: tuple[int, int]) -> Fit | None:
    """Where the view lies in a window, if that is a tall one."""
    if window[1] < LEAST_UPRIGHT * window[0]:
        return None
    scale = Fit.of((TALL.w, TALL.h), window, snap=True).scale
    return Fit(scale, int(window[0] - WIDTH * scale) // 2, int(window[1] - HEIGHT * scale) // 2)


def arrange(window: Box, *, has_strip: bool, is_crowd: bool) -> tuple[Box | None, Box, float, int]:
    """The touch strip, the rivals' band, and the top and the height of the room for the large well."""
    strip = Box(TALL.x + 14, window.bottom - BUTTON - 5, TALL.w - 28, BUTTON) if has_strip else None
    y = window.y // 1 + 8
    # One rival stands beside the heading, and a crowd above it.
    band = (
        Box(TALL.x + 6, y, TALL.w - 64, CROWD_BAND) if is_crowd else Box(TALL.right - 220, y, 150, RIVAL_BAND)
    )
    top = band.bottom + (HEADING if is_crowd else 8)
    return strip, band, top, int(window.bottom - top) - (BUTTON + 14 if has_strip else 40)
