"""Advice on the next move, and a verdict on moves already made."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.solvers.drop.bot import weights_for
from game.solvers.drop.judge import spin_slots
from game.solvers.drop.perfect import USUAL_HEIGHT, perfect_clear
from game.solvers.drop.position import Outcome, Position, is_at_hand, play
from game.solvers.drop.ruleset import FULL, NONE, SPIN_PIECE, Placement, Ruleset
from game.solvers.drop.search import Searcher
from game.solvers.slices import Work

ADVICE_NODES, ADVICE_DEPTH = 3000, 6
PERFECT_CLEAR_NODES = 60_000
# A review looks only as far as a good player does, so that its reasons can be seen on the board.
REVIEW_NODES, REVIEW_DEPTH = 600, 3
# Costs are counted in fresh holes, so that they mean the same under any weights.
SMALLEST_MISTAKE = 0.5
WORST_COST = 8.0
MOST_MISTAKES = 8
CLEAR_NAMES = ("", "single", "double", "triple", "quad")
TRIAL_NODES = 200

Suits = Callable[[int, Placement], bool]


class Advice(NamedTuple):
    """The placement to make now, and the whole of the perfect clear that it begins, if it begins one."""

    placement: Placement
    perfect_clear: tuple[Placement, ...] = ()


class Turn(NamedTuple):
    """One placement of a recorded game, from the tick that its piece appeared to the tick that it locked."""

    number: int
    appeared: int
    locked: int
    position: Position
    played: Placement


class Mistake(NamedTuple):
    """A placement that the bot would not have made."""

    turn: Turn
    better: Placement
    cost: float
    reason: str


def advise(searcher: Searcher, position: Position, suits: Suits = lambda *_: True) -> Work[Advice | None]:
    """The next step of a perfect clear if one can be found, or else the bot's best placement.

    Only placements that pass `suits(board, placement)` are advised, as long as any does.
    """
    rules = searcher.rules
    height = max(USUAL_HEIGHT, rules.grid.top(position.board))
    if height <= USUAL_HEIGHT + 2 and position.reachable is None:
        plan, _ = yield from perfect_clear(rules, position, height, PERFECT_CLEAR_NODES)
        boards = accumulate(
            plan, lambda board, move: rules.grid.clear(board | move.cells)[0], initial=position.board
        )
        if plan and all(map(suits, boards, plan)):
            return Advice(plan[0], tuple(plan))
    moves = (yield from searcher.search(position, ADVICE_NODES, ADVICE_DEPTH)).moves
    for move in moves:
        for choice in dict.fromkeys((move, move._replace(spin=NONE))):
            if suits(position.board, choice):
                return Advice(choice)
            yield TRIAL_NODES
    return Advice(moves[0]) if moves else None


def reviewer(rules: Ruleset) -> Searcher:
    """The searcher that advises and reviews under these rules."""
    return Searcher(rules, weights_for(rules))


def review(searcher: Searcher, turn: Turn) -> Work[Mistake | None]:
    """Compares the best line after the played move with the best line after the bot's, searched alike."""
    position, played = turn.position, turn.played
    if played.cells & position.board or not is_at_hand(searcher.rules, position, played.piece):
        return None  # A mod changed the game in mid-move, or hold gave a piece that was not in view.
    moves = (yield from searcher.search(position, REVIEW_NODES, REVIEW_DEPTH)).moves
    if not moves or moves[0] == played:
        return None
    best = yield from score_after(searcher, position, moves[0])
    cost = cost_of(searcher, (yield from score_after(searcher, position, played)), best)
    if cost < SMALLEST_MISTAKE or not play(searcher.rules, position, played).position.board:
        return None
    return Mistake(turn, moves[0], cost, explain(searcher.rules, position, played, moves[0]))


def score_after(searcher: Searcher, position: Position, first: Placement) -> Work[float]:
    """The score of the best line that begins with a placement."""
    return (yield from searcher.search(position, REVIEW_NODES, REVIEW_DEPTH, first=first)).score


