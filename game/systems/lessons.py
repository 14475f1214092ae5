"""Judging a lesson, in any game."""

import esper

from game.components.lessons import Feat, Measure, Misstep, Verdict
from game.engine.clock import TICKS_PER_SECOND
from game.engine.course import LessonRules
from game.engine.errors import BadInput, unknown
from game.engine.tick import Tick

SECONDS = "second"


class Judge(esper.Processor):
    """Counts feats, and ends the game once the aim is met or out of reach."""

    def start(self, tick: Tick[LessonRules]) -> None:
        esper.create_entity(Measure(SECONDS, "Seconds", "Time ran out."))
        if not esper.get_component(Verdict):
            esper.create_entity(Verdict())
        aim, known = tick.rules.aim, [measure.name for _, measure in esper.get_component(Measure)]
        for name in (*aim.do, *aim.within, *aim.never):
            if name not in known:
                raise BadInput(unknown("measure", name, known), place="rules.aim")

    def process(self, tick: Tick[LessonRules]) -> None:
        aim, verdict = tick.rules.aim, tick.one(Verdict)
        measures = {measure.name: measure for _, measure in esper.get_component(Measure)}
        measures[SECONDS].count = (tick.number + 1) // TICKS_PER_SECOND
        for feat in tick.events(Feat):
            if measure := measures.get(feat.name):
                measure.count = (
                    max(measure.count, feat.count) if measure.is_best else measure.count + feat.count
                )
        missteps = sorted(tick.events(Misstep), key=lambda each: not each.ends)
        verdict.reason = missteps[0].reason if missteps else verdict.reason
        broken = [measures[name] for name in aim.never if measures[name].count]
        broken += [measures[name] for name, most in aim.within.items() if measures[name].count > most]
        spent = [measures[name] for name, most in aim.within.items() if measures[name].count == most]
        if missteps and missteps[0].ends:
            tick.end()
        elif broken:
            verdict.reason = broken[0].blame or verdict.reason
            tick.end()
        elif aim.do and all(measures[name].count >= least for name, least in aim.do.items()):
            if self.is_settled(tick):
                tick.end(won=True)
        elif spent and self.is_settled(tick):
            verdict.reason = verdict.reason or spent[0].blame
            tick.end()

    def is_settled(self, tick: Tick) -> bool:
        """Whether the last move has played out. A game whose moves take time overrides it."""
        return True
