"""Names what a piece achieved."""

from collections.abc import Iterator

import esper

from game.components.drop.events import LockScored, PieceLocked
from game.components.drop.modern import Callout, Streaks
from game.engine.tick import Tick
from game.rules.drop.points import QUAD
from game.rules.drop.values import DropRules

CLEARS = ("", "SINGLE", "DOUBLE", "TRIPLE", "QUAD")


class Callouts(esper.Processor):
    """Announces spins, clears of two lines or more, back-to-back, combos and perfect clears."""

    wakes_on = (LockScored,)

    def start(self, tick: Tick[DropRules]) -> None:
        esper.create_entity(Callout())

    def process(self, tick: Tick[DropRules]) -> None:
        for lock in tick.events(LockScored):
            kind = next((locked.kind for locked in tick.events(PieceLocked)), "T")
            if lines := tuple(_lines(lock, kind, tick.one(Streaks))):
                callout = tick.one(Callout)
                callout.lines, callout.tick = lines, tick.number


def _lines(lock: LockScored, kind: str, streaks: Streaks) -> Iterator[tuple[str, str]]:
    if lock.spin == "mini":
        yield "mini", "MINI"
    if lock.spin != "none":
        yield "spin", f"{kind}-SPIN"
    if lock.lines > 1 or (lock.lines and lock.spin != "none"):
        name = CLEARS[lock.lines] if lock.lines <= QUAD else f"{lock.lines} LINES"
        yield "quad" if lock.lines >= QUAD else "clear", name
    if lock.back_to_back:
        yield "back_to_back", f"B2B ×{max(1, streaks.difficult - 1)}"
    if lock.combo:
        yield "combo", f"COMBO {lock.combo}"
    if lock.perfect:
        yield "perfect", "PERFECT CLEAR"
