"""Brings in the next piece."""

import esper

from game.components.drop.events import PieceLocked, PieceSpawned, Rotated, RowsCleared, ToppedOut
from game.components.drop.modern import Descent, EntryDelay, Hold, Keys, attached
from game.components.drop.modern_events import EntryTurn, Held
from game.components.drop.state import ActivePiece, Progress, Queue
from game.components.drop.well import Well
from game.engine.clock import TICK, thirds
from game.engine.tick import Tick
from game.rules.drop.delays import Delay, at_level
from game.rules.drop.movement import arrival, entrance, room_below
from game.rules.drop.speeds import ROW, fall_per_tick
from game.rules.drop.values import DropRules


class Spawn(esper.Processor):
    """Promotes the preview once there is no piece and any delay has passed. One that overlaps the stack tops out."""

    def start(self, tick: Tick[DropRules]) -> None:
        self.process(tick)

    def process(self, tick: Tick[DropRules]) -> None:
        if len(esper.get_component(ActivePiece)) or tick.events(ToppedOut):
            return
        delay = tick.one(EntryDelay)
        if tick.events(PieceLocked):
            self.wait(tick, delay)
            tick.one(Hold).used = False
        else:
            delay.left = max(0, delay.left - TICK)
        if delay.suspended:
            delay.left = 0
        elif not delay.left:
            self.enter(tick)

    def wait(self, tick: Tick[DropRules], delay: EntryDelay) -> None:
        """Sets the time from this lock to the next piece. Stored games rely on classic ignoring plain numbers."""
        entry, clear = tick.rules.entry_delay, tick.rules.clear_delay
        if callable(entry) or callable(clear):
            _wait(tick, delay, entry if callable(entry) else 0, clear if callable(clear) else 0)
        else:
            delay.left = 0

    def enter(self, tick: Tick[DropRules]) -> None:
        """Creates the piece, or tops out."""
        rules = tick.rules
        kind = tick.one(Queue).take(rules, tick.rng("pieces"))
        pose = entrance(tick.one(Well).board, kind, rules)
        tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))) if pose else ToppedOut())


class HighSpawn(Spawn):
    """Promotes the preview once any delay has passed: an early hold, then an early turn, then the block-out test."""

    def wait(self, tick: Tick[DropRules], delay: EntryDelay) -> None:
        rules, pose = tick.rules, tick.events(PieceLocked)[0].pose
        more = rules.delays(pose, rules.height, tick.one(Progress).level) if pose else (0, 0)
        _wait(tick, delay, rules.entry_delay, rules.clear_delay, more)

    def enter(self, tick: Tick[DropRules]) -> None:
        rules, queue, keys, hold = tick.rules, tick.one(Queue), tick.one(Keys), tick.one(Hold)
        board, progress = tick.one(Well).board, tick.one(Progress)
        kind = queue.take(rules, tick.rng("pieces"))
        if progress.counted is not None and progress.pieces:
            progress.counted = rules.levels.after_entry(progress.counted)
        if keys.early_hold and hold.ready:
            tick.emit(Held(kind))
            kind, hold.kind, hold.used = hold.kind or queue.take(rules, tick.rng("pieces")), kind, True
        turns = keys.early_turns + sum(early.turns for early in tick.events(EntryTurn))
        pose = arrival(board, rules.pieces.specs[kind], rules, turns % 4)
        if pose is None:
            tick.emit(ToppedOut())
            return
        entity = esper.create_entity(piece := ActivePiece(pose))
        if rules.entry_fall:
            rows, attached(entity, Descent).progress = divmod(
                fall_per_tick(rules.gravity(progress.level)), ROW
            )
            piece.pose = pose.translated(0, min(rows, room_below(board, pose)))
        tick.emit(PieceSpawned(kind, entity))
        if pose.rotation:
            tick.emit(Rotated(turns, 0))


def _wait(
    tick: Tick[DropRules], delay: EntryDelay, entry: Delay, clear: Delay, more: tuple[float, float] = (0, 0)
) -> None:
    level, clears = tick.one(Progress).level, tick.events(RowsCleared)
    for_entry = at_level("entry_delay", entry, level) + more[0]
    for_clear = at_level("clear_delay", clear, level) + more[1] if clears else 0
    delay.left, delay.entry_time = thirds(for_entry + for_clear), thirds(for_entry)
    delay.clear_time = delay.left - delay.entry_time
    delay.cleared = clears[0].cells if delay.clear_time else ()
