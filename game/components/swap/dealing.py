"""Setting out a board, and the panels that are dealt to it later."""

import esper

from game.components.swap.garbage import GarbageBlock, Inbox, Outbox, Shake, ShockSupply
from game.components.swap.stack import Stack
from game.components.swap.state import (
    Chain,
    ClearLine,
    Cursor,
    Danger,
    FirstChain,
    Grace,
    Pace,
    Rise,
    StopTime,
    Supply,
    Swaps,
)
from game.engine.tick import Tick
from game.rules.swap.formats import checked_letters
from game.rules.swap.garbage import Kind, Parcel, Queued, shake_ticks
from game.rules.swap.panels import COLUMNS, EMPTY, GARBAGE, GREY, ROWS, TOP
from game.rules.swap.rows import new_row, starting_stack
from game.rules.swap.scenario import opening
from game.rules.swap.tables import Level, ticks_per_row
from game.rules.swap.values import SwapRules


def lay_out(tick: Tick[SwapRules], round_number: int = 1) -> None:
    """Creates the stack, the cursor and the timers. Each round has random streams of its own, alike in every seat."""
    scenario, start, stack = tick.scenario, opening(tick.scenario, tick.rules), Stack()
    supply = Supply(
        rows=checked_letters(scenario.rows, "rows"),
        reveal=checked_letters(scenario.reveal, "reveal"),
        twins=not isinstance(start.difficulty, Level) or start.difficulty.twins,
        stream="" if round_number == 1 else f" {round_number}",
    )
    inbox = Inbox()
    for order, each in enumerate(scenario.incoming):
        kind: Kind = "shock" if each.shock else "chain" if each.height > 1 else "combo"
        inbox.add(Queued(Parcel(each.width, each.height, kind), order - len(scenario.incoming)))
    rise, stop = Rise(ticks_per_row(start.speed), frozen=scenario.start != "now"), StopTime()
    rise.waits_for_a_swap = tick.rules.clear_garbage
    esper.create_entity(stack, rise, stop, Chain(), Danger(), supply, inbox, Outbox(), Shake(), ShockSupply())
    pace = Pace(start.timing, start.colors, start.speed, difficulty=start.difficulty)
    esper.create_entity(pace, Grace(start.difficulty.grace), FirstChain())
    esper.create_entity(Cursor(*scenario.cursor), Swaps(start.moves))
    if start.line:
        esper.create_entity(ClearLine(start.line))
    rows = start.board
    if rows is None:
        rows = tuple(starting_stack(tick.rng("panels" + supply.stream), start.colors, twins=supply.twins))
    for row, colors in enumerate(rows, ROWS - len(rows)):
        stack.fill_row(row, colors.replace(GARBAGE, EMPTY))
    for each in scenario.garbage:
        block = GarbageBlock(each.column, each.row, each.width, each.height, each.shock)
        block.shake, block.unlanded = (
            shake_ticks(each.width * each.height),
            min(max(TOP - each.row, 0), each.height),
        )
        stack.add_block(block)
    if rise.frozen:
        stack.may_match = stack.may_fall = False


def next_row(tick: Tick[SwapRules], above: str) -> str:
    """The row that rises next, beneath the one `above`."""
    supply = tick.one(Supply)
    listed, supply.rows = supply.rows[:COLUMNS], supply.rows[COLUMNS:]
    return _completed(tick, listed, "panels", above)


def next_reveal(tick: Tick[SwapRules]) -> str:
    """The colours for one row of garbage that turns into panels."""
    supply = tick.one(Supply)
    listed, supply.reveal = supply.reveal[:COLUMNS], supply.reveal[COLUMNS:]
    supply.last_reveal = _completed(tick, listed, "reveal", supply.last_reveal)
    return supply.last_reveal


def _completed(tick: Tick[SwapRules], listed: str, stream: str, above: str) -> str:
    """Once a scenario's own letters are spent, a puzzle deals grey and any other game draws at random."""
    if len(listed) == COLUMNS or tick.rules.is_puzzle:
        return listed.ljust(COLUMNS, GREY)
    supply = tick.one(Supply)
    drawn = new_row(tick.rng(stream + supply.stream), tick.one(Pace).colors, above, twins=supply.twins)
    return listed + drawn[len(listed) :]
