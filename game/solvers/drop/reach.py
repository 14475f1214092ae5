"""Every placement that keys can reach from a world as it is, with gravity and the lock delay."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from math import inf

from game.components.drop.events import LockScored, PieceLocked
from game.components.drop.modern import AutoShift, Hold, Keys, LockTimer
from game.components.drop.state import ActivePiece, Controls, Progress, Queue
from game.components.drop.well import Well
from game.engine.clock import TICK, TICKS_PER_SECOND
from game.engine.schedule import BUILT_IN
from game.engine.world import World
from game.rules.drop.finesse import TURNS
from game.rules.drop.placement import Placement
from game.rules.drop.spins import judge_spin
from game.solvers.drop import movegen
from game.solvers.drop.flight import WAIT, Flight, Moment, commands_of, moment_of
from game.solvers.drop.hands import HALF_WAY, Hands
from game.solvers.drop.reading import board_of, is_modern, rules_of
from game.solvers.drop.ruleset import NONE, SPIN_NAMES, Pose, Ruleset
from game.toolkit import GridCoord

# A mod's system in one of these may move the piece, or change what its lock does.
STEERING_PHASES = ("input", "move", "collide", "clear")
# How long a rehearsal waits for the lock in a mode that has no hard drop.
LONGEST_REST = 5 * TICKS_PER_SECOND


def placements(world: World) -> list[Placement]:
    """Those of the piece in hand, then those of the one that hold gives."""
    piece = world.first(ActivePiece)
    if piece is None or world.over or world.elapsed < 0:
        return []
    rules = rules_of(world)
    now = moment_of(world, rules)
    if world.first(AutoShift):
        hands = Hands.of(world, rules, piece.kind)
        ways = hands.ways(now, HALF_WAY).items()
        found = [_described(hands, cells, NONE, _letting_go(world, hands.words(way))) for cells, way in ways]
    else:
        found = _Search(world, rules, piece.kind).placements(now)
        hold, previews = world.one(Hold), world.one(Queue).upcoming[: world.rules.previews]
        if hold.ready and "hold" in rules.actions and (kind := hold.kind or "".join(previews[:1])):
            found += _Search(world, rules, kind).after_hold()
    return found if _is_foreseeable(world, found) else list(_rehearsed(world, found))


class _Search(Flight):
    """A breadth-first search over poses, each as it is when first reached, at one tap a tick."""

    def __init__(self, world: World, rules: Ruleset, kind: str) -> None:
        level, is_patient = world.one(Progress).level, "practice" in world.mode.labels
        super().__init__(rules, board_of(world, rules), kind, world.rules, level, is_patient)
        self.actions, self.is_modern = world.actions, is_modern(world)
        self.spins = self.values.spins if self.is_modern else "none"
        # Above this, moves lead nowhere that they did not from higher up.
        open_air = (rules.grid.top(self.board) + rules.pieces[kind].sink + 1) * self.stride
        self.open_air = open_air if rules.is_tabled else inf
        # By their cells: the best spin so far, and its keys.
        self.found: dict[int, tuple[int, tuple[str, ...]]] = {}

    def after_hold(self) -> list[Placement]:
        pose = movegen.spawn_pose(self.rules, self.board, self.kind)
        return self.placements(self.tick(Moment(pose, (), 0, LockTimer()), "hold", pose)) if pose else []

    def placements(self, start: Moment) -> list[Placement]:
        # Stopping half way down is seldom needed, and leaving it out makes the search far smaller.
        self.search(start, half_way=False)
        possible = movegen.placements(self.rules, self.board, self.kind, start.pose)
        if any(self.found.get(cells, (-1,))[0] < spin for _, cells, spin in possible):
            self.search(start, half_way=True)
        return [_described(self, cells, spin, keys) for cells, (spin, keys) in self.found.items()]

    def search(self, start: Moment, half_way: bool) -> None:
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

    def presses(self, now: Moment, half_way: bool) -> Iterator[Moment]:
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

    def lowered(self, now: Moment) -> Moment:
        return self.tick(now, "soft", Pose(now.pose.state, now.pose.place - self.stride))

    def sunk(self, now: Moment) -> Moment:
        while not self.is_grounded(now.pose):
            now = self.lowered(now)
        return now

    def tick(self, now: Moment, key: str, pose: Pose, turn: tuple[int, int] | None = None) -> Moment:
        if self.is_modern:
            return super().tick(now, key, pose, turn)
        rows, fall = (0, 0) if key in ("soft", "floor") else divmod(now.fall + TICK, self.interval or 1)
        fallen = self.fallen(pose, int(rows))
        return Moment(fallen, (*now.keys, key), int(fall), now.timer, locked=rows > 0 and fallen == pose)

    def note(self, now: Moment) -> None:
        """Keeps the placement that the piece would drop to from here, if it is new or a better spin."""
        state, place = now.pose
        rest, spin = self.landed(state, place), NONE
        if now.turn and rest == place and (self.spins == "all" or self.shapes[state].corners):
            piece = self.rules.falling(self.kind, now.pose)
            spin = SPIN_NAMES.index(judge_spin(self.blocks, piece, *now.turn, self.spins))
        cells = self.shapes[state].cells << rest
        if self.found.get(cells, (-1,))[0] < spin:
            self.found[cells] = spin, self.finished(now)

    def finished(self, now: Moment) -> tuple[str, ...]:
        """The keys so far, and those that end the piece. With none to do so, it ends by itself."""
        if now.locked:
            return now.keys
        if "hard" in self.actions:
            return (*now.keys, "hard")
        if "soft" in self.rules.actions:
            return self.sunk(now).keys + ("soft",) * (not self.is_modern)
        return now.keys


def _described(flight: Flight, cells: int, spin: int, keys: tuple[str, ...]) -> Placement:
    rules = flight.rules
    is_lost = rules.sticks_out(cells) and not rules.spill
    lines = 0 if is_lost else rules.grid.clear(flight.board | cells)[1]
    coords = tuple(GridCoord(*cell) for cell in sorted(rules.coords(cells), key=lambda cell: cell[::-1]))
    locks_out = rules.locks_out(cells, lines) or bool(cells & flight.board)
    return Placement(flight.kind, keys[:1] == ("hold",), coords, SPIN_NAMES[spin], lines, locks_out, keys)


def _letting_go(world: World, words: tuple[str, ...]) -> tuple[str, ...]:
    """The same words, of which the first also releases whatever is down."""
    first = [*(f"-{action}" for action in sorted(world.held)), *(word for word in words[:1] if word != WAIT)]
    return (",".join(first), *words[1:]) if first else words


def _is_foreseeable(world: World, planned: list[Placement]) -> bool:
    """Whether nothing but the built-in systems, and keys that are yet to be pressed, will move the piece."""
    keys = world.one(Keys)
    waiting = [*keys.waiting, *(world.first(Controls) or Controls()).waiting]
    return not (
        any(slot.owner != BUILT_IN and slot.phase in STEERING_PHASES for slot in world.blueprint.slots)
        or any(slot.name == "lock_delay" for slot in world.blueprint.slots) != is_modern(world)
        or (world.held and not world.first(AutoShift))
        or keys.guard > 0
        or any(command.pressed for command in waiting)
        or world.one(Well).board.filled_rows()
        # The lock delay never lands a piece in the tick after it landed another.
        or (is_modern(world) and any(len(each.keys) == 1 and "hard" not in each.keys for each in planned))
    )


def _rehearsed(world: World, planned: list[Placement]) -> Iterator[Placement]:
    """The placements that come true when their keys are pressed in a copy of the world, as they come true."""
    copy, now = World(world.blueprint, world.seat), world.snapshot()
    ending = ["hard"] if "hard" in world.actions else [WAIT] * LONGEST_REST
    inside = world.one(Well).board.in_bounds
    for placement in planned:
        copy.restore(now)
        keys = [*placement.keys, *ending]
        for count, key in enumerate(keys, 1):
            events = {type(event): event for event in copy.step(commands_of(key))}
            locked, scored = events.get(PieceLocked), events.get(LockScored)
            if isinstance(locked, PieceLocked):
                if (locked.kind, {*locked.cells}) == (placement.kind, {*filter(inside, placement.cells)}):
                    outcome = scored if isinstance(scored, LockScored) else placement
                    pressed = keys[: count if "hard" in world.actions else min(count, len(placement.keys))]
                    pressed += [f"-{action}" for action in sorted(copy.held - world.held)]
                    yield replace(placement, spin=outcome.spin, lines=outcome.lines, keys=tuple(pressed))
                break
