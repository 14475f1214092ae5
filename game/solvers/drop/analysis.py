"""Goes through a recorded game and finds its costliest placements."""

from collections.abc import Iterable

from game.components.drop.events import LockScored, PieceLocked
from game.components.drop.modern_events import Edited
from game.components.rounds import RoundEnded
from game.engine.match import Match
from game.engine.timeline import Timeline
from game.engine.world import World
from game.rules.drop.pieces import GARBAGE
from game.solvers.drop.coach import Mistake, Turn, costliest, review, reviewer
from game.solvers.drop.hands import within_reach
from game.solvers.drop.mistakes import Puzzle, puzzle_of
from game.solvers.drop.reading import position_of, rules_of
from game.solvers.drop.rows import rows_of
from game.solvers.drop.ruleset import SPIN_NAMES, Placement, Ruleset
from game.solvers.drop.school.openers import recognised
from game.solvers.drop.search import Searcher
from game.solvers.slices import Work

# What playing one tick of one world costs, in nodes.
TICK_COST = 12
REACH_COST = 500
# Eight rows: a longer way from one empty well to the next was not planned as a perfect clear.
LONGEST_PLAN = 20
RACES = frozenset({"sprint", "dig"})


def coaching_rules(world: World) -> Ruleset:
    """The rules as a person meets them now. In a race only rows count, so spins are not worth building."""
    return rules_of(world, spins=not RACES & world.blueprint.mode.labels, gravity=True)


class Analysis:
    """Reviews one seat of a timeline. It plays the commands in worlds of its own, so the timeline stays put."""

    def __init__(self, timeline: Timeline, seat: int = 0) -> None:
        self.progress = 0.0
        self.placements = 0
        self.mistakes: list[Mistake] = []
        """All of them, and not only the costliest."""
        self.opener = ""
        """The first known opener that was played."""
        self._scenes: dict[int, tuple[Searcher, list[str]]] = {}
        self._opening: list[Placement] = []
        self._batches, self._length = dict(timeline.batches), timeline.length
        self._match = Match(timeline.blueprint)
        self._world = self._match.worlds[seat]
        self.rules = coaching_rules(self._world)

    def run(self) -> Work[list[Mistake]]:
        """The costliest placements, in the order played."""
        world, rows = self._world, list[str]()
        searcher = reviewer(self.rules)
        position, appeared = None, 0
        for now in range(self._length):
            if self._match.over:
                break
            if position is None and world.elapsed >= 0:
                position, appeared = position_of(world, self.rules), now
                rows = rows_of(world) if position else rows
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
                    self.mistakes.append(mistake)
                    self._scenes[turn.number] = searcher, rows
                self._excuse(turn, rows)
            if any(isinstance(event, PieceLocked | Edited | RoundEnded) for event in world.emitted):
                position = None
        self.progress = 1.0
        return costliest(self.mistakes)

    def puzzles(self, mistakes: Iterable[Mistake]) -> Work[list[Puzzle]]:
        """The puzzles of some of its mistakes. Not every one makes a puzzle."""
        found = []
        for mistake in mistakes:
            (searcher, rows), number = self._scenes[mistake.turn.number], mistake.turn.number
            found.append(
                (yield from puzzle_of(searcher, mistake, rows, f"{self._world.mode.title}, piece {number}"))
            )
        return [puzzle for puzzle in found if puzzle]

    def _excuse(self, turn: Turn, rows: list[str]) -> None:
        """The review looks too few pieces ahead to see the point of an opener, or of a perfect clear from nothing."""
        if not turn.position.board:
            self._opening = []
        elif not 0 < len(self._opening) < LONGEST_PLAN:
            self._opening = []
            return
        risen = sum(GARBAGE in row for row in rows) * self.rules.grid.stride
        self._opening.append(turn.played._replace(cells=turn.played.cells >> risen))
        name, followed = recognised(self.rules, self._opening)
        self.opener = self.opener or name
        if (
            followed == len(self._opening)
            or not self.rules.grid.clear(turn.position.board | turn.played.cells)[0]
        ):
            first = turn.number - len(self._opening)
            self.mistakes = [each for each in self.mistakes if each.turn.number <= first]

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
