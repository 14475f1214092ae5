"""Changing a level by hand. What these give may be half drawn; `faults` says what it still lacks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from game.engine.errors import BadInput
from game.rules.coffee.faults import overlap, wall_length
from game.rules.coffee.level import AXES, FLOOR, WALL, Block, Cell, Level, Opening, corner, shape_of
from game.rules.coffee.moves import flood

NAMES = ascii_uppercase + ascii_lowercase + digits
THICKEST_ICE = 9


def level_of(keys: Mapping[str, Any]) -> Level:
    """The reverse of `write_level`, which checks nothing."""
    rows, cells = keys["board"], dict[str, list[Cell]]()
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            cells.setdefault(mark, []).append((column, row))
    cells.pop(FLOOR, None)
    walls = frozenset(cells.pop(WALL, ()))
    colors, axes, ice, locks = (keys.get(key, {}) for key in ("colors", "axis", "ice", "keys"))
    crates = (
        Block(
            name,
            shape_of(at),
            corner(at),
            colors.get(name),
            axes.get(name),
            ice.get(name, 0),
            locks.get(name),
        )
        for name, at in sorted(cells.items())
    )
    gates = tuple(Opening(**gate) for gate in keys.get("gates", ()))
    return Level(len(rows[0]), len(rows), tuple(crates), gates, walls)


def rim_of(level: Level) -> dict[Cell, tuple[str, int]]:
    """The cells just outside the floor, each with its side and its place along that."""
    across, down = range(level.width), range(level.height)
    return {
        **{(column, -1): ("N", column) for column in across},
        **{(level.width, row): ("E", row) for row in down},
        **{(column, level.height): ("S", column) for column in across},
        **{(-1, row): ("W", row) for row in down},
    }


def crate_at(level: Level, cell: Cell) -> Block | None:
    """The crate that covers a cell."""
    return next((crate for crate in level.crates if cell in crate.cells), None)


def painted(level: Level, color: str | None, stroke: Sequence[Cell]) -> Level:
    """On the rim a stroke is a gate, and on the floor a crate. One that starts on a crate dyes it and adds to it."""
    if stroke[0] in (rim := rim_of(level)):
        if color is None:
            raise BadInput("a blocker is never served, so it has no gate")
        side = rim[stroke[0]][0]
        along = [rim[cell][1] for cell in (stroke[0], *stroke) if cell in rim and rim[cell][0] == side]
        first, last = sorted((along[0], along[-1]))
        return _with_gate(level, Opening(color, side, first, last - first + 1))
    if stroke[0] in level.walls:
        raise BadInput("a wall is in the way; erase it first")
    crate = crate_at(level, stroke[0]) or Block(_spare_name(level), ((0, 0),), stroke[0])
    room = {*crate.cells, *level.free_cells().intersection(stroke)}
    return level.with_crate(_over(replace(crate, color=color), flood(stroke[0], room.__contains__)))


def walled(level: Level, stroke: Sequence[Cell]) -> Level:
    """Walls take the place of whatever was on those cells of the floor."""
    cells = set(stroke) - rim_of(level).keys()
    return replace(erased(level, cells), walls=level.walls | cells)


def erased(level: Level, stroke: Iterable[Cell]) -> Level:
    """A gate goes whole. A crate loses only those cells, and falls into several if they held it together."""
    cells, rim, before = set(stroke), rim_of(level), level
    hit = {_gate_at(level, *rim[cell]) for cell in cells & rim.keys()}
    level = replace(
        level, walls=level.walls - cells, gates=tuple(each for each in level.gates if each not in hit)
    )
    for crate in [crate for crate in level.crates if cells.intersection(crate.cells)]:
        level = level.without(crate.name)
        for number, part in enumerate(_parts(set(crate.cells) - cells)):
            level = level.with_crate(
                _over(replace(crate, name=_spare_name(level, before) if number else crate.name), part)
            )
    names = {crate.name for crate in level.crates}
    return replace(
        level, crates=tuple(each if each.key in names else replace(each, key=None) for each in level.crates)
    )


def moved(level: Level, start: Cell, end: Cell) -> Level:
    """Carries a crate, a wall or a gate, over anything, to wherever there is room for it."""
    rim = rim_of(level)
    if start in rim and (gate := _gate_at(level, *rim[start])):
        if end not in rim:
            raise BadInput("a gate stays on the rim")
        side, along = rim[end]
        first = min(along - (rim[start][1] - gate.start), wall_length(level, side) - gate.length)
        there, others = replace(gate, side=side, start=max(first, 0)), erased(level, [start])
        if gate.length > wall_length(level, side) or any(overlap(there, each) for each in others.gates):
            raise BadInput("there is no room for the gate there")
        return _with_gate(others, there)
    if crate := crate_at(level, start):
        crate = crate.at((crate.spot[0] + end[0] - start[0], crate.spot[1] + end[1] - start[1]))
        if not level.without(crate.name).free_cells().issuperset(crate.cells):
            raise BadInput("there is no room for the crate there")
        return level.with_crate(crate)
    if start in level.walls and end in level.free_cells():
        return replace(level, walls=level.walls - {start} | {end})
    return level


def with_next_axis(level: Level, stroke: Sequence[Cell]) -> Level:
    """A drag gives the crate that way to slide. A click gives it the next, and after the last none."""
    crate, order = _crate_under(level, stroke[0]), [*AXES, None]
    across, down = (abs(last - first) for first, last in zip(stroke[0], stroke[-1], strict=True))
    axis = order[down > across] if across or down else order[(order.index(crate.axis) + 1) % len(order)]
    return level.with_crate(replace(crate, axis=axis))


def with_more_ice(level: Level, cell: Cell) -> Level:
    """One more layer, or none once it could never thaw."""
    crate = _crate_under(level, cell)
    if not (most := min(level.without(crate.name).orders, THICKEST_ICE)) and not crate.ice:
        raise BadInput("ice thaws as other crates are served, so draw another first")
    return level.with_crate(replace(crate, ice=crate.ice + 1 if crate.ice < most else 0))


def with_lock(level: Level, start: Cell, end: Cell) -> Level:
    """Locks the first crate until the second is served. On one crate alone, it takes the lock off."""
    locked, key = _crate_under(level, start), crate_at(level, end)
    if key is None or key is locked:
        return level.with_crate(replace(locked, key=None))
    if key.color is None:
        raise BadInput("a blocker is never served, so it cannot carry a key")
    return level.with_crate(replace(locked, key=key.name))


def resized(level: Level, width: int, height: int) -> Level:
    """The floor grows and shrinks at the right and the bottom. What no longer fits is cut off."""
    floor = ((column, row) for column in range(level.width) for row in range(level.height))
    level = erased(level, (cell for cell in floor if cell[0] >= width or cell[1] >= height))
    level = replace(level, width=width, height=height)
    cut = (
        replace(each, length=min(each.length, wall_length(level, each.side) - each.start))
        for each in level.gates
    )
    return replace(level, gates=tuple(gate for gate in cut if gate.length > 0))


def _with_gate(level: Level, gate: Opening) -> Level:
    return replace(level, gates=(*(each for each in level.gates if not overlap(each, gate)), gate))


def _gate_at(level: Level, side: str, along: int) -> Opening | None:
    return next((gate for gate in level.gates if gate.side == side and along in gate.span), None)


def _crate_under(level: Level, cell: Cell) -> Block:
    if (crate := crate_at(level, cell)) is None:
        raise BadInput("this goes on a crate, so start on one")
    return crate


def _over(crate: Block, cells: Iterable[Cell]) -> Block:
    cells = list(cells)
    return replace(crate, shape=shape_of(cells), spot=corner(cells))


def _parts(cells: set[Cell]) -> Iterator[set[Cell]]:
    while cells:
        yield (part := set(flood(min(cells), cells.__contains__)))
        cells = cells - part


def _spare_name(*levels: Level) -> str:
    for name in NAMES:
        if not any(level.crate(name) for level in levels):
            return name
    raise BadInput(f"a level has at most {len(NAMES)} crates")
