"""Decides rounds and the match, and whom each seat attacks, for any game with seats."""

from typing import ClassVar

import esper

from game.components.rounds import (
    Counted,
    KnockedOut,
    RoundEnded,
    Rounds,
    RoundSetUp,
    SeatFell,
    Target,
    Verdict,
)
from game.engine.clock import TICKS_PER_SECOND
from game.engine.events import SeatLeft
from game.engine.tick import Tick

# The verdict outlasts a journey there and back, so nothing that was sent in one round arrives in the next.
VERDICT_TICKS = 2 * TICKS_PER_SECOND
COUNT_TICKS = 2 * TICKS_PER_SECOND
LONGEST_CAUSE = 40


class Referee(esper.Processor):
    """Gives the round to the last seat standing, and the match to the first with enough rounds.

    A seat hears of its own fall no sooner than the others do. So every world decides in the same tick, by when
    each seat fell, and none is favoured when they fall at once.
    """

    falls_on: ClassVar[tuple[type, ...]] = (KnockedOut,)

    def start(self, tick: Tick) -> None:
        if not esper.get_component(Rounds):
            esper.create_entity(Rounds())
        rounds = tick.one(Rounds)
        # Alone, a seat plays against an absent rival who never falls.
        rounds.standing = list(range(max(tick.seats, 2)))
        rounds._tally = dict.fromkeys(rounds.standing, 0)

    def process(self, tick: Tick) -> None:
        rounds, is_resting = tick.one(Rounds), bool(tick.one(Rounds).rest)
        news = [*tick.events(SeatFell), *(SeatFell(each.seat, True) for each in tick.events(SeatLeft))]
        if news:
            _judge(tick, rounds, news)
        if tick.over:
            return
        if is_resting:
            _rest(tick, rounds)
        elif not (rounds.fallen or rounds.rest):
            rounds.played += 1
            if any(map(tick.events, self.falls_on)):
                rounds.fallen = True
                _announce(tick, SeatFell(tick.seat))
        for command in tick.commands:
            if command.action == "forfeit" and command.pressed:
                rounds.forfeit = str((*command.args, "forfeit")[0])[:LONGEST_CAUSE]
                _announce(tick, SeatFell(tick.seat, forfeit=True))


class Targeting(esper.Processor):
    """Keeps the target on a rival who is still standing. The action `target` picks the next, or the seat given."""

    def start(self, tick: Tick) -> None:
        if not esper.get_component(Target):
            esper.create_entity(Target())
        tick.one(Target).seat = (tick.seat + 1) % tick.seats if tick.seats > 1 else None

    def process(self, tick: Tick) -> None:
        target = tick.one(Target)
        if target.seat is None or tick.seats == 2:
            return
        refereed = esper.get_component(Rounds)
        standing = refereed[0][1].standing if refereed else range(tick.seats)
        rivals = [seat for seat in standing if seat != tick.seat] or [target.seat]
        if tick.events(RoundSetUp):  # In a ring, each is attacked by one.
            target.seat = _after(tick.seat, rivals)
        for command in tick.commands:
            if command.action == "target" and command.pressed:
                wanted = command.args[0] if command.args else _after(target.seat, rivals)
                target.seat = wanted if wanted in rivals else target.seat
        if target.seat not in rivals:
            target.seat = _after(target.seat, rivals)


def _after(seat: int, among: list[int]) -> int:
    return next((each for each in among if each > seat), among[0])


def _announce(tick: Tick, news: SeatFell) -> None:
    tick.send(news)
    tick.emit_after(tick.travel, news)


def _judge(tick: Tick, rounds: Rounds, news: list[SeatFell]) -> None:
    tally, was_standing = rounds._tally, tick.seat in rounds.standing
    for each in news:
        if each.forfeit:
            tally.pop(each.seat, None)
        if each.seat in rounds.standing and (each.forfeit or not rounds.rest):
            rounds.standing.remove(each.seat)
    if len(tally) <= 1:
        rounds.standing, was_standing = list(tally), True
    if was_standing and tick.seat not in rounds.standing:
        rounds.place = len(rounds.standing) + 1
    if len(tally) <= 1 or (len(rounds.standing) <= 1 and not rounds.rest):
        is_drawn = was_standing and not rounds.standing
        _end_round(tick, rounds, "won" if tick.seat in rounds.standing else "drawn" if is_drawn else "lost")
    elif tick.seat not in tally:
        rounds.verdict = "lost"
        tick.emit(RoundEnded("lost", final=True))
        tick.end()


def _end_round(tick: Tick, rounds: Rounds, verdict: Verdict) -> None:
    tally = rounds._tally
    for winner in rounds.standing:
        tally[winner] += 1
    if verdict == "won":
        rounds.wins, rounds.place = rounds.wins + 1, 1
    rounds.fallen, rounds.verdict, rounds.rest = False, verdict, VERDICT_TICKS + COUNT_TICKS
    is_settled = len(tally) <= 1 or max(tally.values()) >= getattr(tick.rules, "first_to", 1)
    tick.emit(RoundEnded(verdict, final := is_settled or tick.seat not in tally))
    if final:
        tick.end(won=verdict == "won")


def _rest(tick: Tick, rounds: Rounds) -> None:
    rounds.rest -= 1
    if rounds.rest == COUNT_TICKS:
        rounds.number, rounds.verdict, rounds.standing = rounds.number + 1, None, list(rounds._tally)
        tick.emit(RoundSetUp(rounds.number))
    if rounds.rest <= COUNT_TICKS and rounds.rest % TICKS_PER_SECOND == 0:
        tick.emit(Counted(rounds.rest // TICKS_PER_SECOND))
