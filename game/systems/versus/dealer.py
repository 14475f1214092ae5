"""Gives all seats the same pieces in every round."""

import esper

from game.components.drop.state import Queue
from game.components.rounds import RoundSetUp
from game.components.versus import Deck
from game.engine.rng import Rng
from game.engine.tick import Tick
from game.rules.drop.values import DropRules

# A spawn and a first hold can each take a piece in one tick.
SPARE_PIECES = 3


class Dealer(esper.Processor):
    """From the second round on, keeps the queue full from a deck that is seeded by the round's number.

    The seats draw different numbers of pieces in a round, so their own streams are out of step after the first.
    """

    def process(self, tick: Tick[DropRules]) -> None:
        for set_up in tick.events(RoundSetUp):
            decks = esper.get_component(Deck)
            fresh = Deck(Queue([]), Rng(tick.scenario.seed, f"round {set_up.number}"))
            esper.add_component(decks[0][0] if decks else esper.create_entity(), fresh)
            tick.one(Queue).upcoming.clear()
        for _, deck in esper.get_component(Deck):
            upcoming = tick.one(Queue).upcoming
            while len(upcoming) < tick.rules.previews + SPARE_PIECES:
                upcoming.append(deck.queue.take(tick.rules, deck.rng))
