"""What Block Drop lends to the workshop. Its puzzles are played in the mode `lesson`, whose aim is their goal."""

from collections.abc import Generator, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec

from game.api import BadInput, Hold, World
from game.components.drop.state import ActivePiece, Progress, Queue
from game.components.drop.well import LockedCell, Well
from game.rules.drop.pieces import EMPTY, GARBAGE, TETROMINOES
from game.solvers.drop.puzzles import solving
from game.ui.games.drop.board import BoardView
from game.view import NARROW, Box, Brush, Canvas, Knob, Proof, Request, Workbench, cycled, theme

Cell = tuple[int, int]

MODE = "lesson"
KINDS = TETROMINOES.kinds
WIDTH, HEIGHT, CELL = 10, 20, 28
ROOM = Box(96, 34, WIDTH * CELL, HEIGHT * CELL)
HOLD, QUEUE = -2, -3
"""The columns of the cells that stand for the held piece and for the queue."""
HOLD_BOX = Box(12, ROOM.y, 72, 44)
SLOTS = [Box(ROOM.right + 12, ROOM.y + 47 * place, 72, 43) for place in range(12)]
GOALS = {
    "perfect": "All clear",
    "line": "Lines",
    "quad": "Quads",
    "tss": "T-spin single",
    "tsd": "T-spin double",
    "tst": "T-spin triple",
    "combo": "Combo",
    "b2b": "Back to back",
    "garbage": "Garbage rows",
}
MOST_TIMES = 20
NOTES: dict[bool | None, str] = {
    True: "Proven. The solver has won it with these pieces.",
    False: "No way of placing these pieces reaches the goal.",
}
PAINTING = "Paint cells in the well, or put this piece in the queue or in hold."


