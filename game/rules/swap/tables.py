"""Timings, rising speeds and scores. Times are in ticks, 60 to the second."""

from dataclasses import dataclass

SWAP_TICKS = 4
LANDING_TICKS = 12
# A held direction moves the cursor once, waits this long, then moves it every tick.
REPEAT_DELAY = 10
CURSOR_START = (2, 5)
COUNTDOWN = 180

STEPS_PER_ROW = 16
TIME_ATTACK_TICKS = 7200
# Stage Clear and versus gain one speed this often.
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
    """How long a panel hangs over a gap, the three parts of a clear, and how long one that was garbage hangs."""

    hover: int
    flash: int
    face: int
    pop: int
    garbage_hover: int = 21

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

    def stop_time(self, size: int, chain: int, *, topped_out: bool) -> int:
        """How long the stack stands still after a match. A plain three earns nothing."""
        if chain == 1 and size < SMALLEST_COMBO:
            return 0
        if topped_out:
            return self.topped_out_stop
        return self.link_stop if chain > 1 else self.combo_stop


@dataclass(frozen=True, slots=True)
class Level(Difficulty):
    """A difficulty for versus. Its three stop times are bases, to which larger combos and longer chains add.

    In versus a shock panel is owed for every `pops_per_shock`, up to `most_shocks`, and from level 8 no row is
    drawn with `twins`, which are equal neighbours.
    """

    number: int
    speed: int
    stop_step: int
    topped_out_step: int
    pops_per_shock: int
    most_shocks: int

    @property
    def twins(self) -> bool:
        return self.number < 8

    def stop_time(self, size: int, chain: int, *, topped_out: bool) -> int:
        if chain > 1 and topped_out:
            return self.topped_out_stop + self.topped_out_step * (chain - 1 if chain <= 4 else 5)
        if chain > 1:
            return self.link_stop + self.stop_step * min(chain, 13)
        if size < SMALLEST_COMBO:
            return 0
        if topped_out:
            return self.link_stop + self.stop_step * (2 if size < 9 else 3)
        return self.combo_stop + self.stop_step * size


DIFFICULTIES = {
    "easy": Difficulty(Timing(12, 44, 17, 9, 41), 120, 300, 600, grace=90, endless_colors=5),
    "normal": Difficulty(Timing(9, 36, 13, 8, 21), 120, 180, 420, grace=60, endless_colors=6),
    "hard": Difficulty(Timing(6, 22, 15, 7, 16), 120, 120, 240, grace=30, endless_colors=6),
}
DEFAULT_DIFFICULTY = "normal"
# Faster than Stage Clear has stars for.
EX = Difficulty(Timing(3, 16, 10, 6, 3), 90, 90, 180, grace=30, endless_colors=6)

# Timing; combo, link and topped-out stop; grace; colours; number; speed; the two steps; the shock panels' figures.
LEVELS = {
    1: Level(Timing(12, 44, 20, 9, 41), -20, 80, 160, 121, 5, 1, 1, 20, 20, 12, 21),
    2: Level(Timing(12, 44, 18, 9, 36), -16, 77, 152, 101, 5, 2, 5, 18, 18, 14, 18),
    3: Level(Timing(11, 42, 17, 8, 31), -12, 74, 144, 81, 5, 3, 9, 16, 16, 16, 18),
    4: Level(Timing(10, 42, 16, 8, 26), -8, 71, 136, 66, 5, 4, 13, 14, 14, 19, 15),
    5: Level(Timing(9, 38, 15, 8, 21), -3, 68, 128, 51, 5, 5, 17, 12, 12, 23, 15),
    6: Level(Timing(6, 36, 14, 8, 16), 2, 65, 120, 41, 5, 6, 21, 10, 10, 26, 12),
    7: Level(Timing(5, 34, 13, 8, 13), 7, 62, 112, 31, 5, 7, 25, 8, 8, 29, 9),
    8: Level(Timing(4, 32, 12, 7, 10), 12, 60, 104, 30, 5, 8, 29, 6, 6, 33, 6),
    9: Level(Timing(6, 30, 11, 7, 7), 17, 58, 96, 30, 6, 9, 27, 4, 4, 37, 6),
    10: Level(Timing(6, 28, 10, 7, 4), 22, 56, 88, 30, 6, 10, 32, 2, 2, 41, 3),
    11: Level(Timing(3, 22, 8, 6, 3), 27, 53, 80, 30, 6, 11, 45, 1, 0, 18, 3),
}
DEFAULT_LEVEL = 5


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
