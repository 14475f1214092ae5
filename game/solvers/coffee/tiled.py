"""A level with tiles or step rules, for `WideSearch`.

What a step does on an empty floor is asked of the rules once and remembered. Other crates only cut it short.
"""

from game.rules.coffee.level import STEPS, Cell, Level, Move, cells_at
from game.rules.coffee.moves import docks
from game.rules.coffee.steps import Mover
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.wide_search import WideSearch

Covers = tuple[int, ...]
"""The cells that each crate covers, as bits; none once it is served."""

Legs = dict[int, list[list[int]]]
"""For one crate, by what it covers: what it covers along each step that it can take from there."""


def search_for(level: Level, budget: Budget) -> Search | WideSearch[Covers]:
    """The fastest search that is right for a level."""
    return Search(level, budget) if level.is_plain else WideSearch(TiledMaze(level), budget)


class TiledMaze:
    """The positions that the level's own rules allow."""

    effort = 1
    complete = True
    one_at_a_time = True

    def __init__(self, level: Level) -> None:
        self._level = level
        self._floor = {(x, y) for x in range(level.width) for y in range(level.height)} - level.walls
        self._spots: list[dict[int, Cell]] = [{} for _ in level.crates]
        self._colored = [index for index, crate in enumerate(level.crates) if crate.color is not None]
        self._docks = [
            {
                self._cover(index, spot)
                for spot in docks(crate.shape, level.gate(crate.color), level.width, level.height)
                if min(spot) >= 0
            }
            for index, crate in enumerate(level.crates)
        ]
        self._tables: dict[tuple[bool, ...], list[tuple[Mover, Legs]]] = {}
        # Otherwise a crate may be worth keeping: to stop another's slide, or because a rule asks who is left.
        self._serves_at_once = not level.rules and not any(kind.carries for _, kind in level.tiles)
        self.start = tuple(self._cover(index, crate.spot) for index, crate in enumerate(level.crates))
        self.bytes_per_state = 400 + 8 * len(level.crates)

    def children(self, state: Covers) -> list[Covers]:
        """The position after each drag."""
        found: list[Covers] = []
        taken, tables = sum(state), self._tables_for(state)
        for index, cover in enumerate(state):
            if not cover:
                continue
            before, rest = state[:index], state[index + 1 :]
            ends = self._ends(index, cover, taken - cover, *tables[index])
            if not self._docks[index].isdisjoint(ends):
                if self._serves_at_once:
                    return [(*before, 0, *rest)]
                found.append((*before, 0, *rest))
            found += [(*before, end, *rest) for end in ends if end not in self._docks[index]]
        return found

    def orders(self, state: Covers) -> int:
        """The crates still to be served."""
        return len(self._colored) - state.count(0)

    def move(self, state: Covers, child: Covers) -> Move:
        """The drag between two positions. A serve goes to the nearest of the gate's spots."""
        index = next(index for index, cover in enumerate(state) if cover != child[index])
        ends = self._ends(index, state[index], sum(state) - state[index], *self._tables_for(state)[index])
        end = child[index] or next(end for end in ends if end in self._docks[index])
        return Move(self._level.crates[index].name, *self._spots[index][end])

    def _ends(self, index: int, cover: int, others: int, mover: Mover, legs: Legs) -> list[int]:
        """Everywhere else that a crate can come to rest, nearest first. This is the hot loop."""
        seen, queue = {cover}, [cover]
        for here in queue:
            if here not in legs:
                steps = (mover.leg(self._spots[index][here], step) for step in STEPS)
                legs[here] = [[self._cover(index, spot) for spot in leg] for leg in steps if leg]
            for leg in legs[here]:
                end = here
                for onward in leg:
                    if onward & others:
                        break
                    end = onward
                if end not in seen:
                    seen.add(end)
                    queue.append(end)
        return queue[1:]

    def _tables_for(self, state: Covers) -> list[tuple[Mover, Legs]]:
        """A step rule may ask which crates are left, so each set of them then has tables of its own."""
        left = tuple(map(bool, state)) if self._level.rules else ()
        if left not in self._tables:
            level = self._level
            for crate, is_left in zip(self._level.crates, left, strict=False):
                level = level if is_left else level.without(crate.name)
            self._tables[left] = [(Mover(level, crate, self._floor), {}) for crate in self._level.crates]
        return self._tables[left]

    def _cover(self, index: int, spot: Cell) -> int:
        cells = cells_at(self._level.crates[index].shape, spot)
        cover = sum(1 << row * self._level.width + column for column, row in cells)
        self._spots[index][cover] = spot
        return cover
