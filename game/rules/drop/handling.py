"""How held keys behave in the modern modes. It is part of the scenario, so replays carry it."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

INSTANT = 0
"""The soft-drop factor that goes straight to the floor."""

EarlyInput = Literal["off", "tap", "hold"]


class Handling(msgspec.Struct, frozen=True, omit_defaults=True):
    """How keys act, with times in milliseconds. Scenarios and stored replays rely on these defaults.

    Attributes:
        das: From a press of left or right to its first repeat.
        arr: Between repeats; 0 slides to the obstacle at once.
        sdf: How many times faster a piece falls while soft drop is held; 0 is instant.
        dcd: How long after a turn or a new piece a held direction does not repeat.
        irs: Whether a turn applies to a piece as it enters: one pressed while waiting for it, or any held down.
        ihs: The same for hold.
        guard: How long hard drop is ignored after a piece locks by itself.
        recharge: Whether a direction that is still held waits for `das` again when the other is let go.
        debounce: How long hard drop is ignored after a hard drop, for a key that bounces.
    """

    das: Annotated[float, Meta(ge=0, le=1000)] = 166.7
    arr: Annotated[float, Meta(ge=0, le=500)] = 33.3
    sdf: Annotated[int, Meta(ge=0, le=100)] = 6
    dcd: Annotated[float, Meta(ge=0, le=500)] = 0.0
    irs: EarlyInput = "tap"
    ihs: EarlyInput = "tap"
    guard: Annotated[float, Meta(ge=0, le=500)] = 0.0
    recharge: bool = False
    debounce: Annotated[float, Meta(ge=0, le=500)] = 0.0
