"""Every placement that keys can reach from a world as it is, at one key a tick, with gravity and the lock delay.

The search keeps time as `gravity` and `lock_delay` do. A seeded test presses what it finds through those systems.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.components.drop.events import LockScored, PieceLocked
from game.components.drop.modern import Descent, Hold, Keys, LastTurn, LockTimer
from game.components.drop.state import ActivePiece, Controls, Progress, Queue
from game.components.drop.well import Well
from game.engine.clock import TICK, TICKS_PER_SECOND, thirds
from game.engine.commands import tap
from game.engine.schedule import BUILT_IN
from game.engine.world import World
from game.rules.drop.delays import at_level
from game.rules.drop.finesse import TURNS
from game.rules.drop.placement import Placement
from game.rules.drop.speeds import NEVER, ROW, fall_per_tick
from game.rules.drop.spins import judge_spin
from game.solvers.drop import movegen
from game.solvers.drop.mover import Mover
from game.solvers.drop.reading import board_of, is_modern, pose_of, rules_of
from game.solvers.drop.ruleset import NONE, SPIN_NAMES, Pose, Ruleset
from game.toolkit import GridCoord

# A mod's system in one of these may move the piece, or change what its lock does.
STEERING_PHASES = ("input", "move", "collide", "clear")
# How long a rehearsal waits for the lock in a mode that has no hard drop.
LONGEST_REST = 5 * TICKS_PER_SECOND


class _Moment(NamedTuple):
    """The piece after some keys. `turn` is the quarter turns and kick of its last movement, if that was a turn."""

    pose: Pose
    keys: tuple[str, ...]
    fall: int
    timer: LockTimer
    turn: tuple[int, int] | None = None
    locked: bool = False


def placements(world: World) -> list[Placement]:
    """Those of the piece in hand, then those of the one that hold gives."""
    pieces = world.all(ActivePiece)
    if not pieces or world.over or world.elapsed < 0:
        return []
    rules, (entity, piece) = rules_of(world), pieces[0]
    descent, last = world.get(entity, Descent) or Descent(), world.get(entity, LastTurn) or LastTurn()
    now = _Moment(
        pose_of(piece, rules),
        keys=(),
        fall=descent.progress if is_modern(world) else piece.fall_time,
        timer=world.get(entity, LockTimer) or LockTimer(),
        turn=(last.turns, last.kick) if last.pose == piece.pose else None,
    )
    found = _Search(world, rules, piece.kind).placements(now)
    hold, previews = world.one(Hold), world.one(Queue).upcoming[: world.rules.previews]
    if hold.ready and "hold" in rules.actions and (kind := hold.kind or "".join(previews[:1])):
        found += _Search(world, rules, kind).after_hold()
    return found if _is_foreseeable(world, found) else list(_rehearsed(world, found))


class _Search(Mover):
    """A breadth-first search over poses, each as it is when first reached."""

    def __init__(self, world: World, rules: Ruleset, kind: str) -> None:
        super().__init__(rules, board_of(world, rules), kind)
        level = world.one(Progress).level
        self.values, self.actions, self.is_modern = world.rules, world.actions, is_modern(world)
        self.interval = self.values.gravity(level)
        self.speed = fall_per_tick(self.interval)
        self.spins = self.values.spins if self.is_modern else "none"
        self.has_timer = self.is_modern and not ("practice" in world.mode.labels and self.interval >= NEVER)
        self.limit = thirds(at_level("lock_delay", self.values.lock_delay, level)) if self.has_timer else 0
        # Above this, moves lead nowhere that they did not from higher up.
        open_air = (rules.grid.top(self.board) + rules.pieces[kind].sink + 1) * self.stride
        self.open_air = open_air if rules.is_tabled else inf
        # By their cells: the best spin so far, and its keys.
        self.found: dict[int, tuple[int, tuple[str, ...]]] = {}

    def after_hold(self) -> list[Placement]:
        pose = movegen.spawn_pose(self.rules, self.board, self.kind)
        return self.placements(self.tick(_Moment(pose, (), 0, LockTimer()), "hold", pose)) if pose else []

    def placements(self, start: _Moment) -> list[Placement]:
        # Stopping half way down is seldom needed, and leaving it out makes the search far smaller.
        self.search(start, half_way=False)
        possible = movegen.placements(self.rules, self.board, self.kind, start.pose)
        if self.spins == "all" or any(self.found.get(cells, (-1,))[0] < spin for _, cells, spin in possible):
            self.search(start, half_way=True)
        return [self.described(cells, spin, keys) for cells, (spin, keys) in self.found.items()]

    def search(self, start: _Moment, half_way: bool) -> None:
        self.note(start)
        seen, waiting = {start.pose}, deque([] if start.locked else [start])
        while waiting:
            for after in self.presses(waiting.popleft(), half_way):
                is_new = after.pose not in seen
                if is_new or after.turn:
                    self.note(after)
                if is_new and not after.locked:
                    seen.add(after.pose)
                    waiting.append(after)

    def presses(self, now: _Moment, half_way: bool) -> Iterator[_Moment]:
        if now.keys[-1:] != ("soft",) or now.pose.place < self.open_air:
            for action, pose, kick in self.turns(now.pose):
                yield self.tick(now, action, pose, (TURNS[action], kick))
            for action, pose in self.shifts(now.pose):
                yield self.tick(now, action, pose)
        if self.is_grounded(now.pose):
            return
        goes_by_rows = "soft" in self.rules.actions
        if goes_by_rows and half_way:
            yield self.lowered(now)
        if "floor" in self.actions or ("soft" in self.actions and not goes_by_rows):
            floor = Pose(now.pose.state, self.landed(*now.pose))
            yield self.tick(now, "floor" if "floor" in self.actions else "soft", floor)
        elif goes_by_rows and not half_way:
            yield self.sunk(now)

    def lowered(self, now: _Moment) -> _Moment:
        return self.tick(now, "soft", Pose(now.pose.state, now.pose.place - self.stride))

    def sunk(self, now: _Moment) -> _Moment:
        while not self.is_grounded(now.pose):
            now = self.lowered(now)
        return now

    def tick(self, now: _Moment, key: str, pose: Pose, turn: tuple[int, int] | None = None) -> _Moment:
        """The tick in which a key brings the piece to `pose`, after which it may fall, and then lock."""
        keys, is_drop = (*now.keys, key), key in ("soft", "floor")
        if not self.is_modern:
            rows, fall = (0, 0) if is_drop else divmod(now.fall + TICK, self.interval or 1)
            fallen = self.fallen(pose, int(rows))
            return _Moment(fallen, keys, int(fall), now.timer, locked=rows > 0 and fallen == pose)

        was_grounded = self.is_grounded(now.pose)
        is_lifted = turn and self.box_height(pose) > self.box_height(now.pose)
        gathered = self.speed + (0 if is_drop or was_grounded else now.fall)
        rows, fall = (0, 0) if is_lifted else divmod(gathered, ROW)
        fallen = self.fallen(pose, rows)
        before = now.timer
        lowest = self.bottom(now.pose) if before.lowest is None else before.lowest
        timer = LockTimer(before.time, before.resets, lowest, before.touched, self.limit)
        if pressed := key != "hold":
            timer.follow(was_grounded, int(not is_drop), self.bottom(pose))
        if fell := fallen != pose:
            timer.follow(False, 0, self.bottom(fallen))
        rests = self.has_timer and self.is_grounded(fallen)
        locked = rests and timer.rest(pressed or fell, self.values.lock_resets)
        return _Moment(fallen, keys, fall, timer, None if fell else turn, locked)

    def note(self, now: _Moment) -> None:
        """Keeps the placement that the piece would drop to from here, if it is new or a better spin."""
        state, place = now.pose
        rest, spin = self.landed(state, place), NONE
        if now.turn and rest == place and (self.spins == "all" or self.shapes[state].corners):
            piece = self.rules.falling(self.kind, now.pose)
            spin = SPIN_NAMES.index(judge_spin(self.blocks, piece, *now.turn, self.spins))
        cells = self.shapes[state].cells << rest
        if self.found.get(cells, (-1,))[0] < spin:
            self.found[cells] = spin, self.finished(now)

    def finished(self, now: _Moment) -> tuple[str, ...]:
        """The keys so far, and those that end the piece. With none to do so, it ends by itself."""
        if now.locked:
            return now.keys
        if "hard" in self.actions:
            return (*now.keys, "hard")
        if "soft" in self.rules.actions:
            return self.sunk(now).keys + ("soft",) * (not self.is_modern)
        return now.keys

    def described(self, cells: int, spin: int, keys: tuple[str, ...]) -> Placement:
        rules = self.rules
        lines = 0 if rules.sticks_out(cells) else rules.grid.clear(self.board | cells)[1]
        coords = tuple(GridCoord(*cell) for cell in sorted(rules.coords(cells), key=lambda cell: cell[::-1]))
        locks_out = rules.locks_out(cells, lines)
        return Placement(self.kind, keys[:1] == ("hold",), coords, SPIN_NAMES[spin], lines, locks_out, keys)

    def fallen(self, pose: Pose, rows: int) -> Pose:
        return Pose(pose.state, max(self.landed(*pose), pose.place - rows * self.stride)) if rows else pose

    def is_grounded(self, pose: Pose) -> bool:
        return pose.place < self.stride or not self.fits[pose.state] >> pose.place - self.stride & 1

    def bottom(self, pose: Pose) -> int:
        return self.rules.rows - 1 - pose.place // self.stride

    def box_height(self, pose: Pose) -> int:
        return pose.place // self.stride - self.shapes[pose.state].corner[1]


def _is_foreseeable(world: World, planned: list[Placement]) -> bool:
    """Whether nothing but the built-in systems, and keys that are yet to be pressed, will move the piece."""
    keys = world.one(Keys)
    waiting = [*keys.waiting, *(world.first(Controls) or Controls()).waiting]
    return not (
        any(slot.owner != BUILT_IN and slot.phase in STEERING_PHASES for slot in world.blueprint.slots)
        or any(slot.name == "lock_delay" for slot in world.blueprint.slots) != is_modern(world)
        or world.held
        or keys.guard > 0
        or any(command.pressed for command in waiting)
        or world.one(Well).board.filled_rows()
        # The lock delay never lands a piece in the tick after it landed another.
        or (is_modern(world) and any(len(each.keys) == 1 and "hard" not in each.keys for each in planned))
    )


def _rehearsed(world: World, planned: list[Placement]) -> Iterator[Placement]:
    """The placements that come true when their keys are pressed in a copy of the world, as they come true."""
    copy, now = World(world.blueprint, world.seat), world.snapshot()
    ending: list[str | None] = ["hard"] if "hard" in world.actions else [None] * LONGEST_REST
    inside = world.one(Well).board.in_bounds
    for placement in planned:
        copy.restore(now)
        keys = [*placement.keys, *ending]
        for count, key in enumerate(keys, 1):
            events = {type(event): event for event in copy.step(tap(key) if key else ())}
            locked, scored = events.get(PieceLocked), events.get(LockScored)
            if isinstance(locked, PieceLocked):
                if (locked.kind, {*locked.cells}) == (placement.kind, {*filter(inside, placement.cells)}):
                    outcome = scored if isinstance(scored, LockScored) else placement
                    pressed = tuple(filter(None, keys[:count]))
                    yield replace(placement, spin=outcome.spin, lines=outcome.lines, keys=pressed)
                break
