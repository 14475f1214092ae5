"""Goes through a recorded game and finds its costliest placements."""

from game.components.drop.events import LockScored, PieceLocked
from game.components.drop.modern_events import Edited
from game.components.versus import RoundEnded
from game.engine.match import Match
from game.engine.timeline import Timeline
from game.engine.world import World
from game.solvers.drop.coach import Mistake, Turn, costliest, review, reviewer
from game.solvers.drop.hands import within_reach
from game.solvers.drop.reading import position_of, rules_of
from game.solvers.drop.ruleset import SPIN_NAMES, Placement, Ruleset
from game.solvers.slices import Work

# What playing one tick of one world costs, in nodes.
TICK_COST = 12
REACH_COST = 500
RACES = frozenset({"sprint", "dig"})


def coaching_rules(world: World) -> Ruleset:
    """The rules as a person meets them now. In a race only rows count, so spins are not worth building."""
    return rules_of(world, spins=not RACES & world.blueprint.mode.labels, gravity=True)


class Analysis:
    """Reviews one seat of a timeline. It plays the commands in worlds of its own, so the timeline stays put."""

    def __init__(self, timeline: Timeline, seat: int = 0) -> None:
        self.progress = 0.0
        self.placements = 0
        self.slips = 0  # all the mistakes, not only those that are kept
        self._batches, self._length = dict(timeline.batches), timeline.length
        self._match = Match(timeline.blueprint)
        self._world = self._match.worlds[seat]
        self.rules = coaching_rules(self._world)

    def run(self) -> Work[list[Mistake]]:
        """The costliest placements, in the order played."""
        world, mistakes = self._world, []
        searcher = reviewer(self.rules)
        position, appeared = None, 0
        for now in range(self._length):
            if self._match.over:
                break
            if position is None and world.elapsed >= 0:
                position, appeared = position_of(world, self.rules), now
                if position and (rules := coaching_rules(world)) is not searcher.rules:
                    searcher = reviewer(rules)
                if position and (position := within_reach(world, self.rules, position)).reachable:
                    yield REACH_COST
            self._match.step(self._batches.get(now, ()))
            self.progress = now / self._length
            yield TICK_COST * len(self._match.worlds)
            played = self._played()
            if position and played:
                self.placements += 1
                turn = Turn(self.placements, appeared, now + 1, position, played)
                if mistake := (yield from review(searcher, turn)):
                    mistakes.append(mistake)
            if any(isinstance(event, PieceLocked | Edited | RoundEnded) for event in world.emitted):
                position = None
        self.progress, self.slips = 1.0, len(mistakes)
        return costliest(mistakes)

    def _played(self) -> Placement | None:
        """The placement that the last tick locked, if it locked a whole piece."""
        events = self._world.emitted
        locked = next((event for event in events if isinstance(event, PieceLocked)), None)
        if locked is None or len(locked.cells) != len(self.rules.pieces[locked.kind].shapes[0].offsets):
            return None
        spin = next((event.spin for event in events if isinstance(event, LockScored)), "none")
        return Placement(
            locked.kind, self.rules.board(locked.cells), SPIN_NAMES.index(spin) * self.rules.spins
        )
