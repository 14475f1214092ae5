"""The patterns that practice has dealt queues from."""

import random
from collections import deque
from contextlib import suppress
from typing import Any

from game.api import BadInput, Rng, World
from game.components.drop.modern import Hold
from game.components.drop.state import ActivePiece, Progress, Queue
from game.rules.drop.mirror import mirror_table
from game.rules.drop.patterns import Draw, Pattern
from game.solvers.drop.odds import Deal

MOST_DEALS = 200
NOTE = "dealt"


class Dealer:
    """Only the picked queue reaches the world. A deal is known again by its pieces, so undo and redo need no care."""

    def __init__(self, notes: dict[str, Any], world: World) -> None:
        self._notes, self._rng = notes, Rng(random.getrandbits(64))
        self._deals: deque[Deal] = deque(maxlen=MOST_DEALS)
        with suppress(BadInput, ValueError):  # The latest is noted as text, which lasts across Continue.
            pattern, queue, drawn = str(notes.get(NOTE)).split()
            self._deals.append(Deal(Pattern.read(pattern, world.rules.pieces.kinds), queue, int(drawn)))

    def deal(self, pattern: Pattern, drawn: int) -> str:
        """Picks a queue, for a world that has locked or held so many pieces."""
        queue = pattern.pick(self._rng)
        self._note(Deal(pattern, queue, int(drawn)))
        return queue

    def rest(self, world: World) -> Pattern | None:
        """The pattern of the pieces that are still to come, if it leaves any choice."""
        deal = self._in_force(world)
        return deal.rest(*_standing(world)) if deal and deal.pattern.size > 1 else None

    def written(self, world: World) -> str:
        """The whole pattern that the queue came from, or nothing."""
        deal = self._in_force(world)
        return deal.pattern.spelled(world.rules.pieces.kinds) if deal and deal.pattern.size > 1 else ""

    def mirror(self, world: World) -> None:
        """Follows a world that is about to be mirrored."""
        if deal := self._in_force(world):
            table = mirror_table(world.rules.pieces)
            draws = tuple(Draw(kinds.translate(table), taken) for kinds, taken in deal.pattern.draws)
            self._note(Deal(Pattern(draws), deal.queue.translate(table), deal.drawn))

    def _in_force(self, world: World) -> Deal | None:
        standing = _standing(world)
        return next((deal for deal in reversed(self._deals) if deal.rest(*standing)), None)

    def _note(self, deal: Deal) -> None:
        self._deals.append(deal)
        written = "".join(f"[{kinds}]p{taken}" for kinds, taken in deal.pattern.draws)
        self._notes[NOTE] = f"{written} {deal.queue} {deal.drawn}"


def _standing(world: World) -> tuple[int, str]:
    """How many pieces have been drawn, and those to come. The falling one counts as drawn once hold is spent."""
    hold, piece = world.one(Hold), world.first(ActivePiece)
    falling = piece.kind if piece and not hold.used else ""
    return world.one(Progress).pieces + bool(hold.kind) + hold.used, falling + "".join(
        world.one(Queue).upcoming
    )
