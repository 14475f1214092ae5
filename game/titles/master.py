"""Master: the arcade rules of 1998. Like any mod, it stands on the public API and its own components alone."""

from collections.abc import Sequence
from typing import Any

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
    EntryDelay,
    EntryTurn,
    GameEnded,
    Ghost,
    GravityCurve,
    Hurry,
    LevelReached,
    Levels,
    LockRule,
    LockScored,
    ModApi,
    PieceSet,
    PieceSpawned,
    Progress,
    Queue,
    Result,
    Rng,
    Rotate,
    Rotated,
    RotationSystem,
    Score,
    ScoreRule,
    Shift,
    Steered,
    Tick,
    Well,
    World,
)
from game.components.drop.master import GATES, GRADES, LAST_LEVEL, SECTION, TOP_GRADE, Charge, Standing
from game.toolkit import BlockBoard, FallingBlockPiece

SHAPES = {
    "I": "..../####/..../.... ..#./..#./..#./..#.",
    "O": ".../.##/.##",
    "T": ".../###/.#. .#./##./.#. .../.#./### .#./.##/.#.",
    "S": ".../.##/##. #../##./.#.",
    "Z": ".../##./.## ..#/.##/.#.",
    "J": ".../###/..# .#./.#./##. .../#../### .##/.#./.#.",
    "L": ".../###/#.. ##./.#./.#. .../..#/### .#./.#./.##",
}
# From each level on, the 256ths of a row that a piece falls in a frame.
SPEEDS = {
    0: 4, 30: 6, 35: 8, 40: 10, 50: 12, 60: 16, 70: 32, 80: 48, 90: 64, 100: 80, 120: 96, 140: 112, 160: 128,
    170: 144, 200: 4, 220: 32, 230: 64, 233: 96, 236: 128, 239: 160, 243: 192, 247: 224, 251: 256, 300: 512,
    330: 768, 360: 1024, 400: 1280, 420: 1024, 450: 768, 500: 5120,
}  # fmt: skip
FRAME_MS = 1000 / TICKS_PER_SECOND
ENTRY_FRAMES, CLEAR_FRAMES, LOCK_FRAMES = 30, 41, 30
AUTO_SHIFT = AutoShift(delay=15, repeat=1, soft=1, turns_on_entry=True)
HISTORY, DRAWS = 4, 4
DIRECTIONS = {"left": -1, "right": 1}
SHARED_SLOTS = ("gravity", "collision", "lock_delay", "finesse", "scoring", "goal", "spawn", "stats")
# Each piece is announced by a note of its own while it waits in the preview.
PREVIEW_PITCHES = {"I": 12, "O": 0, "T": 7, "S": 4, "Z": 2, "J": 5, "L": 9}


def centre_column(
    board: BlockBoard[Any], piece: FallingBlockPiece, turned: FallingBlockPiece
) -> list[Any] | None:
    """T, J and L do not kick if their first blocked cell, in reading order, is in the middle column."""
    for cell in turned.cells() if piece.spec_id in "TJL" else ():
        if not board.can_place([cell], allow_rows_above_board=True):
            return [] if cell.col == turned.origin.col + 1 else None
    return None


ROTATION = RotationSystem(
    default=[(0, 0), (1, 0), (-1, 0)],
    by_piece={"I": {(0, 1): [(0, 0)], (1, 0): [(0, 0)]}},
    by_board=centre_column,
    pieces=PieceSet(
        {kind: [state.split("/") for state in states.split()] for kind, states in SHAPES.items()},
        spawn=(3, -1),
    ),
    entry_kicks=False,
)


def randomizer(kinds: Sequence[str], rng: Rng, recent: Sequence[str]) -> list[str]:
    """Draws up to four times to avoid the last four pieces. The first piece never forces an overhang."""
    if not recent:
        return [rng.choice([kind for kind in kinds if kind not in "SZO"] or kinds)]
    history = ["Z"] * HISTORY + list(recent)
    for _ in range(DRAWS):
        if (kind := rng.choice(kinds)) not in history[-HISTORY:]:
            break
    return [kind]


