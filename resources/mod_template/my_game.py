"""Click the numbers in order, against the clock."""

from dataclasses import dataclass

import esper

from game.api import Award, Cue, ModApi, Record, Result, Rng, Score, Tick, Turn, Voice, World
from game.view import Box, Canvas, Pointer, View, clock_text

__mod__ = {"name": "my_game", "version": "0.1"}

SIDE, CELL = 4, 120
WAITING, TAKEN = "#f7d842", "#23263d"


@dataclass
class Number:
    """State lives in components, never on a system. That is what lets the game rewind and replay."""

    value: int
    col: int
    row: int


@dataclass
class Count:
    taken: int = 0
    misses: int = 0


class Pick(esper.Processor):
    """A system holds rules. This one runs only when there is a `pick`."""

    wakes_on = ("pick",)

    def process(self, tick: Tick) -> None:
        count = tick.one(Count)
        values = {(number.col, number.row): number.value for _, number in esper.get_component(Number)}
        for command in tick.commands:
            if command.action != "pick" or not command.pressed:
                continue
            if values.get(command.args) == count.taken + 1:
                count.taken += 1
                tick.emit(Cue("my_game.take", pitch=count.taken))
                tick.emit(Award(10))
                tick.emit(Turn())
            else:
                count.misses += 1
        if count.taken == len(values):
            tick.end(won=True)


class Board(View):
    """A view reads the world and sends commands. It never changes a component."""

    size = (SIDE * CELL, SIDE * CELL)

    def draw(self, canvas: Canvas) -> None:
        for _, number in self.world.all(Number):
            box = Box(number.col * CELL, number.row * CELL, CELL, CELL).inset(4)
            if number.value <= self.world.one(Count).taken:
                canvas.rect(box, TAKEN)
                canvas.circle(box.cx, box.cy, 10, "#52dc78")
            else:
                canvas.block(box, WAITING)
                canvas.text(number.value, box.cx, box.cy, TAKEN, 32, align="center")

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self.tap("pick", int(pointer.x // CELL), int(pointer.y // CELL))


def setup(tick: Tick) -> None:
    cells = [(col, row) for col in range(SIDE) for row in range(SIDE)]
    tick.rng().shuffle(cells)
    for value, (col, row) in enumerate(cells, 1):
        esper.create_entity(Number(value, col, row))
    esper.create_entity(Count(), Score())


def result(world: World) -> Result:
    count = world.one(Count)
    left = [[number.col, number.row] for _, number in world.all(Number) if number.value > count.taken]
    return {"left": left, "misses": count.misses}


def any_cell(rng: Rng) -> tuple[int, int]:
    return rng.below(SIDE), rng.below(SIDE)


def register(api: ModApi) -> None:
    api.sound("my_game.take", Voice("C5", wave="triangle", decay_ms=90))
    game = api.add_game("my_game", blurb="Click the numbers in order", setup=setup, result=result, view=Board)
    game.mode("race", record=Record("ticks", lowest_wins=True, needs_win=True))
    game.action("pick", args=(int, int), sample=any_cell)
    game.add("pick", Pick, phase="move")
    game.hud("TIME", lambda world: clock_text(world.elapsed, hundredths=False))
    game.hud("MISSES", lambda world: world.one(Count).misses)
