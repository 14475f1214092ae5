"""The plates on either side of the well."""

from collections.abc import Iterator, Sequence

from game.api import TICKS_PER_SECOND, Mode, Panel, Score, World
from game.components.swap.garbage import Inbox, Outbox
from game.components.swap.stack import Stack
from game.components.swap.state import ClearLine, Danger, Grace, Pace, Rise, StopTime, Swaps, Tally
from game.rules.swap.panels import COLUMNS
from game.rules.swap.puzzles import shipped_puzzles, split_number
from game.rules.swap.rows import STARTING_HOLES, STARTING_ROWS
from game.rules.swap.story import STAGES_PER_ROUND
from game.rules.swap.tables import DEFAULT_DIFFICULTY, Level
from game.rules.swap.values import ticks_to_a_volley
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.layout import Layout
from game.ui.games.swap.skin import ALARM, GOLD, GOOD, LABEL, LINE, PalsSkin
from game.view import Box, Sidebar, clock_text

STAT_HEIGHT, METER_ROOM = 74, 16
HURRY_TICKS = 15 * TICKS_PER_SECOND
STOP_COLOR = "#38d8ff"

Stat = tuple[str, object, str, float | None]
"""A name, a value, the value's colour, and how full any meter is."""


def is_training(mode: Mode) -> bool:
    """Whether it is our Training or is based on that. A mod may have a mode of its own by that name."""
    return {"training", "garbage"} <= set(mode.labels)


def clock(ticks: int) -> str:
    """Minutes and seconds, which stand at 0:00 during the countdown."""
    return clock_text(max(ticks, 0), hundredths=False)


def left_to_dig(world: World, line: ClearLine) -> int:
    """The panels above the clear line, counting those that have yet to rise."""
    rise = world.one(Rise)
    in_play = sum(row < line.row(rise) for (_, row), _ in world.one(Stack).cells())
    return in_play + COLUMNS * max(line.beneath - rise.rows, 0)


def puzzle_number(world: World) -> int | None:
    """The number of the shipped puzzle that is being played, if it is one."""
    scenario, puzzles = world.scenario, shipped_puzzles().puzzles
    number: int = scenario.puzzle
    is_shipped = number <= len(puzzles) and scenario.board in (None, puzzles[number - 1].board)
    return number if is_shipped and not world.rules.rising else None


def draw_heading(pen: PalsSkin, world: World, turn: int, layout: Layout) -> None:
    """What is being played."""
    scenario = world.scenario
    above, middle = "PANEL PALS", world.mode.title.upper()
    below = str(scenario.rules.get("difficulty", DEFAULT_DIFFICULTY)).upper()
    if isinstance(difficulty := world.one(Pace).difficulty, Level):
        below = f"LEVEL {difficulty.number}"
    if world.rules.staged:
        round_index, step = divmod(scenario.stage - 1, STAGES_PER_ROUND)
        above, middle = pen.studio.story.rounds[turn].place.upper(), f"STAGE {round_index + 1}-{step + 1}"
    elif number := puzzle_number(world):
        middle, below = f"PUZZLE {number}", shipped_puzzles().puzzles[number - 1].name
    elif world.rules.is_puzzle:
        below, number = split_number(scenario.name)
        middle = f"PUZZLE {number}" if number else middle
    box, room = layout.heading, layout.heading.w - 24
    if layout.is_tall:
        pen.box(box)
        pen.text(f"{middle}  {below}".strip(), box.cx, box.cy, GOLD, width=room)
        return
    depth = LINE * min(len(pen.lines(below, room)), 2) * bool(below)
    pen.box(box._replace(h=box.h - LINE + depth))
    pen.text(above, box.cx, box.y + 21, LABEL, narrow=True, width=room)
    pen.text(middle, box.cx, box.y + 53, GOLD, width=room)
    pen.paragraph(below, (box.x + 12, box.y + 67, room, depth))


