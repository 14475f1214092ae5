"""The `[handling]` table of the settings, read the way players write it."""

import re
from typing import Annotated

from msgspec import Meta

from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput, quote
from game.engine.schema import fold
from game.rules.drop.handling import INSTANT, Handling

MS_PER_FRAME = 1000 / TICKS_PER_SECOND
PLAYER_GUARD = 116.7
TIMES = ("das", "arr", "dcd", "guard", "debounce")
_TIME = re.compile(r"(\d+\.?\d*|\.\d+)\s*(ms|f|frames?)?", re.IGNORECASE)
_INSTANT_WORDS = ("instant", "inf", "infinite", "infinity", "∞")


class PlayerHandling(Handling, frozen=True):
    """A person's defaults. Unlike a script, a person can press hard drop a moment too late."""

    guard: Annotated[float, Meta(ge=0, le=500)] = PLAYER_GUARD


def plain_value(key: str, value: object) -> object:
    """Turns `"6f"` and `"100ms"` into milliseconds, and `inf` and `"instant"` into the instant soft drop."""
    if fold(key) == "sdf" and str(value).strip().lower() in _INSTANT_WORDS:
        return INSTANT
    if fold(key) in TIMES and isinstance(value, str):
        time = _TIME.fullmatch(value.strip())
        if time is None:
            raise BadInput(f'{quote(value)} is not a time such as 100, "100ms" or "6f"', place=key)
        in_frames = (time[2] or "").lower().startswith("f")
        return round(float(time[1]) * MS_PER_FRAME, 1) if in_frames else float(time[1])
    return value
