"""Decides rounds and the match."""

import esper

from game.components.drop.events import ToppedOut
from game.components.versus import Counted, RivalFell, RoundEnded, Rounds, RoundSetUp, Verdict
from game.engine.clock import TICKS_PER_SECOND
from game.engine.tick import Tick
from game.rules.drop.values import DropRules

VERDICT_TICKS = 2 * TICKS_PER_SECOND
COUNT_TICKS = 2 * TICKS_PER_SECOND
LONGEST_CAUSE = 40


class Referee(esper.Processor):
    """Gives the round to the seat that is still standing, and the match to the first with enough rounds.

    News takes a tick to cross, so a seat that falls waits for that tick. Both worlds then decide together,
    and neither seat is favoured when they fall at once.
    """

    def process(self, tick: Tick[DropRules]) -> None:
        rounds, news = tick.one(Rounds), tick.events(RivalFell)
        rival_gave_up = any(each.forfeit for each in news)
        if rounds.forfeit or rival_gave_up:
            _end_round(tick, rounds, _verdict(bool(rounds.forfeit), rival_gave_up), final=True)
            return
        if rounds.rest:
            _rest(tick, rounds)
        elif rounds.fallen or news:
            _end_round(tick, rounds, _verdict(rounds.fallen, bool(news)))
        else:
            rounds.played += 1
            if tick.events(ToppedOut):
                rounds.fallen = True
                tick.send(RivalFell())
        for command in tick.commands:
            if command.action == "forfeit" and command.pressed and not tick.over:
                rounds.forfeit = command.args[0][:LONGEST_CAUSE]
                tick.send(RivalFell(forfeit=True))


def _verdict(we_fell: bool, they_fell: bool) -> Verdict:
    return "drawn" if we_fell == they_fell else "lost" if we_fell else "won"


def _end_round(tick: Tick[DropRules], rounds: Rounds, verdict: Verdict, final: bool = False) -> None:
    rounds.wins += verdict == "won"
    rounds.losses += verdict == "lost"
    rounds.fallen, rounds.verdict, rounds.rest = False, verdict, VERDICT_TICKS + COUNT_TICKS
    final = final or max(rounds.wins, rounds.losses) >= tick.rules.first_to
    tick.emit(RoundEnded(verdict, final))
    if final:
        tick.end(won=verdict == "won")


def _rest(tick: Tick[DropRules], rounds: Rounds) -> None:
    rounds.rest -= 1
    if rounds.rest == COUNT_TICKS:
        rounds.number, rounds.verdict = rounds.number + 1, None
        tick.emit(RoundSetUp(rounds.number))
    if rounds.rest <= COUNT_TICKS and rounds.rest % TICKS_PER_SECOND == 0:
        tick.emit(Counted(rounds.rest // TICKS_PER_SECOND))
