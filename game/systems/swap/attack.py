"""What matches earn, and how it leaves for the rival."""

import esper

from game.components.swap.events import Matched
from game.components.swap.garbage import BlockEarned, BlockPosted, BlockSent, Outbox
from game.components.swap.state import Chain, Swaps
from game.engine.tick import Tick
from game.rules.swap.garbage import STAGING_TICKS, TRANSIT_TICKS, Queued, earned_by, queue_order
from game.rules.swap.values import SwapRules


class EarnBlocks(esper.Processor):
    """Links, combos and shock panels each earn garbage, and they add up."""

    wakes_on = (Matched,)

    def process(self, tick: Tick[SwapRules]) -> None:
        for match in tick.events(Matched):
            for parcel in earned_by(match.size, match.chain, match.shocks):
                tick.emit(BlockEarned(parcel, match.cell))


class Telegraph(esper.Processor):
    """Stages earned blocks, and sends those at the front that are ready. One that is not holds back all behind it."""

    def process(self, tick: Tick[SwapRules]) -> None:
        outbox = tick.one(Outbox)
        for earned in tick.events(BlockEarned):
            chains = [queued for queued in outbox.staged if queued.parcel.kind == "chain"]
            if earned.parcel.grows_a_chain and outbox.is_chaining:
                outbox.staged.remove(chains[-1])
            outbox.staged = sorted([*outbox.staged, Queued(earned.parcel, tick.number)], key=queue_order)
            outbox.is_chaining |= earned.parcel.kind == "chain"
        if not outbox.staged:
            return
        outbox.is_chaining &= tick.one(Chain).counter > 0
        while outbox.staged and _is_ready(outbox, tick.number) and not tick.one(Swaps).barred:
            queued = outbox.staged.pop(0)
            outbox.cells_sent += queued.parcel.width * queued.parcel.height
            tick.emit(BlockSent(queued.parcel))
            # It names its own tick, so it comes at the same time however long the news takes.
            tick.send(BlockPosted(queued, tick.number + TRANSIT_TICKS))


def _is_ready(outbox: Outbox, now: int) -> bool:
    is_growing = outbox.is_chaining and sum(queued.parcel.kind == "chain" for queued in outbox.staged) == 1
    return not is_growing and now >= outbox.staged[0].earned + STAGING_TICKS
