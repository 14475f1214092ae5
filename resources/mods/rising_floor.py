"""The floor rises by a row of garbage every few seconds. Each row that you clear buys more time."""

from dataclasses import dataclass

import esper

from game.api import TICKS_PER_SECOND, ModApi, Panel, PieceLocked, RowsCleared, Tick, ToppedOut, Well

PERIOD = 8 * TICKS_PER_SECOND
TICKS_PER_ROW_CLEARED = 2 * TICKS_PER_SECOND


@dataclass
class Floor:
    """Ticks until the floor rises."""

    ticks: int = PERIOD


class RisingFloor(esper.Processor):
    """Counts down, then raises the floor between two pieces, when nothing is in the way."""

    def start(self, tick: Tick) -> None:
        esper.create_entity(Floor(), Panel("FLOOR"))

    def process(self, tick: Tick) -> None:
        bought = sum(len(cleared.rows) for cleared in tick.events(RowsCleared)) * TICKS_PER_ROW_CLEARED
        for _, (floor, panel) in esper.get_components(Floor, Panel):
            floor.ticks = min(max(floor.ticks - 1, 0) + bought, PERIOD)
            if floor.ticks == 0 and tick.events(PieceLocked):
                floor.ticks = PERIOD
                well = tick.one(Well)
                hole = tick.rng().below(well.board.cols)
                if well.raise_floor("X" * hole + "." + "X" * (well.board.cols - hole - 1)):
                    tick.emit(ToppedOut())
            panel.text = f"{floor.ticks / TICKS_PER_SECOND:.1f}s" if floor.ticks else "NOW!"
            panel.fraction = floor.ticks / PERIOD


def register(api: ModApi) -> None:
    api.game("drop").add("rising_floor", RisingFloor, before="spawn")
