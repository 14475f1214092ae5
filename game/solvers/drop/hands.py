"""What a person's hands can do with a piece where the keys have fixed timing, as an `AutoShift` declares.

They hold a direction to the obstacle at the auto-shift's own pace, tap no more than ten times a second, and never
shift and turn in one tick. Whatever they reach, they reach with the fewest presses that the search finds.
"""

import heapq
from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from game.components.drop.modern import AutoShift
from game.components.drop.state import ActivePiece, Progress
from game.engine.world import World
from game.rules.drop.finesse import TURNS
from game.rules.drop.speeds import ROW
from game.rules.drop.values import DropRules
from game.solvers.drop.flight import WAIT, Flight, Moment, moment_of
from game.solvers.drop.movegen import each_placement, landings
from game.solvers.drop.position import Position
from game.solvers.drop.reading import TAP_TICKS, board_of
from game.solvers.drop.ruleset import Placement, Pose, Ruleset

# How far a search goes: presses alone; also after the piece has landed; also with it stopped half way down.
IN_THE_AIR, ON_THE_GROUND, HALF_WAY = range(3)


class Way(NamedTuple):
    """A moment, the presses that led to it, and the ticks from which the next shift and turn may be tapped."""

    moment: Moment
    presses: tuple[str, ...] = ()
    shift_at: int = 0
    turn_at: int = 0


