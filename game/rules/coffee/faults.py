"""What can be wrong with a level, in words for the person who drew it."""

from collections.abc import Iterator
from itertools import combinations

from game.engine.errors import counted
from game.rules.coffee.level import Block, Level, Opening, Shape
from game.rules.coffee.moves import breadth, docks, flood, on_gate

Fault = tuple[str, str]
"""The scenario key to look at, and the cause."""


def faults(level: Level) -> Iterator[Fault]:
    """Everything that makes the level unplayable on sight. Whether it has a solution takes a search."""
    for crate in level.crates:
        if not is_joined(crate.shape):
            yield "board", f"crate {crate.name} is split: its cells must join edge to edge"
        if crate.key == crate.name:
            yield f"keys.{crate.name}", f"crate {crate.name} cannot carry its own key; name another crate"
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
            colors = (
                f"two {first.color}" if first.color == second.color else f"{first.color} and {second.color}"
            )
            yield f"gates[{index}]", f"the {colors} gates overlap on side {first.side}"


def _serving_faults(level: Level, crate: Block) -> Iterator[Fault]:
    gates = level.gates_of(crate.color)
    if not gates:
        yield "gates", f"crate {crate.name} is {crate.color}, but there is no {crate.color} gate"
    elif not docks(level, crate):
        gate = gates[0]
        yield (
            f"gates[{level.gates.index(gate)}]",
            f"the {gate.color} gate is too narrow: its length is {gate.length} "
            f"and crate {crate.name} needs {breadth(crate.shape, gate.side)}"
            + ", and it fits no other"
            * (len(gates) > 1),
        )
    elif on_gate(level, crate):
        yield "board", f"crate {crate.name} starts on its own gate; move the crate or the {crate.color} gate"


def never_freed(level: Level) -> set[str]:
    """The crates whose ice or lock would outlast the level, even if nothing ever stood in anything's way."""
    held, served = {crate.name: crate for crate in level.crates}, set[str | None]()
    while freed := [
        crate
        for crate in held.values()
        if crate.ice <= len(served) and (not crate.key or crate.key in served)
    ]:
        served.update(crate.name for crate in freed if crate.color)
        held = {name: crate for name, crate in held.items() if crate not in freed}
    return set(held)


def hopeless(level: Level) -> Fault | None:
    """Why a level that can be played can never be won, where that shows without a search."""
    held = never_freed(level)
    for crate in level.crates:
        if crate.color and crate.name in held:
            return _why_held(level, crate, held)
        if crate.color and crate.axis:
            fixed = int(crate.axis == "across")
            if all(dock[fixed] != crate.spot[fixed] for dock in docks(level, crate)):
                cause = (
                    f"crate {crate.name} only slides {crate.axis}, which takes it to no {crate.color} gate"
                )
                return f"axis.{crate.name}", cause
    return None


def _why_held(level: Level, crate: Block, held: set[str]) -> Fault:
    """Follows the keys to the first cause."""
    chain = [crate.name]
    while (key := level.crate(crate.key or "")) and (key.name in held or not key.color):
        if not key.color:
            return (
                f"keys.{crate.name}",
                f"{crate.name} waits for {key.name}, which has no colour and is never served",
            )
        if key.name in chain:
            circle = chain[chain.index(key.name) :]
            return (
                f"keys.{crate.name}",
                f"{', '.join(circle[:-1])} and {circle[-1]} wait for each other's keys",
            )
        crate = key
        chain.append(key.name)
    free = sum(each.color is not None and each.name not in held for each in level.crates)
    return (
        f"ice.{crate.name}",
        f"{crate.name} thaws after {counted(crate.ice, 'order')}, and {free} can come first",
    )
