"""Levels to and from the scenario format."""

import datetime
from collections.abc import Collection, Iterator, Mapping
from string import ascii_letters, digits
from typing import Annotated, Any, TypeVar

import msgspec

from game.engine.errors import BadInput, counted, quote
from game.engine.scenario import Scenario
from game.engine.schema import convert, fold, pick
from game.rules.coffee import cars
from game.rules.coffee.faults import faults
from game.rules.coffee.level import (
    ALSO_FLOOR,
    AXES,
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

T = TypeVar("T")

LEVEL_COUNT = 72
CRATE_NAMES = frozenset(ascii_letters + digits)
SIDE_ALIASES = {
    word: side
    for side, words in zip(SIDES, ("north top", "east right", "south bottom", "west left"), strict=True)
    for word in words.split()
}
AXIS_ALIASES = {"horizontal": "across", "vertical": "down"}


Serves = Annotated[int, msgspec.Meta(ge=0, le=9999)]


class GateText(msgspec.Struct):
    """One gate as it is written."""

    color: str
    side: str
    start: Annotated[int, msgspec.Meta(ge=0, le=MAX_SIZE)]
    length: Annotated[int, msgspec.Meta(ge=1, le=MAX_SIZE)]


class CoffeeScenario(Scenario, kw_only=True, frozen=True, omit_defaults=True):
    """A level: a `board` with its `colors` and `gates`, a `level` of the campaign, or the daily one of a `date`.

    A `date` beside a `board` only labels it. `par` is taken on trust, for a board that is slow to solve.
    A `board` that is a sliding-car layout is spelt out as it is read, so `board` is then always a list.
    `floor` is a second grid, whose marks `tiles` gives the names of kinds for. A name is only ever looked up.
    """

    board: list[str] | str | None = None
    colors: dict[str, str | None] = msgspec.field(default_factory=dict)
    gates: Annotated[list[GateText], msgspec.Meta(max_length=4 * MAX_SIZE)] = msgspec.field(
        default_factory=list
    )
    axis: dict[str, Any] = msgspec.field(default_factory=dict)
    ice: dict[str, Any] = msgspec.field(default_factory=dict)
    keys: dict[str, Any] = msgspec.field(default_factory=dict)
    floor: list[str] | None = None
    tiles: Annotated[dict[str, str], msgspec.Meta(max_length=MAX_SIZE**2)] = msgspec.field(
        default_factory=dict
    )
    level: int | None = None
    date: datetime.date | None = None
    par: Annotated[int, msgspec.Meta(ge=1, le=9999)] | None = None

    def __post_init__(self) -> None:
        if isinstance(self.board, str) or (not (self.colors or self.gates) and cars.is_layout(self.board)):
            self._spell_out("".join(self.board or ()))
        for key in ("axis", "ice", "keys"):
            if getattr(self, key) and self.board is None:
                raise BadInput("it needs a 'board' whose crates it names", place=key)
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

    def _spell_out(self, layout: str) -> None:
        """What the scenario says itself of colours, gates and axes goes over what the layout implies."""
        try:
            implied = cars.read_layout(layout)
        except BadInput as error:
            raise error.within(place="board") from None
        names = sorted(implied["axis"])
        for key in ("colors", "axis"):
            implied[key] |= _by_crate(key, getattr(self, key), names)
        implied["gates"] = self.gates or [GateText(**gate) for gate in implied["gates"]]
        for key, value in implied.items():
            msgspec.structs.force_setattr(self, key, value)

    def _named_options(self) -> Iterator[tuple[str, str, str]]:
        return (("tiles", name, f"tiles.{mark}") for mark, name in self.tiles.items())


def read_level(text: CoffeeScenario) -> Level:
    """The level that a scenario draws, less its tiles, or `BadInput` naming the first thing wrong with it."""
    rows = [row.strip() for row in text.board or ()]
    cells = _read_board(rows)
    walls = frozenset(cells.pop(WALL, ()))
    names = sorted(cells)
    colors, axes, ice, keys = (
        _by_crate(key, getattr(text, key), names) for key in ("colors", "axis", "ice", "keys")
    )
    crates = [
        Block(
            name,
            shape_of(cells[name]),
            corner(cells[name]),
            None if colors.get(name) is None else _read_color(colors[name], f"colors.{name}"),
            None if axes.get(name) is None else _read_axis(axes[name], f"axis.{name}"),
            0 if ice.get(name) is None else _read_ice(ice[name], f"ice.{name}"),
            None if keys.get(name) is None else _read_key(keys[name], names, f"keys.{name}"),
        )
        for name in names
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


def write_level(level: Level) -> dict[str, Any]:
    """A position as scenario keys, less any tiles."""
    restraints = {
        "axis": {crate.name: crate.axis for crate in level.crates if crate.axis},
        "ice": {crate.name: crate.ice for crate in level.crates if crate.ice},
        "keys": {crate.name: crate.key for crate in level.crates if crate.key},
    }
    return {
        "board": level.rows(),
        "colors": {crate.name: crate.color for crate in level.crates if crate.color},
        "gates": [msgspec.to_builtins(gate) for gate in level.gates],
        **{key: value for key, value in restraints.items() if value},
    }


def write_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    """A level and its par as scenario keys."""
    return {"par": puzzle.par, **write_level(puzzle.level)}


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
            elif mark not in (FLOOR, ALSO_FLOOR):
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
            elif mark not in (FLOOR, ALSO_FLOOR, above[column]):
                cause = f"{quote(mark)} in column {column} is neither '{FLOOR}' nor a mark that 'tiles' names"
                raise BadInput(cause, place=place)
    return found


def _by_crate(key: str, written: Mapping[str, T], names: Collection[str]) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, value in written.items():
        if found.setdefault(crate := pick("crate", name, names, key), value) != value:
            raise BadInput(f"crate {crate} is given twice, with different values", place=key)
    return found


def _read_axis(value: object, place: str) -> str:
    word = str(value)
    return AXIS_ALIASES.get(fold(word)) or pick("axis", word, AXES, place)


def _read_ice(value: object, place: str) -> int:
    return convert(value, Serves, place=place)


def _read_key(value: object, names: Collection[str], place: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadInput('give the letter of the one crate that carries its key, such as "A"', place=place)
    return pick("crate", str(value), names, place)


def _read_color(name: str, place: str) -> str:
    return COLOR_ALIASES.get(fold(name)) or pick("colour", name, COLORS, place)


def _read_gate(text: GateText, place: str) -> Opening:
    side = SIDE_ALIASES.get(fold(text.side)) or pick("side", text.side, SIDES, f"{place}.side")
    return Opening(_read_color(text.color, f"{place}.color"), side, text.start, text.length)
