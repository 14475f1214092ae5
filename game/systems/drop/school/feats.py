"""Reports what each piece achieves, and what it spoils."""

from typing import Any

import esper

from game.components.drop.events import LockScored, PieceLocked
from game.components.drop.modern import Streaks
from game.components.drop.modern_events import FinesseFault, Held
from game.components.drop.school import Bookmark, Desk, Placed, Supply
from game.components.drop.state import Progress
from game.components.drop.well import LockedCell, Well
from game.components.lessons import Feat, Measure, Misstep, Verdict
from game.engine.commands import Command
from game.engine.events import Move
from game.engine.tick import Tick
from game.rules.drop.pieces import GARBAGE
from game.rules.drop.school import BEST_OF, MEASURES
from game.solvers.drop import school
from game.solvers.drop.ruleset import SPIN_NAMES, Placement


class NotePlacements(esper.Processor):
    """Says where each piece went, as the solvers would, and keeps their copy of the stack."""

    wakes_on = (LockScored,)

    def start(self, tick: Tick[Any]) -> None:
        self.process(tick)

    def process(self, tick: Tick[Any]) -> None:
        rules, desk = school.notation.school_rules(tick.rules), tick.one(Desk)
        for locked, scored in zip(tick.events(PieceLocked), tick.events(LockScored), strict=False):
            spot = (locked.kind, rules.board(locked.cells), SPIN_NAMES.index(scored.spin))
            tick.emit(Placed(desk.board, desk.garbage, spot, desk.streak))
        cells, streaks = list(tick.one(Well).board.occupied_cells()), tick.one(Streaks)
        grey = {entity for entity, cell in esper.get_component(LockedCell) if cell.kind == GARBAGE}
        desk.board = rules.board(cell for cell, _ in cells)
        desk.garbage = rules.board(cell for cell, entity in cells if entity in grey)
        desk.streak = streaks.clears, bool(streaks.difficult)


class CountFeats(esper.Processor):
    """Turns placements, holds and wasted presses into feats."""

    wakes_on = (Placed, Held, FinesseFault)

    def start(self, tick: Tick[Any]) -> None:
        for name, (title, cause) in MEASURES.items():
            esper.create_entity(Measure(name, title, cause, name in BEST_OF))
        for rule in ("plan", "answers"):
            school.notation.placements_of(
                school.notation.school_rules(tick.rules), getattr(tick.rules, rule), rule
            )

    def process(self, tick: Tick[Any]) -> None:
        rules = school.notation.school_rules(tick.rules)
        for _ in tick.events(Held):
            tick.emit(Feat("hold"))
        for fault in tick.events(FinesseFault):
            tick.emit(Feat("fault", fault.extra))
        for placed in tick.events(Placed):
            move, answers = (
                Placement(*placed.spot),
                school.notation.placements_of(rules, tick.rules.answers, "answers"),
            )
            feats = school.aims.feats_of(rules.grid, placed.before, placed.garbage, move, *placed.streak)
            if any(each[:2] == move[:2] and each.spin <= move.spin for each in answers):
                feats["answer"] = 1
            for name, count in feats.items():
                tick.emit(Feat(name, count))


class Diagnose(esper.Processor):
    """Names the first placement that plainly hurts the aim, and the presses that would have done."""

    wakes_on = (Placed, FinesseFault)

    def process(self, tick: Tick[Any]) -> None:
        aim = tick.rules.aim
        for fault in tick.events(FinesseFault) if "fault" in (*aim.never, *aim.within) else ():
            tick.emit(Misstep(school.blame.for_finesse(fault.shortest), ends=False))
        for placed in () if tick.one(Verdict).reason or tick.rules.build else tick.events(Placed):
            counts = {measure.name: measure.count for _, measure in esper.get_component(Measure)}
            wanted = [name for name, least in aim.do.items() if counts[name] < least]
            move, left = Placement(*placed.spot), tick.one(Supply).left_before(tick.one(Progress).pieces)
            if cause := school.blame.for_aim(
                school.notation.school_rules(tick.rules), wanted, placed.before, move, placed.streak, left
            ):
                tick.emit(Misstep(cause, ends=False))


class MarkMoves(esper.Processor):
    """Has undo go back to before the first press for a piece, so that one which is stuck can be taken back too."""

    wakes_on = (Command, PieceLocked)

    def start(self, tick: Tick[Any]) -> None:
        esper.create_entity(Bookmark())

    def process(self, tick: Tick[Any]) -> None:
        bookmark, has_locked = tick.one(Bookmark), bool(tick.events(PieceLocked))
        if not bookmark.is_set and (has_locked or any(command.pressed for command in tick.commands)):
            tick.emit(Move(tick.number))
            bookmark.is_set = True
        bookmark.is_set &= not has_locked
