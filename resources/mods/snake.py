"""A whole game in one file, to start your own from. It gets a card, records, replays and `sim` by registering."""

from dataclasses import dataclass

import esper

from game.api import Award, Cue, Grid, Icon, ModApi, Result, Score, Tick, Tile, Turn, Voice, World

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
GREEN, RED = "#52dc78", "#ff6470"


@dataclass(frozen=True)
class Rules:
    size: int = 16
    ticks_per_step: int = 8


@dataclass
class Snake:
    """The entities of the body, head last, and the direction of travel followed by any turns to come."""

    body: list[int]
    headings: list[tuple[int, int]]


@dataclass
class Food:
    """Marks the tile to eat."""


@dataclass(frozen=True)
class Ate(Turn):
    """The snake reached the food."""


class Steer(esper.Processor):
    """Queues quarter turns, so that two quick presses make a U-turn."""

    def process(self, tick: Tick) -> None:
        headings = tick.one(Snake).headings
        for command in tick.commands:
            dx, dy = DIRECTIONS.get(command.action, headings[-1])
            if command.pressed and len(headings) < 4 and dx * headings[-1][0] + dy * headings[-1][1] == 0:
                headings.append((dx, dy))


class Slither(esper.Processor):
    """Grows a new head, and loses the tail unless there was food there."""

    def process(self, tick: Tick) -> None:
        if (tick.number + 1) % tick.rules.ticks_per_step:
            return
        snake, size = tick.one(Snake), tick.rules.size
        snake.headings = snake.headings[1:] or snake.headings
        tiles = [esper.component_for_entity(entity, Tile) for entity in snake.body]
        head = Tile(
            (tiles[-1].col + snake.headings[0][0]) % size,
            (tiles[-1].row + snake.headings[0][1]) % size,
            GREEN,
        )
        if head in tiles[1:]:
            tick.end()
            return
        snake.body.append(esper.create_entity(head))
        if any(
            (food.col, food.row) == (head.col, head.row) for _, (food, _) in esper.get_components(Tile, Food)
        ):
            tick.emit(Ate())
        else:
            esper.delete_entity(snake.body.pop(0), immediate=True)


class Feed(esper.Processor):
    """Pays for a meal and lays out the next. A full board wins."""

    def start(self, tick: Tick) -> None:
        esper.create_entity(Tile(tick.rules.size - 3, tick.rules.size // 2, RED), Icon("heart"), Food())

    def process(self, tick: Tick) -> None:
        for _ in tick.events(Ate):
            tick.emit(Award(10))
            tick.emit(Cue("munch"))
            taken = {(tile.col, tile.row) for _, tile in esper.get_component(Tile)}
            line = range(tick.rules.size)
            free = [(col, row) for row in line for col in line if (col, row) not in taken]
            if not free:
                tick.end(won=True)
                return
            for _, (food, _) in esper.get_components(Tile, Food):
                food.col, food.row = tick.rng().choice(free)


def setup(tick: Tick) -> None:
    size = tick.rules.size
    body = [esper.create_entity(Tile(col, size // 2, GREEN)) for col in range(5)]
    esper.create_entity(Grid(size, size), Score(), Snake(body, [DIRECTIONS["right"]]))


def result(world: World) -> Result:
    return {"length": len(world.one(Snake).body)}


def register(api: ModApi) -> None:
    api.sound("munch", Voice("E5 B5", wave="triangle", step_ms=45, decay_ms=70))
    snake = api.add_game(
        "snake", blurb="Eat, grow, and keep off your tail", rules=Rules(), setup=setup, result=result
    )
    snake.mode("garden", blurb="A gentle pace")
    snake.mode("racer", blurb="Twice as fast", rules={"ticks_per_step": 4})
    snake.add("steer", Steer, phase="input")
    snake.add("slither", Slither, phase="move")
    snake.add("feed", Feed, phase="score")
    for name in DIRECTIONS:
        snake.action(name, keys=name.upper(), buttons=f"dp{name}")
