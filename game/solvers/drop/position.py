"""What a player can see when a piece appears, and what a placement does to it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.drop.attack import attack, is_difficult
from game.solvers.drop.ruleset import SPIN_NAMES, Placement, Pose, Ruleset


class Position(NamedTuple):
    """One player's view of their own game."""

    board: int = 0
    queue: str = ""  # the falling piece, then the previews
    hold: str = ""
    can_hold: bool = True
    combo: int = 0  # clears in a row so far
    back_to_back: bool = False
    incoming: int = 0  # garbage rows on their way
    pose: Pose | None = None  # where the falling piece is, once it has left its spawn
    bag: str | None = None  # what is left of the bag after the queue, in no telling order; None if not known
    reachable: tuple[Placement, ...] | None = None  # all that there is time for, where time is short


class Outcome(NamedTuple):
    """The result of one placement."""

    position: Position
    lines: int
    attack: int
    over: bool


def choices(queue: str, hold: str, can_hold: bool) -> list[tuple[str, str, str]]:
    """Each piece that can be placed next, with the queue and the hold that it leaves.

    Once the known queue is used up, the held piece can still be swapped for the unknown one.
    """
    found = [(queue[0], queue[1:], hold)] if queue else []
    if can_hold and hold and hold != queue[:1]:
        found.append((hold, queue[1:], queue[:1]))
    elif can_hold and not hold and len(queue) > 1 and queue[0] != queue[1]:
        found.append((queue[1], queue[2:], queue[0]))
    return found


def options(rules: Ruleset, position: Position) -> list[tuple[str, str, str]]:
    """`choices` for a position under these rules."""
    return choices(position.queue, position.hold, position.can_hold and "hold" in rules.actions)


def is_at_hand(rules: Ruleset, position: Position, piece: str) -> bool:
    """Whether a piece is the falling one, or the one that hold would give."""
    return any(piece == offered for offered, _, _ in options(rules, position))


def play(rules: Ruleset, position: Position, placement: Placement) -> Outcome:
    """Locks a placement, holding first if it is not of the falling piece. Its path is not checked."""
    left = {piece: (queue, hold) for piece, queue, hold in options(rules, position)}
    if placement.piece not in left:
        raise ValueError(f"{placement.piece} is neither the falling piece nor the one that hold gives")
    board, lines = rules.grid.clear(position.board | placement.cells)
    spin = SPIN_NAMES[placement.spin]
    difficult = is_difficult(lines, spin)
    sent = attack(
        lines, spin, back_to_back=difficult and position.back_to_back, combo=position.combo, perfect=not board
    )
    after = Position(
        board,
        *left[placement.piece],
        combo=position.combo + 1 if lines else 0,
        back_to_back=difficult if lines else position.back_to_back,
        incoming=max(position.incoming - sent, 0),
    )
    return Outcome(after, lines, sent, rules.locks_out(placement.cells, lines))


def can_follow(rules: Ruleset, position: Position, plan: Iterable[Placement]) -> bool:
    """Whether the pieces come in an order that allows these placements."""
    for placement in plan:
        if not is_at_hand(rules, position, placement.piece):
            return False
        position = play(rules, position, placement).position
    return True
