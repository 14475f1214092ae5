"""What Coffee Block Rush lends to the workshop."""

from collections.abc import Generator, Sequence
from functools import partial

from game.api import World
from game.components.coffee import History, position
from game.rules.coffee import drawing
from game.rules.coffee.drawing import level_of
from game.rules.coffee.faults import faults, hopeless
from game.rules.coffee.level import COLORS, MAX_SIZE, Block, Cell, Level, script_of
from game.rules.coffee.scenario import write_level
from game.solvers.coffee.search import Budget
from game.solvers.coffee.workshop import harder, prove
from game.ui.games.coffee import board, restraints
from game.ui.games.coffee.art import counter, crates, fittings
from game.ui.games.coffee.layout import Well
from game.ui.games.coffee.pictures import put
from game.ui.games.coffee.skin import ESPRESSO
from game.view import ROUNDED, Box, Brush, Canvas, Knob, Proof, Request, Workbench

SIDE, LARGEST_CELL, SMALLEST = 472, 64, 2
STATES = 400_000
ONE_CELL = ((0, 0),)
PAINTING = "Drag on the floor for a crate, or along the rim for its gate. Start on a crate to add to it."


class CoffeeBench(Workbench):
    """The rim is a ring of cells around the floor, on which the colours paint gates."""

    blank = write_level(Level(6, 6, (), ()))
    brushes = (
        *(Brush(color, f"{color} crate", help=PAINTING) for color in COLORS),
        Brush("blocker", "Blocker", help="A crate that slides, but is never served."),
        Brush("wall", "Planter", help="A wall. Nothing gets past it."),
        Brush(
            "axis", "Axis", help="Choose a crate to have it slide only across, only down, or any way again."
        ),
        Brush(
            "ice", "Ice", help="Choose a crate to add a layer. One melts each time that another is served."
        ),
        Brush(
            "lock",
            "Lock and key",
            help="Drag from a crate to the one with its key. Choose it again to unlock it.",
        ),
    )
    size, background = (SIDE, SIDE), "#2b1a14"
    can_harden = True

    def position(self, world: World) -> Request:
        return _keys_of(position(world.all))

    def cells(self, puzzle: Request) -> dict[Cell, Box]:
        level = level_of(puzzle)
        well = _well_of(level)
        floor = [(column, row) for row in range(level.height) for column in range(level.width)]
        rim = list(drawing.rim_of(level))
        return {cell: well.box(*cell) for cell in (*rim[: len(rim) // 2], *floor, *rim[len(rim) // 2 :])}

    def draw(self, canvas: Canvas, puzzle: Request) -> None:
        level = level_of(puzzle)
        well = _well_of(level)
        put(canvas, counter.counter, well.counter(), level.width, level.height)
        for wall in sorted(level.walls):
            put(canvas, counter.planter, well.box(*wall), sum(wall) % 3)
        for gate in level.gates:
            board.draw_gate(canvas, well, gate, 1)
        pairs = {
            name: number
            for number, name in enumerate(sorted({each.key for each in level.crates if each.key}))
        }
        for crate in level.crates:
            put(canvas, crates.crate, well.crate(crate.shape, crate.spot), crate.shape, crate.color)
            restraints.draw_on(canvas, well, crate, crate.spot, pairs)
        _tag_the_faulty(canvas, well, level)

    def draw_brush(self, canvas: Canvas, box: Box, brush: Brush) -> None:
        well, mark = Well(box.x, box.y, box.w, 1, 1), brush.mark
        if mark == "wall":
            put(canvas, counter.planter, box, 0)
        elif mark == "lock":
            put(canvas, fittings.padlock, box.inset(-3), 0)
        else:
            crate = Block(
                "", ONE_CELL, (0, 0), mark if mark in COLORS else None, "across" if mark == "axis" else None
            )
            put(canvas, crates.crate, well.crate(ONE_CELL, (0, 0)), ONE_CELL, crate.color)
            restraints.draw_on(canvas, well, crate, (0, 0), {})
            if mark == "ice":
                put(canvas, fittings.ice, well.crate(ONE_CELL, (0, 0)), ONE_CELL, False)
                put(canvas, fittings.frost_badge, box.inset(2), 1)

    def paint(self, puzzle: Request, mark: str, stroke: Sequence[Cell]) -> Request:
        level = level_of(puzzle)
        match mark:
            case "wall":
                return _keys_of(drawing.walled(level, stroke))
            case "axis":
                return _keys_of(drawing.with_next_axis(level, stroke))
            case "ice":
                return _keys_of(drawing.with_more_ice(level, stroke[0]))
            case "lock":
                return _keys_of(drawing.with_lock(level, stroke[0], stroke[-1]))
        return _keys_of(drawing.painted(level, mark if mark in COLORS else None, stroke))

    def erase(self, puzzle: Request, stroke: Sequence[Cell]) -> Request:
        return _keys_of(drawing.erased(level_of(puzzle), stroke))

    def move(self, puzzle: Request, start: Cell, end: Cell) -> Request:
        return _keys_of(drawing.moved(level_of(puzzle), start, end))

    def knobs(self, puzzle: Request) -> list[Knob]:
        level = level_of(puzzle)
        return [
            Knob("Width", level.width, partial(_grown, level, 1, 0)),
            Knob("Height", level.height, partial(_grown, level, 0, 1)),
        ]

    def prove(self, world: World) -> Generator[int, None, Proof]:
        found = yield from prove(position(world.all), Budget(states=STATES))
        note = (
            found.fault[1]
            if found.fault
            else "There may be a shorter way." * bool(found.plan and not found.optimal)
        )
        par = {"par": found.par} if found.par and not world.one(History).steps else {}
        return Proof(found.solvable, len(found.plan), script_of(found.plan), note, par)

    def harder(self, world: World, seed: int) -> Generator[int, None, Request | None]:
        found = yield from harder(position(world.all), seed)
        return _keys_of(found.level) if found else None

    def moves_made(self, world: World) -> int:
        return len(world.one(History).steps)


def _keys_of(level: Level) -> Request:
    """Blockers alone are said to have no colour, since six rows of six would otherwise read as sliding cars."""
    keys = write_level(level)
    return keys if level.orders else {**keys, "colors": dict.fromkeys(crate.name for crate in level.crates)}


def _well_of(level: Level) -> Well:
    cell = min(SIDE // (max(level.width, level.height) + 2 * counter.FRAME + 0.3) // 2 * 2, LARGEST_CELL)
    return Well(
        (SIDE - level.width * cell) / 2, (SIDE - level.height * cell) / 2, cell, level.width, level.height
    )


def _grown(level: Level, across: int, down: int, step: int) -> Request:
    width, height = (
        min(max(side + more * step, min(SMALLEST, side)), MAX_SIZE)
        for side, more in ((level.width, across), (level.height, down))
    )
    return _keys_of(drawing.resized(level, width, height))


def _tag_the_faulty(canvas: Canvas, well: Well, level: Level) -> None:
    """Shows the letters of the crates that the first fault names."""
    _, cause = next(faults(level), None) or hopeless(level) or ("", "")
    words = cause.replace(",", "").replace(":", "").split()
    for crate in level.crates:
        if crate.name in words and crate.name != "a":
            cell = well.box(*crate.cells[0])
            canvas.circle(cell.x + 6, cell.y + 6, 13, ESPRESSO)
            canvas.circle(cell.x + 6, cell.y + 6, 11, "#ffffff")
            canvas.text(crate.name, cell.x + 6, cell.y + 6, ESPRESSO, 17, ROUNDED, align="center")
