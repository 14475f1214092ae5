"""Retro: the console rules of 1989. Like any mod, it stands on the public API and its own components alone."""

from collections.abc import Sequence

import esper

from game.api import (
    TICK,
    TICKS_PER_SECOND,
    ActivePiece,
    AutoShift,
    Award,
    Clear,
    Cue,
    Descended,
    DropRules,
    GameEnded,
    GravityCurve,
    Hurry,
    LevelReached,
    Levels,
    LockRule,
    LockScored,
    ModApi,
    PieceLocked,
    PieceSet,
    PieceSpawned,
    Queue,
    Result,
    Rng,
    Rotate,
    Rotated,
    RotationSystem,
    ScoreRule,
    Shift,
    Shifted,
    Steered,
    Tick,
    Well,
    World,
)
from game.components.drop.retro import CHARGED, Pad, Tally
from game.toolkit import FallingBlockPiece, piece_fits

SHAPES = {
    "I": "..../..../####/.... ..#./..#./..#./..#.",
    "O": ".../##./##.",
    "T": ".../###/.#. .#./##./.#. .#./###/... .#./.##/.#.",
    "S": ".../.##/##. .#./.##/..#",
    "Z": ".../##./.## ..#/.##/.#.",
    "J": ".../###/..# .#./.#./##. #../###/... .##/.#./.#.",
    "L": ".../###/#.. ##./.#./.#. ..#/###/... .#./.#./.##",
}
# The pieces in the order that they are rolled, each with the number that a second roll is moved on by.
ROLLED = {"T": 2, "J": 7, "Z": 8, "O": 10, "S": 11, "L": 14, "I": 18}
FRAMES_PER_ROW = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, *[5] * 3, *[4] * 3, *[3] * 3, *[2] * 10, 1)
FRAME_MS = 1000 / TICKS_PER_SECOND
SHORTEST_ENTRY, LONGEST_ENTRY, CLEAR_FRAMES = 10, 18, 18
AUTO_SHIFT = AutoShift(delay=CHARGED, repeat=6, soft=2)
LINE_POINTS = (0, 40, 100, 300, 1200)
SHARED_SLOTS = ("gravity", "collision", "lock_delay", "finesse", "scoring", "goal", "spawn", "stats")

ROTATION = RotationSystem(
    pieces=PieceSet(
        {kind: [state.split("/") for state in states.split()] for kind, states in SHAPES.items()},
        spawn={kind: (3, -2) if kind == "I" else (4, -1) for kind in SHAPES},
    )
)


def randomizer(kinds: Sequence[str], rng: Rng, recent: Sequence[str]) -> list[str]:
    """Rolls a die with one face too many. That face, or a repeat, brings a second roll, which stands."""
    order = list(ROLLED) if set(kinds) == set(ROLLED) else kinds
    last, roll = "".join(recent[-1:]), rng.below(len(order) + 1)
    if roll == len(order) or order[roll] == last:
        roll = (rng.below(len(order) + 1) + ROLLED.get(last, 0)) % len(order)
    return [order[roll]]


