"""One piece's time in the well: what a tick does to it, after any key.

It is a twin of the systems `gravity` and `lock_delay`. Seeded tests press what it foresees through them.
"""

from typing import NamedTuple

from game.components.drop.modern import Descent, LastTurn, LockTimer
from game.components.drop.state import ActivePiece
from game.engine.clock import TICK
from game.engine.commands import Command, tap
from game.engine.world import World
from game.rules.drop.movement import arrival
from game.rules.drop.speeds import NEVER, ROW, fall_per_tick, lock_limit
from game.rules.drop.values import DropRules
from game.solvers.drop.mover import Mover
from game.solvers.drop.reading import is_modern, pose_of
from game.solvers.drop.ruleset import Pose, Ruleset

WAIT = "wait:1"


class Moment(NamedTuple):
    """The piece after some keys, one script word a tick.

    `turn` is the quarter turns and kick of its last movement, if that was a turn.
    """

    pose: Pose
    keys: tuple[str, ...]
    fall: int
    timer: LockTimer
    turn: tuple[int, int] | None = None
    locked: bool = False


def commands_of(word: str) -> list[Command]:
    """What one of a moment's words presses and releases."""
    parts = [] if word == WAIT else word.split(",")
    return [
        each
        for part in parts
        for each in ([Command(part[1:], part[0] == "+")] if part[0] in "+-" else tap(part))
    ]


def moment_of(world: World, rules: Ruleset) -> Moment:
    """The piece in play, as it is now."""
    entity, piece = world.all(ActivePiece)[0]
    descent, last = world.get(entity, Descent) or Descent(), world.get(entity, LastTurn) or LastTurn()
    return Moment(
        pose_of(piece, rules),
        keys=(),
        fall=descent.progress if is_modern(world) else piece.fall_time,
        timer=world.get(entity, LockTimer) or LockTimer(),
        turn=(last.turns, last.kick) if last.pose == piece.pose else None,
    )


class Flight(Mover):
    """A piece under the modern systems, at one level. If they are `patient`, nothing locks where nothing falls."""

    def __init__(
        self, rules: Ruleset, board: int, kind: str, values: DropRules, level: int, patient: bool = False
    ) -> None:
        super().__init__(rules, board, kind)
        self.values, self.lock = values, values.lock_rule
        self.interval = values.gravity(level)
        self.speed = fall_per_tick(self.interval)
        self.can_lock = not (patient and self.interval >= NEVER)
        self.limit = lock_limit(values, level)

    def entry(self, turns: int = 0) -> Moment | None:
        """The piece as `spawn` would bring it in, or None if that would end the game."""
        piece = arrival(self.blocks, self.values.pieces.specs[self.kind], self.values, turns % 4)
        if piece is None:
            return None
        rows, fall = divmod(self.speed * self.values.entry_fall, ROW)
        return Moment(
            self.fallen(self.rules.pose(self.kind, *piece.origin, piece.rotation), rows),
            (),
            fall,
            LockTimer(),
        )

    def tick(self, now: Moment, key: str, pose: Pose, turn: tuple[int, int] | None = None) -> Moment:
        """The tick in which a key brings the piece to `pose`, after which it may fall, and then lock."""
        is_drop = key in ("soft", "floor")
        is_lifted = turn and self.box_height(pose) > self.box_height(now.pose)
        speed = 0 if is_lifted or (is_drop and self.lock.by_fall) else self.speed
        fall = 0 if is_lifted or is_drop else self._gathered(now)
        steps = None if key == "hold" else int(not is_drop)
        return self._after(now, (key,), pose, fall + speed, steps, turn, is_pushed=key == "soft")

    def hurried(self, now: Moment, key: str) -> Moment:
        """A tick with a `Hurry`."""
        gathered = ROW if self.lock.by_fall else self._gathered(now) + max(self.speed, ROW)
        return self._after(now, (key,), now.pose, gathered, is_pushed=True)

    def waited(self, now: Moment, ticks: int, key: str = WAIT) -> Moment:
        """That many ticks with no move, or fewer if the piece locks. The first may let go of a key."""
        while ticks > 0 and not now.locked:
            height = self.room(now.pose)
            if height or self.lock.by_fall:
                span = min(ticks, self.ticks_to_fall(now, height or 1) or ticks)
                gathered = now.fall + span * self.speed
            else:
                span, gathered = min(ticks, max(-((now.timer.time - self.limit) // TICK), 1)), 0
            now = self._after(now, (key, *[WAIT] * (span - 1)), now.pose, gathered)
            ticks, key = ticks - span, WAIT
        return now

    def ticks_to_fall(self, now: Moment, rows: int) -> int:
        """How long gravity alone takes over some rows, or 0 if there is none."""
        return self.speed and -((now.fall - rows * ROW) // self.speed)

    def room(self, pose: Pose) -> int:
        """How many rows the piece can fall."""
        return (pose.place - self.landed(*pose)) // self.stride

    def fallen(self, pose: Pose, rows: int) -> Pose:
        """Where the piece is after falling by up to that many rows."""
        state, place = pose
        fit, stride = self.fits[state], self.stride
        while rows and place >= stride and fit >> place - stride & 1:
            place, rows = place - stride, rows - 1
        return pose if place == pose.place else Pose(state, place)

    def is_grounded(self, pose: Pose) -> bool:
        """Whether the piece cannot fall."""
        return pose.place < self.stride or not self.fits[pose.state] >> pose.place - self.stride & 1

    def box_height(self, pose: Pose) -> int:
        """How high the top of the piece's box is."""
        return pose.place // self.stride - self.shapes[pose.state].corner[1]

    def _gathered(self, now: Moment) -> int:
        return now.fall if self.lock.by_fall or not self.is_grounded(now.pose) else 0

    def _after(
        self,
        now: Moment,
        keys: tuple[str, ...],
        pose: Pose,
        gathered: int,
        steps: int | None = None,
        turn: tuple[int, int] | None = None,
        *,
        is_pushed: bool = False,
    ) -> Moment:
        """`steps` is as for `LockTimer.follow`, or None if no key moved the piece."""
        rows, fall = divmod(gathered, ROW)
        lock, fallen = self.lock, self.fallen(pose, rows)
        fell, timer = fallen is not pose, now.timer
        rests = self.can_lock and self.is_grounded(fallen)
        if lock.by_fall:
            locked = rests and rows > 0 and not fell
        else:
            lowest = self._depth(now.pose) if timer.lowest is None else timer.lowest
            timer = LockTimer(timer.time, timer.resets, lowest, timer.touched, self.limit)
            if steps is not None:
                timer.follow(lock, self.is_grounded(now.pose), steps, self._depth(pose))
            if fell:
                timer.follow(lock, False, 0, self._depth(fallen))
            has_moved = fell or steps == 0 or (steps is not None and lock.resets == "move")
            timer.time += TICK * (len(keys) - 1) * (rests and not has_moved)
            locked = rests and timer.rest(has_moved, self.values.lock_resets)
        locked = locked or (rests and is_pushed and lock.soft_locks)
        return Moment(fallen, now.keys + keys, fall, timer, None if fell else turn, locked)

    def _depth(self, pose: Pose) -> int:
        height = pose.place // self.stride if self.lock.resets == "move" else self.box_height(pose)
        return self.rules.rows - 1 - height