class DropBench(Workbench):
    """Beside the well, each place in the queue is a cell, and so is hold."""

    blank: Request = {"mode": MODE, "board": [], "queue": "", "rules": {"aim": {"do": {"perfect": 1}}}}  # noqa: RUF012
    brushes = (
        Brush(GARBAGE, "Garbage", help="Paint the stack. Then choose a piece, and put it in the queue."),
        *(Brush(kind, f"{kind} piece", help=PAINTING) for kind in KINDS),
    )
    size, background = (472, 616), theme.PAGE
    move_word, pause = "piece", 12

    def position(self, world: World) -> Request:
        rules, board, piece = world.rules, world.one(Well).board, world.first(ActivePiece)
        letters = {
            entity: cell.kind if cell.kind in KINDS else GARBAGE for entity, cell in world.all(LockedCell)
        }
        cells = {
            (col, row): letters[entity] for (col, row), entity in board.occupied_cells() if entity in letters
        }
        own: dict[str, Any] = dict(
            self.blank["rules"] if world.scenario.height else {"aim": {"do": {"line": 1}}}
        )
        own |= {
            side: getattr(rules, side)
            for side, usual in (("width", WIDTH), ("height", HEIGHT))
            if getattr(rules, side) != usual
        }
        coming = "".join(world.one(Queue).upcoming)
        if _aim_of(world):
            own |= {**world.scenario.rules, "aim": _aim_of(world)}
        else:
            coming = coming[: max(rules.previews, len(world.scenario.queue) - 1 - world.one(Progress).pieces)]
        queue = "".join(kind for kind in (piece.kind if piece else "") + coming if kind in KINDS)[
            : len(SLOTS)
        ]
        held = world.one(Hold).kind
        return _with_cells(
            _with_hold({"mode": MODE, "queue": queue, "rules": own}, held if held and held in KINDS else ""),
            cells,
        )

    def cells(self, puzzle: Request) -> dict[Cell, Box]:
        well, (width, height) = self._well(puzzle), _size_of(puzzle)
        rows = [
            *range(height // 2),
            height - 1,
            *range(height // 2, height - 1),
        ]  # The cursor starts on the floor.
        found = {(col, row): Box(*well.area((col, row))) for row in rows for col in range(width)}
        return found | {(HOLD, 0): HOLD_BOX} | {(QUEUE, place): box for place, box in enumerate(SLOTS)}

    def draw(self, canvas: Canvas, puzzle: Request) -> None:
        well, queue = self._well(puzzle), puzzle["queue"]
        well.draw_frame(canvas)
        for cell, letter in _cells_of(puzzle).items():
            well.draw_block(canvas, well.area(cell), letter)
        for title, box in (("HOLD", HOLD_BOX), ("QUEUE", SLOTS[0])):
            canvas.text(title, box.cx, box.y - 16, theme.LABEL, font=NARROW, align="center")
        for place, (box, kind) in enumerate(
            zip([HOLD_BOX, *SLOTS], [puzzle.get("hold", ""), *queue, *[""] * len(SLOTS)], strict=False)
        ):
            is_open = place <= len(queue) + 1
            canvas.panel(
                box, theme.PANEL if kind else None, theme.BORDER, radius=6, alpha=1 if is_open else 0.35
            )
            if kind:
                well.draw_piece(canvas, box.inset(4), kind, 14)
            elif place == len(queue) + 1:
                canvas.text("+", box.cx + 1, box.cy, theme.LABEL, align="center")

    def draw_brush(self, canvas: Canvas, box: Box, brush: Brush) -> None:
        if brush.mark == GARBAGE:
            self._well(self.blank).draw_block(canvas, box.inset(2), GARBAGE)
        else:
            self._well(self.blank).draw_piece(canvas, box.inset(-2), brush.mark, 12)

    def paint(self, puzzle: Request, mark: str, stroke: Sequence[Cell]) -> Request:
        """A stroke stays in the part that it began in."""
        part, kind = min(stroke[0][0], 0), mark.strip(EMPTY)
        cells = [cell for cell in stroke if min(cell[0], 0) == part]
        if not part:
            return _with_cells(puzzle, _cells_of(puzzle) | dict.fromkeys(cells, mark))
        if mark == GARBAGE:
            raise BadInput("only pieces can be dealt; choose one of the seven")
        if part == HOLD:
            return _with_hold(puzzle, kind)
        queue = dict(enumerate(puzzle["queue"])) | {place: kind for _, place in cells}
        return {**puzzle, "queue": "".join(queue[place] for place in sorted(queue))}

    def move(self, puzzle: Request, start: Cell, end: Cell) -> Request:
        """In the well it carries all the cells of a colour that touch."""
        cells, queue = _cells_of(puzzle), list(puzzle["queue"])
        if start[0] == end[0] == QUEUE and start[1] < len(queue):
            queue.insert(end[1], queue.pop(start[1]))
            return {**puzzle, "queue": "".join(queue)}
        if start not in cells:
            return puzzle
        (width, height), letter, group = _size_of(puzzle), cells.pop(start), [start]
        for col, row in group:
            for near in ((col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)):
                if cells.get(near) == letter and cells.pop(near):
                    group.append(near)
        there = [(col + end[0] - start[0], row + end[1] - start[1]) for col, row in group]
        if not all(0 <= col < width and 0 <= row < height and (col, row) not in cells for col, row in there):
            raise BadInput("there is no room for it there")
        return _with_cells(puzzle, cells | dict.fromkeys(there, letter))

    def knobs(self, puzzle: Request) -> list[Knob]:
        rules = puzzle["rules"]
        (goal, times), *_ = rules["aim"]["do"].items()

        def aimed(goal: str, times: int) -> Request:
            return {**puzzle, "rules": {**rules, "aim": {"do": {goal: times}}}}

        return [
            Knob("Goal", GOALS.get(goal, goal), lambda step: aimed(cycled(list(GOALS), goal, step), 1)),
            Knob(
                "How many", times, lambda step: aimed(goal, min(max(times + step, 1), max(MOST_TIMES, times)))
            ),
            Knob("Hold", "Allowed" if rules.get("hold", True) else "Off", partial(_hold_switched, puzzle)),
        ]

    def prove(self, world: World) -> Generator[int, None, Proof]:
        if not _aim_of(world):
            return Proof(None, note="This is a position with no set goal. Edit it to make a puzzle of it.")
        if not world.scenario.queue:
            raise BadInput("choose a piece, and put it in the queue beside the well")
        found = yield from solving(world)
        return Proof(found.solvable, found.moves, found.script, NOTES.get(found.solvable, ""))

    def moves_made(self, world: World) -> int:
        return world.one(Progress).pieces

    def _well(self, puzzle: Request) -> BoardView:
        """The world is only there for the size of the well and the colours of the pieces."""
        width, height = _size_of(puzzle)
        world = self.world_of({"mode": "practice", "rules": {"width": width, "height": height}})
        cell = int(min(CELL, ROOM.w // width, ROOM.h // height))
        return BoardView(self.settings, world, ROOM.cx - width * cell // 2, ROOM.bottom - height * cell, cell)


def _aim_of(world: World) -> dict[str, Any] | None:
    aim = getattr(world.rules, "aim", None)
    return dict(msgspec.to_builtins(aim)) if aim and aim.do else None


def _size_of(puzzle: Request) -> tuple[int, int]:
    return puzzle["rules"].get("width", WIDTH), puzzle["rules"].get("height", HEIGHT)


def _cells_of(puzzle: Request) -> dict[Cell, str]:
    rows = enumerate(puzzle["board"], _size_of(puzzle)[1] - len(puzzle["board"]))
    return {(col, row): letter for row, line in rows for col, letter in enumerate(line) if letter != EMPTY}


def _with_cells(puzzle: Request, cells: Mapping[Cell, str]) -> Request:
    width, height = _size_of(puzzle)
    top = min((row for (_, row), letter in cells.items() if letter != EMPTY), default=height)
    rows = [
        "".join(cells.get((col, row), EMPTY) for col in range(width)) for row in range(max(top, 0), height)
    ]
    return {**puzzle, "board": rows}


def _with_hold(puzzle: Request, kind: str) -> Request:
    return {key: value for key, value in {**puzzle, "hold": kind}.items() if key != "hold" or kind}


def _hold_switched(puzzle: Request, step: int) -> Request:
    rules = dict(puzzle["rules"])
    if rules.pop("hold", True):
        rules["hold"] = False
    return {**puzzle, "rules": rules}
