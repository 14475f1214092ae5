"""Simulation time: a fixed 60 Hz tick, counted in whole thirds of a millisecond so that nothing rounds."""

TICKS_PER_SECOND = 60
THIRDS_PER_MS = 3
TICK = 50
"""The length of one tick, in thirds of a millisecond."""

MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND
"""The longest game that a script or a replay may describe: one day."""


def thirds(milliseconds: float) -> int:
    """A duration in the unit that timers count."""
    return round(milliseconds * THIRDS_PER_MS)


def clock_text(ticks: int, *, hundredths: bool = True) -> str:
    """A duration as `m:ss.hh`, or `m:ss`."""
    seconds, fraction = divmod(ticks * 100 // TICKS_PER_SECOND, 100)
    text = f"{seconds // 60}:{seconds % 60:02}"
    return f"{text}.{fraction:02}" if hundredths else text
