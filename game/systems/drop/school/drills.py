"""The endless drills. Each sets the well afresh between a lock and the next piece."""

from typing import Any

import esper

from game.components.drop.events import LockScored
from game.components.drop.modern import Hold, Streaks, wipe
from game.components.drop.modern_events import FinesseFault
from game.components.drop.school import Desk, Drill, Exercise, Owed, Placed, Spot, Supply, Targets
from game.components.drop.state import Progress, Queue
from game.components.drop.well import Well
from game.engine.events import Cue
from game.engine.tick import Tick
from game.solvers.drop import school
from game.solvers.drop.ruleset import Placement

GOES_UNTIL_REPAID = 4
SHAFT, WALL_ROWS = 4, 14
LEFTOVERS = (("XXX.",), (".XXX",), ("X...", "XX.."), ("...X", "..XX"), ("XX..", "X..."), ("..XX", "...X"))
"""Three cells from which most pieces clear a row of the shaft."""


class FinesseDrill(esper.Processor):
    """Asks for one placement in an empty well. A faulty one is asked for until it is right, and once more later."""

    wakes_on = (Placed,)

    def start(self, tick: Tick[Any]) -> None:
        esper.create_entity(Drill(), Targets(), Owed([]))
        self._ask(tick, None)

    def process(self, tick: Tick[Any]) -> None:
        for placed in tick.events(Placed):
            drill, owed, (wanted,) = tick.one(Drill), tick.one(Owed), tick.one(Targets).left
            causes = [school.blame.for_finesse(fault.shortest) for fault in tick.events(FinesseFault)]
            if placed.spot[:2] != wanted[:2]:
                causes = [
                    school.blame.astray(
                        school.notation.school_rules(tick.rules).grid,
                        Placement(*placed.spot),
                        Placement(*wanted),
                    )
                ]
            _count(tick, "".join(causes))
            if causes:
                others = [each for each in owed.spots if each[1] != wanted]
                owed.spots = [*others, (drill.goes + GOES_UNTIL_REPAID, wanted)]
            is_due = not causes and owed.spots and owed.spots[0][0] <= drill.goes
            self._ask(tick, wanted if causes else owed.spots.pop(0)[1] if is_due else None)

    def _ask(self, tick: Tick[Any], spot: Spot | None) -> None:
        rules, rng = school.notation.school_rules(tick.rules), tick.rng("drill")
        spot = spot or rng.choice(school.exercises.floor_spots(rules, rng.choice(sorted(rules.pieces))))
        _lay(tick, 0)
        tick.one(Targets).left, tick.one(Queue).upcoming = (spot,), [spot[0]]


class ClearDrill(esper.Processor):
    """Sets a board that its pieces can clear. One that is missed is set again."""

    wakes_on = (Placed,)

    def start(self, tick: Tick[Any]) -> None:
        esper.create_entity(Drill(), Exercise())
        self._set(tick, is_new=True)

    def process(self, tick: Tick[Any]) -> None:
        for placed in tick.events(Placed):
            grid, board = school.notation.school_rules(tick.rules).grid, tick.one(Desk).board
            left = tick.one(Supply).left_before(tick.one(Progress).pieces)
            cause = (
                school.blame.for_clear(grid, placed.before, Placement(*placed.spot), left) if board else ""
            )
            if board and not cause and left > 2:  # The last piece is the spare one.
                continue
            _count(tick, cause or "The pieces did not fit." * bool(board))
            self._set(tick, is_new=not board)
            tick.one(Supply).total = tick.one(Progress).pieces + len(tick.one(Exercise).queue)

    def _set(self, tick: Tick[Any], *, is_new: bool) -> None:
        exercise, rules, rng = tick.one(Exercise), school.notation.school_rules(tick.rules), tick.rng("drill")
        if is_new:
            exercise.board, moves = school.exercises.clearable(rules, tick.rules.clear_pieces, rng)
            order, kinds = "".join(move.piece for move in moves), sorted(rules.pieces)
            spare = rng.choice([kind for kind in kinds if kind not in order] or kinds)
            exercise.queue = school.exercises.dealt(order, spare, rng) if tick.rules.hold else order + spare
        _lay(tick, exercise.board)
        tick.one(Queue).upcoming, tick.one(Hold).kind = list(exercise.queue), None


class ComboDrill(esper.Processor):
    """Keeps walls either side of a shaft four wide. A piece that clears nothing starts it afresh."""

    wakes_on = (LockScored,)

    def start(self, tick: Tick[Any]) -> None:
        esper.create_entity(Drill())
        self._restore(tick, is_afresh=True)

    def process(self, tick: Tick[Any]) -> None:
        for lock in tick.events(LockScored):
            streak = tick.one(Drill).streak
            cost = f", and ended a run of {streak}." if streak else ". Each must clear a line."
            tick.one(Drill).count("" if lock.lines else f"That piece cleared nothing{cost}")
            self._restore(tick, is_afresh=not lock.lines)

    def _restore(self, tick: Tick[Any], *, is_afresh: bool) -> None:
        rules, well, left = tick.rules, tick.one(Well), (tick.rules.width - SHAFT) // 2
        if is_afresh:
            wipe(well)
            rows = tick.rng("drill").choice(LEFTOVERS)
            for row, text in enumerate(rows, rules.height - len(rows)):
                well.fill_row(row, "." * left + text)
        for row in range(rules.height - min(WALL_ROWS, rules.height * 7 // 10), rules.height):
            for col in (*range(left), *range(left + SHAFT, rules.width)):
                if well.board.get((col, row)) is None:
                    well.place((col, row))


def _count(tick: Tick[Any], fault: str) -> None:
    tick.one(Drill).count(fault)
    if fault:
        tick.emit(Cue("menu.miss"))


def _lay(tick: Tick[Any], board: int) -> None:
    """Puts a board of garbage in the place of the stack."""
    well, desk, streaks = tick.one(Well), tick.one(Desk), tick.one(Streaks)
    wipe(well)
    for cell in school.notation.school_rules(tick.rules).coords(board):
        well.place(cell)
    desk.board = desk.garbage = board
    streaks.clears = streaks.difficult = 0
