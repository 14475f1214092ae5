"""How a person should make a placement: with the keys that they have, and with no finesse fault."""

from collections import deque
from collections.abc import Collection, Iterator

from game.components.drop.modern import AutoShift, LastTurn
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.clock import TICK, thirds
from game.engine.world import World
from game.rules.drop.finesse import SHIFTS, TURNS, footprint, is_straight_drop, shortest_presses
from game.rules.drop.handling import INSTANT
from game.rules.drop.spins import judge_spin
from game.solvers.drop.flight import moment_of
from game.solvers.drop.hands import HALF_WAY, Hands
from game.solvers.drop.movegen import spawn_pose
from game.solvers.drop.paths import Finder
from game.solvers.drop.ruleset import NONE, SPIN_NAMES, Placement, Pose, Ruleset

Presses = tuple[str, ...]
"""Actions to tap, and `left_wall`, `right_wall` and `sink` to hold until the piece stops, and `wait` for gravity."""


def from_here(
    world: World, rules: Ruleset, board: int, goal: Placement, keys: Collection[str]
) -> Presses | None:
    """The presses that take the piece in play to a placement and lock it, or None if none will."""
    now = moment_of(world, rules)
    if world.first(AutoShift):
        way = Hands.of(world, rules, goal.piece, keys).ways(now, HALF_WAY, goal.cells).get(goal.cells)
        ending = "hard" if "hard" in keys else "sink" if "soft" in keys else "wait"
        return way and (*way.presses, ending)
    return _Directions(world, rules, board, goal, keys).presses(now.pose, _spin_so_far(world))


def _spin_so_far(world: World) -> int:
    """What the piece in play would earn by locking where it is."""
    for entity, piece in world.all(ActivePiece):
        if (last := world.get(entity, LastTurn)) and last.pose == piece.pose:
            spin = judge_spin(world.one(Well).board, piece.pose, last.turns, last.kick, world.rules.spins)
            return SPIN_NAMES.index(spin)
    return NONE


def is_clean(world: World, rules: Ruleset, board: int, goal: Placement, keys: Collection[str]) -> bool:
    """Whether a fresh piece can make a placement with these keys at no cost in finesse."""
    start, finder = spawn_pose(rules, board, goal.piece), _Directions(world, rules, board, goal, keys)
    presses = start and finder.presses(start)
    if presses is None:
        return False
    state = next(state for state, place in enumerate(finder.goals) if place)
    piece = rules.falling(goal.piece, Pose(state, finder.goals[state].bit_length() - 1))
    shortest = shortest_presses(piece.spec, world.rules).get(footprint(piece))
    if shortest is None or not is_straight_drop(finder.blocks, piece):
        return True
    return sum(press in SHIFTS or press in TURNS for press in presses) <= len(shortest)


class _Directions(Finder):
    """A breadth-first search in which a hold to the obstacle is one press, as finesse counts it."""

    def __init__(
        self, world: World, rules: Ruleset, board: int, goal: Placement, keys: Collection[str]
    ) -> None:
        super().__init__(rules, board, goal)
        handling, self._keys = world.scenario.handling, keys
        # At instant gravity a slide that is quicker than a column a tick skips over gaps.
        self._may_slide = not rules.instant or thirds(handling.arr) >= TICK
        has_rows = "soft" in keys and handling.sdf != INSTANT
        stays_loose = not (world.rules.lock_rule.soft_locks or world.rules.lock_rule.by_fall)
        self._to_floor = "floor" if "floor" in keys else "sink" if "soft" in keys and stays_loose else ""
        self._by_row = has_rows and stays_loose

    def presses(self, start: Pose, spin: int = NONE) -> Presses | None:
        if not any(self.goals) or not self.fits[start.state] >> start.place & 1:
            return None
        start, spin = self._settled(start, spin)
        for drops in range(3):
            if (found := () if self.wins(start, spin) else self._search(start, drops)) is not None:
                return (*found, "hard" if "hard" in self._keys else "wait")
        return None

    def _search(self, start: Pose, drops: int) -> Presses | None:
        if self.wins(start, NONE):
            return ()
        reached: dict[Pose, Presses] = {start: ()}
        waiting = deque(reached)
        while waiting:
            pose = waiting.popleft()
            for press, moved, earned in self._choices(pose, drops):
                after, spin = self._settled(moved, earned)
                if self.wins(after, spin):
                    return (*reached[pose], press)
                if after not in reached:
                    reached[after] = (*reached[pose], press)
                    waiting.append(after)
        return None

    def _choices(self, pose: Pose, drops: int) -> Iterator[tuple[str, Pose, int]]:
        for action, after, spin in self.moves(pose, half_way=drops > 1 and self._by_row):
            if action == "floor":
                yield from [(self._to_floor, after, spin)] * bool(drops and self._to_floor)
            elif action in self._keys:
                yield action, after, spin
        for action, after in self.shifts(pose) if self._may_slide else ():
            while further := dict(self.shifts(after := self._settled(after, NONE)[0])).get(action):
                after = further
            if action in self._keys:
                yield f"{action}_wall", after, NONE

    def _settled(self, pose: Pose, spin: int) -> tuple[Pose, int]:
        rest = self.landed(*pose) if self.instant else pose.place
        return (pose, spin) if rest == pose.place else (Pose(pose.state, rest), NONE)
