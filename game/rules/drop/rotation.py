"""Rotation systems: where a turned piece may be nudged to make it fit."""

import inspect
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.engine.errors import quote
from game.rules.drop.pieces import PieceSet, is_pair
from game.toolkit import BlockBoard, FallingBlockPiece

Kicks = Sequence[tuple[int, int]]
KickTable = Mapping[tuple[int, int], Kicks]
BoardKicks = Callable[[BlockBoard[Any], FallingBlockPiece, FallingBlockPiece], Kicks | None]
OFFSETS = "a list of (dcol, drow) offsets, such as [(0, 0), (1, 0)]"


@dataclass(frozen=True)
class RotationSystem:
    """The `(dcol, drow)` offsets to try after a turn; the first that fits wins. Rows count down.

    Tables are keyed by `(from_state, to_state)`, with states 0 to 3 clockwise from spawn. A piece's own
    table is asked first, then `table`, then `default`.

    Before any of them comes `by_board(board, piece, turned)`, given the piece as it is and as it would be if it
    turned in place. It returns offsets, of which none refuses the turn, or `None` to leave it to the tables. It
    must depend only on its arguments, and of the board only on which cells are filled.

    `pieces` are its own drawings and spawn places, for ten columns, and stand in for the usual tetrominoes.
    Without `entry_kicks`, a turn that a piece takes as it enters is tried only in place.
    """

    default: Kicks = ((0, 0),)
    table: KickTable = field(default_factory=dict)
    by_piece: Mapping[str, KickTable] = field(default_factory=dict)
    by_board: BoardKicks | None = None
    pieces: PieceSet | None = None
    entry_kicks: bool = True

    def __post_init__(self) -> None:
        if not isinstance(self.pieces, PieceSet | None):
            raise TypeError(f"the pieces of a rotation system are a PieceSet, not {quote(self.pieces)}")
        _check_kicks("default", self.default)
        _check_table("table", self.table)
        for kind, table in self.by_piece.items():
            _check_table(f"by_piece[{kind!r}]", table or {})
        if self.by_board is not None:
            try:
                inspect.signature(self.by_board).bind(*"123")
            except TypeError:
                raise TypeError(
                    "by_board takes a function(board, piece, turned) that returns offsets"
                ) from None

    def __hash__(self) -> int:
        return len(self.table)  # Tables cannot be hashed, and caches hold few systems.

    def kicks(self, kind: str, start: int, end: int) -> Kicks:
        """The offsets that the tables give for one piece and one turn, in order."""
        own = self.by_piece.get(kind)
        return (own and own.get((start, end))) or self.table.get((start, end)) or self.default


def kicks_on(
    board: BlockBoard[Any], piece: FallingBlockPiece, turned: FallingBlockPiece, rotation: RotationSystem
) -> Kicks:
    """The offsets for one turn on one board, in order."""
    found = rotation.by_board(board, piece, turned) if rotation.by_board else None
    if found is None:
        return rotation.kicks(piece.spec.name, piece.rotation, turned.rotation)
    if isinstance(found, Iterator):
        found = list(found)
    if not _are_offsets(found):
        raise TypeError(
            f"the by_board of a rotation system must return None or {OFFSETS}, not {quote(found)}"
        )
    return found


def _are_offsets(kicks: object) -> bool:
    return isinstance(kicks, Collection) and all(map(is_pair, kicks))


def _check_kicks(name: str, kicks: object) -> None:
    if callable(kicks):
        raise TypeError(f"{name} takes {OFFSETS}; for a function, write RotationSystem(by_board=function)")
    if not _are_offsets(kicks) or isinstance(kicks, Mapping):
        raise TypeError(f"{name} takes {OFFSETS}, not {quote(kicks)}")


def _check_table(name: str, table: object) -> None:
    if not isinstance(table, Mapping) or not all(map(is_pair, table)):
        hint = "; for a function, write RotationSystem(by_board=function)" * callable(table)
        raise TypeError(f"{name} takes a dict from (from_state, to_state), such as (0, 1), to offsets{hint}")
    for turn, kicks in table.items():
        _check_kicks(f"{name}[{turn}]", kicks or ())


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
