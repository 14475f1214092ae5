"""Levels to and from the scenario format."""

import datetime
from collections.abc import Iterator, Mapping
from string import ascii_letters, digits
from typing import Annotated, Any

import msgspec

from game.engine.errors import BadInput, counted, quote
from game.engine.scenario import Scenario
from game.engine.schema import fold, pick
from game.rules.coffee.faults import faults
from game.rules.coffee.level import (
    COLOR_ALIASES,
    COLORS,
    FLOOR,
    MAX_SIZE,
    SIDES,
    WALL,
    Block,
    Cell,
    Level,
    Move,
    Opening,
    Puzzle,
    TileKind,
    corner,
    shape_of,
)

LEVEL_COUNT = 48
CRATE_NAMES = frozenset(ascii_letters + digits)
SIDE_ALIASES = {
    word: side
    for side, words in zip(SIDES, ("north top", "east right", "south bottom", "west left"), strict=True)
    for word in words.split()
}


class GateText(msgspec.Struct):
    """One gate as it is written."""

    color: str
    side: str
    start: Annotated[int, msgspec.Meta(ge=0, le=MAX_SIZE)]
    length: Annotated[int, msgspec.Meta(ge=1, le=MAX_SIZE)]


class CoffeeScenario(Scenario, kw_only=True, frozen=True, omit_defaults=True):
    """A level: a `board` with its `colors` and `gates`, a `level` of the campaign, or the daily one of a `date`.

    A `date` beside a `board` only labels it. `par` is taken on trust, for a board that is slow to solve.
    `floor` is a second grid, whose marks `tiles` gives the names of kinds for. A name is only ever looked up.
    """

    board: list[str] | None = None
    colors: dict[str, str | None] = msgspec.field(default_factory=dict)
    gates: Annotated[list[GateText], msgspec.Meta(max_length=4 * MAX_SIZE)] = msgspec.field(
        default_factory=list
    )
    floor: list[str] | None = None
    tiles: Annotated[dict[str, str], msgspec.Meta(max_length=MAX_SIZE**2)] = msgspec.field(
        default_factory=dict
    )
    level: int | None = None
    date: datetime.date | None = None
    par: Annotated[int, msgspec.Meta(ge=1, le=9999)] | None = None

    def __post_init__(self) -> None:
        drawn = self.board is not None or self.colors or self.gates
        if self.level is not None and not 1 <= self.level <= LEVEL_COUNT:
            raise BadInput(
                f"there is no level {quote(self.level)}; they run from 1 to {LEVEL_COUNT}", place="level"
            )
        if self.level is not None and (drawn or self.date):
            raise BadInput("give either a level or a board or date, not both", place="level")
        if self.board is None and (self.floor is not None or self.tiles):
            raise BadInput("tiles need a board to lie on", place="tiles" if self.floor is None else "floor")
        if drawn:
            _read_floor(self, read_level(self))

    def _named_options(self) -> Iterator[tuple[str, str, str]]:
        return (("tiles", name, f"tiles.{mark}") for mark, name in self.tiles.items())


def read_level(text: CoffeeScenario) -> Level:
    """The level that a scenario draws, less its tiles, or `BadInput` naming the first thing wrong with it."""
    rows = [row.strip() for row in text.board or ()]
    cells = _read_board(rows)
    walls = frozenset(cells.pop(WALL, ()))
    colors = {}
    for name, color in text.colors.items():
        crate = pick("crate", name, sorted(cells), "colors")
        colors[crate] = None if color is None else _read_color(color, f"colors.{crate}")
    crates = [
        Block(name, shape_of(each), corner(each), colors.get(name)) for name, each in sorted(cells.items())
    ]
    gates = [_read_gate(gate, f"gates[{index}]") for index, gate in enumerate(text.gates)]
    level = Level(len(rows[0]), len(rows), tuple(crates), tuple(gates), walls)
    for place, cause in faults(level):
        raise BadInput(cause, place=place)
    return level


