"""Turns presses and held keys into requests, under the player's handling."""

import esper

from game.components.drop.events import Descend, Landed, Move, PieceSpawned, Rotate, Shift
from game.components.drop.modern import Hold, Keys, Repeat
from game.components.drop.modern_events import Steered, Swap
from game.components.drop.state import ActivePiece
from game.engine.clock import TICK, thirds
from game.engine.tick import Tick
from game.rules.drop.finesse import TURNS
from game.rules.drop.handling import INSTANT, Handling
from game.rules.drop.movement import ALL_THE_WAY
from game.rules.drop.values import DropRules

DIRECTIONS = {"left": -1, "right": 1}


class HandlingInput(esper.Processor):
    """Acts once on each press, in order, and repeats the newer of the held directions.

    With no piece in play, directions still charge, and a turn or a hold can be asked for early.
    """

    def process(self, tick: Tick[DropRules]) -> None:
        keys = tick.one(Keys)
        if keys.guard > 0:
            keys.guard -= TICK
        for event in tick.events(object):
            if isinstance(event, Landed) and event.cause == "timer":
                keys.guard = max(keys.guard, thirds(tick.scenario.handling.guard))
            elif isinstance(event, PieceSpawned):
                keys.early_turns, keys.early_hold = 0, False
                _cut(keys, tick)
        if tick.commands or keys.down or keys.waiting:
            for request in _Reading(tick, keys).requests():
                tick.emit(request)


class _Reading:
    """One tick's commands on their way to becoming requests."""

    def __init__(self, tick: Tick[DropRules], keys: Keys) -> None:
        self.tick = tick
        self.keys = keys
        self.handling: Handling = tick.scenario.handling
        self.in_play = tick.number >= 0 and bool(esper.get_component(ActivePiece))
        self.may_hold = tick.one(Hold).ready
        self.found: list[object] = []

    def requests(self) -> list[object]:
        keys = self.keys
        commands, keys.waiting = [*keys.waiting, *self.tick.commands], []
        for repeat in keys.repeats.values():
            repeat.due_in -= TICK
        if self.tick.number == 0:
            self._apply_keys_held_through_the_countdown()
        for position, (action, pressed, _, _) in enumerate(commands):
            self._release(action)
            if not pressed:
                continue
            keys.down.append(action)
            if action != "hard":
                self._press(action, commands[position].early)
            elif self.in_play and keys.guard <= 0:
                self._repeat()
                self.found.append(Descend(ALL_THE_WAY, "hard"))
                keys.waiting, keys.guard = commands[position + 1 :], thirds(self.handling.debounce)
                break
        else:
            self._repeat()
        if self.handling.irs == "hold":
            keys.early_turns = self._held_turns()
        if self.handling.ihs == "hold":
            keys.early_hold = "hold" in keys.down
        return self.found

    def _release(self, action: str) -> None:
        keys = self.keys
        if action not in keys.down:
            return
        keys.down.remove(action)
        if direction := DIRECTIONS.get(action):
            if self.handling.recharge and [*keys.repeats] == [-direction, direction]:
                keys.repeats[-direction] = Repeat(thirds(self.handling.das))
            del keys.repeats[direction]

    def _press(self, action: str, early: int) -> None:
        if direction := DIRECTIONS.get(action):
            # However early the press, a tap has its own tick to be let go in.
            delay = thirds(self.handling.das)
            self.keys.repeats[direction] = Repeat(max(delay - thirds(early), min(delay, 1)))
            if self.in_play:
                self.found += [Steered(), Shift(direction)]
        elif not self.in_play:
            self._ask_early(action)
        elif turns := self._turns(action):
            self._slide()
            self.found += [Steered(), Rotate(turns)]
            _cut(self.keys, self.tick)
        elif action in ("soft", "floor"):
            self._slide()
            to_the_floor = action == "floor" or self.handling.sdf == INSTANT
            self.found.append(Descend(ALL_THE_WAY if to_the_floor else 1, "soft"))
        elif action == "hold":
            self._swap(self._held_turns() if self.handling.irs == "hold" else 0)

    def _swap(self, turns: int) -> None:
        if self.may_hold and self.in_play:
            self.may_hold = False
            self.found = [Swap(turns, tuple(each for each in self.found if isinstance(each, Move)))]
            _cut(self.keys, self.tick)

    def _ask_early(self, action: str) -> None:
        if self.tick.number >= 0:
            self.keys.early_turns += self._turns(action) if self.handling.irs == "tap" else 0
            self.keys.early_hold |= action == "hold" and self.handling.ihs == "tap"

    def _apply_keys_held_through_the_countdown(self) -> None:
        turns = self._held_turns() if self.handling.irs != "off" else 0
        if "hold" in self.keys.down and self.handling.ihs != "off" and self.may_hold:
            self._swap(turns)
        elif turns:
            self.found += [Steered(), Rotate(turns)]

    def _turns(self, action: str) -> int:
        return TURNS.get(action, 0) if action != "flip" or self.tick.rules.half_turns else 0

    def _held_turns(self) -> int:
        return next(filter(None, map(self._turns, reversed(self.keys.down))), 0)

    def _slide(self) -> int:
        """Pins the piece to its obstacle if an instant repeat is due, and returns the direction."""
        if self.in_play and self.keys.repeats and not thirds(self.handling.arr):
            direction, repeat = next(reversed(self.keys.repeats.items()))
            if repeat.due_in <= 0:
                self.found.append(Shift(direction * ALL_THE_WAY))
                return direction
        return 0

    def _repeat(self) -> None:
        keys, interval = self.keys, thirds(self.handling.arr)
        keys.sliding = self._slide()
        for direction, repeat in keys.repeats.items():
            if repeat.due_in > 0:
                continue
            repeat.charged = True
            if interval and self.in_play and direction == next(reversed(keys.repeats)):
                # Carrying the remainder keeps a rate exact that is not a whole number of ticks.
                steps = 1 + -repeat.due_in // interval
                repeat.due_in += steps * interval
                self.found.append(Shift(direction * steps))
            else:
                repeat.due_in = TICK


def _cut(keys: Keys, tick: Tick[DropRules]) -> None:
    """Holds back the next repeat of each held direction."""
    pause = thirds(tick.scenario.handling.dcd)
    for repeat in keys.repeats.values():
        if pause and (repeat.charged or tick.rules.dcd_before_repeats):
            repeat.due_in = max(repeat.due_in, pause)
