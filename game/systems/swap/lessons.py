"""What a lesson's aim can ask for."""

import esper

from game.components.lessons import Feat, Measure, Misstep
from game.components.swap.events import ChainEnded, Matched, SwapAccepted
from game.components.swap.garbage import BlocksHit
from game.components.swap.state import Swaps
from game.engine.course import LessonRules
from game.engine.tick import Tick


class CountFeats(esper.Processor):
    """Reports swaps, matches and hits, and says how a try fell short. Swaps past the allowance are refused."""

    wakes_on = (SwapAccepted, Matched, ChainEnded)

    def start(self, tick: Tick[LessonRules]) -> None:
        esper.create_entity(Measure("swap", "Swaps", "You are out of swaps."))
        esper.create_entity(Measure("combo", "Combo", is_best=True))
        esper.create_entity(Measure("chain", "Chain", is_best=True))
        esper.create_entity(Measure("shock", "Shock panels", is_best=True))
        esper.create_entity(Measure("garbage", "Garbage hit"))
        swaps = tick.one(Swaps)
        swaps.limit = tick.rules.aim.within.get("swap", swaps.limit)

    def process(self, tick: Tick[LessonRules]) -> None:
        wanted, hits = tick.rules.aim.do, tick.events(BlocksHit)
        for _ in tick.events(SwapAccepted):
            tick.emit(Feat("swap"))
        for hit in hits:
            tick.emit(Feat("garbage", hit.cells))
        for match in tick.events(Matched):
            for name, count in (("combo", match.size), ("chain", match.chain), ("shock", match.shocks)):
                tick.emit(Feat(name, count))
            if "garbage" in wanted and not hits:
                tick.emit(Misstep("That match did not touch the garbage.", ends=False))
            elif "chain" in wanted and match.chain == 1:
                tick.emit(Misstep("Nothing fell into a match, so there was no chain.", ends=False))
            elif match.size < wanted.get("combo", 0):
                tick.emit(Misstep(f"That was only {match.size} at once.", ends=False))
        for ended in tick.events(ChainEnded):
            if ended.length < wanted.get("chain", 0):
                tick.emit(Misstep(f"The chain ended at {ended.length}.", ends=False))
