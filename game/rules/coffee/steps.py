"""How a crate's own restraints, tiles and step rules bend a drag. The systems, the hand and the solver all ask here."""

from collections import deque
from collections.abc import Set

from game.engine.errors import counted
from game.rules.coffee.level import STEPS, Block, Cell, Heading, Level, TileKind, cells_at

Path = tuple[Cell, ...]


def ahead(spot: Cell, step: Heading) -> Cell:
    """The spot one step on."""
    return spot[0] + step[0], spot[1] + step[1]


def restraint(crate: Block, way: Heading) -> str:
    """What a crate's own ice, lock or axis has against going so many columns and rows, if anything."""
    if crate.ice:
        return f"It thaws after {counted(crate.ice, 'more order')}"
    if crate.key:
        return "Serve the crate with its key"
    if crate.axis and way[crate.axis == "across"]:
        return "It only slides " + ("left and right" if crate.axis == "across" else "up and down")
    return ""


class Mover:
    """One crate's steps over a level. `free` is the floor that it may cover: by default, what the others leave."""

    def __init__(self, level: Level, crate: Block, free: Set[Cell] | None = None) -> None:
        self._crate = crate
        self._free = level.without(crate.name).free_cells() if free is None else free
        self._tiles = dict(level.tiles)
        self._rules = level.rules
        self._left = frozenset(each.name for each in level.crates)

    def fits(self, spot: Cell) -> bool:
        """Whether there is room for the crate at a spot."""
        return all(cell in self._free for cell in cells_at(self._crate.shape, spot))

    def objection(self, spot: Cell, step: Heading) -> str | None:
        """Why the crate itself, a rule or a tile forbids one step from a spot, if any does."""
        if reason := restraint(self._crate, step):
            return reason
        here, there = self._crate.at(spot), self._crate.at(ahead(spot, step))
        for rule in self._rules:
            if not rule.allows(here, step, self._left):
                return rule.reason
        for kind in self._under(here):
            if kind.lets_out and not kind.lets_out(here, step):
                return kind.reason or f"The {kind.name} holds it"
        for kind in self._under(there):
            if kind.lets_in and not kind.lets_in(there, step):
                return kind.reason or f"The {kind.name} is in the way"
        return None

    def leg(self, spot: Cell, step: Heading | None) -> list[Cell]:
        """The spots of one step and of those that tiles add to it. Tiles carry a crate to no spot twice."""
        spots: list[Cell] = []
        while step and (to := ahead(spot, step)) not in spots and self.fits(to):
            if self.objection(spot, step) is not None:
                break
            spots.append(to)
            spot, step = to, self._carried(self._crate.at(to), step)
        return spots

    def paths(self) -> dict[Cell, Path]:
        """Each spot at which the crate can be let go, with the whole way to where it then comes to rest.

        If any way lets it rest at a spot, that way is taken. Letting go where it is only ever carried past leads
        to a spot that it could have been dragged to, so a solver needs only those.
        """
        start = self._crate.spot
        resting: dict[Cell, Path] = {start: (start,)}
        passing: dict[Cell, Path] = {}
        queue = deque([start])
        while queue:
            here = queue.popleft()
            for leg in filter(None, (self.leg(here, step) for step in STEPS)):
                path = (*resting[here], *leg)
                for spot in leg[:-1]:
                    passing.setdefault(spot, path)
                if leg[-1] not in resting:
                    resting[leg[-1]] = path
                    queue.append(leg[-1])
        return resting | {spot: path for spot, path in passing.items() if spot not in resting}

    def _under(self, crate: Block) -> list[TileKind]:
        return [self._tiles[cell] for cell in crate.cells if cell in self._tiles]

    def _carried(self, crate: Block, step: Heading) -> Heading | None:
        """Of several tiles under a crate, the leftmost that carries it decides, and of those the highest."""
        for kind in self._under(crate):
            if kind.carries and (onward := kind.carries(crate, step)):
                if onward not in STEPS:
                    raise ValueError(f"the tile '{kind.name}' must carry by one of {STEPS}, not {onward!r}")
                return onward
        return None
