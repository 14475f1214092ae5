"""Rotation systems: where a turned piece may be nudged to make it fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Kicks = Sequence[tuple[int, int]]
KickTable = Mapping[tuple[int, int], Kicks]


@dataclass(frozen=True)
class RotationSystem:
    """The `(dcol, drow)` offsets to try after a turn; the first that fits wins. Rows count down.

    Tables are keyed by `(from_state, to_state)`, with states 0 to 3 clockwise from spawn. A piece's own
    table is asked first, then `table`, then `default`.
    """

    default: Kicks = ((0, 0),)
    table: KickTable = field(default_factory=dict)
    by_piece: Mapping[str, KickTable] = field(default_factory=dict)

    def kicks(self, kind: str, start: int, end: int) -> Kicks:
        """The offsets for one piece and one turn, in order."""
        own = self.by_piece.get(kind)
        return (own and own.get((start, end))) or self.table.get((start, end)) or self.default


def _table(published: Mapping[str, str]) -> KickTable:
    """Reads offsets as the community publishes them: y up, with the first test, (0, 0), left out."""
    table = {}
    for turn, offsets in published.items():
        pairs = (offset.split(",") for offset in offsets.split())
        table["0R2L".index(turn[0]), "0R2L".index(turn[1])] = ((0, 0), *((int(x), -int(y)) for x, y in pairs))
    return table


_COMMON = _table(
    {
        "0R": "-1,0 -1,1 0,-2 -1,-2",
        "R0": "1,0 1,-1 0,2 1,2",
        "R2": "1,0 1,-1 0,2 1,2",
        "2R": "-1,0 -1,1 0,-2 -1,-2",
        "2L": "1,0 1,1 0,-2 1,-2",
        "L2": "-1,0 -1,-1 0,2 -1,2",
        "L0": "-1,0 -1,-1 0,2 -1,2",
        "0L": "1,0 1,1 0,-2 1,-2",
        "02": "0,1 1,1 -1,1 1,0 -1,0",
        "20": "0,-1 -1,-1 1,-1 -1,0 1,0",
        "RL": "1,0 1,2 1,1 0,2 0,1",
        "LR": "-1,0 -1,2 -1,1 0,2 0,1",
    }
)
_I_HALF_TURNS = {"02": "0,1", "20": "0,-1", "RL": "1,0", "LR": "-1,0"}
_I = _table(
    {
        "0R": "-2,0 1,0 -2,-1 1,2",
        "R0": "2,0 -1,0 2,1 -1,-2",
        "R2": "-1,0 2,0 -1,2 2,-1",
        "2R": "1,0 -2,0 1,-2 -2,1",
        "2L": "2,0 -1,0 2,1 -1,-2",
        "L2": "-2,0 1,0 -2,-1 1,2",
        "L0": "1,0 -2,0 1,-2 -2,1",
        "0L": "-1,0 2,0 -1,2 2,-1",
        **_I_HALF_TURNS,
    }
)
_I_SYMMETRIC = _table(
    {
        "0R": "1,0 -2,0 -2,-1 1,2",
        "R0": "-1,0 2,0 -1,-2 2,1",
        "R2": "-1,0 2,0 -1,2 2,-1",
        "2R": "-2,0 1,0 -2,1 1,-2",
        "2L": "2,0 -1,0 2,1 -1,-2",
        "L2": "1,0 -2,0 1,2 -2,-1",
        "L0": "1,0 -2,0 1,-2 -2,1",
        "0L": "-1,0 2,0 2,-1 -1,2",
        **_I_HALF_TURNS,
    }
)

CLASSIC = RotationSystem(default=((0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)))
SRS = RotationSystem(table=_COMMON, by_piece={"I": _I})
SRS_PLUS = RotationSystem(table=_COMMON, by_piece={"I": _I_SYMMETRIC})
