"""After a clear, every block falls as far as it can. Rows that fill up clear in turn, for a rising bonus."""

from dataclasses import dataclass

import esper

from game.api import Award, Banner, ModApi, PieceLocked, RowsCleared, Tick, Well

POINTS_PER_LINK = 200


@dataclass
class Chain:
    """How many clears in a row the last piece has set off."""

    links: int = 0


class Cascade(esper.Processor):
    """Closes every gap after a clear. `line_clear` finds any new full rows next tick."""

    def start(self, tick: Tick) -> None:
        esper.create_entity(Chain())

    def process(self, tick: Tick) -> None:
        if not tick.events(RowsCleared):
            return
        chain = tick.one(Chain)
        chain.links = 1 if tick.events(PieceLocked) else chain.links + 1
        if chain.links > 1:
            tick.emit(Award(POINTS_PER_LINK * (chain.links - 1)))
            esper.create_entity(Banner(f"CHAIN x{chain.links}", "#3ddcf0"))
        well = tick.one(Well)
        lowest_free = [well.board.rows - 1] * well.board.cols
        for (col, row), _ in reversed(list(well.board.occupied_cells())):
            if row != lowest_free[col]:
                well.move((col, row), (col, lowest_free[col]))
            lowest_free[col] -= 1


def register(api: ModApi) -> None:
    api.game("drop").add("cascade", Cascade, after="line_clear")