def read_tiles(text: CoffeeScenario, level: Level, kinds: Mapping[str, TileKind]) -> dict[Cell, TileKind]:
    """The tiles that a scenario lays on its level, given the kinds that there are."""
    legend = {}
    for mark, name in text.tiles.items():
        legend[mark] = kinds[pick("tile", name, kinds, f"tiles.{mark}")]
        if not isinstance(legend[mark], TileKind):
            raise BadInput(f"the mod that adds {quote(name)} must give a TileKind", place=f"tiles.{mark}")
    return {cell: legend[mark] for cell, mark in _read_floor(text, level).items()}


def write_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    """A level and its par as scenario keys."""
    level = puzzle.level
    return {
        "par": puzzle.par,
        "board": level.rows(),
        "colors": {crate.name: crate.color for crate in level.crates if crate.color},
        "gates": [msgspec.to_builtins(gate) for gate in level.gates],
    }


def parse_moves(script: str) -> tuple[Move, ...]:
    """The moves of a script that holds only well-formed drags, such as the solver writes."""
    words = (word.split(":") for word in script.split())
    return tuple(Move(crate, int(column), int(row)) for _, crate, column, row in words)


def _read_board(rows: list[str]) -> dict[str, list[Cell]]:
    if not rows or not rows[0]:
        raise BadInput("the board is empty; give its rows, top first", place="board")
    if len(rows) > MAX_SIZE or len(rows[0]) > MAX_SIZE:
        size = f"{len(rows[0])} by {len(rows)}"
        raise BadInput(f"the board is {size}; the limit is {MAX_SIZE} by {MAX_SIZE}", place="board")
    cells: dict[str, list[Cell]] = {}
    for row, marks in enumerate(rows):
        if len(marks) != len(rows[0]):
            cause = f"this row is {len(marks)} wide and the first is {len(rows[0])}"
            raise BadInput(cause, place=f"board[{row}]")
        for column, mark in enumerate(marks):
            if mark == WALL or mark in CRATE_NAMES:
                cells.setdefault(mark, []).append((column, row))
            elif mark != FLOOR:
                cause = f"{quote(mark)} in column {column} is not a crate's letter, '{FLOOR}' or '{WALL}'"
                raise BadInput(cause, place=f"board[{row}]")
    return cells


def _read_floor(text: CoffeeScenario, level: Level) -> dict[Cell, str]:
    """The mark in each cell that has a tile. Walls and crates may be left in, as in a copy of the board."""
    for mark in text.tiles:
        if len(mark) != 1 or mark in (FLOOR, WALL):
            cause = f"{quote(mark)} cannot mark a tile; use one character other than '{FLOOR}' and '{WALL}'"
            raise BadInput(cause, place="tiles")
    if text.floor is None:
        if text.tiles:
            raise BadInput("give a 'floor' too: the board's grid, with these marks in it", place="tiles")
        return {}
    if len(text.floor) != level.height:
        cause = f"it has {counted(len(text.floor), 'row')} and the board has {level.height}"
        raise BadInput(cause, place="floor")
    found = {}
    for row, (written, above) in enumerate(zip(text.floor, level.rows(), strict=True)):
        marks, place = written.strip(), f"floor[{row}]"
        if len(marks) != level.width:
            raise BadInput(f"this row is {len(marks)} wide and the board is {level.width}", place=place)
        for column, mark in enumerate(marks):
            if mark in text.tiles and above[column] == WALL:
                raise BadInput(f"the tile in column {column} is under a wall", place=place)
            if mark in text.tiles:
                found[column, row] = mark
            elif mark not in (FLOOR, above[column]):
                cause = f"{quote(mark)} in column {column} is neither '{FLOOR}' nor a mark that 'tiles' names"
                raise BadInput(cause, place=place)
    return found


def _read_color(name: str, place: str) -> str:
    return COLOR_ALIASES.get(fold(name)) or pick("colour", name, COLORS, place)


def _read_gate(text: GateText, place: str) -> Opening:
    side = SIDE_ALIASES.get(fold(text.side)) or pick("side", text.side, SIDES, f"{place}.side")
    return Opening(_read_color(text.color, f"{place}.color"), side, text.start, text.length)