class Transitions(Levels):
    """The first rise comes later from a higher start, and after it one comes every ten lines."""

    def __init__(self, starts: range) -> None:
        self.starts = starts

    def after_clear(self, level: int, start: int, lines: int, cleared: int) -> int:
        first = min(10 * start + 10, max(100, 10 * start - 50))
        return start + max((lines - first) // 10 + 1, 0)


LEVELS = Transitions(range(20))
GRAVITY = GravityCurve(lambda level: TICK * FRAMES_PER_ROW[min(level, len(FRAMES_PER_ROW) - 1)], LEVELS)


def delays(locked: FallingBlockPiece, height: int, level: int) -> tuple[float, float]:
    """Two frames more for each four rows by which the middle of the box is above the lowest two."""
    above_floor = height - 1 - locked.origin.row - (2 if locked.spec_id == "I" else 1)
    entry = min(SHORTEST_ENTRY + 2 * ((max(above_floor, 0) + 2) // 4), LONGEST_ENTRY)
    return entry * FRAME_MS, CLEAR_FRAMES * FRAME_MS


def points(clear: Clear) -> int:
    """A clear pays at the level that it reaches."""
    return LINE_POINTS[min(clear.lines, 4)] * (clear.next_level + 1)


class ControlPad(esper.Processor):
    """Shifts, then turns, then hurries the fall. Nothing is read while a piece is awaited."""

    def start(self, tick: Tick[DropRules]) -> None:
        esper.create_entity(AUTO_SHIFT)

    def process(self, tick: Tick[DropRules]) -> None:
        pad, pieces = tick.one(Pad), esper.get_component(ActivePiece)
        if tick.number < 0 or not pieces:
            return
        pressed = {command.action for command in tick.commands if command.pressed}
        down = tick.held | pressed
        direction = 1 if "right" in down else -int("left" in down)
        if direction and "soft" not in down:
            _shift(tick, pad, pieces[0][1].pose, direction, is_fresh=bool(pressed & {"left", "right"}))
        if turns := 1 if "cw" in pressed else -int("ccw" in pressed):
            tick.emit(Steered())
            tick.emit(Rotate(turns))
        if direction or "soft" in pressed or "soft" not in down:
            pad.soft_frames = pad.soft_rows = 0
        if pad.soft_frames or ("soft" in pressed and not direction):
            if pad.soft_frames % AUTO_SHIFT.soft == 0:
                tick.emit(Hurry())
            pad.soft_frames += 1


def _shift(
    tick: Tick[DropRules], pad: Pad, pose: FallingBlockPiece, direction: int, *, is_fresh: bool
) -> None:
    if is_fresh:
        pad.counter = 0
        tick.emit(Steered())
    elif pad.counter + 1 >= CHARGED:
        pad.counter = CHARGED - AUTO_SHIFT.repeat
    else:
        pad.counter += 1
        return
    if piece_fits(tick.one(Well).board, pose.translated(direction), allow_rows_above_board=True):
        tick.emit(Shift(direction))
    else:
        pad.counter = CHARGED


class PushDown(esper.Processor):
    """Pays a point for each row of a soft drop that is held into the lock, which also ends that drop."""

    wakes_on = (Descended, PieceLocked)

    def process(self, tick: Tick[DropRules]) -> None:
        pad = tick.one(Pad)
        if pad.soft_frames:
            pad.soft_rows += sum(fall.rows for fall in tick.events(Descended))
            if tick.events(PieceLocked):
                tick.emit(Award(pad.soft_rows))
                pad.soft_frames = pad.soft_rows = 0


class Counting(esper.Processor):
    """Counts each kind of piece, the drought since the last I, and the lines that came from quads."""

    wakes_on = (PieceSpawned, LockScored)

    def start(self, tick: Tick[DropRules]) -> None:
        esper.create_entity(Tally())
        self.process(tick)

    def process(self, tick: Tick[DropRules]) -> None:
        tally = tick.one(Tally)
        for lock in tick.events(LockScored):
            tally.lines += lock.lines
            tally.quad_lines += lock.lines * (lock.lines >= 4)
        for entity, piece in esper.get_component(ActivePiece):
            if entity != tally.counted:
                tally.counted, tally.dealt[piece.kind] = entity, tally.dealt.get(piece.kind, 0) + 1
                tally.drought = 0 if piece.kind == "I" else tally.drought + 1
                tally.longest_drought = max(tally.longest_drought, tally.drought)


class Chip(esper.Processor):
    """Sounds shifts, turns, locks, clears, new levels and the end."""

    wakes_on = (Shifted, Rotated, LockScored, GameEnded)

    def process(self, tick: Tick[DropRules]) -> None:
        for kind, sound in (
            (Shifted, "move"),
            (Rotated, "turn"),
            (LevelReached, "level"),
            (GameEnded, "over"),
        ):
            if tick.events(kind):
                tick.emit(Cue(f"retro.{sound}"))
        for lock in tick.events(LockScored):
            tick.emit(Cue("retro.quad" if lock.lines >= 4 else "retro.clear" if lock.lines else "retro.lock"))


def setup(tick: Tick[DropRules]) -> None:
    """Makes the pad. A scenario's own pieces count as dealt, so that the randomizer follows on from them."""
    esper.create_entity(Pad())
    queue = tick.one(Queue)
    queue.recent = queue.upcoming[-1:]


def result(world: World) -> Result:
    """The share of lines from quads, the drought and the longest, and how many of each piece have come."""
    tally = world.first(Tally) or Tally()
    droughts = {"drought": tally.drought, "longest_drought": tally.longest_drought}
    return {"quad_share": tally.quad_share, **droughts, "dealt": dict(tally.dealt)}


def register(api: ModApi) -> None:
    """Names the parts, for any mode to use, and adds the mode and its practice."""
    drop = api.game("drop")
    parts = {
        "rotation": ROTATION,
        "randomizer": randomizer,
        "gravity": GRAVITY,
        "levels": LEVELS,
        "lock_rule": LockRule(by_fall=True),
        "delays": delays,
        "scoring": ScoreRule(points),
    }
    for rule, part in parts.items():
        drop.option(rule, "retro", part)
    plain = {"hold": False, "half_turns": False, "spins": "none", "lock_out": False, "spill": True}
    drop.mode(
        "retro",
        blurb="The console of 1989: no kicks, no mercy",
        rules={**dict.fromkeys(parts, "retro"), **plain, "start_level": 0, "block_out": False},
        choices={"start_level": LEVELS.starts},
        countdown=2 * TICKS_PER_SECOND,
        view="game.ui.games.drop.schools.retro:RetroView",
        setup=setup,
        result=result,
    )
    drop.mode(
        "retro_practice",
        blurb="Any level up to 29, with undo and a coach",
        base="retro",
        rules={"levels": Transitions(range(len(FRAMES_PER_ROW)))},
        record=None,
        countdown=2 * TICKS_PER_SECOND,
        practice=True,
    )
    for slot in SHARED_SLOTS:
        drop.enable(slot, like="custom", modes="retro")
    drop.replace("input", ControlPad, modes="retro")
    drop.add("push_down", PushDown, before="scoring", modes="retro")
    drop.add("counting", Counting, after="spawn", modes="retro")
    drop.disable("ghost", modes="retro")
    drop.replace("audio", Chip, modes="retro")
    drop.allow("ccw", modes="retro")
    drop.forbid("hard", modes="retro")