def draw_stats(
    pen: PalsSkin, world: World, best: float | None, panels: Sequence[Panel], layout: Layout
) -> None:
    """The figures that matter in this mode down the right of the well, and then what mods ask to have shown."""
    sidebar = Sidebar(pen, layout.stats)
    for name, value, color, share in _stats(world, best, is_narrow=layout.is_tall):
        if inside := sidebar.box(name, STAT_HEIGHT + METER_ROOM * (share is not None)):
            pen.figure(value, inside.cx, inside.y + 16, color, inside.w)
            if share is not None:
                pen.meter(Box(inside.x + 6, inside.bottom - 14, inside.w - 12, 12), share, color)
    if world.rules.is_puzzle and not layout.is_tall:
        sidebar.y = layout.buttons[-1].bottom + 12
    Sidebar(pen, layout.overflow).panels(sidebar.panels(panels))


def _stats(world: World, best: float | None, *, is_narrow: bool) -> Iterator[Stat]:
    swaps, limit, points = world.one(Swaps), world.rules.time_limit, world.one(Score).points
    if swaps.limit:
        left = swaps.limit - swaps.made
        name, value = ("LEFT", str(left)) if is_narrow else ("SWAPS", f"{left} LEFT")
        yield name, value, GOLD if left or world.won else ALARM, None
    elif world.rules.is_puzzle:
        yield "SWAPS", swaps.made, WHITE, None
    if world.rules.is_puzzle:
        return
    if is_training(world.mode):
        yield from _training_stats(world)
        return
    yield "SCORE", points, GOLD, None
    if line := world.first(ClearLine):
        left, total = left_to_dig(world, line), COLUMNS * (STARTING_ROWS + line.beneath) - STARTING_HOLES
        yield "TO DIG", left, GOOD, 1 - left / total
    elif best:
        yield "BEST", max(int(best), points), GOOD if points > best else WHITE, None
    yield "SPEED", world.one(Pace).speed, WHITE, None
    if limit:
        left = limit - max(world.elapsed, 0)
        yield "TIME", clock(left + TICKS_PER_SECOND - 1), ALARM if left < HURRY_TICKS else WHITE, None
    else:
        yield "TIME", clock(world.elapsed), WHITE, None


def _training_stats(world: World) -> Iterator[Stat]:
    rules, tally = world.rules, world.one(Tally)
    if rules.pattern:
        left = ticks_to_a_volley(rules, max(world.elapsed, 0))
        yield "DROP IN", -(-left // TICKS_PER_SECOND), WHITE, left / (rules.interval * TICKS_PER_SECOND)
        yield "WAITING", len(world.one(Inbox).waiting), WHITE, None
    yield "CHAIN", f"×{tally.chain}" if tally.chain > 1 else "-", GOLD, None
    yield "SENT", world.one(Outbox).cells_sent, GOOD, None
    yield "TIME", clock(world.elapsed), WHITE, None


def draw_warning(pen: PalsSkin, world: World, well: Box, height: int = 36) -> None:
    """A sign over the well: the stop time that is left, or the danger and the grace."""
    stop, difficulty = world.one(StopTime).ticks, world.one(Pace).difficulty
    if world.over or world.one(Swaps).barred or not (stop or world.one(Danger).ticks):
        return
    sign = Box.around(well.cx, well.y - 2 - height / 2, min(208, well.w), height)
    topped_out = world.one(Stack).topped_out
    pen.plate(sign, color=INK if stop or topped_out else ALARM)
    if not (stop or topped_out):
        pen.text("DANGER!", sign.cx + 4, sign.cy - 1)
        return
    usual = difficulty.stop_time(3, 3, topped_out=False)
    longest = max(difficulty.stop_time(3, 5, topped_out=True), stop) if stop > usual else usual
    text, color = ("STOP", STOP_COLOR) if stop else ("TOP!", ALARM)
    pen.text(text, sign.x + 12, sign.cy - 1, color, align="left", width=68)
    share = stop / longest if stop else world.one(Grace).ticks / difficulty.grace
    pen.meter(Box(sign.x + 84, sign.cy - 9, sign.w - 96, 16), share, color)
