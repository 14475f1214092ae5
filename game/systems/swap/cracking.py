"""Clearing garbage: a match hits blocks, and the bottom row of each turns into panels."""

from collections.abc import Iterable

import esper

from game.components.swap.dealing import next_reveal
from game.components.swap.events import Matched
from game.components.swap.garbage import BlockOpened, BlocksHit, CellCracked, Cracking, GarbageBlock
from game.components.swap.queries import open_block
from game.components.swap.stack import Chaining, Clearing, Motion, Stack, State
from game.components.swap.state import Pace
from game.engine.tick import Tick
from game.rules.swap.garbage import cells_in
from game.rules.swap.panels import COLUMNS, FLOOR, TOP, Cell
from game.rules.swap.values import SwapRules


class HitBlocks(esper.Processor):
    """A group hits each resting block along its edges, and the hit spreads through resting blocks of the same kind."""

    wakes_on = (Matched,)

    def process(self, tick: Tick[SwapRules]) -> None:
        stack = tick.one(Stack)
        for match in tick.events(Matched) if stack.blocks else ():
            new = {entity for entity, clearing in esper.get_component(Clearing) if clearing.age < 0}
            if hit := _spread(stack, [cell for cell, entity in stack.cells() if entity in new]):
                _crack(tick, hit, match)


class OpenBlocks(esper.Processor):
    """When its time is up, a hit block's bottom row hovers as flagged panels, and the rest is a block again."""

    def process(self, tick: Tick[SwapRules]) -> None:
        stack = tick.one(Stack)
        for entity, cracking in esper.get_component(Cracking) if stack.blocks else ():
            cracking.age += 1
            for place, (cell, age) in enumerate(cracking.shows.items(), 1):
                if age == cracking.age:
                    tick.emit(CellCracked(cell, place))
            if cracking.age >= cracking.ticks:
                cells = open_block(stack, entity)
                # Gravity has yet to count this tick off.
                hover = tick.one(Pace).timing.garbage_hover + 1
                for cell in cells:
                    esper.add_component(stack.at(*cell), Motion(State.HOVERING, hover))
                    esper.add_component(stack.at(*cell), Chaining())
                tick.emit(BlockOpened(cells))


def _spread(stack: Stack, group: list[Cell]) -> dict[int, GarbageBlock]:
    """The blocks that a group's hit reaches. One that is wholly out of sight is spared, unless it was hit before."""
    resting = {
        entity: block
        for entity, block in stack.blocks.items()
        if not (block.falling or esper.has_component(entity, Cracking))
        and (block.rows_in_sight or block.was_hit)
    }
    hit = {entity: resting[entity] for entity in sorted(_beside(stack, group) & resting.keys())}
    to_visit = list(hit.values())
    for block in to_visit:
        for entity in sorted(_beside(stack, cells_in(block)) & resting.keys() - hit.keys()):
            if resting[entity].shock == block.shock:
                hit[entity] = resting[entity]
                to_visit.append(resting[entity])
    return hit


def _beside(stack: Stack, cells: Iterable[Cell]) -> set[int]:
    """What shares an edge with any of the cells."""
    near = ((x + dx, y + dy) for x, y in cells for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)))
    return {stack.at(column, row) for column, row in near if 0 <= column < COLUMNS and row <= FLOOR}


def _crack(tick: Tick[SwapRules], hit: dict[int, GarbageBlock], match: Matched) -> None:
    until_pop = tick.one(Pace).timing.until_pop
    in_sight = [(cell, entity) for entity, block in hit.items() for cell in cells_in(block) if cell[1] >= TOP]
    in_sight.sort(key=lambda each: each[0][::-1], reverse=True)
    ticks = until_pop(match.size + len(in_sight))
    reveals = {
        row: next_reveal(tick) for row in sorted({block.bottom for block in hit.values()}, reverse=True)
    }
    for entity, block in hit.items():
        shows = {
            cell: until_pop(match.size + k) for k, (cell, owner) in enumerate(in_sight, 1) if owner == entity
        }
        colors = reveals[block.bottom][block.column : block.column + block.width]
        block.was_hit = True
        esper.add_component(entity, Cracking(colors, ticks, shows))
        if match.chain > 1:
            esper.add_component(entity, Chaining())
    tick.emit(BlocksHit(tuple(hit), len(in_sight), ticks))
