"""What can be wrong with a level, in words for the person who drew it."""

from collections.abc import Iterator
from itertools import combinations

from game.rules.coffee.level import Block, Level, Opening, Shape
from game.rules.coffee.moves import breadth, flood, on_gate

Fault = tuple[str, str]
"""The scenario key to look at, and the cause."""


def faults(level: Level) -> Iterator[Fault]:
    """Everything that makes the level unplayable on sight. Whether it has a solution takes a search."""
    for crate in level.crates:
        if not is_joined(crate.shape):
            yield "board", f"crate {crate.name} is split: its cells must join edge to edge"
    yield from _gate_faults(level)
    if not level.orders:
        yield "colors", "no crate has a colour, so there is nothing to serve"
    for crate in level.crates:
        if crate.color is not None:
            yield from _serving_faults(level, crate)


def is_joined(shape: Shape) -> bool:
    """Whether the cells make one piece."""
    return len(flood(shape[0], set(shape).__contains__)) == len(shape)


def wall_length(level: Level, side: str) -> int:
    """How many cells long one side of the floor is."""
    return level.width if side in "NS" else level.height


def overlap(one: Opening, other: Opening) -> bool:
    """Whether two gates share any of a wall."""
    return one.side == other.side and one.start < other.span.stop and other.start < one.span.stop


def _gate_faults(level: Level) -> Iterator[Fault]:
    for index, gate in enumerate(level.gates):
        room = wall_length(level, gate.side)
        if gate.span.stop > room:
            yield (
                f"gates[{index}]",
                f"the {gate.color} gate runs off the board: it ends at {gate.span.stop - 1} "
                f"and side {gate.side} ends at {room - 1}",
            )
    for (_, first), (index, second) in combinations(enumerate(level.gates), 2):
        if overlap(first, second):
            yield (
                f"gates[{index}]",
                f"the {first.color} and {second.color} gates overlap on side {first.side}",
            )
        elif first.color == second.color:
            yield f"gates[{index}]", f"there are two {first.color} gates; each colour has one"


def _serving_faults(level: Level, crate: Block) -> Iterator[Fault]:
    gate = level.gate(crate.color)
    if gate is None:
        yield "gates", f"crate {crate.name} is {crate.color}, but there is no {crate.color} gate"
    elif (needed := breadth(crate.shape, gate.side)) > gate.length:
        yield (
            f"gates[{level.gates.index(gate)}]",
            f"the {gate.color} gate is too narrow: its length is {gate.length} "
            f"and crate {crate.name} needs {needed}",
        )
    elif on_gate(level, crate):
        yield "board", f"crate {crate.name} starts on its own gate; move the crate or the {gate.color} gate"