class Hands(Flight):
    """Searches for the ways of one piece. `keys` are the actions that may be pressed."""

    def __init__(
        self,
        rules: Ruleset,
        board: int,
        kind: str,
        values: DropRules,
        level: int,
        auto: AutoShift,
        keys: Collection[str],
    ) -> None:
        super().__init__(rules, board, kind, values, level)
        self.auto, self.keys = auto, keys
        self._soft_helps = "soft" in keys and self.speed * auto.soft < ROW
        self._open_air = (rules.grid.top(board) + rules.pieces[kind].sink + 1) * self.stride

    @classmethod
    def of(cls, world: World, rules: Ruleset, kind: str, keys: Collection[str] | None = None) -> "Hands":
        """For the piece in play, or else for one that is about to enter."""
        progress, keys = world.one(Progress), world.actions if keys is None else keys
        level = progress.level if world.first(ActivePiece) else world.rules.levels.after_entry(progress.level)
        return cls(rules, board_of(world, rules), kind, world.rules, level, world.one(AutoShift), keys)

    def ways(self, start: Moment, stage: int = ON_THE_GROUND, goal: int = 0) -> dict[int, Way]:
        """By the cells where it then lands, a way to each place. Given a `goal`, the search ends at those cells."""
        missing = {goal} if goal else self._possible(start.pose, roughly=stage < HALF_WAY)
        found: dict[int, Way] = {}
        seen, highest, order = set[Pose](), dict[Pose, int](), count()
        # A drop is only worked out when its stage comes: until then its entry holds the rows to fall.
        waiting = [(IN_THE_AIR, 0, 0, 0, next(order), Way(start), 0)]
        while waiting and missing:
            reached, cost, _, _, _, way, rows = heapq.heappop(waiting)
            way = self._lowered(way, rows) if rows else way
            pose = way.moment.pose
            rest = Pose(pose.state, self.landed(*pose))
            # From higher up, a piece can come to the same place by falling.
            is_outdone = not rows and reached < HALF_WAY and highest.get(rest, -1) >= pose.place
            if pose in seen or is_outdone:
                continue
            cells = self.shapes[pose.state].cells << rest.place
            found.setdefault(cells, way)
            missing.discard(cells)
            if way.moment.locked:
                continue
            seen.add(pose)
            highest[rest] = max(highest.get(rest, -1), pose.place)
            for after in self._pressed(way):
                timing = (len(after.moment.keys), after.shift_at)
                heapq.heappush(waiting, (reached, cost + 1, *timing, next(order), after, 0))
            if rest != pose:
                room = (pose.place - rest.place) // self.stride
                step = min(max((pose.place - self._open_air) // self.stride, 1), room)
                for later, drop in ((ON_THE_GROUND, room), (HALF_WAY, step))[:stage]:
                    timing = (len(way.moment.keys), way.shift_at)
                    heapq.heappush(waiting, (max(reached, later), cost, *timing, next(order), way, drop))
        return found

    def words(self, way: Way) -> tuple[str, ...]:
        """A way's script words, then those that lock the piece. No key is down after the last."""
        now = way.moment
        if now.locked:
            return now.keys
        if "hard" in self.keys:
            return (*now.keys, "hard")
        if "soft" not in self.keys:
            return now.keys
        key = "+soft"
        while not now.locked:
            now, key = self.waited(self.hurried(now, key), self.auto.soft - 1), WAIT
        return (*now.keys, "-soft")

    def _possible(self, start: Pose, *, roughly: bool) -> set[int]:
        found = landings(self.rules.untimed, self.board, self.kind, start, roughly)
        return {placement.cells for placement in each_placement(self.kind, found)}

    def _pressed(self, way: Way) -> Iterator[Way]:
        moment, presses, shift_at, turn_at = way
        now = self.waited(moment, turn_at - len(moment.keys))
        for action, pose, kick in () if now.locked else self.turns(now.pose):
            if action in self.keys:
                turned = self.tick(now, action, pose, (TURNS[action], kick))
                yield Way(turned, (*presses, action), shift_at, len(now.keys) + TAP_TICKS)
        now = self.waited(moment, shift_at - len(moment.keys))
        for action, pose in () if now.locked else self.shifts(now.pose):
            if action in self.keys:
                tapped = self.tick(now, action, pose)
                yield Way(tapped, (*presses, action), len(now.keys) + TAP_TICKS, turn_at)
                if held := self._held(tapped, action):
                    yield Way(held, (*presses, f"{action}_wall"), len(held.keys) - 2 + TAP_TICKS, turn_at)

    def _held(self, tapped: Moment, action: str) -> Moment | None:
        """What follows if a shift's key stays down until the piece is stopped, and comes up in the next tick."""
        now, gap = tapped._replace(keys=(*tapped.keys[:-1], f"+{action}")), self.auto.delay
        step, columns = 1 if action == "right" else -1, 0
        while self._has_room(now.pose, step):
            now = self.waited(now, gap - 1)
            if now.locked or not self._has_room(now.pose, step):
                return None
            now = self.tick(now, WAIT, Pose(now.pose.state, now.pose.place + step))
            gap, columns = self.auto.repeat, columns + 1
        return self.waited(now, 1, f"-{action}") if columns and not now.locked else None

    def _has_room(self, pose: Pose, step: int) -> bool:
        return pose.place + step >= 0 and bool(self.fits[pose.state] >> pose.place + step & 1)

    def _lowered(self, way: Way, rows: int) -> Way:
        """The piece brought down by soft drop, short of any row where that would lock it, and then by gravity."""
        now, presses = way.moment, way.presses
        target = now.pose.place - rows * self.stride
        last_soft = max(target, self.landed(*now.pose) + self.stride * self.lock.soft_locks)
        if self._soft_helps and now.pose.place > last_soft:
            now, presses = self.hurried(now, "+soft"), (*presses, "sink")
            while now.pose.place > last_soft and not now.locked:
                now = self.waited(now, self.auto.soft - 1)
                now = self.hurried(now, WAIT) if now.pose.place > last_soft and not now.locked else now
            now = now._replace(keys=(*now.keys, "-soft")) if now.locked else self.waited(now, 1, "-soft")
        if now.pose.place > target:
            now = self.waited(now, self.ticks_to_fall(now, (now.pose.place - target) // self.stride))
            presses = (*presses, "wait")
        return way._replace(moment=now, presses=presses)


def within_reach(world: World, rules: Ruleset, position: Position) -> Position:
    """A position that offers only what there is time for, if the world's keys have fixed timing."""
    if world.first(AutoShift) is None:
        return position
    kind = position.queue[0]
    return offering(position, Hands.of(world, rules, kind).ways(moment_of(world, rules)))


def offering(position: Position, cells: Collection[int]) -> Position:
    """A position in which the falling piece can go only to these places."""
    return position._replace(
        can_hold=False, reachable=tuple(Placement(position.queue[0], each) for each in cells)
    )
