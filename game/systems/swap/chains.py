"""How chain flags are lost, and how a chain ends. Gravity hands the flags out."""

import esper

from game.components.swap.events import ChainEnded
from game.components.swap.queries import is_in, is_panel, motion_of
from game.components.swap.stack import Chaining, Clearing, Stack, State
from game.components.swap.state import Chain
from game.engine.tick import Tick
from game.rules.swap.panels import ROWS
from game.rules.swap.values import SwapRules


class DropStaleFlags(esper.Processor):
    """A panel that has come to rest without matching loses its flag, unless it stands on a swap."""

    def process(self, tick: Tick[SwapRules]) -> None:
        flagged = esper.get_component(Chaining)
        if not flagged or not (idle := {entity for entity, _ in flagged if _is_at_rest(entity)}):
            return
        stack = tick.one(Stack)
        for row in range(stack.highest, ROWS):
            for entity, below in zip(stack.rows[row], stack.rows[row + 1], strict=True):
                if entity in idle and not is_in(below, State.SWAPPING):
                    esper.remove_component(entity, Chaining)


class EndChain(esper.Processor):
    """Returns the counter to 0 once no panel is flagged."""

    def process(self, tick: Tick[SwapRules]) -> None:
        chain = tick.one(Chain)
        if chain.counter and not esper.get_component(Chaining):
            tick.emit(ChainEnded(chain.counter))
            chain.counter = 0


def _is_at_rest(entity: int) -> bool:
    motion = motion_of(entity)
    return (
        motion.state is State.LANDING
        if motion
        else is_panel(entity) and not esper.has_component(entity, Clearing)
    )
