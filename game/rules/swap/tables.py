"""Timings, rising speeds and scores. Times are in ticks, 60 to the second."""

from dataclasses import dataclass

SWAP_TICKS = 4
LANDING_TICKS = 12
# A held direction moves the cursor once, waits this long, then moves it every tick.
REPEAT_DELAY = 10
CURSOR_START = (2, 5)

STEPS_PER_ROW = 16
TIME_ATTACK_TICKS = 7200
# Stage Clear gains one speed this often.
TICKS_PER_SPEED = 900
# The grace that a swap costs when it is made again in the same place while topped out.
STALLING_COST = 6
# A stack that reaches this row, the third from the top, is in danger.
DANGER_ROW = 2

MAX_SPEED = 99
# Speed 2 is slower than speed 1: an oddity of the genre that players' habits rest on.
_TICKS_PER_ROW = (
    *(942, 983, 838, 790, 755, 695, 649, 604, 570, 515),
    *(474, 444, 394, 370, 347, 325, 306, 289, 271, 256),
    *(240, 227, 213, 201, 189, 178, 169, 158, 148, 138),
    *(129, 120, 112, 105, 99, 92, 86, 82, 77, 73),
    *(69, 66, 62, 59, 56, 54, 52, 50, 48, 47),
)
_PANELS_PER_SPEED = (
    *(9, 12, 12, 12, 12, 12, 15, 15, 18, 18),
    *(24, 24, 24, 24, 24, 24, 21, 18, 18, 18),
    *[36] * 10,
    *[39] * 10,
    45,
)

MAX_SCORE = 99_999
POINTS_PER_PANEL = 10
POINTS_PER_RAISE = 1
SMALLEST_COMBO = 4
_COMBO_BONUS = (
    *(20, 30, 50, 60, 70, 80, 100, 140, 170),
    *(210, 250, 290, 340, 390, 440, 490, 550, 610),
    *(680, 750, 820, 900, 980, 1060, 1150, 1240, 1330),
)
_CHAIN_BONUS = (50, 80, 150, 300, 400, 500, 700, 900, 1100, 1300, 1500, 1800)


@dataclass(frozen=True, slots=True)
class Timing:
    """How long a panel hangs over a gap, and the three parts of a clear."""

    hover: int
    flash: int
    face: int
    pop: int

    def until_pop(self, place: int) -> int:
        """Ticks from a match until its panel number `place` pops. The last pop ends the clear."""
        return self.flash + self.face + place * self.pop


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A pace of play: timings, the stop time that good play earns, and the grace at the top."""

    timing: Timing
    combo_stop: int
    link_stop: int
    topped_out_stop: int
    grace: int
    endless_colors: int

    def stop_time(self, size: int, *, link: bool, topped_out: bool) -> int:
        """How long the stack stands still after a match. A plain three earns nothing."""
        if not link and size < SMALLEST_COMBO:
            return 0
        if topped_out:
            return self.topped_out_stop
        return self.link_stop if link else self.combo_stop


DIFFICULTIES = {
    "easy": Difficulty(Timing(12, 44, 17, 9), 120, 300, 600, grace=90, endless_colors=5),
    "normal": Difficulty(Timing(9, 36, 13, 8), 120, 180, 420, grace=60, endless_colors=6),
    "hard": Difficulty(Timing(6, 22, 15, 7), 120, 120, 240, grace=30, endless_colors=6),
}
DEFAULT_DIFFICULTY = "normal"


def ticks_per_row(speed: int) -> int:
    """How long the stack takes to rise by one row."""
    return _capped(_TICKS_PER_ROW, speed - 1)


def panels_to_leave(speed: int) -> int:
    """How many panels must be cleared at this speed to reach the next."""
    return _capped(_PANELS_PER_SPEED, speed - 1)


def combo_bonus(size: int) -> int:
    """The bonus for matching `size` panels in one tick."""
    return _capped(_COMBO_BONUS, size - SMALLEST_COMBO) if size >= SMALLEST_COMBO else 0


def chain_bonus(counter: int) -> int:
    """The bonus for any match made while the chain counter stands at `counter`."""
    return _capped(_CHAIN_BONUS, counter - 2) if counter >= 2 else 0


def _capped(table: tuple[int, ...], index: int) -> int:
    return table[min(index, len(table) - 1)]