class Sections(Levels):
    """Pieces and lines each add a level, but only a clear passes the last level of a section."""

    starts = range(LAST_LEVEL)
    stage = SECTION

    def after_clear(self, level: int, start: int, lines: int, cleared: int) -> int:
        return min(level + cleared, LAST_LEVEL)

    def after_entry(self, level: int) -> int:
        return level + (level % SECTION != SECTION - 1 and level < LAST_LEVEL - 1)


_INTERVALS = [
    TICK * 256 / SPEEDS[max(first for first in SPEEDS if first <= at)] for at in range(max(SPEEDS) + 1)
]
LEVELS = Sections()
GRAVITY = GravityCurve(lambda level: _INTERVALS[min(level, len(_INTERVALS) - 1)], LEVELS)


def delays(locked: FallingBlockPiece, height: int, level: int) -> tuple[float, float]:
    """The same at every level."""
    return ENTRY_FRAMES * FRAME_MS, CLEAR_FRAMES * FRAME_MS


def points(clear: Clear) -> int:
    """The combo starts at 1, and each clear of a run adds twice its lines, less 2."""
    combo = 1 + 2 * clear.combo_lines - 2 * (clear.combo + 1)
    base = -(-(clear.level + clear.lines) // 4) + clear.soft_rows
    return base * clear.lines * combo * (4 if clear.perfect else 1)


class Joystick(esper.Processor):
    """Turns, then shifts, then hurries the fall. A direction charges while a piece is awaited, but not in a clear."""

    def start(self, tick: Tick[DropRules]) -> None:
        esper.create_entity(AUTO_SHIFT, Charge())

    def process(self, tick: Tick[DropRules]) -> None:
        pressed = [command.action for command in tick.commands if command.pressed]
        down, frames = tick.held.union(pressed), tick.one(Charge).frames
        if not tick.one(EntryDelay).clearing:
            _charge(frames, pressed, down)
        if tick.number < 0:
            return
        if not esper.get_component(ActivePiece):
            if turns := _turns(down):
                tick.emit(EntryTurn(turns))
            return
        # The first piece is already there, so it takes a turn that was held through the countdown now.
        if turns := _turns(pressed if tick.number else down):
            tick.emit(Steered())
            tick.emit(Rotate(turns))
        for action in list(frames)[-1:]:
            if not frames[action]:
                tick.emit(Steered())
            if not 0 < frames[action] < AUTO_SHIFT.delay:
                tick.emit(Shift(DIRECTIONS[action]))
        if "soft" in down:
            tick.emit(Hurry())


def _turns(actions: Sequence[str] | set[str]) -> int:
    return -1 if "ccw" in actions else int("cw" in actions)


def _charge(frames: dict[str, int], pressed: list[str], down: set[str]) -> None:
    for action in DIRECTIONS:
        if action in down:
            frames[action] = min(frames.get(action, -1) + 1, AUTO_SHIFT.delay)
        else:
            frames.pop(action, None)
    for action in filter(DIRECTIONS.__contains__, pressed):
        del frames[action]
        frames[action] = 0


class Grading(esper.Processor):
    """Keeps the grade and the section times, judges each gate as a clear reaches it, and wins at the last level."""

    wakes_on = (LockScored, Award, LevelReached)

    def start(self, tick: Tick[DropRules]) -> None:
        level = tick.one(Progress).level
        skipped = [False for gate in GATES if gate.level <= level]
        esper.create_entity(Standing(_grade(tick.one(Score).points), skipped, section=level // SECTION))

    def process(self, tick: Tick[DropRules]) -> None:
        standing, level, score = tick.one(Standing), tick.one(Progress).level, tick.one(Score).points
        now, before = tick.number + 1, standing.grade
        for gate in GATES[len(standing.gates) :]:
            if level >= gate.level:
                standing.gates.append(score >= gate.score and now <= gate.seconds * TICKS_PER_SECOND)
        while standing.section < (level + (level >= LAST_LEVEL)) // SECTION:
            standing.section_ends[standing.section] = now
            standing.section += 1
        standing.grade = TOP_GRADE if sum(standing.gates) == len(GATES) else _grade(score)
        if standing.grade != before:
            tick.emit(Cue("master.grade"))
        if level >= LAST_LEVEL:
            tick.end(won=True)


def _grade(score: int) -> str:
    return next((name for name in reversed(GRADES) if score >= GRADES[name]), "9")


class EarlyGhost(esper.Processor):
    """Keeps a ghost under the piece in the first section, and none after it."""

    def start(self, tick: Tick[DropRules]) -> None:
        self.process(tick)

    def process(self, tick: Tick[DropRules]) -> None:
        pieces, ghosts = esper.get_component(ActivePiece), esper.get_component(Ghost)
        if not pieces or tick.one(Progress).level >= SECTION:
            for entity, _ in ghosts:
                esper.delete_entity(entity)
            return
        piece = pieces[0][1]
        landed = piece.pose.translated(0, tick.one(Well).board.drop_distance(piece.cells))
        if ghosts:
            ghosts[0][1].pose = landed
        else:
            esper.create_entity(Ghost(landed))


class Cabinet(esper.Processor):
    """Sounds landings, locks, clears, early turns, new sections and the end, and names each preview by a note."""

    wakes_on = (Descended, LockScored, PieceSpawned, GameEnded)

    def process(self, tick: Tick[DropRules]) -> None:
        board = tick.one(Well).board
        if tick.events(PieceSpawned):
            for kind in tick.one(Queue).upcoming[: min(tick.rules.previews, 1)]:
                tick.emit(Cue("master.next", PREVIEW_PITCHES.get(kind, 0)))
            if tick.events(Rotated):
                tick.emit(Cue("master.early"))
        for _, piece in esper.get_component(ActivePiece) if tick.events(Descended) else ():
            if not board.drop_distance(piece.cells):
                tick.emit(Cue("master.land"))
        for lock in tick.events(LockScored):
            tick.emit(Cue("master.lock"))
            if lock.lines:
                tick.emit(Cue("master.quad") if lock.lines >= 4 else Cue("master.clear", 2 * lock.lines - 2))
        if tick.events(LevelReached):
            tick.emit(Cue("master.section"))
        for ended in tick.events(GameEnded):
            tick.emit(Cue("master.win" if ended.won else "master.over"))


def setup(tick: Tick[DropRules]) -> None:
    """A scenario's own pieces count as dealt, so that the randomizer follows on from them."""
    queue = tick.one(Queue)
    queue.recent = queue.upcoming[-HISTORY:]


def result(world: World) -> Result:
    """The grade, whether each gate so far was met, and the tick at which each section ended."""
    standing = world.first(Standing) or Standing()
    return {
        "grade": standing.grade,
        "gates": standing.gates[:],
        "sections": [*standing.section_ends.values()],
    }


def register(api: ModApi) -> None:
    """Names the parts, for any mode to use, and adds the mode and its practice."""
    drop = api.game("drop")
    parts = {
        "rotation": ROTATION,
        "randomizer": randomizer,
        "gravity": GRAVITY,
        "levels": LEVELS,
        "lock_rule": LockRule("step", soft_locks=True),
        "delays": delays,
        "scoring": ScoreRule(points),
    }
    for rule, part in parts.items():
        drop.option(rule, "master", part)
    plain = {"hold": False, "half_turns": False, "spins": "none", "lock_out": False, "spill": True}
    drop.mode(
        "master",
        blurb="The arcade of 1998: 20G, grades, level 999",
        rules={
            **dict.fromkeys(parts, "master"),
            **plain,
            "start_level": 0,
            "lock_delay": round(LOCK_FRAMES * FRAME_MS),
            "entry_fall": True,
        },
        countdown=2 * TICKS_PER_SECOND,
        view="game.ui.games.drop.schools.master:MasterView",
        setup=setup,
        result=result,
    )
    drop.mode(
        "master_practice",
        blurb="Any section or level, with undo and a coach",
        base="master",
        record=None,
        countdown=2 * TICKS_PER_SECOND,
        practice=True,
    )
    for slot in SHARED_SLOTS:
        drop.enable(slot, like="custom", modes="master")
    drop.replace("input", Joystick, modes="master")
    drop.add("grading", Grading, after="progress", modes="master")
    drop.replace("ghost", EarlyGhost, modes="master")
    drop.replace("audio", Cabinet, modes="master")
    drop.allow("ccw", modes="master")
    drop.forbid("hard", modes="master")
