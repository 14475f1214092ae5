"""A level that is drawn in part. The drawing is the idea, and the generator packs crates around it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase

from game.engine.rng import Rng
from game.rules.coffee.level import COLORS, Block, Level, Opening, Shape
from game.rules.coffee.moves import docks
from game.solvers.coffee import tweaks


@dataclass(frozen=True, slots=True)
class Idea:
    """The crates and gates of `drawing` stay as they are, but for the `loose` crates, which may be slid about.

    Up to so many `crates` and `blockers` of these `shapes` are added, the last `on_axis` of them on an axis.
    The generator settles for its nearest miss once it has searched `effort` positions.
    """

    name: str
    note: str
    par: int
    drawing: Level
    shapes: tuple[Shape, ...] = ()
    crates: int = 0
    blockers: int = 0
    on_axis: int = 0
    loose: str = ""
    effort: int = 8_000_000

    def sketch(self, rng: Rng) -> Level | None:
        """The drawing with some of its crates added."""
        level = self.drawing
        for _ in range(rng.between(0, 2 * (self.crates + self.blockers))):
            level = self._refill(level, rng, adding=True) or level
        return tweaks.sound(level)

    def mutate(self, level: Level, rng: Rng) -> Level | None:
        """A neighbour of a level that has the same drawing."""
        fixed: set[str | Opening] = {*(crate.name for crate in self.drawing.crates), *self.drawing.gates}
        changed: Level | None = level
        match rng.below(8):
            case 0 | 1:
                changed = self._refill(level, rng, adding=True)
            case 2:
                changed = self._refill(level, rng, adding=False)
            case 3:
                changed = self._refill(level, rng, adding=False)
                changed = changed and self._refill(changed, rng, adding=False)
            case 4:
                changed = tweaks.move_gate(level, fixed, rng)
            case 5:
                changed = rng.choice((tweaks.trade_colors, tweaks.move_crate))(level, fixed, rng)
            case _:
                changed = tweaks.shuffle(level, fixed - set(self.loose), rng)
        return tweaks.sound(changed)

    def plainer(self, level: Level) -> Iterator[Level]:
        """The level without its axes, without its ice, and without its locks, where it has them."""
        for stripped in (
            tuple(replace(crate, axis=None) for crate in level.crates),
            tuple(replace(crate, ice=0) for crate in level.crates),
            tuple(replace(crate, key=None) for crate in level.crates),
        ):
            if stripped != level.crates and self.shapes:
                yield replace(level, crates=stripped)

    def _refill(self, level: Level, rng: Rng, adding: bool) -> Level | None:
        """Adds one of the missing crates, or puts a new one in the place of one that was added."""
        names = [name for name in ascii_uppercase if not self.drawing.crate(name)][
            : self.crates + self.blockers
        ]
        missing = [name for name in names if not level.crate(name)]
        present = [name for name in names if name not in missing]
        if not names:
            return None
        name = rng.choice((missing or present) if adding else (present or missing))
        index = names.index(name)
        color = rng.choice(COLORS) if index < self.crates else None
        crate = Block(name, (), (0, 0), color, "across" if len(names) - index <= self.on_axis else None)
        grown = tweaks.placed(level, crate, self.shapes, rng)
        if grown is None:
            return None
        colors = {each.color for each in grown.crates}
        grown = replace(grown, gates=tuple(gate for gate in grown.gates if gate.color in colors))
        if color is None or grown.gates_of(color):
            return grown if color is None or docks(grown, grown.crate(name) or crate) else None
        return tweaks.with_gate(grown, color, rng)
