"""A place where a piece can lock, as mods are told of it."""

from dataclasses import dataclass

from game.toolkit import GridCoord


@dataclass(frozen=True, slots=True)
class Placement:
    """One way to end a piece.

    Attributes:
        kind: The piece's letter.
        held: Whether it is the piece that hold gives, so that `keys` begin with `hold`.
        cells: Where it locks, in reading order.
        spin: `none`, `mini` or `full`: the best that it can earn there.
        lines: The rows that it clears.
        locks_out: Whether it locks so high that the game ends.
        keys: The actions that take it there, to tap one in each tick from the next on.
    """

    kind: str
    held: bool
    cells: tuple[GridCoord, ...]
    spin: str
    lines: int
    locks_out: bool
    keys: tuple[str, ...]
