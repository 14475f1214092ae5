"""A level with tiles or step rules, for `WideSearch`.

What a step does on an empty floor is asked of the rules once and remembered. Other crates only cut it short.
"""

from game.rules.coffee.level import STEPS, Cell, Level, Move, cells_at
from game.rules.coffee.moves import docks
from game.rules.coffee.steps import Mover
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.wide_search import WideSearch

Spots = bytes
"""The number of each crate's spot, counted in reading order from 1; or 0 once it is served."""

Legs = dict[int, list[list[int]]]
"""For one crate, by spot: the spots along each step that it can take from there."""

MOST_TABLES = 64
BYTES = [bytes([number]) for number in range(256)]


def search_for(level: Level, budget: Budget) -> Search | WideSearch[Spots]:
    """The fastest search that is right for a level."""
    return Search(level, budget) if level.is_plain else WideSearch(TiledMaze(level), budget)


class TiledMaze:
    """The positions that the level's own rules allow."""

    effort = 1
    complete = True
    one_at_a_time = True

    def __init__(self, level: Level) -> None:
        self._level = level
        self._cells: list[Cell] = [
            (-1, -1),
            *((x, y) for y in range(level.height) for x in range(level.width)),
        ]
        self._numbers = {cell: number for number, cell in enumerate(self._cells)}
        self._floor = set(self._cells[1:]) - level.walls
        self._covers = [
            [
                0,
                *(
                    sum(1 << y * level.width + x for x, y in cells_at(crate.shape, spot))
                    for spot in self._cells[1:]
                ),
            ]
            for crate in level.crates
        ]
        self._docks = [
            {self._numbers[spot] for spot in docks(level, crate) if self._numbers.get(spot)}
            for crate in level.crates
        ]
        self._orders = level.orders
        self._tables: dict[tuple[bool, ...], list[tuple[Mover, Legs]]] = {}
        self._heeds_serves = bool(level.rules) or any(crate.ice or crate.key for crate in level.crates)
        # Otherwise a crate may be worth keeping: to stop another's slide, or because a rule asks who is left.
        self._serves_at_once = not level.rules and not any(kind.carries for _, kind in level.tiles)
        self.start = bytes(self._numbers[crate.spot] for crate in level.crates)
        self.bytes_per_state = 48 + len(level.crates)

    def children(self, state: Spots) -> list[Spots]:
        """The position after each drag."""
        found: list[Spots] = []
        taken, tables = self._taken(state), self._tables_for(state)
        for index, spot in enumerate(state):
            if not spot:
                continue
            before, rest = state[:index], state[index + 1 :]
            ends = self._ends(index, spot, taken, *tables[index])
            if not self._docks[index].isdisjoint(ends):
                if self._serves_at_once:
                    return [before + BYTES[0] + rest]
                found.append(before + BYTES[0] + rest)
            found += [before + BYTES[end] + rest for end in ends if end not in self._docks[index]]
        return found

    def orders(self, state: Spots) -> int:
        """The crates still to be served."""
        return self._orders - state.count(0)

    def move(self, state: Spots, child: Spots) -> Move:
        """The drag between two positions. A serve goes to the nearest of the gates' spots."""
        index = next(index for index, spot in enumerate(state) if spot != child[index])
        ends = self._ends(index, state[index], self._taken(state), *self._tables_for(state)[index])
        end = child[index] or next(end for end in ends if end in self._docks[index])
        return Move(self._level.crates[index].name, *self._cells[end])

    def _taken(self, state: Spots) -> int:
        return sum(map(list.__getitem__, self._covers, state))

    def _ends(self, index: int, spot: int, taken: int, mover: Mover, legs: Legs) -> list[int]:
        """Everywhere else that a crate can come to rest, nearest first. This is the hot loop."""
        covers = self._covers[index]
        seen, queue, others = {spot}, [spot], taken - covers[spot]
        for here in queue:
            if here not in legs:
                steps = (mover.leg(self._cells[here], step) for step in STEPS)
                legs[here] = [[self._numbers[cell] for cell in leg] for leg in steps if leg]
            for leg in legs[here]:
                end = here
                for onward in leg:
                    if covers[onward] & others:
                        break
                    end = onward
                if end not in seen:
                    seen.add(end)
                    queue.append(end)
        return queue[1:]

    def _tables_for(self, state: Spots) -> list[tuple[Mover, Legs]]:
        """Ice, locks and step rules ask which crates are left, so each set of them then has tables of its own."""
        left = tuple(map(bool, state)) if self._heeds_serves else ()
        if left not in self._tables:
            if len(self._tables) >= MOST_TABLES:
                self._tables.clear()
            level = self._level
            for crate, is_left in zip(self._level.crates, left, strict=False):
                level = level if is_left else level.served(crate.name)
            crates = (level.crate(crate.name) or crate for crate in self._level.crates)
            self._tables[left] = [(Mover(level, crate, self._floor), {}) for crate in crates]
        return self._tables[left]
