"""The stack fades away, so you play from memory. A clear lights it up again, and so does V, at a price."""

import esper

from game.api import TICKS_PER_SECOND, Award, LockedCell, ModApi, RowsCleared, Score, Tick, Tint

FADE_TICKS = 2 * TICKS_PER_SECOND
PEEK_PRICE = 50


class Fade(esper.Processor):
    """Dims every locked cell a little each tick."""

    def process(self, tick: Tick) -> None:
        peeking = tick.pressed("peek") and tick.one(Score).points >= PEEK_PRICE
        if peeking:
            tick.emit(Award(-PEEK_PRICE))
        lit = peeking or tick.over or bool(tick.events(RowsCleared))
        for entity, _ in esper.get_component(LockedCell):
            tint = esper.try_component(entity, Tint)
            if tint is None:
                esper.add_component(entity, Tint())
            else:
                tint.opacity = 1.0 if lit else max(tint.opacity - 1 / FADE_TICKS, 0.0)


def register(api: ModApi) -> None:
    drop = api.game("drop")
    drop.action("peek", label=f"Peek -{PEEK_PRICE}", keys="V", buttons="rightstick")
    drop.add("fade", Fade, phase="react")
