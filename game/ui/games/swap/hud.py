"""The plates on either side of the well."""

from game.components.common import Score
from game.components.swap.stack import Stack
from game.components.swap.state import ClearLine, Danger, Grace, Pace, Rise, StopTime, Swaps
from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.world import World
from game.rules.swap.panels import COLUMNS
from game.rules.swap.puzzles import shipped_puzzles, split_number
from game.rules.swap.rows import STARTING_HOLES, STARTING_ROWS
from game.rules.swap.story import STAGES_PER_ROUND
from game.rules.swap.tables import DEFAULT_DIFFICULTY
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.board import WELL
from game.ui.games.swap.pen import ALARM, GOLD, GOOD, LABEL, LINE, Pen
from game.ui.kit.geometry import Box

HEADING = Box(100, 28, 212, 100)
STAT = Box(648, 28, 176, 76)
PUZZLE_BUTTONS = tuple(Box(STAT.x, STAT.bottom + 12 + 56 * place, STAT.w, 48) for place in range(3))
GAP = 8
METER_ROOM = 16
HURRY_TICKS = 15 * TICKS_PER_SECOND
STOP_COLOR = "#38d8ff"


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
    scenario, puzzles = world.blueprint.scenario, shipped_puzzles().puzzles
    number: int = getattr(scenario, "puzzle", 1)
    is_shipped = number <= len(puzzles) and getattr(scenario, "board", None) in (
        None,
        puzzles[number - 1].board,
    )
    return number if is_shipped and not world.rules.rising else None


def draw_heading(pen: Pen, world: World, turn: int) -> None:
    """What is being played."""
    blueprint = world.blueprint
    above, middle = "PANEL PALS", blueprint.mode.title.upper()
    below = str(blueprint.scenario.rules.get("difficulty", DEFAULT_DIFFICULTY)).upper()
    if world.rules.staged:
        round_index, step = divmod(getattr(blueprint.scenario, "stage", 1) - 1, STAGES_PER_ROUND)
        above, middle = pen.studio.story.rounds[turn].place.upper(), f"STAGE {round_index + 1}-{step + 1}"
    elif number := puzzle_number(world):
        middle, below = f"PUZZLE {number}", shipped_puzzles().puzzles[number - 1].name
    elif not world.rules.rising:
        below, number = split_number(blueprint.scenario.name)
        middle = f"{middle} {number}" if number else middle
    room = HEADING.w - 24
    depth = LINE * (1 + (len(pen.lines(below, room)) > 1))
    pen.plate(HEADING._replace(h=HEADING.h - LINE + depth))
    pen.text(above, HEADING.cx, HEADING.y + 21, LABEL, narrow=True, width=room)
    pen.text(middle, HEADING.cx, HEADING.y + 53, GOLD, width=room)
    pen.paragraph(below, (HEADING.x + 12, HEADING.y + 67, room, depth))


def draw_stats(pen: Pen, world: World, best: int | None) -> float:
    """The figures that matter in this mode, down the right of the well. Returns where the free room starts."""
    column, swaps, limit = _Column(pen), world.one(Swaps), world.rules.time_limit
    if swaps.limit:
        left = swaps.limit - swaps.made
        column.stat("SWAPS", f"{left} LEFT", GOLD if left or world.won else ALARM)
    elif not world.rules.rising:
        column.stat("SWAPS", swaps.made)
    if not world.rules.rising:
        return PUZZLE_BUTTONS[-1].bottom + GAP
    points = world.one(Score).points
    column.stat("SCORE", points, GOLD)
    if line := world.first(ClearLine):
        total = COLUMNS * (STARTING_ROWS + line.beneath) - STARTING_HOLES
        left = left_to_dig(world, line)
        column.stat("TO DIG", left, GOOD, 1 - left / total)
    elif best is not None:
        column.stat("BEST", max(best, points), GOOD if points > best else WHITE)
    column.stat("SPEED", world.one(Pace).speed)
    if limit:
        left = limit - max(world.elapsed, 0)
        column.stat("TIME", clock(left + TICKS_PER_SECOND - 1), ALARM if left < HURRY_TICKS else WHITE)
    else:
        column.stat("TIME", clock(world.elapsed))
    return column.y


def draw_warning(pen: Pen, world: World) -> None:
    """A sign over the well: the stop time that is left, or the danger and the grace."""
    stop, difficulty = world.one(StopTime).ticks, world.rules.difficulty
    if world.over or not (stop or world.one(Danger).ticks):
        return
    sign = Box.around(WELL.cx, WELL.y - 20, 208, 36)
    topped_out = world.one(Stack).topped_out
    pen.key(sign, INK if stop or topped_out else ALARM)
    if not (stop or topped_out):
        pen.text("DANGER!", sign.cx + 4, sign.cy - 1)
        return
    longest = difficulty.topped_out_stop if stop > difficulty.link_stop else difficulty.link_stop
    text, color = ("STOP", STOP_COLOR) if stop else ("TOP!", ALARM)
    pen.text(text, sign.x + 12, sign.cy - 1, color, align="left", width=68)
    share = stop / longest if stop else world.one(Grace).ticks / difficulty.grace
    pen.meter(Box(sign.x + 84, sign.y + 9, sign.w - 96, 16), share, color)


class _Column:
    def __init__(self, pen: Pen) -> None:
        self.pen, self.y = pen, STAT.y

    def stat(self, name: str, value: object, color: str = WHITE, share: float | None = None) -> None:
        box = STAT._replace(y=self.y, h=STAT.h + (0 if share is None else METER_ROOM))
        self.y = box.bottom + GAP
        self.pen.plate(box)
        self.pen.text(name, box.cx, box.y + 21, LABEL, width=box.w - 16)
        self.pen.text(value, box.cx, box.y + 51, color, 24, width=box.w - 20)
        if share is not None:
            self.pen.meter(Box(box.x + 14, box.bottom - 24, box.w - 28, 12), share, color)
