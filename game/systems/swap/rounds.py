"""What a board does between the rounds of a match."""

import esper

from game.components.rounds import Counted, RoundEnded, Rounds, RoundSetUp
from game.components.swap.dealing import lay_out
from game.components.swap.garbage import Outbox
from game.components.swap.stack import Stack
from game.components.swap.state import Cursor, Pace, Swaps
from game.engine.tick import Tick
from game.rules.swap.values import VersusRules


class Interlude(esper.Processor):
    """Holds the board while no round is on, and sets out a new one for the next. A lone round can end in a draw."""

    def process(self, tick: Tick[VersusRules]) -> None:
        for event in tick.events(object):
            if isinstance(event, RoundEnded) and event.verdict == "drawn" and tick.rules.first_to == 1:
                tick.end()
            elif isinstance(event, RoundSetUp):
                _set_out_again(tick, event.number)
            elif isinstance(event, Counted) and not event.seconds:
                tick.one(Pace).since = tick.number
        rounds = tick.one(Rounds)
        tick.one(Swaps).barred = bool(rounds.rest or rounds.fallen)


def _set_out_again(tick: Tick, round_number: int) -> None:
    held, sent = tick.one(Cursor).held, tick.one(Outbox).cells_sent
    pieces = {entity for row in tick.one(Stack).rows for entity in row if entity}
    for entity in pieces | {
        entity for kind in (Stack, Pace, Cursor) for entity, _ in esper.get_component(kind)
    }:
        esper.delete_entity(entity, immediate=True)
    lay_out(tick, round_number)
    tick.one(Cursor).held, tick.one(Outbox).cells_sent = held, sent
