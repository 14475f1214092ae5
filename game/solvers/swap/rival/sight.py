"""The board as a player sees it, in a form that is quick to think about.

A cell is an index: six to a row, from the floor up. Nothing out of sight is read: not the colours in garbage
that has yet to show them, and not the rows to come.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.components.swap.garbage import Cracking, GarbageBlock, Inbox
from game.components.swap.stack import Chaining, Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import Chain, Cursor, Pace, StopTime
from game.engine.world import World
from game.rules.swap.garbage import cells_in
from game.rules.swap.panels import COLUMNS, EMPTY, FLOOR, GARBAGE, GREY, ROWS, TOP, Cell
from game.rules.swap.tables import Timing

CELLS = COLUMNS * ROWS


class Slab(NamedTuple):
    """A block of garbage, by its bottom left cell. Its height may reach out of sight."""

    corner: int
    width: int
    height: int
    shock: bool

    def cells(self) -> list[int]:
        """Those in sight, bottom row first."""
        rows = range(self.corner, min(self.corner + self.height * COLUMNS, CELLS), COLUMNS)
        return [start + across for start in rows for across in range(self.width)]


class Clear(NamedTuple):
    """Cells that stay put for `ticks`. Then they empty, or if they are a `slab`, its bottom row `becomes` panels."""

    ticks: int
    cells: tuple[int, ...]
    slab: Slab | None = None
    becomes: str = ""


@dataclass(frozen=True, slots=True)
class Sight:
    """One moment.

    Attributes:
        slabs: The blocks that are not clearing.
        stuck: Cells that cannot be swapped now.
        flagged: Panels in the air whose match would be a link, and `hover` the ticks until they fall.
        chain: The length of the chain so far, which is 1 with none.
        safe: Ticks for which the stack will stand still.
        incoming: Rows of garbage on their way.
    """

    cells: list[str]
    slabs: tuple[Slab, ...]
    clears: tuple[Clear, ...]
    stuck: frozenset[int]
    flagged: frozenset[int]
    hover: int
    chain: int
    cursor: int
    timing: Timing
    safe: int
    incoming: int


def index_of(cell: Cell) -> int:
    """The index of a column and a row."""
    return (FLOOR - cell[1]) * COLUMNS + cell[0]


def cell_at(index: int) -> Cell:
    """The column and the row of an index."""
    return index % COLUMNS, FLOOR - index // COLUMNS


def look(world: World) -> Sight:
    """What is to be seen now."""
    stack, timing, cursor = world.one(Stack), world.one(Pace).timing, world.one(Cursor)
    cells, stuck, flagged, hover = [EMPTY] * CELLS, set(), set(), 0
    groups: dict[int, list[int]] = {}
    for cell, entity in stack.cells():
        index, motion = index_of(cell), world.get(entity, Motion)
        if entity in stack.blocks:
            cells[index] = GARBAGE
            stuck.add(index)
        elif panel := world.get(entity, SwapPanel):
            cells[index] = panel.color
        if clearing := world.get(entity, Clearing):
            groups.setdefault(timing.until_pop(clearing.size) - clearing.age, []).append(index)
            stuck.add(index)
        elif motion and motion.state in (State.HOVERING, State.FALLING):
            stuck.add(index)
            hover = max(hover, motion.timer * (motion.state is State.HOVERING))
        if motion and world.get(entity, Chaining):
            flagged.add(index)
    slabs, clears = [], [Clear(ticks, tuple(group)) for ticks, group in groups.items()]
    for entity, block in stack.blocks.items():
        slab = Slab(index_of((block.column, block.bottom)), block.width, block.height, block.shock)
        if block.bottom < TOP:
            continue
        if cracking := world.get(entity, Cracking):
            clears.append(
                Clear(cracking.ticks - cracking.age, tuple(slab.cells()), slab, _shown(block, cracking))
            )
        else:
            slabs.append(slab)
    inbox, stop = world.one(Inbox), world.one(StopTime)
    return Sight(
        cells=cells,
        slabs=tuple(slabs),
        clears=tuple(clears),
        stuck=frozenset(stuck),
        flagged=frozenset(flagged),
        hover=hover,
        chain=max(world.one(Chain).counter, 1),
        cursor=index_of((cursor.column, cursor.row)),
        timing=timing,
        safe=stop.ticks + stop.pre_stop,
        incoming=sum(
            each.parcel.height for each in [*inbox.waiting, *(each for _, each in inbox.in_transit)]
        ),
    )


def _shown(block: GarbageBlock, cracking: Cracking) -> str:
    """The new colours of a block's bottom row. One that has not shown its face yet is as good as grey."""
    bottom = list(cells_in(block))[-block.width :]
    return "".join(
        color if cracking.shows.get(cell, cracking.ticks) <= cracking.age else GREY
        for cell, color in zip(bottom, cracking.colors, strict=True)
    )
