"""Some pieces are made of bombs. Clear a row with one in it, and it blows a hole in the rows on either side."""

from dataclasses import dataclass

import esper

from game.api import (
    Award,
    Banner,
    Cue,
    Icon,
    ModApi,
    PieceLocked,
    PieceSpawned,
    RowsCleared,
    Tick,
    Voice,
    Well,
)

ONE_PIECE_IN = 5
POINTS_PER_CELL = 25


@dataclass
class Bomb:
    """Marks a piece, and later each of its cells."""


class Arm(esper.Processor):
    """Picks the pieces that are bombs, and hands the mark on to their cells."""

    def process(self, tick: Tick) -> None:
        for locked in tick.events(PieceLocked):
            if esper.has_component(locked.piece, Bomb):
                for cell in locked.entities:
                    arm(cell)
        for spawned in tick.events(PieceSpawned):
            if esper.entity_exists(spawned.entity) and tick.rng().chance(1, ONE_PIECE_IN):
                arm(spawned.entity)


class Blast(esper.Processor):
    """Removes the cells round each bomb that was cleared."""

    def process(self, tick: Tick) -> None:
        well = tick.one(Well)
        for cleared in tick.events(RowsCleared):
            hit = set()
            for col, row, _, entity in cleared.cells:
                if esper.has_component(entity, Bomb):
                    # The stack has already fallen, so the rows from above and below the bomb now meet.
                    seam = row + sum(other > row for other in cleared.rows)
                    hit |= {(col + dx, seam + dy) for dx in (-1, 0, 1) for dy in (0, 1)}
            if hit:
                removed = [well.remove(cell) for cell in sorted(hit) if well.board.in_bounds(cell)]
                tick.emit(Award(POINTS_PER_CELL * sum(entity is not None for entity in removed)))
                tick.emit(Cue("boom"))
                esper.create_entity(Banner("BOOM!", "#ff9d3c"))


def arm(entity: int) -> None:
    esper.add_component(entity, Bomb())
    esper.add_component(entity, Icon("bomb"))


def register(api: ModApi) -> None:
    api.sound("boom", Voice("C5>C2", wave="noise", step_ms=450, decay_ms=450, volume=0.5))
    drop = api.game("drop")
    drop.add("arm", Arm, after="lock")
    drop.add("blast", Blast, after="line_clear")
