"""Our bot at its five levels, and what anything that plays must offer."""

from functools import cache
from itertools import islice
from typing import Protocol

import msgspec

from game.engine import reader
from game.engine.folders import RESOURCES
from game.engine.rng import Rng
from game.engine.schema import fold
from game.solvers.drop.paths import key_path
from game.solvers.drop.position import Position, play
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.drop.search import Searcher
from game.solvers.drop.weights import Weights, style
from game.solvers.slices import Work

LEVELS_FILE = RESOURCES / "bots" / "levels.json"
# A slip is one of the next best placements, so it looks like a person's mistake and not like noise.
SLIP_CHOICES = 4


class Forfeit(Exception):
    """A player cannot go on. The message says why, in words that follow its name."""


class Player(Protocol):
    """Something that chooses placements."""

    name: str
    pace: int  # ticks for each piece, at the least

    def think(self, position: Position) -> Work[Placement | None]:
        """Chooses a reachable placement, or None if there is none. May raise `Forfeit`."""

    def close(self) -> None:
        """Lets go of whatever the player holds."""


class Level(msgspec.Struct, frozen=True):
    """How strong our bot is."""

    name: str
    pace: int
    nodes: int
    depth: int
    style: str
    slips: int = 0  # careless placements in a hundred
    holds: bool = True


class _Levels(msgspec.Struct):
    version: int
    levels: list[Level]


@cache
def levels() -> tuple[Level, ...]:
    """The shipped levels, weakest first."""
    return tuple(reader.load(LEVELS_FILE, _Levels).levels)


def find_level(name: str) -> Level | None:
    """The level with this name, or this number counting from 1."""
    return next((level for at, level in enumerate(levels(), 1) if fold(name) in (level.name, str(at))), None)


def weights_for(rules: Ruleset, name: str = "fighter") -> Weights:
    """A style's weights, unless the rules call for their own, or reward no spins."""
    return style(rules.style or (name if rules.spins else "steady"))


class Bot:
    """Our own player, at the top level unless told otherwise. One seed always plays the same way."""

    def __init__(
        self, rules: Ruleset, level: Level | None = None, seed: int = 0, weights: Weights | None = None
    ) -> None:
        self.level = level or levels()[-1]
        self.name = self.level.name
        self.pace = self.level.pace
        self._rules, self._weights = rules, weights
        self._searcher = Searcher(rules, weights or weights_for(rules, self.level.style))
        self._rng = Rng(seed, "bot")

    def play_under(self, rules: Ruleset) -> None:
        """Takes other rules, as when gravity has quickened."""
        if rules is not self._rules:
            self._rules = rules
            self._searcher = Searcher(rules, self._weights or weights_for(rules, self.level.style))

    def think(self, position: Position) -> Work[Placement | None]:
        """Chooses a placement within the level's budget."""
        level = self.level
        position = position._replace(can_hold=position.can_hold and level.holds)
        moves = (yield from self._searcher.search(position, level.nodes, level.depth)).moves
        if "soft" not in self._rules.actions and position.reachable is None:
            moves = list(islice((move for move in moves if self._needs_no_wait(position, move)), 2)) or moves
        if len(moves) > 1 and self._rng.chance(level.slips, 100):
            slip = self._rng.choice(moves[1 : 1 + SLIP_CHOICES])
            if not play(self._rules, position, slip).over:
                return slip
        return moves[0] if moves else None

    def close(self) -> None:
        """Our bot holds nothing."""

    def _needs_no_wait(self, position: Position, move: Placement) -> bool:
        """Where soft drop is instant, only gravity can bring a piece half way down."""
        start = position.pose if move.piece == position.queue[0] else None
        return "soft" not in (key_path(self._rules, position.board, move, start) or ())
