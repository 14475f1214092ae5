"""The rules: components, and the systems that change them."""

from dataclasses import dataclass

import esper

from game.api import TICKS_PER_SECOND, BadInput, Cue, Result, Rng, Tick, Turn, World

Place = tuple[int, int]


@dataclass(frozen=True)
class Rules:
    cols: int = 9
    rows: int = 9
    mines: int = 10

    def __post_init__(self) -> None:
        if not (
            4 <= self.cols <= 60 and 4 <= self.rows <= 60 and 1 <= self.mines <= self.cols * self.rows - 9
        ):
            raise BadInput(
                "a field is 4 to 60 squares each way, with at least one mine and nine squares free"
            )


@dataclass
class Square:
    """`near` counts the mines around it."""

    col: int
    row: int
    mined: bool = False
    near: int = 0
    open: bool = False
    flagged: bool = False


@dataclass
class Clock:
    """The tick of the first dig, at which the mines are laid."""

    started: int | None = None


@dataclass(frozen=True)
class Dug(Turn):
    """Squares were opened."""

    places: tuple[Place, ...]


class Flag(esper.Processor):
    """Plants a flag on a covered square, or pulls one up."""

    wakes_on = ("flag",)

    def process(self, tick: Tick[Rules]) -> None:
        for square in aimed_at(tick, "flag", squares()):
            if not square.open:
                square.flagged = not square.flagged
                tick.emit(Cue("mines.flag", pitch=0 if square.flagged else -5))


class Lay(esper.Processor):
    """Lays the mines at the first dig and well clear of it, so that it always opens some ground."""

    wakes_on = ("dig",)

    def process(self, tick: Tick[Rules]) -> None:
        clock, field = tick.one(Clock), squares()
        first = next((square for square in aimed_at(tick, "dig", field) if not square.flagged), None)
        if first is None or clock.started is not None:
            return
        clock.started = tick.number
        far = [
            each for each in field.values() if max(abs(each.col - first.col), abs(each.row - first.row)) > 1
        ]
        tick.rng().shuffle(far)
        for square in far[: tick.rules.mines]:
            square.mined = True
            for neighbour in around(square, field):
                neighbour.near += 1


class Dig(esper.Processor):
    """Opens a square, and spreads from any with no mine near. A number with its flags in place opens the rest."""

    wakes_on = ("dig",)

    def process(self, tick: Tick[Rules]) -> None:
        field = squares()
        for aim in aimed_at(tick, "dig", field):
            is_chord = aim.open and sum(each.flagged for each in around(aim, field)) == aim.near
            waiting, opened = around(aim, field) if is_chord else [aim], []
            for square in waiting:
                if not (square.open or square.flagged):
                    square.open = True
                    opened.append((square.col, square.row))
                    waiting += [] if square.near or square.mined else around(square, field)
            if opened:
                tick.emit(Dug(tuple(opened)))


class Judge(esper.Processor):
    """An open mine loses, and opening everything else wins."""

    wakes_on = (Dug,)

    def process(self, tick: Tick[Rules]) -> None:
        field = squares().values()
        for dug in tick.events(Dug)[-1:]:
            if any(square.open and square.mined for square in field):
                tick.emit(Cue("mines.blast"))
                tick.end()
            elif all(square.open or square.mined for square in field):
                tick.emit(Cue("mines.clear"))
                tick.end(won=True)
            else:
                tick.emit(Cue("mines.dig", pitch=min(len(dug.places) - 1, 12)))


def squares() -> dict[Place, Square]:
    return {(square.col, square.row): square for _, square in esper.get_component(Square)}


def around(square: Square, field: dict[Place, Square]) -> list[Square]:
    places = ((square.col + dx, square.row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
    return [field[place] for place in places if place in field]


def aimed_at(tick: Tick[Rules], action: str, field: dict[Place, Square]) -> list[Square]:
    aims = (command.args for command in tick.commands if command.action == action and command.pressed)
    return [field[aim] for aim in aims if aim in field]


def setup(tick: Tick[Rules]) -> None:
    esper.create_entity(Clock())
    for row in range(tick.rules.rows):
        for col in range(tick.rules.cols):
            esper.create_entity(Square(col, row))


def seconds(world: World) -> float:
    started = world.one(Clock).started
    return 0 if started is None else round((world.elapsed - started) / TICKS_PER_SECOND, 2)


def mines_left(world: World) -> int:
    return 0 if world.won else int(world.rules.mines) - sum(square.flagged for _, square in world.all(Square))


def result(world: World) -> Result:
    """The board as a player sees it: `#` is covered, `F` flagged, and `*` a mine that has gone off."""
    marks = "".join(
        ("*" if each.mined else str(each.near or ".")) if each.open else "F" if each.flagged else "#"
        for _, each in world.all(Square)
    )
    cols = world.rules.cols
    return {"board": [marks[at : at + cols] for at in range(0, len(marks), cols)], "seconds": seconds(world)}


def any_square(rng: Rng) -> Place:
    return rng.below(9), rng.below(9)
