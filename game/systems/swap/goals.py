"""How each mode is won."""

import esper

from game.components.swap.events import Emptied, MoveMade, SwapAccepted
from game.components.swap.queries import is_panel, is_settled
from game.components.swap.stack import Motion, Stack, SwapPanel
from game.components.swap.state import ClearLine, Rise, Swaps, Tally
from game.engine.tick import Tick
from game.rules.swap.panels import COLUMNS, FLOOR, GREY, ROWS
from game.rules.swap.scenario import SwapRules


class ReachClearLine(esper.Processor):
    """Wins a stage once the board is still and no panel is above the line."""

    def process(self, tick: Tick[SwapRules]) -> None:
        line = tick.one(ClearLine).row(tick.one(Rise))
        if line <= ROWS and is_settled(tick) and tick.one(Stack).top_row() >= line:
            tick.end(won=True)


class RunOutOfTime(esper.Processor):
    """Lasting until the time limit is a win."""

    def process(self, tick: Tick[SwapRules]) -> None:
        if tick.number + 1 == tick.rules.time_limit:
            tick.end(won=True)


class JudgePuzzle(esper.Processor):
    """Wins with the last coloured panel. Loses only once everything is still, with no swap or chain left."""

    def process(self, tick: Tick[SwapRules]) -> None:
        for accepted in tick.events(SwapAccepted):
            tick.emit(MoveMade(accepted.press.tick))
        is_news = tick.number == 0 or tick.events(Emptied)
        if is_news and all(panel.color == GREY for _, panel in esper.get_component(SwapPanel)):
            _bring_to_rest(tick.one(Stack))
            tick.end(won=True)
        elif (tick.one(Swaps).spent or (tick.rules.one_chain and tick.one(Tally).panels)) and is_settled(
            tick
        ):
            tick.end()


def _bring_to_rest(stack: Stack) -> None:
    """No tick follows a win, so grey panels would otherwise hang in the air for good."""
    for column in range(COLUMNS):
        lowest_free = FLOOR
        for row in range(FLOOR, -1, -1):
            if is_panel(entity := stack.at(column, row)):
                esper.try_remove_component(entity, Motion)
                stack.exchange((column, row), (column, lowest_free))
                lowest_free -= 1
