"""The bot's lookahead: a beam search through the queue and hold, with a budget in nodes.

A node is one placement judged. Nothing here reads a clock, so a position and a budget always give one answer.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from game.rules.drop.attack import attack, is_difficult
from game.solvers.drop.judge import height_costs, make_judge
from game.solvers.drop.movegen import landings
from game.solvers.drop.position import Position, choices
from game.solvers.drop.ruleset import FULL, MINI, SPIN_NAMES, SPIN_PIECE, Placement, Pose, Ruleset
from game.solvers.drop.weights import Weights
from game.solvers.slices import Work

LOSS = -1e6
# One search meets many boards of the search before it. This bounds what is kept for it.
MOST_REMEMBERED = 30_000

# Score, board, queue, hold, combo, back-to-back, incoming rows, rewards so far, first placement.
# Plain tuples, because thousands are made for every piece.
_Node = tuple[float, int, str, str, int, bool, int, float, tuple[str, int, int] | None]


class Verdict(NamedTuple):
    """What a search found."""

    moves: list[Placement]  # best first; empty if no piece can be placed
    score: float
    nodes: int
    depth: int


class Searcher:
    """Looks ahead under one ruleset with one set of weights."""

    def __init__(self, rules: Ruleset, weights: Weights) -> None:
        self.rules = rules
        self.weights = weights
        self._judge = make_judge(rules, weights)
        self._heights = height_costs(rules, weights)
        self._held = {SPIN_PIECE: weights.held_t, "I": weights.held_i}
        self._judged: dict[int, float] = {}
        self._spawn_area = 0
        for piece in rules.pieces.values():
            self._spawn_area |= piece.shapes[0].cells << piece.spawn

    def search(
        self, position: Position, nodes: int, depth: int, first: Placement | None = None
    ) -> Work[Verdict]:
        """Looks up to `depth` pieces ahead. With `first`, only lines that begin with that placement count.

        Each piece gets an equal share of what is left of `nodes`, spent on the best boards first.
        """
        if len(self._judged) > MOST_REMEMBERED:
            self._judged.clear()
        # With few previews and little time, it pays to ask how any piece at all would fare after the last.
        guesses = bool(self.rules.style) and depth > len(position.queue)
        depth = max(min(depth, len(position.queue)), 1)
        board, queue, hold, can_hold, combo, back_to_back, incoming, pose, _, reachable = position
        incoming = min(incoming, self.rules.grid.height)
        root: _Node = (0.0, board, queue, hold, combo, back_to_back, incoming, 0.0, None)
        beam = self._children(root, 1.0, can_hold, pose, [first] if first else reachable)
        spent = len(beam)
        beam.sort(key=itemgetter(0), reverse=True)
        openings, reached = beam, 1
        yield spent + 1

        while reached < depth and beam:
            limit = spent + (nodes - spent) // (depth + guesses - reached)
            worth = (1 - self.weights.haste) ** reached
            children: list[_Node] = []
            seen = set()
            for node in beam:
                if (spent >= limit and children) or node[0] <= LOSS / 2:
                    break
                if node[1:4] not in seen:
                    seen.add(node[1:4])
                    born = self._children(node, worth)
                    children += born
                    spent += len(born)
                    yield len(born) + 1
            if not children:
                break
            children.sort(key=itemgetter(0), reverse=True)
            beam, reached = children, reached + 1

        if guesses and reached == depth:
            beam = yield from self._guessed(beam, nodes - spent, (1 - self.weights.haste) ** reached)

        # The deepest beam ranks the moves that reached it; the first ranks all the rest.
        ranked = dict.fromkeys(map(itemgetter(-1), beam + openings))
        moves = [Placement(*move) for move in ranked]
        return Verdict(moves, beam[0][0] if beam else LOSS, spent, reached)

    def _guessed(self, beam: list[_Node], nodes: int, worth: float) -> Work[list[_Node]]:
        """The best line of each of the best first moves, scored by the mean of each piece's best reply."""
        judged: dict[object, _Node] = {}
        for node in beam:
            if judged and (nodes <= 0 or node[0] <= LOSS / 2):
                break
            if node[-1] not in judged:
                replies = [
                    self._children((*node[:2], kind, *node[3:]), worth, False) for kind in self.rules.pieces
                ]
                mean = sum(max([LOSS / 100, *map(itemgetter(0), each)]) for each in replies) / len(replies)
                judged[node[-1]] = (mean + min(node[0] - LOSS / 2, 0), *node[1:])
                nodes -= (spent := sum(map(len, replies)) + len(replies))
                yield spent
        return sorted(judged.values(), key=itemgetter(0), reverse=True)

    def _children(
        self,
        parent: _Node,
        worth: float,
        can_hold: bool = True,
        pose: Pose | None = None,
        only: Sequence[Placement] | None = None,
    ) -> list[_Node]:
        _, board, queue, hold, combo, back_to_back, incoming, rewards, first = parent
        rules, weights, heights = self.rules, self.weights, self._heights
        grid, judge, judged = rules.grid, self._judge, self._judged
        stride, spawn_area = grid.stride, self._spawn_area
        ones = grid.first_column & (1 << board.bit_length() + 5 * stride) - 1
        rim = grid.rim  # Adding `ones` to a board carries into it wherever a row is full.
        # Garbage that is on its way lifts the stack towards the place where pieces appear.
        near_spawn = grid.skyline(spawn_area) ^ grid.skyline(spawn_area >> (incoming + 2) * stride)
        children: list[_Node] = []
        for piece, rest, held in choices(queue, hold, can_hold and "hold" in rules.actions):
            if only is not None:
                found = [(each.cells, 1, each.spin) for each in only if each.piece == piece]
            else:
                found = landings(rules, board, piece, pose if piece == queue[:1] else None, bool(first))
            kept = self._held.get(held, 0.0)
            quiet_rewards = rewards + worth * weights.wasted_t * (piece == SPIN_PIECE)
            quiet = quiet_rewards + kept + weights.back_to_back * back_to_back
            for shape, places, spin in found:
                while places:
                    place = places & -places
                    places ^= place
                    cells = shape * place
                    after = board | cells
                    move = first or (piece, cells, spin)
                    if after + ones & rim:
                        after, lines = grid.clear(after)
                        reward, sent, chained = self._reward(
                            piece, lines, spin, combo, back_to_back, not after
                        )
                        earned = rewards + worth * reward
                        score = earned + kept + weights.back_to_back * chained
                        run, waiting = combo + 1, max(incoming - sent, 0)
                    else:
                        lines, run, chained, waiting = 0, 0, back_to_back, incoming
                        earned, score = quiet_rewards, quiet
                    points = judged.get(after)
                    if points is None:
                        points = judged[after] = judge(after)
                    score += points + heights[(after.bit_length() + stride - 1) // stride + waiting]
                    if after & near_spawn or cells > rules.visible:
                        score += self._peril(after, cells, lines, rest, waiting)
                    children.append((score, after, rest, held, run, chained, waiting, earned, move))
        return children

    def _reward(
        self, piece: str, lines: int, spin: int, combo: int, back_to_back: bool, perfect: bool
    ) -> tuple[float, int, bool]:
        """The points for a clear, the rows that it sends, and whether it leaves back-to-back on."""
        weights = self.weights
        name = SPIN_NAMES[spin]
        difficult = is_difficult(lines, name)
        sent = attack(lines, name, back_to_back=difficult and back_to_back, combo=combo, perfect=perfect)
        if spin == FULL:
            points = weights.spin_single if lines == 1 else weights.spin_double
        elif spin == MINI:
            points = weights.mini_spin
        else:
            points = (weights.single, weights.double, weights.triple, weights.quad)[min(lines, 4) - 1]
            points += weights.wasted_t * (piece == SPIN_PIECE)
        points += weights.attack * sent + weights.combo * combo + weights.perfect_clear * perfect
        return points, sent, difficult

    def _peril(self, board: int, cells: int, lines: int, queue: str, incoming: int) -> float:
        """`LOSS` if this placement ends the game, and part of that if rising garbage may."""
        rules = self.rules
        piece = rules.pieces.get(queue[:1])
        next_cells = piece.shapes[0].cells << piece.spawn if piece else self._spawn_area
        if rules.sticks_out(cells) or rules.locks_out(cells, lines) or board & next_cells:
            return LOSS
        lifted = rules.grid.skyline(board << (0 if lines else incoming) * rules.grid.stride)
        return LOSS / 100 if lifted & next_cells else 0.0
