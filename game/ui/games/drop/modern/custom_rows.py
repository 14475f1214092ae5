"""The rules that the Custom screen offers, tab by tab."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.ui.games.drop.modern.rows import on_or_off

SWITCH = (True, False)
DELAYS = (0, 50, 100, 200, 300, 400, 500)
START_LEVEL = "start_level"


def _in_ms(value: int | str) -> str:
    return value.upper() if isinstance(value, str) else f"{value} ms" if value else "NONE"


def _upper(value: object) -> str:
    return str(value).upper()


def _or_none(value: int) -> str:
    return str(value or "NONE")


class Row(NamedTuple):
    """One rule. With no `choices` it offers the rule's named options, mods' included."""

    rule: str
    label: str
    help: str
    choices: Sequence[Any] = ()
    text: Callable[[Any], str] = _upper


TABS = {
    "Parts": (
        Row(
            "rotation",
            "ROTATION",
            "SRS+ kicks the I alike both ways. Classic and Master kick only sideways, Retro never.",
        ),
        Row(
            "randomizer",
            "RANDOMIZER",
            "A bag deals each piece once. History and Master avoid the last four, Retro the last one.",
        ),
        Row(
            "gravity",
            "GRAVITY",
            "Slow is a row a second, 1G a row a frame. Master and Retro bring their own levels.",
        ),
        Row(
            "lock_rule",
            "LOCK RULE",
            "Modern: any move restarts the delay. Step and Master: only a fall does. Retro: no delay.",
        ),
        Row("delays", "DELAYS", "The waits before each piece and for a clear."),
        Row(
            "scoring",
            "SCORING",
            "Modern pays for spins and streaks, Master for combos, Classic and Retro for lines alone.",
        ),
        Row("pieces", "PIECES", "Piece sets come from mods."),
    ),
    "Well": (
        Row("width", "WIDTH", "Columns in the well.", range(4, 21)),
        Row("height", "HEIGHT", "Visible rows in the well.", range(6, 41)),
        Row("previews", "PREVIEWS", "How many of the coming pieces show.", range(8)),
        Row("hold", "HOLD", "Whether a piece can be set aside.", SWITCH, on_or_off),
        Row("half_turns", "180 TURNS", "Whether one key turns the piece half way round.", SWITCH, on_or_off),
        Row(
            "spins",
            "SPINS",
            "With all, any piece that turns into a spot where it is stuck scores a mini.",
            ("t", "all", "none"),
        ),
        Row(
            "lock_out",
            "LOCK OUT",
            "Whether a piece that locks wholly above the well ends the game.",
            SWITCH,
            on_or_off,
        ),
    ),
    "Timing": (
        Row(START_LEVEL, "START LEVEL", "The level sets the gravity, and multiplies most scores."),
        Row(
            "lock_delay",
            "LOCK DELAY",
            "How long a piece rests before it locks.",
            (0, 250, 500, 1000, 2000, 5000, 60_000),
            _in_ms,
        ),
        Row(
            "lock_shrinks",
            "SHRINKING LOCK",
            "Once gravity is instant, each level takes 5% off the lock delay.",
            SWITCH,
            on_or_off,
        ),
        Row("entry_delay", "ENTRY DELAY", "A further wait before each piece.", DELAYS, _in_ms),
        Row("clear_delay", "CLEAR DELAY", "A further wait after a clear.", DELAYS, _in_ms),
    ),
    "Goal": (
        Row(
            "goal_lines",
            "LINES",
            "The game is won at this many lines.",
            (0, 20, 40, 100, 150, 300, 1000),
            _or_none,
        ),
        Row(
            "goal_seconds",
            "SECONDS",
            "The game ends after this long.",
            (0, 30, 60, 120, 180, 300, 600),
            _or_none,
        ),
        Row(
            "goal_garbage",
            "GARBAGE ROWS",
            "The game is won once this many rows are dug out.",
            (0, 10, 18, 40, 100),
            _or_none,
        ),
        Row(
            "messiness",
            "MESSINESS",
            "In how many garbage rows of a hundred the hole moves.",
            (0, 25, 50, 75, 100),
            "{}%".format,
        ),
    ),
}
