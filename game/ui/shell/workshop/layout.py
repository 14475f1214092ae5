"""Where the editor's parts lie, in a wide window and in an upright one."""

from typing import NamedTuple

from game.ui.kit.geometry import HEIGHT, WIDTH, Box

STAGE = Box(232, 12, 472, 620)
ROW, GAP, EDGE, FOOT = 44, 8, 12, 48
MOST_KNOBS = 3


class Layout(NamedTuple):
    """One that `is_upright` has no room for the game's `title`, for the words on its tools, or for keys."""

    is_upright: bool
    stage: Box
    back: Box
    status: Box
    title: Box
    swatches: list[Box]
    tools: list[Box]
    """Move, erase, undo, redo and start over."""
    help: Box
    name: Box
    finding: Box
    knobs: list[Box]
    actions: list[Box]


def lay_out(size: tuple[float, float], brushes: int, actions: int) -> Layout:
    """For a page of that size, with so many of those buttons."""
    return (_upright if size[0] < WIDTH else _wide)(size, brushes, actions)


def _wide(size: tuple[float, float], brushes: int, actions: int) -> Layout:
    across, down = (size[0] - WIDTH) // 2, (size[1] - HEIGHT) // 2
    stage = STAGE.moved(across, down).inset(-min(across, (STAGE.h - STAGE.w) / 2 + down), -down)
    left, right = stage._replace(x=stage.x - 220, w=208), stage._replace(x=stage.right + EDGE, w=232)
    swatches = _swatches(Box(left.x, left.y + 88, left.w, 270), brushes, 4)
    pair = Box(left.x, max((box.bottom for box in swatches), default=left.y + 80) + GAP, left.w, ROW)
    clear = Box(left.x, left.bottom - ROW, left.w, ROW)
    undo = clear.moved(0, -ROW - GAP)
    return Layout(
        is_upright=False,
        stage=stage,
        back=Box(left.x, left.y, 88, ROW),
        status=Box(left.x, left.y, left.w - 4, ROW),
        title=Box(left.x + 2, left.y + 58, left.w, 24),
        swatches=swatches,
        tools=[*_grid(pair, 2, 2), *_grid(undo, 2, 2), clear],
        help=Box(left.x, pair.bottom + GAP, left.w, min(undo.y - pair.bottom - 2 * GAP, 156)),
        name=right._replace(h=ROW),
        finding=Box(right.x, right.y + ROW + GAP, right.w, 152),
        knobs=_grid(Box(right.x, right.y + 212, right.w, 56), MOST_KNOBS, 1),
        actions=_grid(Box(right.x, right.bottom + GAP - actions * (ROW + GAP), right.w, ROW), actions, 1),
    )


def _upright(size: tuple[float, float], brushes: int, actions: int) -> Layout:
    """The tools stand beside the puzzle, and all else lies under it."""
    x = (size[0] - 600) // 2 + EDGE
    rail, stage = Box(x, STAGE.y, 96, STAGE.h), STAGE._replace(x=x + 104)
    clear = Box(x, rail.bottom - ROW, rail.w, ROW)
    left, right = _grid(Box(x, stage.bottom + GAP, 600 - 2 * EDGE, ROW), 2, 2)
    finding = Box(left.x, left.bottom + GAP, left.w, 112)
    return Layout(
        is_upright=True,
        stage=stage,
        back=rail._replace(h=ROW),
        status=Box(x, rail.y + ROW, rail.w - 4, 32),
        title=rail,
        swatches=_swatches(Box(x, rail.y + 78, rail.w, 378), brushes, 2),
        tools=[*_grid(clear.moved(0, -2 * (ROW + GAP)), 4, 2), clear],
        help=Box(left.x, finding.bottom + GAP, left.w, min(size[1] - FOOT - finding.bottom - GAP, 132)),
        name=left,
        finding=finding,
        knobs=_grid(right._replace(h=50), MOST_KNOBS, 1),
        actions=_grid(right.moved(0, MOST_KNOBS * (50 + GAP)), actions, 2),
    )


def _grid(row: Box, count: int, across: int) -> list[Box]:
    """Boxes that share out a row, and then further rows like it."""
    step = (row.w + GAP) // across
    return [
        Box(row.x + number % across * step, row.y + number // across * (row.h + GAP), step - GAP, row.h)
        for number in range(count)
    ]


def _swatches(room: Box, count: int, across: int) -> list[Box]:
    """Squares, which get smaller if there are many."""
    while -(-count // across) * ((room.w + GAP) // across) > room.h + GAP:
        across += 1
    return _grid(room._replace(h=(room.w + GAP) // across - GAP), count, across)
