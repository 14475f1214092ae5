"""Where shock panels come from."""

import esper

from game.components.swap.events import Popped, RowEntered
from game.components.swap.garbage import Covered, ShockSupply
from game.components.swap.stack import Stack, SwapPanel
from game.components.swap.state import Pace, Supply
from game.engine.tick import Tick
from game.rules.swap.panels import COLUMNS, FLOOR, PREVIEW, SHOCK
from game.rules.swap.tables import Level
from game.rules.swap.values import SwapRules

# With more than this many owed, a row takes two.
MANY_OWED = 3


class DealShockPanels(esper.Processor):
    """Pops earn shock panels, which new rows bring in a random column, never under another. Only levels have them."""

    wakes_on = (Popped, RowEntered)

    def process(self, tick: Tick[SwapRules]) -> None:
        level, supply, stack = tick.one(Pace).difficulty, tick.one(ShockSupply), tick.one(Stack)
        if not isinstance(level, Level):
            return
        for event in tick.events(object):
            if isinstance(event, Popped):
                supply.pops += 1
                supply.owed = min(supply.owed + (supply.pops % level.pops_per_shock == 0), level.most_shocks)
            elif isinstance(event, RowEntered) and supply.owed:
                free = [column for column in range(COLUMNS) if not _is_shock(stack.at(column, FLOOR))]
                tick.rng("shock" + tick.one(Supply).stream).shuffle(free)
                for column in free[: 1 + (supply.owed > MANY_OWED)]:
                    entity = stack.at(column, PREVIEW)
                    panel = esper.component_for_entity(entity, SwapPanel)
                    esper.add_component(entity, Covered(panel.color))
                    panel.color, supply.owed = SHOCK, supply.owed - 1


def _is_shock(entity: int) -> bool:
    panel = esper.try_component(entity, SwapPanel) if entity else None
    return panel is not None and panel.color == SHOCK
