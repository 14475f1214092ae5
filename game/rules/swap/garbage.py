"""Garbage: what a match sends, how long it takes to come, and how hard it lands."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeVar, get_args

from game.rules.swap.panels import COLUMNS, Cell
from game.rules.swap.tables import SMALLEST_COMBO

T = TypeVar("T")

Kind = Literal["chain", "combo", "shock"]
KINDS: tuple[Kind, ...] = get_args(Kind)

# A block flies to the telegraph and is shown there, and then takes this long again to reach the rival's queue.
FLIGHT_TICKS = 46
STAGING_TICKS = 91
TRANSIT_TICKS = 60
TALLEST_BLOCK = 999

# For each size of group from which it holds: the widths of the one-row blocks that the group sends.
_COMBO_WIDTHS = {
    4: (3,), 5: (4,), 6: (5,), 7: (6,), 8: (3, 4), 9: (4, 4), 10: (5, 5), 11: (5, 6),
    12: (6,) * 2, 13: (6,) * 3, 14: (6,) * 4, 20: (6,) * 6, 27: (6,) * 8,
}  # fmt: skip
# For each number of cells from which it holds: the ticks of shaking.
_SHAKES = {1: 18, 5: 24, 6: 42, 12: 66, 24: 76}
# The left columns that blocks of each width take in turn. A match never sends one narrower than 3.
DROP_COLUMNS = {1: (0, 1, 2, 3, 4, 5), 2: (0, 2, 4), 3: (0, 3), 4: (0, 1, 2), 5: (0, 1), 6: (0,)}


@dataclass(frozen=True, slots=True)
class Parcel:
    """A block of garbage that is not on a board yet. `kind` is `chain`, `combo` or `shock`."""

    width: int
    height: int = 1
    kind: Kind = "combo"

    def __post_init__(self) -> None:
        if self.width not in DROP_COLUMNS or self.height not in range(1, TALLEST_BLOCK + 1):
            size = f"{self.width!r} by {self.height!r}"
            raise ValueError(f"a Parcel is 1 to {COLUMNS} wide and 1 to {TALLEST_BLOCK} high, not {size}")
        if self.kind not in KINDS:
            raise ValueError(f"a Parcel's kind is one of {', '.join(KINDS)}, not {self.kind!r}")

    @property
    def grows_a_chain(self) -> bool:
        """Whether it takes the place of the block that the link before it earned."""
        return self.kind == "chain" and self.height > 1


class Queued(NamedTuple):
    """A parcel in a queue, with the number of the tick that earned it."""

    parcel: Parcel
    earned: int


class Rectangle(Protocol):
    """Anything that is placed by its top left cell."""

    @property
    def column(self) -> int: ...
    @property
    def row(self) -> int: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...


def cells_in(area: Rectangle) -> Iterator[Cell]:
    """Its cells, in reading order."""
    for row in range(area.row, area.row + area.height):
        for column in range(area.column, area.column + area.width):
            yield column, row


def earned_by(size: int, chain: int, shocks: int) -> list[Parcel]:
    """What a match sends: for a link, a block as tall as the chain has grown; for a combo; and for shock panels."""
    widths = _from_steps(_COMBO_WIDTHS, size) if size >= SMALLEST_COMBO else ()
    return [
        *([Parcel(COLUMNS, min(chain - 1, TALLEST_BLOCK), "chain")] if chain > 1 else ()),
        *map(Parcel, widths),
        *[Parcel(COLUMNS, 1, "shock")] * (shocks - 2),
    ]


def queue_order(queued: Queued) -> tuple[int, int, int]:
    """Chains, oldest first; combo blocks, narrowest first; then shock blocks. Among equals the newest leads."""
    parcel, earned = queued
    if parcel.kind == "chain":
        return 0, 0, earned
    return KINDS.index(parcel.kind), parcel.width, -earned


def shake_ticks(cells: int) -> int:
    """How long a block of so many cells shakes the board."""
    return _from_steps(_SHAKES, cells)


def _from_steps(table: dict[int, T], number: int) -> T:
    steps = list(table)
    return table[steps[bisect_right(steps, number) - 1]]
