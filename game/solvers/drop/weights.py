"""What the bot cares about, and how much."""

from functools import cache

import msgspec

from game.engine import reader
from game.engine.folders import RESOURCES

STYLES_FILE = RESOURCES / "bots" / "weights.json"


class Weights(msgspec.Struct, frozen=True, omit_defaults=True):
    """Points for each feature of a board and for each kind of clear. Higher is better."""

    # The stack. Heights count garbage that is on its way.
    height: float = 0
    above_half: float = 0
    above_three_quarters: float = 0  # per row, squared
    bumps: float = 0  # steps between neighbouring columns, leaving out the well
    cliffs: float = 0  # what those steps have beyond two rows
    pits: float = 0  # the depth, beyond one row, of every one-wide gap but the well
    climbs: float = (
        0  # steps up on the way from the middle to a wall, which stop a piece that is on the stack
    )
    left_dip: float = 0  # rows by which the leftmost column, the farthest to go, lies below the next
    transitions: float = 0  # changes between filled and empty along the rows
    cavities: float = 0  # holes that no piece can slide into
    overhangs: float = 0  # holes open at a side
    holed_rows: float = 0
    cover: float = 0  # cells up to four rows above a hole
    # The well is the lowest column.
    ready_rows: float = 0  # rows, up to four, that lack only the well
    spare_rows: float = 0  # more of them, up to four again
    well_at_wall: float = 0
    well_near_wall: float = 0
    # A notch is a T-spin slot that has no roof yet.
    notch: float = 0
    slot: float = 0
    slot_single: float = 0
    slot_double: float = 0
    # What a player is holding on to.
    back_to_back: float = 0
    held_t: float = 0
    held_i: float = 0
    # Placements.
    attack: float = 0  # per row sent
    single: float = 0
    double: float = 0
    triple: float = 0
    quad: float = 0
    mini_spin: float = 0
    spin_single: float = 0
    spin_double: float = 0
    perfect_clear: float = 0
    combo: float = 0
    wasted_t: float = 0
    haste: float = 0  # the share by which a reward shrinks for each piece that it is put off


class Styles(msgspec.Struct):
    """The weights file."""

    version: int
    styles: dict[str, Weights]


@cache
def style(name: str) -> Weights:
    """The shipped weights of one playing style: `fighter` attacks, `steady` only clears rows."""
    return reader.load(STYLES_FILE, Styles).styles[name]
