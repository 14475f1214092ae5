"""A level as big integers, so that one flood fill moves every crate at once.

Each crate owns a *lane* of bits, one bit for each spot where it could stand, laid out in rows with a blank
column and a blank row as a fence. A *place* is the index of such a bit: it names a crate and a spot together.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache

from game.rules.coffee.level import Block, Level, Move, size_of
from game.rules.coffee.moves import docks

Places = Sequence[int]


class Bitboard:
    """Look-up tables for one level, each indexed by place. A crate on an axis has places only on its line.

    `allows[place]` holds the places that the other crates may take while that one is taken.
    `codes[place]` adds up, over a position, to a key that is exact but blind to which of two twins stands where.
    Every key is below `key_limit`.
    """

    def __init__(self, level: Level) -> None:
        self.stride = level.width + 1
        self.goals = 0
        self.colored = 0
        self.owners: list[tuple[str, int]] = []
        self.lanes: list[int] = []
        start = []
        covers: dict[int, list[int]] = {}
        for crate in level.crates:
            start.append(len(self.owners) + self._index(*crate.spot))
            covers |= self._add_lane(level, crate)
        self.start: Places = tuple(start)
        self.bits = [1 << place for place in range(len(self.owners))]
        self.allows = self._compatibility(covers)
        self.codes, self.key_limit = self._coding(level, covers)
        homes = {crate.name: place for crate, place in zip(level.crates, start, strict=True)}
        self._orders = level.orders
        self._holds = [
            (crate.ice, self.lanes[homes[crate.key]] if crate.key else 0, self.elsewhere(homes[crate.name]))
            for crate in level.crates
            if crate.ice or crate.key
        ]

    def _index(self, column: int, row: int) -> int:
        return row * self.stride + column

    def _add_lane(self, level: Level, crate: Block) -> dict[int, list[int]]:
        """Appends the crate's lane and returns the cells covered from each place that misses the walls."""
        base = len(self.owners)
        wide, tall = size_of(crate.shape)
        size = (level.height - tall + 2) * self.stride
        lane = ((1 << size) - 1) << base
        self.owners += [(crate.name, base)] * size
        self.lanes += [lane] * size
        offsets = [self._index(*cell) for cell in crate.shape]
        walls = {self._index(*cell) for cell in level.walls}
        columns = crate.spot[:1] if crate.axis == "down" else range(level.width - wide + 1)
        covers = {}
        for row in crate.spot[1:] if crate.axis == "across" else range(level.height - tall + 1):
            for column in columns:
                index = row * self.stride + column
                cells = [index + offset for offset in offsets]
                if walls.isdisjoint(cells):
                    covers[base + index] = cells
        for spot in docks(level, crate):
            self.goals |= 1 << (base + self._index(*spot))
        if crate.color is not None:
            self.colored |= lane
        return covers

    def _coding(self, level: Level, covers: dict[int, list[int]]) -> tuple[list[int], int]:
        """Gives each set of twins one digit of the key. Keys are most of a search's memory, so it is a small one.

        Ice and locks do not tell twins apart: a crate that they hold is the one that stands where it began.
        """
        keys = {crate.key for crate in level.crates}
        kind_of: dict[str, Hashable] = {
            crate.name: crate.name if crate.name in keys else (crate.shape, crate.color, crate.axis)
            for crate in level.crates
        }
        by_spot: dict[Hashable, dict[int, list[int]]] = {}
        for place in covers:
            name, base = self.owners[place]
            by_spot.setdefault(kind_of[name], {}).setdefault(place - base, []).append(place)
        codes, limit, counts = [0] * len(self.owners), 1, Counter(kind_of.values())
        for kind, spots in by_spot.items():
            digits, radix = _digits(len(spots), counts[kind])
            for digit, places in zip(digits, spots.values(), strict=True):
                for place in places:
                    codes[place] = digit * limit
            limit *= radix
        return codes, limit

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

    def elsewhere(self, place: int) -> int:
        """The other places of the crate at a place."""
        return self.lanes[place] ^ self.bits[place]

    def unheld(self, occupied: int) -> int:
        """Every place but those that ice or a lock keeps a crate from, given the crates that are left."""
        free = -1
        if self._holds:
            served = self._orders - (occupied & self.colored).bit_count()
            for ice, key, elsewhere in self._holds:
                if served < ice or occupied & key:
                    free &= ~elsewhere
        return free

    def reach(self, places: Places, occupied: int, free: int) -> int:
        """Every place among `free` that one drag can reach, the present ones included."""
        allows, stride = self.allows, self.stride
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


@cache
def _digits(spots: int, twins: int) -> tuple[list[int], int]:
    """A number for each spot, such that no two sets of up to `twins` spots have one sum; and a bound on the sums.

    A bit for each spot would do. For a few twins, the sums of the spots' first few powers take less room.
    """
    digits, radix = [0] * spots, 1
    for power in range(1, twins + 1):
        digits = [digit + number**power * radix for number, digit in enumerate(digits, 1)]
        radix *= twins * spots**power + 1
        if radix > 1 << spots:
            return [1 << spot for spot in range(spots)], 1 << spots
    return digits, radix
