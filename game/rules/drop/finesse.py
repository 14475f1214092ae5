"""Finesse: the fewest key presses that line a piece up for a hard drop, found by search."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from game.rules.drop.movement import ALL_THE_WAY, bottom_row, entry_pose, slide, turn
from game.rules.drop.rotation import RotationSystem
from game.rules.drop.values import DropRules
from game.toolkit import BlockBoard, FallingBlockPiece, FallingBlockPieceSpec

Footprint = frozenset[tuple[int, int]]
Presses = tuple[str, ...]
_Kicks = tuple[tuple[tuple[int, int], tuple[tuple[int, int], ...]], ...]

TURNS = {"cw": 1, "ccw": -1, "flip": 2}
SHIFTS = {"left": -1, "right": 1, "left_wall": -ALL_THE_WAY, "right_wall": ALL_THE_WAY}
_OPEN_SKY = -100


def footprint(pose: FallingBlockPiece) -> Footprint:
    """A piece's cells at any height, so that states that look alike are one placement."""
    bottom = bottom_row(pose)
    return frozenset((col, row - bottom) for col, row in pose.cells())


def is_straight_drop(board: BlockBoard[Any], pose: FallingBlockPiece) -> bool:
    """Whether a piece can have fallen to where it is from above the stack, with no tuck or spin."""
    lifted = pose.translated(0, -board.hidden_rows - 1 - bottom_row(pose))
    return lifted.origin.row + board.drop_distance(lifted.cells()) >= pose.origin.row


def shortest_presses(spec: FallingBlockPieceSpec, rules: DropRules) -> Mapping[Footprint, Presses]:
    """For each placement on an empty field, one shortest run of taps, holds to a wall and turns."""
    states = range(len(spec.rotations))
    # The kicks are spelled out because a rotation system cannot be a cache key.
    kicks = tuple(
        ((start, end), tuple(map(tuple, rules.rotation.kicks(spec.name, start, end))))
        for start in states
        for end in states
    )
    return _search(spec, rules.width, kicks, rules.half_turns)


@lru_cache(maxsize=256)
def _search(
    spec: FallingBlockPieceSpec, width: int, kicks: _Kicks, half_turns: bool
) -> Mapping[Footprint, Presses]:
    board, rotation = BlockBoard[int](width, 1), RotationSystem(table=dict(kicks))
    start = _in_open_sky(entry_pose(spec, width))
    reached: dict[FallingBlockPiece, Presses] = {start: ()}
    shortest: dict[Footprint, Presses] = {}
    waiting = deque([start])
    while waiting:
        pose = waiting.popleft()
        shortest.setdefault(footprint(pose), reached[pose])
        for press, after in _presses(board, pose, rotation):
            if after not in reached and (half_turns or press != "flip"):
                reached[after] = (*reached[pose], press)
                waiting.append(after)
    return shortest


def _presses(
    board: BlockBoard[int], pose: FallingBlockPiece, rotation: RotationSystem
) -> Iterator[tuple[str, FallingBlockPiece]]:
    for press, columns in SHIFTS.items():
        yield press, slide(board, pose, columns)[0]
    for press, turns in TURNS.items():
        if turned := turn(board, pose, turns, rotation):
            yield press, _in_open_sky(turned[0])


def _in_open_sky(pose: FallingBlockPiece) -> FallingBlockPiece:
    return pose.translated(0, _OPEN_SKY - pose.origin.row)
