"""Counts wasted key presses."""

import esper

from game.components.drop.events import Landed
from game.components.drop.modern import AutoShift, PressCount, attached
from game.components.drop.modern_events import FinesseFault, Steered
from game.components.drop.state import ActivePiece, Progress
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.finesse import SHIFTS, TURNS, Presses, footprint, is_straight_drop, shortest_presses
from game.rules.drop.values import DropRules
from game.toolkit import FallingBlockPiece


class Finesse(esper.Processor):
    """Compares a landing piece's presses with the fewest possible. Only tucks and spins are exempt.

    Where keys have fixed timing, a shorter way counts only if there was time for it, on the stack as it is.
    """

    wakes_on = (Steered, Landed)

    def process(self, tick: Tick[DropRules]) -> None:
        for entity, piece in esper.get_component(ActivePiece):
            count = attached(entity, PressCount)
            count.presses += len(tick.events(Steered))
            if count.presses and tick.events(Landed) and is_straight_drop(tick.one(Well).board, piece.pose):
                shortest = shortest_presses(piece.pose.spec, tick.rules).get(footprint(piece.pose))
                if shortest is not None and count.presses > len(shortest) and esper.get_component(AutoShift):
                    shortest = _shortest_in_time(tick, piece.pose)
                if shortest is not None and count.presses > len(shortest):
                    tick.emit(FinesseFault(count.presses - len(shortest), shortest))


def _shortest_in_time(tick: Tick[DropRules], pose: FallingBlockPiece) -> Presses | None:
    # Most games never need the solvers.
    from game.solvers.drop.hands import IN_THE_AIR, Hands
    from game.solvers.drop.reading import packed, steering_rules

    rules = steering_rules(tick.rules)
    board, level, goal = (
        packed(tick.one(Well).board, rules),
        tick.one(Progress).level,
        rules.board(pose.cells()),
    )
    hands = Hands(rules, board, pose.spec_id, tick.rules, level, tick.one(AutoShift), {*SHIFTS, *TURNS})
    entry = hands.entry()
    way = entry and hands.ways(entry, IN_THE_AIR, goal).get(goal)
    return way.presses if way else None
