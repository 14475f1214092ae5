"""Finesse: the fewest key presses that line a piece up for a hard drop, found by search."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from game.rules.drop.movement import ALL_THE_WAY, bottom_row, first_drop, slide, spawn_pose, turn
from game.rules.drop.rotation import RotationSystem
from game.rules.drop.values import DropRules
from game.toolkit import BlockBoard, FallingBlockPiece, FallingBlockPieceSpec

Footprint = frozenset[tuple[int, int]]
Presses = tuple[str, ...]

TURNS = {"cw": 1, "ccw": -1, "flip": 2}
SHIFTS = {"left": -1, "right": 1, "left_wall": -ALL_THE_WAY, "right_wall": ALL_THE_WAY}
_OPEN_SKY = -100
_MOST_LIFT = 8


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
    well = (rules.width, rules.height, rules.hidden_rows)
    return _search(
        spawn_pose(spec, rules).translated(0, first_drop(spec, rules)), well, rules.rotation, rules.half_turns
    )


@lru_cache(maxsize=256)
def _search(
    start: FallingBlockPiece, well: tuple[int, int, int], rotation: RotationSystem, half_turns: bool
) -> Mapping[Footprint, Presses]:
    board = BlockBoard[int](*well)
    # Tables kick alike at any height, so poses that differ in it alone are one. A function may not.
    level = (lambda pose: pose) if rotation.by_board else _in_open_sky
    highest = level(start).origin.row - _MOST_LIFT
    reached: dict[FallingBlockPiece, Presses] = {level(start): ()}
    shortest: dict[Footprint, Presses] = {}
    waiting = deque(reached)
    while waiting:
        pose = waiting.popleft()
        shortest.setdefault(footprint(pose), reached[pose])
        for press, moved in _presses(board, pose, rotation):
            after = level(moved)
            if after not in reached and (half_turns or press != "flip") and after.origin.row >= highest:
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
            yield press, turned[0]


def _in_open_sky(pose: FallingBlockPiece) -> FallingBlockPiece:
    return pose.translated(0, _OPEN_SKY - pose.origin.row)
