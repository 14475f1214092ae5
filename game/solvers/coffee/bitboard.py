"""A level as big integers, so that one flood fill moves every crate at once.

Each crate owns a *lane* of bits, one bit for each spot where it could stand, laid out in rows with a blank
column and a blank row as a fence. A *place* is the index of such a bit: it names a crate and a spot together.
"""

from game.rules.coffee.level import Block, Level, Move, size_of
from game.rules.coffee.moves import docks

Places = tuple[int, ...]


class Bitboard:
    """Look-up tables for one level, each indexed by place.

    `allows[place]` holds the places that the other crates may take while that one is taken.
    `codes[place]` adds up, over a position, to a key that is exact but blind to which of two twins
    (crates of one shape and colour) stands where.
    """

    def __init__(self, level: Level) -> None:
        self.stride = level.width + 1
        self.goals = 0
        self.colored = 0
        self.owners: list[tuple[str, int]] = []
        self.lanes: list[int] = []
        self.codes: list[int] = []
        start = []
        covers: dict[int, list[int]] = {}
        kinds = list(dict.fromkeys((crate.shape, crate.color) for crate in level.crates))
        for crate in level.crates:
            base = len(self.owners)
            start.append(base + self._index(*crate.spot))
            covers |= self._add_lane(level, crate, kinds.index((crate.shape, crate.color)) + 1, len(kinds))
        self.start: Places = tuple(start)
        self.bits = [1 << place for place in range(len(self.owners))]
        self.allows = self._compatibility(covers)

    def _index(self, column: int, row: int) -> int:
        return row * self.stride + column

    def _add_lane(self, level: Level, crate: Block, kind: int, kinds: int) -> dict[int, list[int]]:
        """Appends the crate's lane and returns the cells covered from each place that misses the walls."""
        base = len(self.owners)
        wide, tall = size_of(crate.shape)
        size = (level.height - tall + 2) * self.stride
        lane = ((1 << size) - 1) << base
        self.owners += [(crate.name, base)] * size
        self.lanes += [lane] * size
        self.codes += [0] * size
        offsets = [self._index(*cell) for cell in crate.shape]
        walls = {self._index(*cell) for cell in level.walls}
        covers = {}
        for row in range(level.height - tall + 1):
            for index in range(row * self.stride, row * self.stride + level.width - wide + 1):
                cells = [index + offset for offset in offsets]
                if walls.isdisjoint(cells):
                    covers[base + index] = cells
                    # No two crates share their first cell, so each cell has room for one kind.
                    self.codes[base + index] = kind << (cells[0] * kinds.bit_length())
        for spot in docks(crate.shape, level.gate(crate.color), level.width, level.height):
            self.goals |= 1 << (base + self._index(*spot))
        if crate.color is not None:
            self.colored |= lane
        return covers

    def _compatibility(self, covers: dict[int, list[int]]) -> list[int]:
        every = 0
        covering: dict[int, int] = {}
        for place, cells in covers.items():
            bit = self.bits[place]
            every |= bit
            for cell in cells:
                covering[cell] = covering.get(cell, 0) | bit
        allows = [0] * len(self.bits)
        for place, cells in covers.items():
            clashes = 0
            for cell in cells:
                clashes |= covering[cell]
            allows[place] = every ^ clashes | every & self.lanes[place]
        return allows

    def key(self, places: Places) -> int:
        """What identifies a position."""
        return sum(self.codes[place] for place in places)

    def occupied(self, places: Places) -> int:
        """The places as bits."""
        return sum(self.bits[place] for place in places)

    def reach(self, places: Places, occupied: int) -> int:
        """Every place that one drag can reach, the present ones included."""
        allows, stride = self.allows, self.stride
        free = -1
        for place in places:
            free &= allows[place]
        before, reach = 0, occupied
        while reach != before:
            before = reach
            reach = (reach << 1 | reach >> 1 | reach << stride | reach >> stride | reach) & free
        return reach

    def move(self, place: int) -> Move:
        """The drag that ends at a place."""
        name, base = self.owners[place]
        row, column = divmod(place - base, self.stride)
        return Move(name, column, row)
