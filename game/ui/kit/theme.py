"""The colours of the dark pixel arcade, and arithmetic on colours."""

import sys
import warnings
from functools import lru_cache

from PIL import ImageColor

from game.engine.errors import Slip, quote
from game.ui.kit.easing import clamp

Rgba = tuple[int, int, int, int]

PAGE = "#0b0e1a"
BOARD = "#0e1224"
PANEL = "#11162c"
RAISED = "#1b2350"
BORDER = "#2a3466"
BOARD_BORDER = "#232c5c"
TEXT = "#e8e9ff"
LABEL = "#8f9bd6"
DIM = "#5d68a3"
ACCENT = "#3ddcf0"
GOLD = "#f7d842"
GOOD = "#52dc78"
DANGER = "#ff6470"
SHADE = "#05060fd9"
UNREADABLE_COLOR = (255, 0, 255, 255)


@lru_cache(maxsize=2048)
def rgba(color: str, alpha: float = 1.0) -> Rgba:
    """The channels of `#rrggbb`, `#rrggbbaa` or a colour's name. Anything else shows as magenta."""
    try:
        red, green, blue, opacity = (*ImageColor.getrgb(str(color)), 255)[:4]
    except ValueError:
        warnings.warn(
            f"{quote(color)} is not a colour; write one as '#ff8800'", Slip, stacklevel=_first_guest()
        )
        return UNREADABLE_COLOR
    return red, green, blue, round(opacity * clamp(alpha))


def mix(first: str, second: str, amount: float) -> str:
    """The colour `amount` of the way from the first to the second."""
    channels = (round(a + (b - a) * amount) for a, b in zip(rgba(first), rgba(second), strict=True))
    return "#" + "".join(f"{min(max(channel, 0), 255):02x}" for channel in channels)


def _first_guest() -> int:
    """How many calls up from the caller the nearest code is that is not ours."""
    frame, level = sys._getframe(1), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("game."):
        frame, level = frame.f_back, level + 1
    return level
