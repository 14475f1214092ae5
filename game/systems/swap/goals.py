"""How each mode is won."""

import esper

from game.components.swap.events import ChainEnded, Emptied, Matched, MoveMade, SwapAccepted
from game.components.swap.garbage import BlocksHit, Cracking
from game.components.swap.queries import is_moving, is_panel, is_settled, open_block
from game.components.swap.stack import Motion, Stack, SwapPanel
from game.components.swap.state import ClearLine, FirstChain, Rise, Swaps, Tally
from game.engine.tick import Tick
from game.rules.swap.panels import COLUMNS, FLOOR, GREY, ROWS
from game.rules.swap.values import SwapRules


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
        rules, first = tick.rules, tick.one(FirstChain)
        _note_moves(tick)
        for match in tick.events(Matched):
            first.matches += 1
            first.has_begun |= match.chain > 1
            first.matched_after |= first.has_ended
        first.has_ended |= bool(tick.events(ChainEnded))
        if (tick.number == 0 or tick.events(Emptied)) and not _has_colors():
            _bring_to_rest(tick.one(Stack))
            tick.end(won=first.is_whole or not rules.one_chain or rules.any_matches)
        elif (tick.one(Swaps).spent or (rules.one_chain and tick.one(Tally).panels)) and is_settled(tick):
            tick.end()


class JudgeGarbage(esper.Processor):
    """Wins in the tick in which every block in sight is clearing. Loses once the swaps are spent and all is still."""

    def process(self, tick: Tick[SwapRules]) -> None:
        _note_moves(tick)
        in_sight = (entity for entity, block in tick.one(Stack).blocks.items() if block.rows_in_sight)
        if tick.events(BlocksHit) and all(esper.has_component(entity, Cracking) for entity in in_sight):
            tick.end(won=True)
        elif tick.one(Swaps).spent and is_settled(tick):
            tick.end()


class MarkCalmMoves(esper.Processor):
    """Has undo go back to the last swap that was made on a still board, since one within a chain cannot wait."""

    wakes_on = (SwapAccepted,)

    def process(self, tick: Tick[SwapRules]) -> None:
        if not is_moving(tick.one(Stack)) or tick.one(Swaps).made == 1:
            _note_moves(tick)


def _note_moves(tick: Tick[SwapRules]) -> None:
    for accepted in tick.events(SwapAccepted):
        tick.emit(MoveMade(accepted.press.tick))


def _has_colors() -> bool:
    """Whether a coloured panel is left, or is about to come out of garbage."""
    return any(panel.color != GREY for _, panel in esper.get_component(SwapPanel)) or any(
        cracking.colors.strip(GREY) for _, cracking in esper.get_component(Cracking)
    )


def _bring_to_rest(stack: Stack) -> None:
    """No tick follows a win, so grey panels and garbage would otherwise hang in the air for good."""
    for entity, _ in esper.get_component(Cracking):
        open_block(stack, entity)
    lowest_free = [FLOOR] * COLUMNS
    for row in range(FLOOR, stack.highest - 1, -1):
        for column, entity in enumerate(stack.rows[row]):
            if is_panel(entity):
                esper.try_remove_component(entity, Motion)
                stack.exchange((column, row), (column, lowest_free[column]))
                lowest_free[column] -= 1
            elif (block := stack.blocks.get(entity)) and (block.column, block.bottom) == (column, row):
                columns, block.falling = slice(column, column + block.width), False
                while block.bottom < min(lowest_free[columns]):
                    stack.lower_block(entity)
                lowest_free[columns] = [block.row - 1] * block.width
    stack.trim()