def cost_of(searcher: Searcher, score: float, best: float) -> float:
    """How far a score falls short of the best, in fresh holes."""
    weights = searcher.weights
    hole = weights.cavities + weights.holed_rows + 2 * (weights.transitions + weights.cover)
    return min((score - best) / hole, WORST_COST)


def costliest(mistakes: Sequence[Mistake]) -> list[Mistake]:
    """The worst few, in the order that they were played."""
    worst = sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]
    return sorted(worst, key=lambda mistake: mistake.turn.number)


def describe(rules: Ruleset, position: Position, placement: Placement) -> str:
    """What a placement achieves, such as `T-spin double`; empty if it only builds."""
    after = play(rules, position, placement)
    name = CLEAR_NAMES[min(after.lines, 4)]
    if not after.position.board:
        return "perfect clear"
    if placement.spin and name:
        return f"{'' if placement.spin == FULL else 'mini '}{placement.piece}-spin {name}"
    return name


def explain(rules: Ruleset, position: Position, played: Placement, better: Placement) -> str:
    """The plainest way in which the played move is worse than the better one."""
    ours, theirs = play(rules, position, played), play(rules, position, better)
    before, got, could = (_Look(rules, each.board) for each in (position, ours.position, theirs.position))
    new_holes = got.holes - max(before.holes, could.holes)
    has_slot = rules.spins and before.slots
    reasons = (
        (_ends_game(rules, ours) and not _ends_game(rules, theirs), "Topped out"),
        (not theirs.position.board, "Missed a perfect clear"),
        (better.spin == FULL and theirs.lines and theirs.attack > ours.attack, "Missed a T-spin"),
        (theirs.lines >= 4 > ours.lines, "Missed a quad"),
        (has_slot and could.slots and not got.slots and not played.spin, "Blocked a T-spin slot"),
        (new_holes > 0, "Made a hole" if new_holes == 1 else f"Made {new_holes} holes"),
        (rules.spins and position.back_to_back and ours.position.back_to_back < theirs.position.back_to_back,
         "Broke back-to-back"),
        (could.holes < got.holes, "Left a hole covered"),
        (got.cover > max(before.cover, could.cover), "Buried a hole deeper"),
        (got.top > max(could.top, rules.rows * 3 // 5), "Stacked too high"),
        (not ours.lines and got.ready < min(before.ready, could.ready), "Blocked the well"),
        (rules.spins and could.slots and not got.slots, "Missed a T-spin setup"),
        (got.pits > could.pits, "Left a gap that only an I fills"),
        (0 < ours.lines < 4 and not played.spin and not theirs.lines, "Spent rows on a small clear"),
        (rules.spins and played.piece == SPIN_PIECE != better.piece and not played.spin, "Used up the T"),
        (played.piece == "I" != better.piece and ours.lines < 4, "Used up the I"),
        (got.bumps > could.bumps, "Left a bumpy surface"),
    )  # fmt: skip
    return next((reason for applies, reason in reasons if applies), "Left no good place for the next pieces")


def _ends_game(rules: Ruleset, outcome: Outcome) -> bool:
    after = outcome.position
    coming = rules.pieces.get(after.queue[:1])
    return outcome.over or bool(coming and coming.shapes[0].cells << coming.spawn & after.board)


class _Look:
    """The things about a board that a person would point at."""

    def __init__(self, rules: Ruleset, board: int) -> None:
        grid = rules.grid
        sky = grid.skyline(board)
        heights = [(sky & grid.first_column << x).bit_count() for x in range(grid.width)]
        holes = list(grid.cells(sky ^ board))
        walled = [grid.height, *heights, grid.height]
        well = heights.index(min(heights))
        self.top = max(heights)
        self.slots = spin_slots(grid, board) if rules.spins else 0
        # The roof of a T-spin slot is meant to be there.
        self.holes = len(holes) - bool(self.slots)
        self.cover = sum(heights[x] - y for x, y in holes)
        self.ready = grid.clear(board | grid.first_column << well & ~sky)[1]
        self.pits = sum(
            min(walled[x], walled[x + 2]) - heights[x] > 2 for x in range(grid.width) if x != well
        )
        self.bumps = sum(abs(left - right) for left, right in pairwise(heights))
